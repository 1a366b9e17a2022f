//! What the columns of a file hold: CSV, TSV, or lines such as `otter - eats fish`.

use super::anki::Export;
use super::glossary::Glossary;
use super::marks::Marks;
use super::sample::Line;

/// Columns are counted from 0.
#[derive(Clone, Default)]
pub struct Table {
    pub delimiter: char,
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    /// The last column, if it holds clues, in which delimiters then need no quotes.
    pub last: Option<usize>,
    /// The header of each column, or else its first text.
    pub samples: Vec<String>,
    pub marks: Marks,
    pub glossary: Glossary,
    pub export: Option<Export>,
    pub header: Option<Line>,
    /// Whether most clues follow a separator within the line, rather than the delimiter.
    pub is_typed: bool,
    /// Whether most words start with a capital.
    pub capitalised: bool,
    /// Whether the words were taken from a later column because the first holds sentences.
    pub clues_first: bool,
    /// How the table could be groups of words without clues, and whether that is likeliest.
    pub groups: Option<(Grouping, bool)>,
    /// Whether this is likelier than a list that runs over several lines.
    pub is_likely: bool,
}

/// Where a table has the names of its groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    /// `Monday: cat, dog`
    Lines,
    /// In the header, one over each column.
    Columns,
}

impl Table {
    /// Stands in where a table is asked for and the first rows show none.
    pub fn of_one_column() -> Self {
        Self { delimiter: '\t', samples: vec![String::new()], ..Self::default() }
    }

    /// Takes the words from another column. The one that had them may then hold the clues.
    pub fn move_words(&mut self, word: usize) {
        let others = self.clue.into_iter().chain([self.word]);
        self.clue = others.into_iter().find(|&other| other != word);
        (self.word, self.clues_first) = (word, false);
    }

    pub fn grouping(&self) -> Option<Grouping> {
        self.groups.map(|(grouping, _)| grouping)
    }
}
