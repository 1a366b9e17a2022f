//! What the player may see of a game.

use super::{Game, Help, Outcome};
use crate::words::Cell;
use serde::Serialize;

/// Whether a game is on, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It takes guesses.
    Playing,
    /// No letter is hidden.
    Won,
    /// The lives ran out, or the player gave up.
    Lost,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GuessView {
    /// The letter or word, in lower case.
    pub guess: String,
    /// False if it was a miss.
    pub hit: bool,
}

/// A game as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The word, with `*` for each hidden letter. A loss leaves it as it stood.
    pub pattern: String,
    /// The guesses that counted, in order.
    pub guesses: Vec<GuessView>,
    /// The misses so far.
    pub misses: u32,
    /// The number of misses that loses.
    pub lives: u32,
    /// Whether the game is on, won or lost.
    pub status: Status,
    /// The word in lower case with its true accents, once the game has ended.
    pub word: Option<String>,
    /// That word with its capitals and signs, as the list has it.
    pub spelling: Option<String>,
    /// What came of the latest guess.
    pub outcome: Option<&'static str>,
    /// Why that guess was invalid, as a sentence.
    pub reason: Option<&'static str>,
    /// The same as a stable code.
    pub reason_code: Option<&'static str>,
    /// The clue, if the game shows one, with a blank wherever it spells out the word.
    pub clue: Option<String>,
    /// The letters played in advance, which cost nothing.
    pub opening: Vec<GuessView>,
    /// The kinds of help taken.
    pub helps: Vec<Help>,
    /// False once a search for the lives or for an answer has run out of budget.
    pub exact: bool,
}

impl Game {
    /// The game as the player sees it.
    pub fn view(&self) -> View {
        let guess_view = |cells: &[Cell], hit| GuessView { guess: self.show(cells), hit };
        let (reason_code, reason) = match self.outcome {
            Some(Outcome::Invalid(refusal)) => Some(refusal.explain()).unzip(),
            _ => (None, None),
        };
        let opening = self.list().alphabet().letters().filter_map(|letter| {
            let hit = self.start.state.board.contains(&letter.0);
            (hit || self.start.missed.contains(&letter.0)).then(|| guess_view(&[letter.0], hit))
        });
        View {
            pattern: self.show(self.board()),
            guesses: self
                .turns
                .iter()
                .map(|turn| guess_view(turn.guess.cells(), turn.hit))
                .collect(),
            misses: self.misses(),
            lives: self.start.lives,
            status: self.status(),
            word: self.word(),
            spelling: self.spelling(),
            outcome: self.outcome.map(Outcome::name),
            reason,
            reason_code,
            clue: self.shown_clue(),
            opening: opening.collect(),
            helps: self.helps.clone(),
            exact: self.exact,
        }
    }

    /// The word that the opponent claims to have had all along, once the game has ended.
    pub fn word(&self) -> Option<String> {
        (self.status() != Status::Playing).then(|| self.word_so_far())
    }

    /// The word that it would claim if the game ended now. It fits every answer so far.
    pub fn word_so_far(&self) -> String {
        self.list().spelling(self.pool(), self.situation().favourite())
    }

    /// [`Game::word`] with its capitals and signs, as the list has it.
    pub fn spelling(&self) -> Option<String> {
        (self.status() != Status::Playing)
            .then(|| self.list().written(self.pool(), self.situation().favourite()))
    }

    pub(super) fn show(&self, cells: &[Cell]) -> String {
        self.list().show_among(self.pool(), self.candidates(), cells)
    }
}
