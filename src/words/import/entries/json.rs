//! JSON: an array of words, of `[word, clue]` pairs or of objects, or an object from words to clues.
//!
//! Where the objects make a table, the plan names their keys. Any other object is read by itself.

use super::cutter::Cutter;
use super::json_map::Map;
use super::watch::Watch;
use crate::Error;
use crate::words::import::cells::json::{Parser, Token, Value};
use crate::words::import::roles::keys::Keys;
use crate::words::import::roles::plan::Plan;
use crate::words::import::tables::format::json_head;
use crate::words::import::tables::labels;
use crate::words::import::tables::records::{OWN_KEY, holds_entries};
use crate::words::list::unicode::Host;
use crate::words::problems::SKIPPED_NO_LIST;
use std::mem::take;

/// The `likelihood` of an object that holds entries rather than is one.
const GROUP: usize = usize::MAX;
/// That of a word under the first of the names for one.
const LIKELIEST: usize = GROUP - 1;

/// An array or object that is open.
#[derive(Default)]
struct Frame {
    is_object: bool,
    /// Whether it is an item of an array, and so may be one entry.
    is_item: bool,
    /// Whether it holds details of an entry, such as its tags, rather than words.
    is_detail: bool,
    /// If it is a row of the plan's table: its word, clue and category by the plan's keys.
    cells: Option<[String; 3]>,
    /// The values so far in an array.
    values: usize,
    /// How likely a name an object's word had: 0 for no word, and 1 for a word under any key.
    likelihood: usize,
    /// Whether that key says that it is a word, as `term` does and `name` does not.
    names_word: bool,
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
    parser: Parser<'a>,
    nest: Nest<'a>,
}

/// What is open, the innermost last.
struct Nest<'a> {
    frames: Vec<Frame>,
    keys: Option<&'a Keys>,
    map: Option<Map>,
    unicode: Host,
}

impl<'a> Json<'a> {
    pub fn new(text: &'a str, plan: &'a Plan) -> Self {
        let keys = plan.keys.as_ref();
        let map =
            if keys.is_none() { Map::of(json_head(text, plan.start), plan.unicode) } else { None };
        let nest = Nest { frames: Vec::new(), keys, map, unicode: plan.unicode };
        Self { parser: Parser::new(text, plan.start), nest }
    }
}

impl Cutter for Json<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        let nest = &mut self.nest;
        self.parser.parse(until, &mut |token| match token {
            Token::Open { is_object, line } => nest.open(is_object, line),
            Token::Key(key) => {
                nest.frames.last_mut().into_iter().for_each(|own| key.clone_into(&mut own.key))
            }
            Token::Value(value) => nest.take_value(value, out),
            Token::Close => nest.close(out),
        })
    }
}

impl Nest<'_> {
    fn open(&mut self, is_object: bool, line: u32) {
        let mut frame = Frame { is_object, line, ..Frame::default() };
        let row_keys = self.keys.filter(|keys| is_object && keys.depth == self.frames.len());
        frame.cells = row_keys.map(|_| Default::default());
        if let Some(outer) = self.frames.last_mut() {
            (frame.is_item, frame.is_detail) = (!outer.is_object, outer.is_detail);
            frame.category.clone_from(&outer.category);
            if outer.is_object && row_keys.is_some() {
                frame.fill(self.keys, OWN_KEY, &outer.key);
            } else if outer.is_object {
                outer.hold(&mut frame, self.keys.is_some(), self.unicode);
            }
        }
        self.frames.push(frame);
    }

    fn take_value(&mut self, value: Value<'_>, out: &mut Watch<'_>) {
        let text = if value.is_quoted { value.text } else { "" };
        match &mut self.frames[..] {
            [.., row, array] if row.cells.is_some() && !array.is_object && array.is_detail => {
                let key = take(&mut row.key);
                row.fill(self.keys, &key, value.text);
                row.key = key;
            }
            [.., frame] if frame.cells.is_some() => {
                let key = take(&mut frame.key);
                if frame.fill(self.keys, &key, value.text) {
                    frame.line = value.line;
                }
                frame.key = key;
                if frame.cells.as_ref().is_some_and(|cells| cells[0].is_empty()) {
                    // A row that lacks its word has none under the key of another column.
                    let is_column = self.keys.is_some_and(|keys| keys.names.contains(&frame.key));
                    frame.take_member(value, frame.is_item && !is_column, self.unicode);
                }
            }
            [.., frame] if frame.is_detail => {}
            [.., frame] if frame.is_object && self.map == Some(Map::Numbered) => {
                out.push(value.line, text, "", "");
            }
            [.., frame] if frame.is_object && self.map.is_some() => {
                out.push(value.line, &frame.key, text, &frame.category);
            }
            [.., frame] if frame.is_object => frame.take_member(value, frame.is_item, self.unicode),
            [.., frame] => frame.take_item(value, out),
            [] => {}
        }
    }

    fn close(&mut self, out: &mut Watch<'_>) {
        let Some(frame) = self.frames.pop() else { return };
        let has_clues = self.keys.is_some_and(|keys| keys.roles.clue.is_some());
        match &frame.cells {
            Some([word, clue, own]) if !word.is_empty() => {
                out.push(
                    frame.line,
                    word,
                    clue,
                    if own.is_empty() { &frame.category } else { own },
                );
            }
            // An object with only a name is no row, but something else that the file lists beside them.
            Some([_, clue, _]) if has_clues && clue.is_empty() && frame.has_only_name() => {
                out.leave_out(&SKIPPED_NO_LIST, frame.line, &frame.word);
            }
            // A row that has lost its word is still counted.
            Some([_, clue, _]) if frame.word.is_empty() && !clue.is_empty() => {
                out.push(frame.line, "", clue, &frame.category);
            }
            // Above the rows of a table, a text names a group.
            _ if self.keys.is_some_and(|keys| self.frames.len() < keys.depth)
                && frame.is_object => {}
            _ => out.push(frame.line, &frame.word, &frame.clue, &frame.category),
        }
    }
}

impl Frame {
    fn has_only_name(&self) -> bool {
        !self.word.is_empty() && !self.names_word && self.clue.is_empty()
    }

    /// Puts a text in the cells of a row that have this key and are empty. Says if that was its word.
    fn fill(&mut self, keys: Option<&Keys>, key: &str, text: &str) -> bool {
        let (Some(cells), Some(keys)) = (&mut self.cells, keys) else { return false };
        let lacked_word = cells[0].is_empty();
        for (cell, name) in cells.iter_mut().zip(keys.chosen()) {
            if name == Some(key) && cell.is_empty() {
                text.clone_into(cell);
            }
        }
        lacked_word && !cells[0].is_empty()
    }

    /// Decides what an array or object is that opens within this object: details of this entry, or
    /// the entries of a group, which this object then is. In a table, only a row is an entry.
    fn hold(&mut self, inner: &mut Self, has_table: bool, unicode: Host) {
        let holds_entries = holds_entries(&self.key, unicode);
        let is_entry = match has_table {
            true => self.cells.is_some(),
            false => {
                let has_word = self.likelihood > 1 || (self.likelihood == 1 && inner.is_object);
                self.is_item && self.likelihood != GROUP && has_word
            }
        };
        inner.is_detail |= is_entry && !holds_entries;
        if inner.is_detail {
            return;
        }
        // A group is named beside its words, or else by its key, as in `"fruit": […]`.
        if self.is_item && !self.word.is_empty() {
            self.category = take(&mut self.word);
            inner.category.clone_from(&self.category);
        } else if !holds_entries && (!self.is_item || self.category.is_empty()) {
            inner.category.clone_from(&self.key);
        }
        (self.word, self.clue, self.cells, self.likelihood) =
            (String::new(), String::new(), None, GROUP);
    }

    /// Takes a value of an object by the name of its key. If `any_key` will do, a first text is the word
    /// until a key names a likelier one.
    fn take_member(&mut self, value: Value<'_>, any_key: bool, unicode: Host) {
        let text = if value.is_quoted { value.text } else { "" };
        let named = |names| labels::rank(&self.key, names, unicode);
        let likelihood = named(labels::WORD).map_or(usize::from(any_key), |rank| LIKELIEST - rank);
        let (is_clue, category) = (named(labels::CLUE).is_some(), named(labels::CATEGORY));
        if category.is_some() {
            text.clone_into(&mut self.category);
        }
        if is_clue || category == Some(0) {
            self.is_unclued |= category.is_none() && !value.is_quoted && value.text.is_empty();
            let is_wanted = category.is_none() || !self.is_unclued;
            if self.clue.is_empty() && self.likelihood != GROUP && is_wanted {
                self.clue.push_str(value.text);
            }
        } else if likelihood > self.likelihood && !text.is_empty() {
            (self.word, self.line, self.likelihood) = (text.to_owned(), value.line, likelihood);
            self.names_word = likelihood > 1 && !labels::is_everyday(&self.key);
        }
    }

    /// Takes a value of an array.
    fn take_item(&mut self, value: Value<'_>, out: &mut Watch<'_>) {
        self.values += 1;
        match self.values {
            1 if self.is_item => (self.word, self.line) = (value.text.to_owned(), value.line),
            2 if self.is_item => self.clue.push_str(if value.is_quoted { value.text } else { "" }),
            _ => {
                // More than two are no word and clue, but a group of words.
                out.push(self.line, &take(&mut self.word), "", &self.category);
                out.push(self.line, &take(&mut self.clue), "", &self.category);
                out.push(value.line, value.text, "", &self.category);
            }
        }
    }
}
