//! JSON: an array of words, of `[word, clue]` pairs or of objects, or an object from words to clues.
//!
//! This is a parser of our own because no library does both of two things. It has to pause between
//! slices, and it has to forgive what programmers paste: single quotes, no quotes, comments and a
//! comma at the end.

use super::cutter::Cutter;
use super::watch::Watch;
use crate::Error;
use crate::words::import::cells::line::Place;
use crate::words::import::tables::format::json_head;
use crate::words::import::tables::labels;
use crate::words::list::entry::FIELD_BYTES;
use crate::words::list::letters::push_clean;
use crate::words::list::unicode::Host;
use crate::words::problems::BAD_JSON;

const MAX_DEPTH: usize = 32;
/// The `values` of an object that holds entries rather than is one.
const GROUP: usize = usize::MAX;
/// Keys that hold all of a file's entries.
const WRAPPERS: &str = "data item list result card row entries";

/// An array or object that is open.
#[derive(Default)]
struct Frame {
    is_object: bool,
    /// Whether it is an item of an array, and so may be one entry.
    is_item: bool,
    /// Whether it holds details of an entry, such as its tags, rather than words.
    is_detail: bool,
    /// The values so far in an array; in an object, how likely a name its word had.
    values: usize,
    key: String,
    word: String,
    clue: String,
    /// Whether it says that it has no clue.
    is_unclued: bool,
    /// Its own, or the name of the group that it is in.
    category: String,
    line: u32,
}

pub struct Json<'a> {
    text: &'a str,
    place: Place,
    unicode: Host,
    frames: Vec<Frame>,
    /// The value or key in hand, where it started, and the quote that is still open.
    token: String,
    token_line: u32,
    quote: Option<char>,
    was_quoted: bool,
    in_comment: bool,
    /// Whether the whole text is one object whose keys are the words.
    is_map: bool,
}

impl<'a> Json<'a> {
    pub fn new(text: &'a str, start: Place, unicode: Host) -> Self {
        let mut opening = json_head(text, start).bytes().filter(|byte| matches!(byte, b'[' | b'{'));
        Self {
            text,
            place: start,
            unicode,
            frames: Vec::new(),
            token: String::new(),
            token_line: start.line,
            quote: None,
            was_quoted: false,
            in_comment: false,
            is_map: opening.next() == Some(b'{') && opening.next().is_none(),
        }
    }

    fn damaged(&self) -> Error {
        BAD_JSON.with(&[("line", &self.token_line)])
    }

    /// Takes one character. `None` if it cannot stand there.
    fn take(&mut self, character: char, out: &mut Watch<'_>) -> Option<()> {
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
                let frame = self.frames.last_mut().filter(|frame| frame.is_object)?;
                frame.key = self.token.trim_end().to_owned();
                self.token.clear();
                self.was_quoted = false;
            }
            (None, '[' | '{') if fresh => self.open(character == '{')?,
            (None, ',' | ']' | '}') => {
                if !fresh {
                    self.take_value(out)?;
                }
                if character != ',' {
                    let frame = self.frames.pop().filter(|f| f.is_object == (character == '}'))?;
                    out.push(frame.line, &frame.word, &frame.clue, &frame.category);
                }
            }
            (None, _) if self.was_quoted && !character.is_whitespace() => return None,
            (None, ';') if self.frames.is_empty() => {}
            (None, _) => {
                if fresh && !character.is_whitespace() {
                    self.token_line = self.place.line;
                }
                self.push(character);
            }
        }
        Some(())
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

    fn open(&mut self, is_object: bool) -> Option<()> {
        let mut frame = Frame { is_object, line: self.place.line, ..Frame::default() };
        if let Some(outer) = self.frames.last_mut() {
            frame.is_item = !outer.is_object;
            frame.is_detail = outer.is_detail;
            frame.category.clone_from(&outer.category);
            if outer.is_object {
                let names_words = labels::rank(&outer.key, labels::WORD, self.unicode).is_some();
                frame.is_detail |= !names_words && outer.is_item;
                // An object that holds a list of words is a group of entries, not one.
                if !frame.is_detail {
                    // A group is named by its key, as in `"fruit": […]`, or beside its words.
                    if !names_words && labels::rank(&outer.key, WRAPPERS, self.unicode).is_none() {
                        frame.category.clone_from(&outer.key);
                    } else if outer.is_item && !outer.word.is_empty() {
                        frame.category.clone_from(&outer.word);
                    }
                    (outer.word, outer.clue) = Default::default();
                    outer.values = GROUP;
                }
            }
        }
        self.frames.push(frame);
        (self.frames.len() <= MAX_DEPTH).then_some(())
    }

    fn take_value(&mut self, out: &mut Watch<'_>) -> Option<()> {
        let (frame, line) = (self.frames.last_mut()?, self.token_line);
        let mut value = self.token.trim_end();
        if !self.was_quoted && matches!(value, "null" | "true" | "false") {
            value = "";
        }
        let text = if self.was_quoted { value } else { "" };
        if frame.is_detail {
            // It is no entry.
        } else if frame.is_object && self.is_map {
            out.push(line, &frame.key, text, "");
        } else if frame.is_object {
            let named = |names| labels::rank(&frame.key, names, self.unicode);
            // Without a name for it, an item's first text is its word.
            let likelihood =
                named(labels::WORD).map_or(usize::from(frame.is_item), |rank| 99 - rank);
            let category = named(labels::CATEGORY);
            if category.is_some() {
                text.clone_into(&mut frame.category);
            }
            if named(labels::CLUE).is_some() || category == Some(0) {
                frame.is_unclued |= category.is_none() && !self.was_quoted && value.is_empty();
                let is_wanted = category.is_none() || !frame.is_unclued;
                if frame.clue.is_empty() && frame.values != GROUP && is_wanted {
                    frame.clue.push_str(value);
                }
            } else if likelihood > frame.values && !text.is_empty() {
                (frame.word, frame.line, frame.values) = (text.to_owned(), line, likelihood);
            }
        } else {
            frame.values += 1;
            match frame.values {
                1 if frame.is_item => (frame.word, frame.line) = (value.to_owned(), line),
                2 if frame.is_item => frame.clue.push_str(text),
                _ => {
                    // More than two are no word and clue, but a group of words.
                    out.push(frame.line, &std::mem::take(&mut frame.word), "", &frame.category);
                    out.push(frame.line, &std::mem::take(&mut frame.clue), "", &frame.category);
                    out.push(line, value, "", &frame.category);
                }
            }
        }
        self.token.clear();
        self.was_quoted = false;
        Some(())
    }
}

impl Cutter for Json<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while self.place.at < until.min(self.text.len()) {
            let character = self.place.advance(self.text);
            self.take(character, out).ok_or_else(|| self.damaged())?;
        }
        let is_open = !self.frames.is_empty() || !self.token.is_empty() || self.was_quoted;
        if until > self.text.len() && is_open { Err(self.damaged()) } else { Ok(()) }
    }
}
