//! Tells the headings, examples and remarks in a list with clues from words that lack their clue.

use super::profile::Column;
use crate::words::import::cells::prose::{
    has_letter, has_stop, is_capitalised, is_title_case, quotes, word_count,
};
use crate::words::list::letters::is_letterlike;
use crate::words::list::script::Script;
use itertools::Itertools;

/// The fewest clues that show what a list's entries are like.
const LEAST_CLUES: usize = 5;
/// The fewest examples, or letters of the alphabet as headings, that show a habit.
const LEAST_TIMES: usize = 3;

/// The kinds of remark that a list's first rows have shown.
#[derive(Clone, Copy, Default)]
pub struct Remarks {
    /// Sentences that use the word above them.
    has_examples: bool,
    /// A letter above the words that start with it.
    has_letters: bool,
    /// The script of the clues, if most words have one and are in another script.
    clue_script: Option<Script>,
}

fn may_be_example(line: &str) -> bool {
    word_count(line) > 3 && has_stop(line) && !is_title_case(line)
}

fn is_letter(line: &str) -> bool {
    line.chars().nth(1).is_none() && is_capitalised(line)
}

fn is_all_in(line: &str, script: Script) -> bool {
    has_letter(line) && line.chars().filter(|&c| is_letterlike(c)).all(|c| Script::of(c) == script)
}

impl Remarks {
    pub fn among(words: &Column<'_>, clues: &Column<'_>) -> Self {
        if clues.filled < LEAST_CLUES {
            return Self::default();
        }
        let rows =
            || words.cells.iter().zip(&clues.cells).map(|(&word, clue)| (word, !clue.is_empty()));
        let examples = rows().tuple_windows().filter(|&((word, is_entry), (line, has_clue))| {
            is_entry
                && word_count(word) <= 3
                && !has_clue
                && may_be_example(line)
                && quotes(line, word)
        });
        let letters = rows().tuple_windows().filter(|&((line, has_clue), (word, _))| {
            !has_clue && is_letter(line) && word.to_uppercase().starts_with(line)
        });
        let most_have_clues = clues.filled * 4 >= words.filled * 3;
        Self {
            has_examples: examples.count() >= LEAST_TIMES,
            has_letters: letters.count() >= LEAST_TIMES,
            clue_script: Some(clues.script())
                .filter(|&own| most_have_clues && own != words.script()),
        }
    }

    /// Whether a line that has no separator and no clue beside it is a remark.
    pub fn is_remark(self, line: &str) -> bool {
        (self.has_examples && may_be_example(line))
            || (self.has_letters && is_letter(line))
            || self.clue_script.is_some_and(|script| is_all_in(line, script))
    }
}
