//! Tells the headings, examples and remarks in a list with clues from words that lack their clue.

use super::profile::Column;
use crate::words::import::cells::marks::before_count;
use crate::words::import::cells::prose::{
    has_stop, is_capitalised, is_link, quotes, script, word_count,
};
use crate::words::list::script::Script;
use itertools::Itertools;

/// The fewest clues that show what a list's entries are like, and the fewest examples that show a habit.
const LEAST_CLUES: usize = 5;
const LEAST_EXAMPLES: usize = 3;

/// What the entries of a list have in common, which a remark lacks.
#[derive(Clone, Copy)]
pub struct Remarks {
    word_script: Script,
    clue_script: Script,
    are_capitalised: bool,
    are_short: bool,
    most_have_clues: bool,
    /// Whether several have a sentence on the line below that uses their word.
    have_examples: bool,
}

fn is_sentence(line: &str) -> bool {
    word_count(line) > 3 && has_stop(line)
}

impl Remarks {
    pub fn among(words: &Column<'_>, clues: &Column<'_>) -> Option<Self> {
        let rows =
            words.cells.iter().zip(&clues.cells).map(|(&word, clue)| (word, !clue.is_empty()));
        let clued = |test: &dyn Fn(&str) -> bool| {
            rows.clone().filter(|&(word, has_clue)| has_clue && test(word)).count()
        };
        let examples =
            rows.clone().tuple_windows().filter(|&((word, is_entry), (line, has_clue))| {
                is_entry && !has_clue && is_sentence(line) && quotes(line, word)
            });
        (clues.filled >= LEAST_CLUES && clues.filled * 4 >= words.filled).then(|| Self {
            word_script: words.script(),
            clue_script: clues.script(),
            are_capitalised: clued(&is_capitalised) * 2 > clues.filled,
            are_short: clued(&|word| word_count(word) <= 3) * 10 >= clues.filled * 9,
            most_have_clues: clues.filled * 4 >= words.filled * 3,
            have_examples: examples.count() >= LEAST_EXAMPLES,
        })
    }

    /// Whether a line that has no separator and no clue beside it is a remark.
    pub fn include(self, line: &str) -> bool {
        (self.most_have_clues && self.is_heading(line)) || self.is_example(line)
    }

    /// A letter of the alphabet, a numbered part such as `Table 2`, or text in the clues' script.
    fn is_heading(self, line: &str) -> bool {
        let is_letter = line.chars().nth(1).is_none() && is_capitalised(line);
        let is_in_other_script =
            self.word_script != self.clue_script && script(line) == Some(self.clue_script);
        is_letter || before_count(line).is_some() || is_in_other_script
    }

    /// A sentence that is unlikely to be a word and its clue whose separator was forgotten.
    fn is_example(self, line: &str) -> bool {
        let starts_unlike = || {
            is_capitalised(line)
                && (!self.are_capitalised || line.split(' ').next().is_some_and(is_link))
        };
        self.are_short
            && is_sentence(line)
            && (self.have_examples || self.word_script != self.clue_script || starts_unlike())
    }
}
