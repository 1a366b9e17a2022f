//! What each column of a table holds.

use crate::words::import::cells::line::Line;
use crate::words::import::tables::table::Style;

/// Columns are counted from 0.
#[derive(Clone, Default)]
pub struct Roles {
    pub style: Style,
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    /// The last column, if it holds clues, in which delimiters then need no quotes.
    pub last: Option<usize>,
    /// The header of each column, or else its first text.
    pub samples: Vec<String>,
    pub header: Option<Line>,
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

impl Roles {
    /// With no roles given yet.
    pub fn of_style(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// Stands in where a table is asked for and the first rows show none.
    pub fn of_one_column() -> Self {
        let style = Style { delimiter: '\t', ..Style::default() };
        Self { style, samples: vec![String::new()], ..Self::default() }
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
