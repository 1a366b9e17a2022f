//! The computer's game written down, for resuming it.

use super::{Guesser, Question};
use crate::problems::{LIST_CHANGED, RECORD_MOVES};
use crate::words::{Letter, Unicode};
use crate::work::Pace;
use crate::{Error, WordList};
use serde::Serialize;
use std::rc::Rc;

/// A guess of the computer's, and the player's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reply {
    /// The letter or word.
    pub guess: String,
    /// The places that it filled, counted from 1: none for a miss.
    pub places: Vec<u32>,
}

/// All that the computer's game is. It holds the guesses, so it still opens after the solver has
/// come to prefer another of two equally good letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuesserRecord {
    /// The hash of the list's words.
    pub list: String,
    /// The number of letters.
    pub length: u32,
    /// The answers, in order.
    pub answers: Vec<Reply>,
    /// The word that the player revealed.
    pub word: Option<String>,
}

impl Guesser {
    /// Writes the game down.
    pub fn record(&self) -> GuesserRecord {
        GuesserRecord {
            list: self.list.hash(),
            length: self.pool().length() as u32,
            answers: self.replies(),
            word: self.verdict.as_ref().map(|verdict| verdict.word.clone()),
        }
    }

    /// Opens a record. One that was made with other words, or that contradicts itself, is refused.
    pub async fn resume(
        list: Rc<WordList>,
        record: &GuesserRecord,
        unicode: &dyn Unicode,
        pace: &Pace,
    ) -> Result<Self, Error> {
        if record.list != list.hash() {
            return Err(LIST_CHANGED.error());
        }
        let replayed = Self::replay(list, record, unicode, pace).await;
        replayed.ok_or_else(|| RECORD_MOVES.error())
    }

    async fn replay(
        list: Rc<WordList>,
        record: &GuesserRecord,
        unicode: &dyn Unicode,
        pace: &Pace,
    ) -> Option<Self> {
        let mut guesser = Self::new_paced(list, record.length, pace).await.ok()?;
        for reply in &record.answers {
            let turn = guesser.turn(guesser.recorded_question(&reply.guess)?, &reply.places);
            guesser.turns.push(turn.ok()?);
            pace.pause().await;
        }
        if !record.answers.is_empty() {
            guesser.question = guesser.next_question(pace).await;
        }
        if let Some(word) = &record.word {
            guesser.reveal(word, unicode).ok()?;
        }
        Some(guesser)
    }

    /// `guess` as a question, if the computer could ask it now: a letter that splits the
    /// candidates, or the last of them.
    fn recorded_question(&self, guess: &str) -> Option<Question> {
        let (pool, cells) = (self.pool(), self.list.cells(guess).ok()?);
        match (self.candidates(), &cells[..]) {
            (&[last], _) => {
                (pool.word(last) == cells && self.board() != cells).then_some(Question::Word(last))
            }
            (&[first, ref others @ ..], &[cell]) => {
                let differs = |&id| pool.pattern(id, cell) != pool.pattern(first, cell);
                Letter::in_cell(cell).filter(|_| others.iter().any(differs)).map(Question::Letter)
            }
            _ => None,
        }
    }
}
