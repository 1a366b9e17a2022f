//! What one column of a table is like, by its header and its first cells.

use super::contrast::kinship;
use crate::words::import::cells::grammar::is_grammar;
use crate::words::import::cells::line::Line;
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::prose::{
    first_letter, has_digit, has_letter, has_stop, is_among, is_capitalised, is_prose, quotes,
    word_count,
};
use crate::words::import::tables::labels::Label;
use crate::words::list::MAX_LETTERS;
use crate::words::list::letters::is_emoji;
use crate::words::list::script::Script;
use itertools::Itertools;

/// What people and programs write where they have nothing to say. The first of these can be clues too,
/// so they count only where a column has nothing else.
const BLANKS: &str = "none no nil na unknown empty true false";
const PLACEHOLDERS: &str = "null nan n/a #n/a tbd todo - – — ?";
/// What follows one of the first in a placeholder such as `none given`.
const LACKING: &str = "given available provided yet hint clue definition description";
const LEVELS: &str =
    "easy medium hard normal beginner intermediate advanced a1 a2 b1 b2 c1 c2 yes x";
/// So many words do not start with the letters of those beside them by chance.
const LEAST_FORMS: usize = 8;
const FILE_ENDINGS: [&str; 8] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".mp3", ".wav"];

/// What most cells of a column hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Empty,
    /// Numbers and dates.
    Numbers,
    /// One placeholder over and over, such as `none given`.
    Placeholder,
    /// Links, names of files, levels and phonetic script.
    Details,
    /// Parts of speech, genders and articles.
    Grammar,
    Pictures,
    Text,
}

pub struct Column<'a> {
    pub index: usize,
    pub label: Option<Label>,
    /// The tag of the language that its label names.
    pub language: Option<&'static str>,
    pub content: Content,
    /// Each row's cell without its marks, empty or not.
    pub cells: Vec<&'a str>,
    /// The cells that are not empty, and how many of those differ.
    pub filled: usize,
    pub distinct: usize,
}

impl<'a> Column<'a> {
    pub fn new(rows: &'a [Line], index: usize, marks: Marks) -> Self {
        let cells: Vec<&str> = rows.iter().map(|row| marks.strip(row.text(index))).collect();
        let texts = || cells.iter().copied().filter(|text| !text.is_empty());
        let (filled, distinct) = (texts().count(), texts().sorted_unstable().dedup().count());
        let most =
            |test: &dyn Fn(&str) -> bool| texts().filter(|text| test(text)).count() * 2 > filled;
        let repeats = filled > 1 && distinct * 2 <= filled;
        let content = match () {
            _ if filled == 0 => Content::Empty,
            _ if most(&|text| text.starts_with(is_emoji) && !has_letter(text)) => Content::Pictures,
            _ if repeats && texts().all(|text| is_placeholder(text) || is_among(text, BLANKS)) => {
                Content::Placeholder
            }
            _ if most(&|text| !is_prose(text)) => Content::Numbers,
            _ if most(&is_address) || most(&is_phonetic) => Content::Details,
            _ if distinct < filled && most(&|text| is_among(text, LEVELS)) => Content::Details,
            _ if (repeats || index > 0) && filled > 1 && most(&is_grammar) => Content::Grammar,
            _ => Content::Text,
        };
        Self { index, label: None, language: None, content, cells, filled, distinct }
    }

    /// How many of the cells that are not empty pass a test.
    pub fn count(&self, test: &dyn Fn(&str) -> bool) -> usize {
        self.cells.iter().filter(|text| !text.is_empty() && test(text)).count()
    }

    /// Whether half of the rows or more have a cell here.
    pub fn is_full(&self) -> bool {
        self.filled * 2 >= self.cells.len()
    }

    /// Whether it has a few short texts over and over, as a column of categories does.
    pub fn repeats(&self) -> bool {
        self.distinct * 2 <= self.filled && self.has_only_short_texts()
    }

    pub fn has_only_short_texts(&self) -> bool {
        self.count(&|text| word_count(text) > 5) == 0
    }

    fn sentences(&self) -> usize {
        self.count(&|text| word_count(text) > if has_stop(text) { 1 } else { 2 })
    }

    pub fn has_sentences(&self) -> bool {
        let rows = self.cells.len();
        self.sentences() * 3 >= rows * 2 && (rows > 1 || self.count(&has_stop) > 0)
    }

    /// Whether most cells are longer than sayings and idioms tend to be.
    pub fn has_long_sentences(&self) -> bool {
        self.count(&|text| word_count(text) > 7) * 2 > self.filled
    }

    pub fn has_questions(&self) -> bool {
        self.count(&|text| text.ends_with('?')) * 2 > self.filled
    }

    /// Whether nearly all cells are in capitals alone, and too long for codes such as `USA`.
    pub fn is_in_capitals(&self) -> bool {
        let capitals =
            self.count(&|text| is_capitalised(text) && !text.contains(char::is_lowercase));
        capitals * 10 >= self.filled * 9 && self.count(&|text| text.len() > 3) * 2 > self.filled
    }

    pub fn has_single_words(&self) -> bool {
        let rows = self.cells.len();
        let single = self.count(&|text| word_count(text) == 1 && !has_digit(text));
        self.filled * 5 >= rows * 4 && self.sentences() * 5 <= rows && single * 2 > self.filled
    }

    /// Whether it has three whole numbers or more, each larger than the one above it.
    pub fn counts_up(&self) -> bool {
        let numbers = || self.cells.iter().filter_map(|text| text.parse::<u64>().ok());
        numbers().count() > 2 && numbers().tuple_windows().all(|(above, own)| above < own)
    }

    /// The script that most of its cells start in.
    pub fn script(&self) -> Script {
        let firsts = self.cells.iter().filter_map(|text| first_letter(text));
        Script::of_most(&firsts.collect::<Vec<_>>())
    }

    /// Whether it has more characters of Chinese, Japanese or Korean than a keyboard has keys.
    pub fn needs_too_many_keys(&self) -> bool {
        let characters = self.cells.iter().flat_map(|text| text.chars());
        let wide = characters.filter(|character| ('ぁ'..='힣').contains(character));
        wide.sorted_unstable().dedup().count() > MAX_LETTERS
    }

    /// Whether it has other forms of the words in `other`, as `rang` is one of `ring`.
    pub fn inflects(&self, other: &Self) -> bool {
        self.filled >= LEAST_FORMS
            && !self.has_sentences()
            && kinship([&self.cells, &other.cells]) >= 0.8
    }

    /// Whether it has the sounds or the forms of the words in `other`, or examples of their use.
    pub fn describes(&self, other: &Self) -> bool {
        let has_sounds = self.count(&is_phonetic) * 2 > self.filled.max(LEAST_FORMS);
        (has_sounds && kinship([&self.cells, &other.cells]) > 0.5)
            || (self.content == Content::Text
                && (self.inflects(other) || (self.filled >= LEAST_FORMS && self.echoes(other))))
    }

    /// Whether its cells hold those of `other` again, as an example sentence or a plural does.
    pub fn echoes(&self, other: &Self) -> bool {
        let pairs = self.cells.iter().zip(&other.cells);
        pairs.filter(|(own, other)| quotes(own, other)).count() * 2 > self.filled
    }
}

pub fn is_placeholder(text: &str) -> bool {
    let mut words = text.trim_end_matches('.').split(' ');
    let is_phrase = words.next().is_some_and(|first| is_among(first, BLANKS))
        && words.next().is_some_and(|second| is_among(second, LACKING));
    is_among(text, PLACEHOLDERS) || (is_phrase && word_count(text) <= 3)
}

fn is_address(text: &str) -> bool {
    text.starts_with("http") && text.contains("://")
        || FILE_ENDINGS.iter().any(|ending| text.ends_with(ending))
}

fn is_phonetic(text: &str) -> bool {
    let is_enclosed = |ends: [char; 2]| text.starts_with(ends[0]) && text.ends_with(ends[1]);
    // A word may have its pronunciation after it.
    let start = text.split(" /").next().unwrap_or(text);
    is_enclosed(['/', '/']) || is_enclosed(['[', ']']) || start.contains(['ˈ', 'ː', 'ʁ', 'ʃ', 'ɪ'])
}
