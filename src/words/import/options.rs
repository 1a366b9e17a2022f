//! What a caller can say of how a file is read, and the names of the readings.

use crate::Error;
use crate::words::list::{Columns, LanguageTag, ListOptions};
use crate::words::problems::BAD_COLUMNS;
use std::str::FromStr;

/// The most columns of a table, which is as many as Excel has.
pub const MAX_COLUMNS: usize = 16_384;
/// The most sheets, tables and stretches of text between them in one file.
pub const MAX_REGIONS: usize = 5000;

/// How to read a file. The default takes what the file itself suggests.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// One of the readings that a [`Report`](crate::words::Report) offers, in place of the likeliest.
    pub reading: Option<Reading>,
    /// As in [`ListOptions`].
    pub plain_letters: bool,
    /// As in [`ListOptions`].
    pub language: Option<LanguageTag>,
    /// As in [`ListOptions`].
    pub punctuation: bool,
    /// As in [`ListOptions`].
    pub category: Option<String>,
    /// Reads the file as a table with these columns.
    pub columns: Option<Columns>,
}

impl ReadOptions {
    /// Those that do not concern the file's layout.
    pub fn for_list(&self) -> ListOptions {
        let Self { plain_letters, language, punctuation, category, .. } = self.clone();
        ListOptions { plain_letters, language, punctuation, category }
    }
}

impl Columns {
    pub(super) fn check(self) -> Result<Self, Error> {
        let mut all = [Some(self.word), self.clue, self.category].into_iter().flatten();
        let in_range = all.all(|column| (1..=MAX_COLUMNS as u32).contains(&column));
        if in_range && self.clue != Some(self.word) { Ok(self) } else { Err(BAD_COLUMNS.error()) }
    }
}

/// Parses the columns of the words, the clues and the categories, as in `2,1` or `2,,1`.
impl FromStr for Columns {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.splitn(3, ',').map(str::trim);
        let [word, clue, category] = [(); 3].map(|()| {
            parts.next().filter(|part| !part.is_empty()).map(|part| part.parse().unwrap_or(0))
        });
        Self { word: word.unwrap_or(0), clue, category }.check()
    }
}

/// What counts as an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Phrases,
    Words,
    Lines,
    Numbers,
    Clues,
    Column,
    Groups,
    Json,
    Hunspell,
    Exact,
}

impl Layout {
    pub fn has_columns(self) -> bool {
        matches!(self, Self::Clues | Self::Column | Self::Groups)
    }
}

/// One way to read a file. It parses from one of [`Reading::ids`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(super) layout: Layout,
    /// Whether the first row is passed over.
    pub(super) header: bool,
}

const READINGS: [(&str, Layout, bool); 17] = [
    ("phrases", Layout::Phrases, false),
    ("phrases-header", Layout::Phrases, true),
    ("words", Layout::Words, false),
    ("words-header", Layout::Words, true),
    ("clues", Layout::Clues, false),
    ("clues-header", Layout::Clues, true),
    ("column", Layout::Column, false),
    ("column-header", Layout::Column, true),
    ("json", Layout::Json, false),
    ("lines", Layout::Lines, false),
    ("lines-header", Layout::Lines, true),
    ("groups", Layout::Groups, false),
    ("groups-header", Layout::Groups, true),
    ("hunspell", Layout::Hunspell, false),
    ("exact", Layout::Exact, false),
    ("numbers", Layout::Numbers, false),
    ("numbers-header", Layout::Numbers, true),
];

impl Reading {
    /// The first nine of [`Reading::ids`]: those for plain lists, tables and JSON.
    pub const IDS: [&'static str; 9] = {
        let (mut ids, mut index) = ([""; 9], 0);
        while index < ids.len() {
            ids[index] = READINGS[index].0;
            index += 1;
        }
        ids
    };

    /// The id of every reading. They never change between releases.
    pub fn ids() -> Vec<&'static str> {
        READINGS.iter().map(|reading| reading.0).collect()
    }

    pub(super) fn id(self) -> &'static str {
        let found = READINGS.iter().find(|known| (known.1, known.2) == (self.layout, self.header));
        found.map_or("", |known| known.0)
    }
}

impl FromStr for Reading {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        match READINGS.iter().find(|known| known.0 == id) {
            Some(&(_, layout, header)) => Ok(Self { layout, header }),
            None => Err(Error::unknown_name("reading", id, &Self::ids())),
        }
    }
}
