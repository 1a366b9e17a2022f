//! The values of a JSON text.
//!
//! This is a parser of our own because no library does both of two things. It has to pause between
//! slices, and it has to forgive what programmers paste: single quotes, no quotes, comments, a
//! comma at the end, tuples, and the declaration around a list in JavaScript or Python.

use super::line::Place;
use crate::Error;
use crate::words::list::entry::FIELD_BYTES;
use crate::words::list::letters::{head, push_clean};
use crate::words::problems::BAD_JSON;

const MAX_DEPTH: usize = 32;
/// No declaration is longer than this.
const DECLARATION_BYTES: usize = 128;

pub enum Token<'a> {
    /// An object or an array opens on this line.
    Open {
        is_object: bool,
        line: u32,
    },
    Key(&'a str),
    Value(Value<'a>),
    Close,
}

#[derive(Clone, Copy)]
pub struct Value<'a> {
    /// Clean, and empty for `null`, `true` and `false`.
    pub text: &'a str,
    pub is_quoted: bool,
    pub line: u32,
}

/// What follows `const words =` or `words: list[str] =` at the start of a text.
pub fn after_declaration(text: &str) -> Option<&str> {
    let (name, _) = head(text, DECLARATION_BYTES).split_once('=')?;
    let is_name = name.trim_start_matches('_').starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || " _$.:,[]<>".contains(c));
    is_name.then(|| text[name.len() + 1..].trim_ascii_start())
}

/// Whether the text after a round bracket is that of a tuple, such as `("otter", "heron")`.
pub fn is_in_tuple(text: &str) -> bool {
    head(text, DECLARATION_BYTES).trim_start().trim_start_matches('(').starts_with(['"', '\''])
}

pub struct Parser<'a> {
    text: &'a str,
    place: Place,
    /// The bracket that closes each open object, array or tuple.
    open: Vec<char>,
    /// The value or key in hand, where it started, and the quote that is still open.
    token: String,
    token_line: u32,
    quote: Option<char>,
    was_quoted: bool,
    in_comment: bool,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, start: Place) -> Self {
        Self {
            text,
            place: start,
            open: Vec::new(),
            token: String::new(),
            token_line: start.line,
            quote: None,
            was_quoted: false,
            in_comment: false,
        }
    }

    /// Passes on the tokens up to about byte `until`. If that is past the end, all must be closed.
    pub fn parse(&mut self, until: usize, visit: &mut dyn FnMut(Token<'_>)) -> Result<(), Error> {
        let damaged = |line: u32| BAD_JSON.with(&[("line", &line)]);
        while self.place.at < until.min(self.text.len()) {
            if self.open.is_empty() && self.token.is_empty() && !self.in_comment {
                self.pass_statement();
            }
            let character = self.place.advance(self.text);
            self.take(character, visit).ok_or_else(|| damaged(self.token_line))?;
        }
        let is_open = !self.open.is_empty() || !self.token.is_empty() || self.was_quoted;
        if until > self.text.len() && is_open { Err(damaged(self.token_line)) } else { Ok(()) }
    }

    /// Between two values, passes over a declaration, or a line that exports what was declared.
    fn pass_statement(&mut self) {
        let rest = &self.text[self.place.at..];
        if !rest.starts_with(|c: char| c.is_alphabetic() || c == '_') {
            return;
        }
        match after_declaration(rest).filter(|value| value.starts_with(['[', '{', '('])) {
            Some(value) => self.place.at = self.text.len() - value.len(),
            None => self.in_comment = rest.starts_with("export ") || rest.starts_with("module."),
        }
    }

    /// Takes one character. `None` if it cannot stand there.
    fn take(&mut self, character: char, visit: &mut dyn FnMut(Token<'_>)) -> Option<()> {
        let fresh = self.token.is_empty() && !self.was_quoted;
        match (self.quote, character) {
            _ if self.in_comment => self.in_comment = character != '\n',
            (Some(_), '\n') => return None,
            (Some(quote), _) if character == quote => self.quote = None,
            (Some(_), '\\') => {
                let escaped = self.unescape()?;
                self.push(escaped);
            }
            (Some(_), _) => self.push(character),
            (None, '"' | '\'') if fresh => {
                (self.quote, self.was_quoted) = (Some(character), true);
                self.token_line = self.place.line;
            }
            (None, _) if self.place.opens_comment(character, self.text) => self.in_comment = true,
            (None, ':') => {
                self.open.last().filter(|&&closing| closing == '}')?;
                visit(Token::Key(self.token.trim_end()));
                self.clear();
            }
            (None, '{') if fresh => self.open_until('}', visit)?,
            (None, '[') if fresh => self.open_until(']', visit)?,
            (None, '(') if fresh && is_in_tuple(&self.text[self.place.at..]) => {
                self.open_until(')', visit)?;
            }
            (None, ',' | ']' | '}' | ')') if character != ')' || self.open.last() == Some(&')') => {
                if !fresh {
                    self.open.last()?;
                    visit(Token::Value(self.value()));
                    self.clear();
                }
                if character != ',' {
                    self.open.pop().filter(|&closing| closing == character)?;
                    visit(Token::Close);
                }
            }
            (None, _) if self.was_quoted && !character.is_whitespace() => return None,
            (None, ';') if self.open.is_empty() => {}
            (None, _) => {
                if fresh && !character.is_whitespace() {
                    self.token_line = self.place.line;
                }
                self.push(character);
            }
        }
        Some(())
    }

    fn open_until(&mut self, closing: char, visit: &mut dyn FnMut(Token<'_>)) -> Option<()> {
        self.open.push(closing);
        (self.open.len() <= MAX_DEPTH).then_some(())?;
        visit(Token::Open { is_object: closing == '}', line: self.place.line });
        Some(())
    }

    fn value(&self) -> Value<'_> {
        let (text, is_quoted) = (self.token.trim_end(), self.was_quoted);
        let is_void = !is_quoted && matches!(text, "null" | "true" | "false");
        Value { text: if is_void { "" } else { text }, is_quoted, line: self.token_line }
    }

    fn clear(&mut self) {
        self.token.clear();
        self.was_quoted = false;
    }

    fn push(&mut self, character: char) {
        if self.token.len() < FIELD_BYTES {
            push_clean(&mut self.token, character);
        }
    }

    /// The character that the escape after a backslash stands for.
    fn unescape(&mut self) -> Option<char> {
        Some(match self.place.advance(self.text) {
            'n' | 'r' | 't' | 'f' | 'b' => ' ',
            'u' => {
                let mut code = self.code_unit()?;
                if code & 0xFC00 == 0xD800 && self.text.get(self.place.at..)?.starts_with("\\u") {
                    self.place.at += 2;
                    code = 0x10000 + ((code & 0x3FF) << 10 | self.code_unit()? & 0x3FF);
                }
                char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            other => other,
        })
    }

    fn code_unit(&mut self) -> Option<u32> {
        (0..4).try_fold(0, |code, _| Some(code << 4 | self.place.advance(self.text).to_digit(16)?))
    }
}
