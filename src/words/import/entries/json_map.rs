//! JSON that is one object, and has no array or table of entries in it.

use crate::words::import::cells::prose::is_among;
use crate::words::import::tables::labels;
use crate::words::list::unicode::Host;

/// The fewest members of an object that make it a category of words and their clues.
const LEAST_IN_GROUP: usize = 4;
/// Keys of an object that describes the file.
const ABOUT_FILE: &str = "info meta metadata about config settings";

/// What the members of that object are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Map {
    /// `{"otter": "It swims"}`
    Clues,
    /// `{"1": "otter"}`
    Numbered,
    /// `{"Animals": {"otter": "It swims"}}`
    Grouped,
}

/// A key as it stands in the text, without its quotes.
fn bare(key: &str) -> &str {
    key.trim().trim_matches(['"', '\'', '_'])
}

/// Whether the object that `text` starts with is a category. One that is small, or has a key such as
/// `hint`, is about a single word.
fn opens_group(text: &str, unicode: Host) -> bool {
    let members = text.split(['{', '}']).nth(1).unwrap_or("").split(',');
    let keys: Vec<&str> =
        members.filter_map(|member| Some(bare(member.split_once(':')?.0))).collect();
    let has_key_in = |names| keys.iter().any(|key| labels::rank(key, names, unicode).is_some());
    keys.len() >= LEAST_IN_GROUP && !has_key_in(labels::WORD) && !has_key_in(labels::CLUE)
}

impl Map {
    /// What the start of a text shows it to be.
    pub fn of(head: &str, unicode: Host) -> Option<Self> {
        let members = head.strip_prefix('{').filter(|_| !head.contains('['))?;
        let (key, value) = members.split_once(':')?;
        let key = bare(key);
        if value.trim_start().starts_with('{') {
            (!is_among(key, ABOUT_FILE) && opens_group(value, unicode)).then_some(Self::Grouped)
        } else if members.contains('{') {
            None
        } else if matches!(key, "0" | "1") {
            Some(Self::Numbered)
        } else {
            Some(Self::Clues)
        }
    }
}
