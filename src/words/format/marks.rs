//! What stands around an entry and is no part of it: a number or bullet, a count, quotes.

use super::sample::{Row, has_letter};
use crate::words::text::{among, split, take_first, trim_end, trim_start};

const DIGITS: &str = "0123456789";
/// The last two are what Word's symbol fonts paste as.
const BULLETS: &str = "•‣⁃◦·∙●○■□▪▫◆◇►▶➢➤→✓✔☐☑★\u{f0a7}\u{f0b7}";
/// These are bullets only before a space, or in a list of bullets.
const PLAIN_BULLETS: &str = "-*+>–—";

const QUOTES: &str = "\"'‘’“”„«» ";

/// The marks that most entries of a file have. Elsewhere `7 up` and `catch 22` are whole entries.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub numbered: bool,
    pub counted: bool,
}

impl Marks {
    /// The marks of the entries in `rows`, which are the first `per_row` fields with letters.
    pub fn of(rows: &[Row], per_row: usize) -> Self {
        let (mut entries, mut numbered, mut counted) = (0, 0, 0);
        for row in rows {
            for field in row.fields.iter().filter(|field| has_letter(&field.text)).take(per_row) {
                entries += 1;
                numbered += usize::from(after_marker(&field.text, true).is_some());
                counted += usize::from(before_count(&field.text).is_some());
            }
        }
        let most = |marked| marked > 1 && marked * 4 > entries * 3;
        Self { numbered: most(numbered), counted: most(counted) }
    }

    /// The entry in a field: empty if there are only marks.
    pub fn strip(self, mut text: &str) -> &str {
        if let [b'a'..=b'z', b'a'..=b'z', ..] = text.as_bytes()
            && text.as_bytes()[text.len() - 1].is_ascii_alphabetic()
            && !self.numbered
        {
            return text;
        }
        text = after_marker(text, self.numbered).unwrap_or(text);
        for tick_box in ["[ ] ", "[x] "] {
            text = text.strip_prefix(tick_box).unwrap_or(text);
        }
        while self.counted
            && let Some(entry) = before_count(text)
        {
            text = entry;
        }
        if (self.counted || self.numbered) && trim_start(text, DIGITS).is_empty() {
            return "";
        }
        let opened = trim_start(text, QUOTES);
        let inner = trim_end(opened, QUOTES);
        if inner.len() < opened.len() && opened.len() < text.len() { inner } else { text }
    }
}

/// What follows a bullet or a number such as `1.` or `(2)`. If `loose`, also `3 `, `a)` and `iv.`.
pub(super) fn after_marker(text: &str, loose: bool) -> Option<&str> {
    let mut rest = text;
    let first = take_first(&mut rest)?;
    let apart = |rest: &str| rest.is_empty() || rest.starts_with(' ');
    if (first >= '·' && !super::sample::is_letterlike(first) && among(first, BULLETS))
        || (among(first, PLAIN_BULLETS) && (loose || apart(rest)))
    {
        return Some(trim_start(rest, " "));
    }
    let label = if matches!(first, '(' | '[') { rest } else { text };
    let mut rest = trim_start(label, DIGITS);
    let is_number = rest.len() < label.len();
    if !is_number {
        let letter = label.bytes().next().filter(|byte| loose && byte.is_ascii_alphabetic());
        rest = trim_start(split(label, letter.map(|_| 1)?).1, "ivxIVX");
    }
    let after = trim_start(rest, if is_number { ".)]:" } else { ".)]" });
    if after.len() < rest.len() && (is_number || apart(after)) {
        return Some(trim_start(after, " "));
    }
    let after = trim_start(rest, " -–");
    (is_number && loose && after.len() < rest.len()).then_some(after)
}

/// What stands before a count such as ` 12`, ` (12)`, `: 1,200` or ` 0.5%`.
pub(super) fn before_count(text: &str) -> Option<&str> {
    let number = trim_end(text, ")%");
    let before = trim_end(number, "0123456789.,");
    let entry = trim_end(before, " (:=-–");
    let has_digit = number.as_bytes().last()?.is_ascii_digit();
    (has_digit && among(' ', split(before, entry.len()).1) && !entry.is_empty()).then_some(entry)
}
