//! What each column of a table holds.

use super::remarks::Remarks;
use crate::words::import::cells::line::Line;
use crate::words::import::tables::table::Style;

/// Columns are counted from 0.
#[derive(Clone, Default)]
pub struct Roles {
    pub style: Style,
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    /// Where these columns stand again to the right, how far each copy is from them.
    pub copies: Vec<usize>,
    /// The names that stand over the first of those tables and over its copies.
    pub copy_names: Vec<String>,
    /// Whether a clue such as `n/a` stands for none.
    pub has_placeholders: bool,
    /// How to tell the lines that are no entries.
    pub remarks: Remarks,
    /// Whether the cell for the word holds several, as in `Week 1,"knee, knife, knot"`.
    pub has_series: bool,
    /// Whether no row has more than a word and one other cell, wherever its tabs put that.
    pub has_only_pairs: bool,
    /// A close second to these roles.
    pub doubt: Option<Doubt>,
    /// The last column, if it holds clues, in which delimiters then need no quotes.
    pub last: Option<usize>,
    /// The header of each column, or else its first text.
    pub samples: Vec<String>,
    pub header: Option<Line>,
    /// Whether the header names the column of the words, and the language that it gives them.
    pub names_words: bool,
    pub language: Option<&'static str>,
    /// Whether most words start with a capital.
    pub capitalised: bool,
    /// Whether the words were taken from a later column because the first holds sentences.
    pub clues_first: bool,
    /// How the table could be groups of words without clues, and whether that is likeliest.
    pub groups: Option<(Grouping, bool)>,
    /// Whether its columns differ in kind, as those of a grid of words do not.
    pub has_unlike_columns: bool,
    /// Whether this is likelier than a list that runs over several lines.
    pub is_likely: bool,
}

/// What else a table may be.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// This other column may have the words.
    Words(usize),
    /// This other column may have the clues.
    Clues(usize),
    /// The words and the clues may be the other way round.
    Sides,
    /// Each column may be a category in place of pairs, or the reverse.
    Groups,
}

/// Where a table has the names of its groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grouping {
    /// `Monday: cat, dog`
    Lines,
    /// In the header, one over each column.
    Columns,
    /// In the first column, one before each row.
    Rows,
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
        (self.word, self.remarks) = (word, Remarks::default());
    }

    pub fn grouping(&self) -> Option<Grouping> {
        self.groups.map(|(grouping, _)| grouping)
    }
}
