//! A row of a file, its cells, and where it stands.

use crate::words::list::letters::{is_letterlike, is_line_end};

/// A place in the text.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub at: usize,
    pub line: u32,
}

impl Place {
    pub const START: Self = Self { at: 0, line: 1 };

    /// Takes the next character, with `\n` for a line end of any kind and once more at the end.
    pub fn advance(&mut self, text: &str) -> char {
        let Some(character) = text.get(self.at..).and_then(|rest| rest.chars().next()) else {
            self.at = text.len() + 1;
            return '\n';
        };
        self.at += character.len_utf8();
        if !is_line_end(character) {
            return character;
        }
        self.at += usize::from(character == '\r' && text.as_bytes().get(self.at) == Some(&b'\n'));
        self.line += 1;
        '\n'
    }

    /// Whether the `character` just taken opens a comment: `#`, `//` or a Markdown code fence.
    pub fn opens_comment(self, character: char, text: &str) -> bool {
        character == '#' || (matches!(character, '/' | '`') && self.peek(text) == character)
    }

    /// The next character, without taking it.
    pub fn peek(mut self, text: &str) -> char {
        self.advance(text)
    }
}

/// The text between two separators: trimmed, unquoted, and clean as `push_clean` leaves it.
#[derive(Clone, Default)]
pub struct Field {
    pub text: String,
    pub column: usize,
    pub quoted: bool,
    /// Whether a space stood before it.
    pub padded: bool,
    /// Where it first had several spaces in a row.
    pub gap: Option<usize>,
}

/// A row with something in it.
#[derive(Clone)]
pub struct Line {
    /// Whether it starts a category, whose name is its one field.
    pub names_category: bool,
    pub start: Place,
    pub fields: Vec<Field>,
}

impl Line {
    /// The text in a column, or none past the row's end.
    pub fn text(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| !field.text.is_empty())
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }
}

/// How many of `rows` pass a test.
pub fn count(rows: &[Line], test: &dyn Fn(&Line) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}

/// Whether these may be the rows of a list in the bare written form: single words, the shortest
/// first. That has to read back as it is, whatever its words look like.
pub fn may_be_bare(rows: &[Line]) -> bool {
    rows.iter().all(|row| row.fields.len() == 1 && row.text(0).chars().all(is_letterlike))
        && rows.is_sorted_by_key(|row| row.text(0).chars().count())
}
