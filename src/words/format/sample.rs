//! The first rows of a file, from which its layout is worked out.

use super::scan::{End, Field, Place, Scanner, Split};
use crate::words::letters::push_clean;
use crate::words::report::excerpt;
use crate::words::text::{characters, trim_end};

/// The most that a sample takes.
pub(super) const BYTES: usize = 8 << 10;
const ROWS: usize = 100;
const COLUMNS: usize = 32;

/// A row with something in it.
pub(super) struct Row {
    pub start: Place,
    pub fields: Vec<Field>,
}

impl Row {
    /// The text in a column, or none past the row's end.
    #[inline(never)]
    pub fn text(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| !field.text.is_empty())
    }

    #[inline(never)]
    pub fn width(&self) -> usize {
        self.filled().count()
    }
}

/// The first rows from `start`. A row that is cut short counts only if it is the first.
pub(super) fn sample(text: &str, start: Place, split: Split) -> Vec<Row> {
    let mut scanner = Scanner::new(text, start, split);
    let (mut rows, mut fields) = (Vec::new(), Vec::new());
    while rows.len() < ROWS {
        let end = scanner.next(start.at + BYTES);
        if fields.len() < COLUMNS {
            fields.push(scanner.field.clone());
        }
        if end != Some(End::Separator) {
            let row = Row { start: scanner.row, fields: std::mem::take(&mut fields) };
            if row.width() > 0 && (end.is_some() || rows.is_empty()) {
                rows.push(row);
            }
        }
        if end.is_none() {
            break;
        }
    }
    rows
}

/// The start of the text between two places, on one line. `None` if there is nothing.
pub(super) fn quote(text: &str, from: Place, to: Place) -> Option<String> {
    let mut line = String::new();
    characters(text.get(from.at..to.at)?).for_each(|character| push_clean(&mut line, character));
    Some(excerpt(trim_end(&line, " ,;"))).filter(|line| !line.is_empty())
}

/// Whether a character may be a letter. A guess is enough for telling layouts apart.
pub(super) fn is_letterlike(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..'\u{2000}' | '\u{2c00}'..'\u{e000}')
}

#[inline(never)]
pub(super) fn has_letter(text: &str) -> bool {
    characters(text).any(is_letterlike)
}

/// The number of parts between spaces.
#[inline(never)]
pub(super) fn word_count(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b' ').count() + usize::from(!text.is_empty())
}
