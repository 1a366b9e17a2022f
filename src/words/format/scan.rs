//! Cuts text into rows and fields. It can stop anywhere, so that no line is too long for a slice.

use crate::words::letters::{is_line_end, push_clean};
use crate::words::text::{among, push_str, split};

/// The bytes kept of a field: enough for the longest clue, however it is written.
pub(super) const FIELD_BYTES: usize = 2048;
/// How far a closing quote is looked for, so that a stray one cannot swallow the file.
const QUOTE_BYTES: usize = 8 << 10;

/// A place in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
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
    #[inline(never)]
    pub fn peek(mut self, text: &str) -> char {
        self.advance(text)
    }
}

/// What ends a field, besides the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    Lines,
    /// Commas, semicolons, tabs and the like.
    Phrases,
    /// Those, and spaces.
    Words,
    /// One delimiter, where `-` is any dash between spaces. Quoted fields may hold line ends.
    Table(char),
}

/// The text between two separators: trimmed, unquoted, and clean as `push_clean` leaves it.
#[derive(Clone, Default)]
pub(super) struct Field {
    pub text: String,
    pub column: usize,
    pub quoted: bool,
    /// Whether a space stood before it.
    pub padded: bool,
}

/// What follows a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Separator,
    Row,
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    place: Place,
    split: Split,
    in_comment: bool,
    ended: Option<End>,
    /// The field in hand, and where its row starts.
    pub field: Field,
    pub row: Place,
    /// A column that, unless it is quoted, takes the rest of its line.
    pub last_column: Option<usize>,
}

impl<'a> Scanner<'a> {
    #[inline(never)]
    pub fn new(text: &'a str, start: Place, split: Split) -> Self {
        Self {
            text,
            place: start,
            split,
            in_comment: false,
            ended: None,
            field: Field::default(),
            row: start,
            last_column: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.place.at > self.text.len()
    }

    /// Completes the next field, or gives `None` at byte `until` or past the end of the text.
    pub fn next(&mut self, until: usize) -> Option<End> {
        if let Some(end) = self.ended.take() {
            self.field.text.clear();
            (self.field.quoted, self.field.padded) = (false, false);
            self.field.column += 1;
            if end == End::Row {
                (self.field.column, self.row, self.in_comment) = (0, self.place, false);
            }
        }
        let until = until.min(self.text.len() + 1);
        while self.place.at < until && self.ended.is_none() {
            self.take_plain_letters();
            match self.place.advance(self.text) {
                '\n' => self.ended = Some(End::Row),
                _ if self.in_comment => {}
                character => self.take(character),
            }
        }
        if self.ended.is_some() && self.field.text.ends_with(' ') {
            self.field.text.pop();
        }
        self.ended
    }

    /// A short cut for most of most files.
    fn take_plain_letters(&mut self) {
        let rest = split(self.text, self.place.at).1;
        let length = rest.bytes().take(64).take_while(u8::is_ascii_alphabetic).count();
        if !self.in_comment && self.field.text.len() < FIELD_BYTES {
            push_str(&mut self.field.text, split(rest, length).0);
        }
        self.place.at += length;
    }

    fn take(&mut self, character: char) {
        let fresh = self.field.text.is_empty() && !self.field.quoted;
        let takes_rest = self.last_column == Some(self.field.column) && !self.field.quoted;
        if !takes_rest && self.separates(character, fresh) {
            self.ended = Some(End::Separator);
        } else if self.starts_comment(character, fresh) {
            self.in_comment = true;
        } else if character == '"' && fresh && self.take_quoted() {
            self.field.quoted = true;
        } else {
            self.field.padded |= fresh && character == ' ';
            self.push(character);
        }
    }

    fn push(&mut self, character: char) {
        if self.field.text.len() < FIELD_BYTES {
            push_clean(&mut self.field.text, character);
        }
    }

    fn separates(&self, character: char, fresh: bool) -> bool {
        match self.split {
            Split::Lines => false,
            Split::Table('-') => {
                let spaced = self.field.text.ends_with(' ') && self.before_space();
                (character == '—' && !fresh) || (spaced && matches!(character, '-' | '–'))
            }
            Split::Table('(') => character == '(' && self.field.text.ends_with(' '),
            Split::Table(delimiter) => character == delimiter,
            Split::Words if character.is_whitespace() && !fresh => true,
            Split::Words | Split::Phrases => {
                matches!(character, ',' | ';' | '\t' | '|')
                    || (character >= '،' && among(character, "،؛•、，；"))
            }
        }
    }

    fn before_space(&self) -> bool {
        self.place.peek(self.text).is_whitespace()
    }

    /// A comment starts a line or, outside a table, is a `#` between spaces.
    fn starts_comment(&self, character: char, fresh: bool) -> bool {
        if fresh && self.field.column == 0 {
            return self.place.opens_comment(character, self.text);
        }
        character == '#'
            && (fresh || self.field.text.ends_with(' '))
            && self.before_space()
            && !matches!(self.split, Split::Table(_))
    }

    /// Takes a field up to its closing quote, or nothing if the quotes do not enclose a field.
    fn take_quoted(&mut self) -> bool {
        let opening = self.place;
        let limit = self.text.len().min(opening.at + QUOTE_BYTES);
        while self.place.at < limit {
            let character = self.place.advance(self.text);
            if character == '\n' && !matches!(self.split, Split::Table(_)) {
                break;
            } else if character == '"' && self.place.peek(self.text) == '"' {
                self.place.at += 1;
            } else if character == '"' {
                let (mut after, mut next) = (self.place, ' ');
                while next == ' ' && after.at < limit + 2 {
                    next = after.advance(self.text);
                }
                let spaced = matches!(self.split, Split::Words | Split::Table('-'));
                if next == '\n' || self.separates(next, false) || (spaced && self.before_space()) {
                    return true;
                }
                break;
            }
            self.push(character);
        }
        self.field.text.clear();
        self.place = opening;
        false
    }
}
