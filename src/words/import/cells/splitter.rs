//! Splits text into rows and fields. It can stop anywhere, so that no line is too long for a slice.

use super::category_line;
use super::line::{Field, Place};
use super::marks::before_count;
use super::prose::is_sentence;
use crate::words::list::entry::FIELD_BYTES;
use crate::words::list::letters::{clean, head, is_line_end, push_clean};

/// No category line or sentence is longer than this.
const LINE_BYTES: usize = 256;
/// How far a closing quote is looked for, so that a stray one cannot swallow the file.
const QUOTE_BYTES: usize = 8 << 10;

/// What ends a field, besides the end of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separators {
    Lines,
    /// Commas, semicolons, tabs and the like.
    Phrases,
    /// Those, and spaces.
    Words,
    /// One delimiter. Quoted fields may hold line ends.
    Table(char),
}

/// What follows a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum End {
    Separator,
    Row,
    /// The field is the name in a line that starts a category.
    CategoryLine,
}

/// How a file tells its sentences and its category lines from other lines.
#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Words keep their signs, so a line that is a sentence is one field, commas and all.
    pub punctuation: bool,
    /// Entries have bullets or numbers, so a line without one may name a category.
    pub bare_categories: bool,
    /// The first line is such as `[Animals]`, and few others are, so they name categories.
    pub bracketed_categories: bool,
    /// A line such as `Monday: cat` holds an entry, and so is no category line.
    pub inline_categories: bool,
    /// Entries have counts, so `week 12` is one of them.
    pub counts: bool,
}

pub struct Splitter<'a> {
    text: &'a str,
    place: Place,
    separators: Separators,
    in_comment: bool,
    ended: Option<End>,
    /// The field in hand, and where its row starts.
    pub field: Field,
    pub row: Place,
    /// A column that, unless it is quoted, takes the rest of its line.
    pub last_column: Option<usize>,
    pub habits: Habits,
    /// Whether the row in hand has been looked at as a whole, and is a sentence.
    is_sentence: Option<bool>,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, start: Place, separators: Separators) -> Self {
        Self {
            text,
            place: start,
            separators,
            in_comment: false,
            ended: None,
            field: Field::default(),
            row: start,
            last_column: None,
            habits: Habits::default(),
            is_sentence: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.place.at > self.text.len()
    }

    /// Completes the next field, or gives `None` at byte `until` or past the end of the text.
    pub fn next(&mut self, until: usize) -> Option<End> {
        if let Some(end) = self.ended.take() {
            self.field.text.clear();
            (self.field.quoted, self.field.padded, self.field.gap) = (false, false, None);
            self.field.column += 1;
            if end != End::Separator {
                self.is_sentence = None;
                (self.field.column, self.row, self.in_comment) = (0, self.place, false);
            }
        }
        let until = until.min(self.text.len() + 1);
        if self.is_sentence.is_none() && self.place.at < until {
            self.start_row();
        }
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

    /// Looks at the line ahead, and takes all of it if it is one plain word or names a category.
    fn start_row(&mut self) {
        self.is_sentence = Some(false);
        let rest = self.text.get(self.place.at..).unwrap_or("");
        let ahead = &rest.as_bytes()[..rest.len().min(LINE_BYTES)];
        let letters = ahead.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let end = ahead[letters..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let Some(end) =
            end.map(|end| letters + end).or((rest.len() < LINE_BYTES).then_some(rest.len()))
        else {
            return;
        };
        let (line, below) = rest.split_at(end);
        let is_plain = letters == end;
        let mut name = if is_plain { None } else { category_line::name(line) };
        if self.habits.bracketed_categories {
            name = category_line::in_brackets(line).or(name);
        }
        if self.habits.bare_categories
            && name.is_none()
            && category_line::heads_marked_lines(line, head(below, LINE_BYTES))
        {
            name = Some(line.trim_matches([' ', '*']));
        }
        let holds_entry = |name: &&str| {
            (self.habits.inline_categories && name.contains(':'))
                || (self.habits.counts
                    && before_count(name).is_some()
                    && !line.trim_end().ends_with(':'))
        };
        if let Some(name) = name.filter(|name| !holds_entry(name) && !name.contains(is_line_end)) {
            (self.field.text, self.ended) = (clean(name), Some(End::CategoryLine));
        } else if is_plain {
            self.field.text.push_str(line);
            self.ended = Some(End::Row);
        } else {
            self.is_sentence = Some(self.habits.punctuation && is_sentence(line.trim()));
            return;
        }
        self.place.at += end;
        self.place.advance(self.text);
    }

    /// A short cut for most of most files.
    fn take_plain_letters(&mut self) {
        let rest = self.text.get(self.place.at..).unwrap_or("");
        // Latin, Greek and Cyrillic letters, and a single space between two of them.
        let is_letter = |byte: u8| byte.is_ascii_alphabetic() || (0xC3..0xD6).contains(&byte);
        let spaces = matches!(
            self.separators,
            Separators::Lines | Separators::Phrases | Separators::Table('\t' | ',' | ';')
        );
        let (bytes, mut length) = (&rest.as_bytes()[..rest.len().min(64)], 0);
        while let Some(&byte) = bytes.get(length) {
            let is_inner = || {
                spaces && length > 0 && bytes.get(length + 1).is_some_and(|&next| is_letter(next))
            };
            if !(is_letter(byte) || (byte == b' ' && is_inner())) {
                break;
            }
            length += if byte.is_ascii() { 1 } else { 2 };
        }
        if !self.in_comment && self.field.text.len() < FIELD_BYTES {
            self.field.text.push_str(&rest[..length]);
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
        if character == ' ' && self.field.text.ends_with(' ') {
            self.field.gap.get_or_insert(self.field.text.len());
        } else if self.field.text.len() < FIELD_BYTES {
            push_clean(&mut self.field.text, character);
        }
    }

    fn separates(&self, character: char, fresh: bool) -> bool {
        match self.separators {
            Separators::Lines => false,
            Separators::Table(delimiter) => character == delimiter,
            _ if self.is_sentence == Some(true) => false,
            Separators::Words if character.is_whitespace() && !fresh => true,
            Separators::Words | Separators::Phrases => {
                matches!(character, ',' | ';' | '\t' | '|')
                    || (character >= '،' && "،؛•、，；".contains(character))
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
            && !matches!(self.separators, Separators::Table(_))
    }

    /// Takes a field up to its closing quote, or nothing if the quotes do not enclose a field.
    fn take_quoted(&mut self) -> bool {
        let opening = self.place;
        let limit = self.text.len().min(opening.at + QUOTE_BYTES);
        while self.place.at < limit {
            self.take_plain_letters();
            let character = self.place.advance(self.text);
            if character == '\n' && !matches!(self.separators, Separators::Table(_)) {
                break;
            } else if character == '"' && self.place.peek(self.text) == '"' {
                self.place.at += 1;
            } else if character == '"' {
                let (mut after, mut next) = (self.place, ' ');
                while next == ' ' && after.at < limit + 2 {
                    next = after.advance(self.text);
                }
                let spaced = matches!(self.separators, Separators::Words | Separators::Table(' '));
                if next == '\n' || self.separates(next, false) || (spaced && self.before_space()) {
                    return true;
                }
                break;
            }
            self.push(character);
        }
        self.field.text.clear();
        (self.field.gap, self.place) = (None, opening);
        false
    }
}
