//! A position as people type it, and the words that fit a board.

use super::problems;
use crate::words::{Cell, HIDDEN, Letter, Pool, WordId};
use crate::work::Pace;
use crate::{Error, WordList};

/// The most characters in a board. Each of its words costs a search.
const LONGEST: usize = 200;
/// The words that are held against a board in one slice.
const SLICE_WORDS: WordId = 1 << 14;

/// One word of a board.
pub(super) struct Part {
    /// As it is shown again, with `*` for each blank.
    pub pattern: String,
    /// `None` if it has a sign that the list cannot spell.
    pub cells: Option<Vec<Cell>>,
}

/// A board and its missed letters, which agree with each other.
pub(super) struct Board {
    pub parts: Vec<Part>,
    /// The whole board, for a list that has phrases.
    pub whole: Option<Vec<Cell>>,
    /// The letters that show in any word.
    pub shown: Vec<Cell>,
    pub missed: Vec<Cell>,
}

impl Board {
    pub fn read(list: &WordList, board: &str, missed: &str) -> Result<Self, Error> {
        if board.chars().count() > LONGEST {
            return Err(problems::BOARD_TOO_LONG.with(&[("most", &LONGEST)]));
        }
        let text = closed_up(&board.replace(['_', '?', '.'], "*").replace('…', "***"));
        let words: Vec<&str> = text.split(ends_word).filter(|word| !word.is_empty()).collect();
        if words.is_empty() {
            return Err(problems::NO_BOARD.error());
        }
        if has_dashes_for_blanks(&text) {
            return Err(problems::DASH_FOR_BLANK.error());
        }
        let mut shown = Vec::new();
        let parts = words.iter().map(|word| Part::read(list, word, &mut shown));
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        if !shown.contains(&HIDDEN) {
            return Err(problems::NO_BLANK.error());
        }
        shown.retain(|&cell| Letter::in_cell(cell).is_some());
        let missed = missed_letters(list, missed)?;
        if let Some(&cell) = missed.iter().find(|cell| shown.contains(cell)) {
            let letter = list.alphabet().show(&[cell]);
            return Err(problems::SHOWN_AND_MISSED.with(&[("letter", &letter)]));
        }
        Ok(Self { parts, whole: list.cells(&text).ok(), shown, missed })
    }

    /// The letters that no blank can hold.
    pub fn tried(&self) -> Vec<Cell> {
        [&self.shown[..], &self.missed].concat()
    }
}

impl Part {
    /// Adds the word's letters and blanks to `shown`.
    fn read(list: &WordList, word: &str, shown: &mut Vec<Cell>) -> Result<Self, Error> {
        for piece in word.split(is_inner_sign) {
            shown.extend(list.cells(piece).map_err(not_a_letter)?);
        }
        let cells = list.cells(word).ok();
        let pattern = cells.as_ref().map_or(word.to_owned(), |cells| list.alphabet().show(cells));
        Ok(Self { pattern, cells })
    }
}

fn missed_letters(list: &WordList, text: &str) -> Result<Vec<Cell>, Error> {
    let cells =
        list.cells(&text.replace(|c| ends_word(c) || c == '.', "")).map_err(not_a_letter)?;
    match cells.iter().find(|&&cell| Letter::in_cell(cell).is_none()) {
        Some(&cell) => Err(not_a_letter(list.alphabet().show(&[cell]))),
        None => Ok(cells),
    }
}

fn not_a_letter(character: impl std::fmt::Display) -> Error {
    problems::NOT_A_LETTER.with(&[("character", &character)])
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2014}')
}

fn ends_word(character: char) -> bool {
    character.is_whitespace() || is_dash(character) || ",;:!/|".contains(character)
}

fn is_inner_sign(character: char) -> bool {
    character.is_ascii_digit() || "'’&".contains(character)
}

/// A hyphen joins two words, and a board that has one has blanks too. Other dashes are meant as
/// blanks, and to take them as hyphens would solve another position.
fn has_dashes_for_blanks(text: &str) -> bool {
    let joins_nothing = |word: &str| word.len() > 1 && word.split(is_dash).any(str::is_empty);
    text.contains(is_dash) && (!text.contains('*') || text.split_whitespace().any(joins_nothing))
}

/// A board that is written `_ a _ _ e` without those spaces. Wider gaps still end its words.
fn closed_up(text: &str) -> String {
    if text.split_whitespace().any(|word| word.chars().count() > 1) {
        return text.to_owned();
    }
    let words = text.split("  ").map(|word| word.split_whitespace().collect::<String>());
    words.collect::<Vec<_>>().join(" ")
}

/// The words that have what `board` shows and, in its blanks, letters that are not `barred`.
pub(super) async fn fitting(
    pool: &Pool,
    board: &[Cell],
    barred: &[Cell],
    pace: &Pace,
) -> Vec<WordId> {
    let fits = |(&cell, &shown): (&Cell, &Cell)| match shown {
        HIDDEN => Letter::in_cell(cell).is_some() && !barred.contains(&cell),
        _ => cell == shown,
    };
    let mut words = Vec::new();
    for id in pool.ids() {
        if pool.word(id).iter().zip(board).all(fits) {
            words.push(id);
        }
        if id % SLICE_WORDS == SLICE_WORDS - 1 {
            pace.pause().await;
        }
    }
    words
}
