//! Which guesses count, and why the others do not.

use super::{Game, Status};
use crate::words::{Cell, HIDDEN, Letter};

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Guess {
    Letter(Letter),
    Word(Vec<Cell>),
}

impl Guess {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Letter(letter) => std::slice::from_ref(&letter.0),
            Self::Word(cells) => cells,
        }
    }
}

/// What came of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It showed letters.
    Hit,
    /// It cost a life.
    Miss,
    /// It had been made before, and costs nothing.
    Repeat,
    /// It cannot be answered, and costs nothing.
    Invalid(Refusal),
}

impl Outcome {
    /// Its name in a view.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hit => "hit",
            Self::Miss => "miss",
            Self::Repeat => "repeat",
            Self::Invalid(_) => "invalid",
        }
    }
}

/// Why a guess is invalid. None of these depends on the list's words, so none gives anything away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game has ended.
    Over,
    /// There is nothing in it.
    Empty,
    /// It has a character outside the alphabet.
    NotALetter,
    /// The word is too long or too short.
    WrongLength,
    /// The word differs from what the board shows.
    ShownLetters,
    /// The word has a letter that was a miss.
    MissedLetter,
    /// The word has a shown letter in a hidden place.
    ExtraLetter,
}

impl Refusal {
    /// Every reason.
    pub const ALL: [Self; 7] = [
        Self::Over,
        Self::Empty,
        Self::NotALetter,
        Self::WrongLength,
        Self::ShownLetters,
        Self::MissedLetter,
        Self::ExtraLetter,
    ];

    /// A stable code, and a sentence for the player.
    pub fn explain(self) -> (&'static str, &'static str) {
        match self {
            Self::Over => ("over", "The game is over."),
            Self::Empty => ("empty", "Guess a letter or a word."),
            Self::NotALetter => ("not-a-letter", "Only this game's letters can be guessed."),
            Self::WrongLength => ("wrong-length", "That word is not the right length."),
            Self::ShownLetters => ("shown-letters", "That word does not match the board."),
            Self::MissedLetter => ("missed-letter", "That word has a letter that was a miss."),
            Self::ExtraLetter => ("extra-letter", "That word has a found letter in a blank place."),
        }
    }
}

impl Game {
    /// The guess in `text`, or the outcome of one that changes nothing.
    pub(super) fn admit(&self, text: &str) -> Result<Guess, Outcome> {
        let cells = self.list().alphabet().guessed_cells(text, self.board());
        let cells = cells.ok().filter(|cells| !cells.contains(&HIDDEN));
        if cells.as_ref().is_some_and(|cells| self.was_guessed(cells)) {
            return Err(Outcome::Repeat);
        }
        let guess = match cells.as_deref() {
            _ if self.status() != Status::Playing => Err(Refusal::Over),
            None => Err(Refusal::NotALetter),
            Some([]) => Err(Refusal::Empty),
            Some(&[cell]) => Letter::in_cell(cell).map(Guess::Letter).ok_or(Refusal::NotALetter),
            Some(word) => self.check_word(word).map(|()| Guess::Word(word.to_vec())),
        };
        guess.map_err(Outcome::Invalid)
    }

    /// Whether a letter or word has been answered, in play or in advance.
    pub(super) fn was_guessed(&self, cells: &[Cell]) -> bool {
        let in_advance = |&cell| {
            Letter::in_cell(cell).is_some()
                && (self.start.missed.contains(&cell) || self.start.state.board.contains(&cell))
        };
        matches!(cells, [cell] if in_advance(cell))
            || self.turns.iter().any(|turn| turn.guess.cells() == cells)
    }

    fn check_word(&self, word: &[Cell]) -> Result<(), Refusal> {
        let board = self.board();
        if word.len() != board.len() {
            return Err(Refusal::WrongLength);
        }
        let matches = |(&cell, &shown): (&Cell, &Cell)| {
            cell == shown || (shown == HIDDEN && Letter::in_cell(cell).is_some())
        };
        if !word.iter().zip(board).all(matches) {
            return Err(Refusal::ShownLetters);
        }
        match word
            .iter()
            .zip(board)
            .find(|&(&cell, &shown)| shown == HIDDEN && self.was_guessed(&[cell]))
        {
            Some((cell, _)) if board.contains(cell) => Err(Refusal::ExtraLetter),
            Some(_) => Err(Refusal::MissedLetter),
            None => Ok(()),
        }
    }
}
