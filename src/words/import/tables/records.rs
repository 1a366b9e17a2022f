//! The table that the objects of a JSON text make, with their keys as its header.

use super::labels::{self, Label};
use crate::words::import::cells::json::{Parser, Token};
use crate::words::import::cells::line::{Field, Line, Place};
use crate::words::list::unicode::Host;
use itertools::Itertools;
use std::collections::BTreeMap;

/// The most that is looked at.
const BYTES: usize = 32 << 10;
const ROWS: usize = 100;
const KEYS: usize = 64;
/// Keys that hold all of a file's entries, or those of a group.
const WRAPPERS: &str = "data item list result card row entries";
/// An array with more texts than this lists words, rather than the clues or the tags of one.
const DETAILS: usize = 7;
/// So does one with more than this, in an object that has several such arrays and nothing else.
const DETAILS_ALONE: usize = 2;

/// Stands for the key that an object itself has in another, as in `"otter": {"clue": …}`.
pub const OWN_KEY: &str = "";

pub struct Records {
    /// How many objects and arrays stand around each of them.
    pub depth: usize,
    pub header: Line,
    pub rows: Vec<Line>,
}

/// Whether a key says that what it holds are the entries.
pub fn holds_entries(key: &str, unicode: Host) -> bool {
    [labels::WORD, WRAPPERS].iter().any(|names| labels::rank(key, names, unicode).is_some())
}

/// Whether these objects are parts of the `outer` ones: they stand under the same few keys again and
/// again, in objects that have texts of their own.
fn are_parts(objects: &[Vec<(String, String)>], outer: &[Vec<(String, String)>]) -> bool {
    let has_texts =
        |cells: &Vec<(String, String)>| cells.iter().filter(|cell| cell.0 != OWN_KEY).count() > 1;
    let own_keys =
        || objects.iter().filter_map(|cells| cells.first()).filter(|cell| cell.0 == OWN_KEY);
    let (all, distinct) = (own_keys().count(), own_keys().sorted_unstable().dedup().count());
    all * 2 > objects.len() && distinct * 3 <= all && outer.first().is_some_and(has_texts)
}

/// An object or an array that is open.
#[derive(Default)]
struct Frame {
    is_object: bool,
    key: String,
    /// The texts of an object by their keys. Of an array within it, the first text counts.
    cells: Vec<(String, String)>,
    /// The values of an array so far.
    values: usize,
    /// Whether it holds a list of words at any depth, and so is no entry.
    is_group: bool,
    /// Whether it stands within an entry, as its meanings and examples do.
    is_detail: bool,
    /// The arrays of an object that would list words, if it had nothing else.
    lists: usize,
    /// Whether a key has named a word or its language; one such as `text` may have; one named a clue.
    names_word_or_language: bool,
    may_name_word: bool,
    names_clue: bool,
}

impl Frame {
    fn add(&mut self, text: &str, unicode: Host) {
        match Label::of(&self.key, unicode) {
            Some(Label::Word(_) | Label::Language) if !labels::is_everyday(&self.key) => {
                self.names_word_or_language = true;
            }
            Some(Label::Word(_)) => self.may_name_word |= self.key != "name",
            Some(Label::Clue(_)) => self.names_clue = true,
            _ => {}
        }
        self.cells.push((self.key.clone(), text.to_owned()));
    }

    fn has_only_lists(&self) -> bool {
        self.lists > 1 && self.lists == self.cells.iter().filter(|cell| cell.0 != OWN_KEY).count()
    }

    /// Whether its keys show it to be an entry, so that any lists within are its details. A group may
    /// have a `name` and a `description`, but only an entry a `text` and a clue.
    fn is_entry(&self) -> bool {
        self.names_word_or_language || (self.may_name_word && self.names_clue)
    }
}

impl Records {
    /// The objects at the depth that has most of them, if there are two or more.
    pub fn of(text: &str, start: Place, unicode: Host) -> Option<Self> {
        let (mut frames, mut by_depth) = (Vec::<Frame>::new(), BTreeMap::<usize, Vec<_>>::new());
        // A fault is reported when the whole text is read.
        let _ = Parser::new(text, start).parse(start.at + BYTES, &mut |token| match (
            token,
            &mut frames[..],
        ) {
            (Token::Open { is_object, .. }, outer) => {
                let is_detail = outer.last().is_some_and(|outer| {
                    outer.is_detail
                        || (outer.is_entry()
                            && !holds_entries(&outer.key, unicode)
                            && Label::of(&outer.key, unicode).is_some())
                });
                let outer = outer.last().filter(|outer| outer.is_object);
                let cells = outer
                    .map(|outer| (OWN_KEY.to_owned(), outer.key.clone()))
                    .into_iter()
                    .collect();
                frames.push(Frame { is_object, cells, is_detail, ..Frame::default() });
            }
            (Token::Key(key), [.., frame]) => key.clone_into(&mut frame.key),
            (Token::Value(value), [.., frame]) if frame.is_object => {
                frame.add(value.text, unicode);
            }
            (Token::Value(value), [.., outer, array]) if outer.is_object => {
                array.values += 1;
                if array.values == 1 {
                    outer.add(value.text, unicode);
                    outer.is_group |= holds_entries(&outer.key, unicode);
                }
                let is_unnamed = |key| Label::of(key, unicode).is_none();
                outer.lists +=
                    usize::from(array.values == DETAILS_ALONE + 1 && is_unnamed(&outer.key));
                outer.is_group |= array.values == DETAILS + 1 && is_unnamed(&outer.key);
            }
            (Token::Close, _) => {
                let mut closed = frames.pop();
                if let Some(frame) = &mut closed {
                    frame.is_group |= frame.has_only_lists();
                }
                if let (Some(inner), Some(outer)) = (&closed, frames.last_mut()) {
                    outer.is_group |= inner.is_group && !outer.is_entry();
                }
                let closed =
                    closed.filter(|frame| frame.is_object && !frame.is_group && !frame.is_detail);
                by_depth.entry(frames.len()).or_default().extend(closed.map(|frame| frame.cells));
            }
            _ => {}
        });
        // An entry may hold objects of its own, such as examples, so one with a named word counts most.
        let names_word = |cells: &Vec<(String, String)>| {
            cells.iter().any(|(key, _)| {
                labels::rank(key, labels::WORD, unicode).is_some() && !labels::is_everyday(key)
            })
        };
        let is_candidate = |(depth, objects): &(&usize, &Vec<Vec<_>>)| {
            let outer = depth.checked_sub(1).and_then(|outer| by_depth.get(&outer));
            objects.len() > 1
                && (names_word(&objects[0])
                    || !outer.is_some_and(|outer| are_parts(objects, outer)))
        };
        let worth = |objects: &Vec<_>| (names_word(&objects[0]), objects.len());
        let several = by_depth.iter().rev().filter(is_candidate);
        let (&depth, objects) = several.max_by_key(|(_, objects)| worth(objects))?;
        Self::from_objects(depth, &objects[..objects.len().min(ROWS)], start)
    }

    /// `None` if the objects share few keys, as those from words to their clues do.
    fn from_objects(depth: usize, objects: &[Vec<(String, String)>], start: Place) -> Option<Self> {
        let mut keys: Vec<&str> = Vec::new();
        for (key, _) in objects.iter().flatten() {
            if keys.len() < KEYS && !keys.contains(&&key[..]) {
                keys.push(key);
            }
        }
        let line = |texts: &mut dyn Iterator<Item = &str>| {
            let field = |(column, text): (usize, &str)| Field {
                text: text.into(),
                column,
                quoted: true,
                ..Field::default()
            };
            Line { names_category: false, start, fields: texts.enumerate().map(field).collect() }
        };
        let row = |cells: &Vec<(String, String)>| {
            let cell = |key: &&str| {
                cells.iter().find(|cell| cell.0 == *key).map_or("", |cell| &cell.1[..])
            };
            line(&mut keys.iter().map(cell))
        };
        let has = |key: &str| {
            objects.iter().filter(|cells| cells.iter().any(|cell| cell.0 == key)).count()
        };
        let shares_key =
            keys.iter().any(|&key| key != OWN_KEY && has(key) > 1.max(objects.len() / 2));
        let (header, rows) = (line(&mut keys.iter().copied()), objects.iter().map(row).collect());
        shares_key.then_some(Self { depth, header, rows })
    }
}
