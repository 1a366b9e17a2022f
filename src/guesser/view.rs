//! What the player sees of the computer's game.

use super::{Conflict, Guesser, Question, Reply, places_of};
use serde::Serialize;

/// Where the computer's game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum GuesserStatus {
    /// It waits for the places of a letter.
    Guessing,
    /// One candidate is left, and it asks whether that is the word.
    Confirming,
    /// It has the word.
    Found,
    /// No word that it knows fits, and it waits to be told the word.
    Stumped,
    /// The word fits every answer, and its list lacks it.
    Unknown,
    /// Its list has the word, but the player and the list count an accented letter differently.
    Accents,
    /// The word does not fit an answer.
    Contradicted,
}

/// The computer's game as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuesserView {
    /// Where the game stands.
    pub status: GuesserStatus,
    /// The board, with `*` for each blank.
    pub pattern: String,
    /// The letter or word that waits for an answer.
    pub guess: Option<String>,
    /// The answers so far.
    pub answers: Vec<Reply>,
    /// The computer's misses.
    pub misses: u32,
    /// The boast: the most misses that any word of its list can cost it.
    pub par: u32,
    /// False if the search ran out of budget. The boast still holds, but a lower one might.
    pub exact: bool,
    /// The number of words that fit the answers.
    pub candidates: u32,
    /// The word that was found or revealed.
    pub word: Option<String>,
    /// The answer behind [`GuesserStatus::Contradicted`] or [`GuesserStatus::Accents`].
    pub conflict: Option<Conflict>,
}

impl Guesser {
    /// Where the game stands.
    pub fn status(&self) -> GuesserStatus {
        match (&self.verdict, self.question) {
            (Some(verdict), _) => verdict.status,
            (None, Some(Question::Letter(_))) => GuesserStatus::Guessing,
            (None, Some(Question::Word(_))) => GuesserStatus::Confirming,
            (None, None) if self.candidates().is_empty() => GuesserStatus::Stumped,
            (None, None) => GuesserStatus::Found,
        }
    }

    /// The game as the player sees it.
    pub fn view(&self) -> GuesserView {
        let status = self.status();
        let word = match status {
            GuesserStatus::Found => Some(self.wording(Question::Word(self.candidates()[0]))),
            _ => self.verdict.as_ref().map(|verdict| verdict.word.clone()),
        };
        GuesserView {
            status,
            pattern: self.show(self.board()),
            guess: self.question.map(|question| self.wording(question)),
            answers: self.replies(),
            misses: self.misses(),
            par: self.boast.misses,
            exact: self.boast.exact,
            candidates: self.candidates().len() as u32,
            word,
            conflict: self.verdict.as_ref().and_then(|verdict| verdict.conflict.clone()),
        }
    }

    pub(super) fn replies(&self) -> Vec<Reply> {
        let reply = |turn: &super::Turn| Reply {
            guess: self.wording(turn.question),
            places: places_of(turn.places),
        };
        self.turns.iter().map(reply).collect()
    }

    pub(super) fn wording(&self, question: Question) -> String {
        match question {
            Question::Letter(letter) => self.show(&[letter.0]),
            Question::Word(id) => self.list.spelling(self.pool(), id),
        }
    }
}
