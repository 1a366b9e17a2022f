//! Holding the player's word against their answers.
//!
//! People disagree on whether `é` is an `e`, and type words without their accents. An answer
//! contradicts a word only if it is wrong on every such reading.

use super::{Guesser, GuesserStatus, Question, Turn, places_of, problems};
use crate::words::{Cell, HIDDEN, Letter, Pattern, Unicode, WordId};
use crate::{Error, WordList};
use serde::Serialize;

/// An answer that does not fit the word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Conflict {
    /// The number of answers before it. Rewinding to this takes it back.
    pub turn: u32,
    /// The letter or word that was asked.
    pub guess: String,
    /// The places that the player gave.
    pub said: Vec<u32>,
    /// The places that the word gives.
    pub actual: Vec<u32>,
}

/// What came of revealing a word.
#[derive(Clone)]
pub(super) struct Verdict {
    pub word: String,
    pub status: GuesserStatus,
    pub conflict: Option<Conflict>,
}

/// One place of the player's word.
#[derive(Clone, Copy)]
struct Place {
    /// `None` for a sign, or for a letter that the list's alphabet lacks.
    cell: Option<Cell>,
    /// The same without its accents.
    plain: Option<Cell>,
    /// Whether it has an accent that the list takes no notice of.
    folded: bool,
}

impl Place {
    fn of(character: char, list: &WordList, unicode: &dyn Unicode) -> Self {
        let cell = |character: char| match list.cells(&character.to_string()).as_deref() {
            Ok(&[cell]) => Letter::in_cell(cell).map(|letter| letter.0),
            _ => None,
        };
        let own = cell(character);
        // These have a stroke or lack a dot, and Unicode does not take them apart.
        let lower = unicode.lower(&character.to_string());
        let base = match lower.as_str() {
            "đ" => Some('d'),
            "ı" => Some('i'),
            "ł" => Some('l'),
            "ø" => Some('o'),
            lower => unicode.decompose(lower).chars().next(),
        };
        let plain = base.filter(|base| base.to_string() != lower).and_then(cell);
        Self { cell: own, plain: plain.or(own), folded: plain.is_some() && plain == own }
    }
}

impl Guesser {
    /// Tells a computer that is stumped what the word was. It may be told again, after a typing
    /// mistake. A word of another length is refused, and changes nothing.
    pub fn reveal(&mut self, word: &str, unicode: &dyn Unicode) -> Result<(), Error> {
        if !self.candidates().is_empty() {
            return Err(problems::NOT_STUMPED.error());
        }
        let word = unicode.compose(word.trim());
        let places = self.places_in(&word, unicode)?;
        let typed: Vec<Cell> = places.iter().map(|place| place.cell.unwrap_or(HIDDEN)).collect();
        let is_spelt_so = |id| unicode.lower(&word) == self.list.spelling(self.pool(), id);
        let known = self.pool().find(&typed);
        let certain =
            self.conflict(&self.as_meant(&places, unicode), known.filter(|&id| is_spelt_so(id)));
        let (status, conflict) = match (certain, known) {
            (Some(conflict), _) => (GuesserStatus::Contradicted, Some(conflict)),
            (None, Some(_)) => (GuesserStatus::Accents, self.conflict(&typed, known)),
            (None, None) => (GuesserStatus::Unknown, None),
        };
        self.verdict = Some(Verdict { word, status, conflict });
        Ok(())
    }

    /// The places of a word. Its signs count as places if that gives the game's length.
    fn places_in(&self, word: &str, unicode: &dyn Unicode) -> Result<Vec<Place>, Error> {
        // Vowel points, stress marks and invisible characters take no place.
        let takes_place = |&character: &char| {
            let ignored = self.list.cells(&character.to_string()).is_ok_and(|own| own.is_empty());
            character == ' ' || !(ignored || matches!(character, '\u{300}'..='\u{36f}'))
        };
        let all: Vec<char> = word.chars().filter(takes_place).collect();
        let letters: Vec<char> = all.iter().copied().filter(|&c| unicode.is_letter(c)).collect();
        let (length, typed) = (self.pool().length(), letters.len());
        match [letters, all].into_iter().find(|word| typed > 0 && word.len() == length) {
            Some(word) => Ok(word.into_iter().map(|c| Place::of(c, &self.list, unicode)).collect()),
            None => Err(problems::OTHER_LENGTH.with(&[("typed", &typed), ("length", &length)])),
        }
    }

    /// The word on the reading that suits the answers best: the board's letter wherever the two
    /// differ only in their accents, and no letter at all where the player may have seen none.
    fn as_meant(&self, word: &[Place], unicode: &dyn Unicode) -> Vec<Cell> {
        let meant = |(typed, &shown): (&Place, &Cell)| {
            let character = self.show(&[shown]).chars().next().filter(|_| shown != HIDDEN);
            match character.map(|character| Place::of(character, &self.list, unicode)) {
                Some(on_board) if on_board.plain == typed.plain => shown,
                _ => typed.cell.filter(|_| !typed.folded).unwrap_or(HIDDEN),
            }
        };
        word.iter().zip(self.board()).map(meant).collect()
    }

    /// The first answer that does not fit `cells`, which are the list's word `known`, if any.
    fn conflict(&self, cells: &[Cell], known: Option<WordId>) -> Option<Conflict> {
        let actual = |turn: &Turn| match turn.question {
            Question::Letter(letter) => Pattern::of(cells, letter.0),
            Question::Word(id) if Some(id) == known => Pattern::of(&turn.after.board, HIDDEN),
            Question::Word(_) => Pattern::MISS,
        };
        let (index, turn) = (0..).zip(&self.turns).find(|(_, turn)| actual(turn) != turn.places)?;
        Some(Conflict {
            turn: index,
            guess: self.wording(turn.question),
            said: places_of(turn.places),
            actual: places_of(actual(turn)),
        })
    }
}
