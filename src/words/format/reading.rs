//! The ways in which a file can be read, and their names.

use super::table::Table;
use crate::Error;
use crate::words::Choice;
use crate::words::text::push_str;
use std::str::FromStr;

/// What counts as an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Phrases,
    Words,
    Clues,
    Column,
    Json,
}

/// One way to read a file. It parses from one of [`Reading::IDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) layout: Layout,
    /// Whether the first row is passed over.
    pub(super) header: bool,
}

impl Reading {
    /// The id of every reading. They never change between releases.
    pub const IDS: [&'static str; 9] = [
        "phrases",
        "phrases-header",
        "words",
        "words-header",
        "clues",
        "clues-header",
        "column",
        "column-header",
        "json",
    ];

    #[inline(never)]
    pub(super) fn describe(self, table: Table) -> Choice {
        let (word, clue) = (table.word + 1, table.clue.map(|column| column + 1));
        let mut description = match (self.layout, clue) {
            (Layout::Phrases, _) => {
                "Each line, or each part between commas, semicolons or tabs, is one entry.".into()
            }
            (Layout::Words, _) => "Each word is one entry, so spaces split phrases.".into(),
            (Layout::Clues, Some(clue)) => {
                format!("Column {word} has the words, and column {clue} their clues.")
            }
            (Layout::Clues | Layout::Column, _) => {
                format!("Column {word} has the words, and the rest is left out.")
            }
            (Layout::Json, _) => "The file is JSON.".into(),
        };
        push_str(&mut description, if self.header { " The first row is a header." } else { "" });
        Choice { id: Self::IDS[self.layout as usize * 2 + usize::from(self.header)], description }
    }
}

impl FromStr for Reading {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        use Layout::{Clues, Column, Json, Phrases, Words};
        match Self::IDS.iter().position(|&known| known == id) {
            Some(index) => Ok(Self {
                layout: [Phrases, Words, Clues, Column, Json][index / 2],
                header: index % 2 == 1,
            }),
            None => Err(Error::unknown_name("reading", id, &Self::IDS)),
        }
    }
}
