//! What stands around an entry and is no part of it: a number or bullet, a count, quotes.

use super::category_line::sounds_like_title;
use super::line::Line;
use super::prose::{has_letter, is_capitalised};
use crate::words::list::letters::is_letterlike;

/// The last two are what Word's symbol fonts paste as.
const BULLETS: &str = "•‣⁃◦·∙●○■□▪▫◆◇►▶➢➤→✓✔☐☑★\u{f0a7}\u{f0b7}";
/// These are bullets only before a space, or in a list of bullets.
const PLAIN_BULLETS: &str = "-*+>–—";
const QUOTES: [char; 10] = ['"', '\'', '‘', '’', '“', '”', '„', '«', '»', ' '];
/// Lines that count from 1 to this do not do so by chance.
const LONG_COUNT: u32 = 5;
/// A number that repeats this often is a level or a lesson, and no part of `3 Blind Mice`.
const LONG_RUN: usize = 6;

/// The marks that most entries of a file have. Elsewhere `7 up` and `catch 22` are whole entries.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub numbered: bool,
    pub counted: bool,
    /// Whether square brackets enclose the words, as in `[elm] (a tree)`.
    pub bracketed: bool,
}

impl Marks {
    /// The marks of the entries in `rows`, which are the first `per_row` fields with letters.
    pub fn of(rows: &[Line], per_row: usize, punctuation: bool) -> Self {
        let entries: Vec<&str> = rows
            .iter()
            .flat_map(|row| row.fields.iter().filter(|own| has_letter(&own.text)).take(per_row))
            .map(|field| &field.text[..])
            .collect();
        let bracketed = entries.iter().filter(|text| text.starts_with('[') && text.contains(']'));
        Self {
            numbered: are_numbered(&entries, punctuation),
            counted: are_counted(&entries, punctuation),
            bracketed: is_most(bracketed.count(), &entries),
        }
    }

    /// A line without the bullet, number or tick box at its start.
    pub fn strip_start(self, text: &str) -> &str {
        let text = after_marker(text, self.numbered).unwrap_or(text);
        text.strip_prefix("[ ] ").or_else(|| text.strip_prefix("[x] ")).unwrap_or(text)
    }

    /// A word without the quotes, emphasis or brackets that enclose it.
    pub fn unwrap(self, text: &str) -> &str {
        let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        unwrap(inner.filter(|_| self.bracketed).map_or(text, str::trim))
    }

    /// The entry in a field: empty if there are only marks.
    pub fn strip(self, mut text: &str) -> &str {
        if !self.numbered && text.starts_with(is_letterlike) && text.ends_with(is_letterlike) {
            return text;
        }
        text = self.strip_start(text);
        while self.counted
            && let Some(entry) = before_count(text)
        {
            text = entry;
        }
        if (self.counted || self.numbered) && text.bytes().all(|byte| byte.is_ascii_digit()) {
            return "";
        }
        self.unwrap(text)
    }
}

fn is_most(marked: usize, entries: &[&str]) -> bool {
    marked > 1 && marked * 4 > entries.len() * 3
}

/// Whether a number at the start of an entry is a mark. With `punctuation`, `3 Little Pigs` can be a
/// word, so the numbers have to count up or keep repeating.
fn are_numbered(entries: &[&str], punctuation: bool) -> bool {
    let rests: Vec<Option<&str>> = entries.iter().map(|text| after_marker(text, true)).collect();
    let numbered = rests.iter().flatten().count();
    // Only its number tells `2 o'clock` from the entry above it.
    let twins = rests.windows(2).filter(|two| two[0].is_some() && two[0] == two[1]).count();
    if punctuation && twins * 2 > numbered {
        return false;
    }
    let (mut last, mut reached, mut in_order, mut repeats) = (0, 0, 0, 0);
    for text in entries {
        let label = label(text);
        if label == last + 1 || label == 0 || after_marker(text, false).is_some() {
            in_order += 1;
        } else if label == last {
            repeats += 1;
        }
        reached += u32::from(label == reached + 1);
        last = label;
    }
    if repeats >= LONG_RUN {
        in_order += repeats;
    }
    // Only some lines may have a number, as where a word has its relatives under it.
    let resumes = rests.windows(2).filter(|two| two[0].is_none() && two[1].is_some()).count() > 1;
    let counts_up = resumes && reached >= LONG_COUNT && reached as usize * 4 > entries.len();
    counts_up || (is_most(numbered, entries) && (!punctuation || in_order * 2 > entries.len()))
}

/// Whether a number at the end of an entry is a count. With `punctuation`, `Apollo 11` can be a word,
/// so a small number is a count only after words in lower case.
fn are_counted(entries: &[&str], punctuation: bool) -> bool {
    let (mut counted, mut names) = (0, 0);
    for text in entries.iter().filter(|text| !(sounds_like_title(text) && is_capitalised(text))) {
        if let Some(entry) = before_count(text) {
            counted += 1;
            names += usize::from(is_capitalised(entry) && text.len() - entry.len() <= 3);
        }
    }
    is_most(counted, entries) && (!punctuation || names * 2 < entries.len())
}

/// Text without the quotes, or the emphasis of Markdown, that enclose it.
pub fn unwrap(mut text: &str) -> &str {
    if text.starts_with(is_letterlike) {
        return text;
    }
    for signs in [&['*', '_', '`'][..], &QUOTES] {
        let opened = text.trim_start_matches(signs);
        let inner = opened.trim_end_matches(signs);
        if inner.len() < opened.len() && opened.len() < text.len() {
            text = inner.trim_matches(' ');
        }
    }
    text
}

/// The value of the number or the letter that starts a text, or 0.
fn label(text: &str) -> u32 {
    let text = text.trim_start_matches(['(', '[']);
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    match text.as_bytes() {
        [letter, b'.' | b')', ..] if letter.is_ascii_alphabetic() => u32::from(letter & 0x1F),
        _ => text[..digits].parse().map_or(0, |number: u16| number.into()),
    }
}

/// What follows a bullet or a number such as `1.` or `(2)`. If `loose`, also `3 `, `a)` and `iv.`.
pub fn after_marker(text: &str, loose: bool) -> Option<&str> {
    let mut characters = text.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let apart = |rest: &str| rest.is_empty() || rest.starts_with([' ', '\t']);
    // Stars on both sides of a word are emphasis.
    let opens = first == '*' && !apart(rest) && rest.contains('*');
    if (first >= '·' && !is_letterlike(first) && BULLETS.contains(first))
        || (PLAIN_BULLETS.contains(first) && (loose || apart(rest)) && !opens)
    {
        return Some(rest.trim_start_matches(' '));
    }
    let label = if matches!(first, '(' | '[') { rest } else { text };
    let mut rest = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_number = rest.len() < label.len();
    if !is_number {
        let after_letter = label.strip_prefix(|c: char| loose && c.is_ascii_alphabetic())?;
        rest = after_letter.trim_start_matches(['i', 'v', 'x', 'I', 'V', 'X']);
    }
    let after =
        rest.trim_start_matches(|c| matches!(c, '.' | ')' | ']') || (is_number && c == ':'));
    if after.len() < rest.len() && (is_number || apart(after)) {
        // `3.14` and `10:30` are numbers.
        return (!after.starts_with(|c: char| c.is_ascii_digit())).then(|| after.trim_start());
    }
    let after = rest.trim_start_matches([' ', '-', '–']);
    (is_number && loose && after.len() < rest.len()).then_some(after)
}

/// What stands before a count such as ` 12`, ` (12)`, `: 1,200` or ` 0.5%`.
pub fn before_count(text: &str) -> Option<&str> {
    let number = text.trim_end_matches([')', '%']);
    let before = number.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
    let entry = before.trim_end_matches([' ', '(', ':', '=', '-', '–']);
    let has_digit = number.as_bytes().last()?.is_ascii_digit();
    (has_digit && before[entry.len()..].contains(' ') && !entry.is_empty()).then_some(entry)
}
