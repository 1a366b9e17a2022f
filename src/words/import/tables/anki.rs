//! Anki's export as plain text: its header lines, and the markup in its fields.

use super::labels;
use crate::words::import::cells::line::Field;
use crate::words::import::container::html;
use crate::words::list::letters::{clean, head};
use crate::words::list::unicode::Host;

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];
/// The most fields of a note that are told apart.
const FIELDS: usize = u32::BITS as usize;

/// What the header lines say.
#[derive(Clone, Copy, Default)]
pub struct Export {
    pub has_header_lines: bool,
    pub delimiter: Option<char>,
    html: bool,
    /// A bit for each column of tags, decks, note types or ids.
    others: u32,
    pub deck: Option<usize>,
    /// The columns whose names say that they hold the words and the clues.
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

impl Export {
    /// What the first lines of `text` say, if any of them is Anki's. An export without header lines
    /// is known by a sound in its first note.
    pub fn of(text: &str, unicode: Host) -> Option<Self> {
        let mut export = Self::default();
        let lines = head(text, 2048).trim_start_matches('\u{feff}').lines();
        if has_sound(lines.clone().next()?) {
            return Some(Self { html: true, ..export });
        }
        for line in lines.map_while(|line| line.strip_prefix('#')) {
            if let Some((key, value)) = line.split_once(':') {
                export.has_header_lines |=
                    export.take(&key.to_ascii_lowercase(), value, unicode).is_some();
            }
        }
        export.has_header_lines.then_some(export)
    }

    fn take(&mut self, key: &str, value: &str, unicode: Host) -> Option<()> {
        match key {
            "separator" => {
                let is_meant = |&&(name, sign): &&(&str, char)| {
                    value.trim().eq_ignore_ascii_case(name)
                        || value.starts_with(sign) && value.len() == 1
                };
                self.delimiter = Some(SEPARATORS.iter().find(is_meant)?.1);
            }
            "html" => self.html = value.trim().eq_ignore_ascii_case("true"),
            "columns" => {
                let labels = value.split(self.delimiter.unwrap_or('\t')).take(FIELDS);
                for (column, label) in labels.enumerate() {
                    let is_named = |names| labels::rank(label.trim(), names, unicode).is_some();
                    self.others |= u32::from(is_named("tag deck notetype guid")) << column;
                    self.word = self.word.or(is_named(labels::WORD).then_some(column));
                    self.clue = self.clue.or(is_named(labels::CLUE).then_some(column));
                }
            }
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                let column = value.trim().parse::<usize>().ok()?.checked_sub(1)?;
                self.others |= 1_u32.checked_shl(column.try_into().ok()?)?;
                self.deck = self.deck.or((key == "deck column").then_some(column));
            }
            _ => return None,
        }
        Some(())
    }

    /// Whether a column holds a field of the note.
    pub fn is_field(self, column: usize) -> bool {
        column < FIELDS && self.others >> column & 1 == 0
    }

    /// Strips the markup from a row. A cloze gives its answer and, as the next field, its sentence.
    pub fn tidy(self, fields: &mut Vec<Field>) {
        for (column, field) in fields.iter_mut().enumerate() {
            if self.is_field(column) {
                field.text = strip(&field.text, self.html);
            }
        }
        let mut own = (0..FIELDS).filter(|&column| self.is_field(column));
        if let (Some(first), Some(second)) = (own.next(), own.next())
            && let Some((answer, sentence)) = fields.get(first).and_then(|field| cloze(&field.text))
        {
            fields.resize(fields.len().max(second + 1), Field::default());
            (fields[first].text, fields[second].text) = (answer, sentence);
            fields[second].column = second;
        }
    }
}

/// The first answer of `It {{c1::swims::hint}} well`, and the sentence with a blank for it. Of
/// clozes within one another, the first to close counts.
fn cloze(text: &str) -> Option<(String, String)> {
    // The sentence so far, and then the content of each cloze that is open.
    let (mut texts, mut answer, mut rest) = (vec![String::new()], None, text);
    while let Some(next) = rest.chars().next() {
        let opened = rest.strip_prefix("{{c").and_then(|numbered| {
            numbered.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',').strip_prefix("::")
        });
        if let Some(after) = opened {
            texts.push(String::new());
            rest = after;
        } else if let Some(after) = rest.strip_prefix("}}").filter(|_| texts.len() > 1) {
            let content = texts.pop()?;
            let hidden = content.split("::").next()?;
            texts.last_mut()?.push_str(if answer.is_none() { "___" } else { hidden });
            answer.get_or_insert_with(|| clean(hidden));
            rest = after;
        } else {
            texts.last_mut()?.push(next);
            rest = &rest[next.len_utf8()..];
        }
    }
    Some((answer?, clean(&texts.concat())))
}

/// Text without its sounds and, if it `is_html`, without tags and entities.
fn strip(text: &str, is_html: bool) -> String {
    let mut pieces = text.split("[sound:");
    let first = pieces.next().unwrap_or("").to_owned();
    let silent =
        pieces.fold(first, |all, piece| all + piece.split_once(']').map_or("", |ends| ends.1));
    clean(&if is_html && silent.contains(['<', '&']) { html::plain(&silent) } else { silent })
}

/// Whether a line names a file as `[sound:elm.mp3]` does. `[sound: a cow]` is part of a clue.
fn has_sound(line: &str) -> bool {
    let name = line.split_once("[sound:").and_then(|(_, rest)| rest.split_once(']'));
    let ending = name.and_then(|(name, _)| name.rsplit_once('.'));
    ending.is_some_and(|(_, ending)| (3..=4).contains(&ending.len()) && !ending.contains(' '))
}
