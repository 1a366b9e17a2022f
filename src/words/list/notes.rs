//! The clues and categories of a list's words. A word's note is its clue and its category together.

use super::unicode::Host;
use crate::error::excerpt;

/// The characters kept of a clue.
const MAX_CLUE: usize = 300;
/// Words of any further category have none, unless theirs is the one that is picked.
const MAX_CATEGORIES: usize = 500;
/// A note names a category by the character that is its index above this one.
const FIRST_CATEGORY: u32 = ' ' as u32;

/// A named group of words.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Category {
    /// As the list first writes it.
    pub name: String,
    /// Its entries.
    pub count: u32,
}

/// Where a note starts in [`Notes`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NoteId(u32);

impl NoteId {
    /// For a word with no clue and no category.
    pub const NONE: Self = Self(u32::MAX);
}

/// Every note in one string, as a list may have millions.
#[derive(Default)]
pub struct Notes {
    /// A line for each note: a clue, and then a tab and a category if the word has one.
    text: String,
    last_start: usize,
    /// The size of the list's file, which bounds that of its clues.
    file_bytes: usize,
    pub has_clues: bool,
}

impl Notes {
    pub fn for_file_of(file_bytes: usize) -> Self {
        Self { file_bytes, ..Self::default() }
    }

    /// `category` is an index into [`Categories::all`]. Equal notes in a row are stored once.
    pub fn add(&mut self, clue: &str, category: Option<usize>) -> NoteId {
        if clue.is_empty() && category.is_none() {
            return NoteId::NONE;
        }
        if !clue.is_empty() && !self.has_clues {
            self.has_clues = true;
            // With room for all of them, the clues are never copied in one long step.
            self.text.reserve_exact(self.file_bytes);
        }
        let start = self.text.len();
        if clue.len() > MAX_CLUE && clue.chars().count() > MAX_CLUE {
            self.text.extend(clue.chars().take(MAX_CLUE - 1).chain(['…']));
        } else {
            self.text.push_str(clue);
        }
        if let Some(index) = category {
            self.text.push('\t');
            self.text.extend(char::from_u32(FIRST_CATEGORY + index as u32));
        }
        self.text.push('\n');
        if self.text[self.last_start..start] == self.text[start..] {
            self.text.truncate(start);
        } else {
            self.last_start = start;
        }
        NoteId(self.last_start as u32)
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub fn shrink_to_fit(&mut self) {
        self.text.shrink_to_fit();
    }

    /// The clue of a note, and the index of its category.
    pub fn get(&self, id: NoteId) -> (Option<&str>, Option<usize>) {
        if id == NoteId::NONE {
            return (None, None);
        }
        let note = &self.text[id.0 as usize..];
        let end = note.bytes().position(|byte| matches!(byte, b'\t' | b'\n'));
        let (clue, rest) = note.split_at(end.unwrap_or(0));
        let mark = rest.strip_prefix('\t').and_then(|rest| rest.chars().next());
        let category = mark.map(|mark| (mark as u32 - FIRST_CATEGORY) as usize);
        (Some(clue).filter(|clue| !clue.is_empty()), category)
    }
}

/// The categories of a file as they come up. Names that differ only in letter case are one.
pub struct Categories {
    pub all: Vec<Category>,
    /// The lower-case name of each.
    keys: Vec<String>,
    /// The lower-case name of the one that the list keeps to.
    picked: Option<String>,
    /// The name that came up last, and its index.
    last: (String, Option<usize>),
    unicode: Host,
}

impl Categories {
    pub fn new(picked: Option<&str>, unicode: Host) -> Self {
        let key = |name: &str| unicode.lower(&unicode.compose(&excerpt(name.trim())));
        let picked = picked.map(key).filter(|key| !key.is_empty());
        Self { all: Vec::new(), keys: Vec::new(), picked, last: (String::new(), None), unicode }
    }

    /// Counts an entry in the category of that name, and gives the category's index.
    pub fn count(&mut self, name: &str) -> Option<usize> {
        if name.is_empty() {
            return None;
        }
        if name != self.last.0 {
            self.last = (name.to_owned(), self.find_or_add(excerpt(name)));
        }
        self.last.1.inspect(|&index| self.all[index].count += 1)
    }

    fn find_or_add(&mut self, name: String) -> Option<usize> {
        let key =
            if name.is_ascii() { name.to_ascii_lowercase() } else { self.unicode.lower(&name) };
        let known = self.keys.iter().position(|known| *known == key);
        let has_room = self.keys.len() < MAX_CATEGORIES || self.picked.as_ref() == Some(&key);
        if known.is_some() || !has_room {
            return known;
        }
        self.keys.push(key);
        self.all.push(Category { name, count: 0 });
        Some(self.all.len() - 1)
    }

    /// Whether the list keeps to one category.
    pub fn has_pick(&self) -> bool {
        self.picked.is_some()
    }

    /// Whether the list keeps an entry with the category of this index.
    pub fn admits(&self, index: Option<usize>) -> bool {
        !self.has_pick() || index.map(|index| &self.keys[index]) == self.picked.as_ref()
    }
}
