//! What really happened in a game, guess by guess.

use super::{FamilyView, Game, Guess, Outlook, Turn};
use crate::Opponent;
use crate::solver::{self, Hint, Par, Study};
use crate::words::Pattern;
use crate::work::Pace;
use serde::Serialize;

/// One guess, the choice that it gave the opponent, and how good it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedGuess {
    /// The letter or word.
    pub guess: String,
    /// False if it was a miss.
    pub hit: bool,
    /// The board afterwards.
    pub pattern: String,
    /// The number of candidates afterwards.
    pub candidates: u32,
    /// The answers that fitted some word, largest first.
    pub families: Vec<FamilyView>,
    /// The further misses that a best guess risked.
    pub par: u32,
    /// The further misses that this guess risked.
    pub cost: u32,
    /// Whether it was a best guess; `None` if a search ran out of budget.
    pub best: Option<bool>,
    /// A best letter, where this guess is not known to have been one.
    pub better: Option<String>,
    /// Whether a win could be forced afterwards; `None` if a search ran out of budget.
    pub winnable: Option<bool>,
    /// Whether the final word gives this very answer. It always does: this is the proof.
    pub fits: bool,
}

/// The whole story of a game that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// Who answered.
    pub opponent: Opponent,
    /// The word that it claimed.
    pub word: String,
    /// That word with its capitals and signs.
    pub spelling: String,
    /// The number of candidates at the start.
    pub candidates: u32,
    /// Par at the start, and whether the lives were enough to force a win.
    pub start: Outlook,
    /// The guesses, in order.
    pub guesses: Vec<ReviewedGuess>,
    /// After how many guesses it had only one word: 0 if from the start, `None` if never.
    pub settled_after: Option<u32>,
    /// After how many guesses a win that could be forced no longer could, for the last time.
    pub slipped_after: Option<u32>,
    /// Some of the words that still fitted at the end.
    pub remaining: Vec<String>,
    /// The same words with their capitals and signs.
    pub remaining_spellings: Vec<String>,
}

impl Game {
    /// Reviews the game. `None` while it is still on.
    pub async fn review(&self, pace: &Pace) -> Option<Review> {
        self.review_by_rows(&|_| {}, pace).await
    }

    /// [`Game::review`], which shows `so_far` the review before its first guess and after each.
    /// Until the last, only `guesses` and `slipped_after` change.
    pub async fn review_by_rows(&self, so_far: &dyn Fn(&Review), pace: &Pace) -> Option<Review> {
        let (word, count) = (self.word()?, self.turns.len());
        pace.report(0, count + 1);
        let mut before = self.as_of(0);
        // This search is outside the study, as the start of the game may have made it already.
        let mut hint = before.playable(solver::hint(before.position(), pace).await);
        let mut study = Study::new(self.pool(), pace);
        let mut review = Review {
            opponent: self.start.opponent,
            word,
            spelling: self.spelling()?,
            candidates: before.candidates().len() as u32,
            start: before.outlook_with(hint.par),
            guesses: Vec::new(),
            settled_after: (0..=count as u32)
                .find(|&turns| self.as_of(turns as usize).is_settled()),
            slipped_after: None,
            remaining: self.samples(self.candidates(), 8),
            remaining_spellings: self.spellings(self.candidates(), 8),
        };
        for (index, turn) in self.turns.iter().enumerate() {
            so_far(&review);
            pace.report(index + 1, count + 1);
            pace.pause().await;
            let (after, Hint { letter, par }) = (self.as_of(index + 1), hint);
            let next = study.hint(after.candidates(), par).await;
            let cost = before.cost(turn, hint, next.par, &mut study).await;
            let best = (cost.exact && par.exact).then_some(cost.misses <= par.misses);
            let better =
                letter.filter(|letter| best != Some(true) && [letter.0] != turn.guess.cells());
            let winnable = after.outlook_with(next.par).winnable;
            if before.outlook_with(par).winnable == Some(true) && winnable == Some(false) {
                review.slipped_after = Some(index as u32 + 1);
            }
            review.guesses.push(ReviewedGuess {
                guess: self.show(turn.guess.cells()),
                hit: turn.hit,
                pattern: self.show(after.board()),
                candidates: after.candidates().len() as u32,
                families: self.families_at(index),
                par: par.misses,
                cost: cost.misses,
                best,
                better: better.map(|letter| self.show(&[letter.0])),
                winnable,
                fits: self.word_fits(index),
            });
            (hint, before) = (after.playable(next), after);
        }
        so_far(&review);
        Some(review)
    }

    /// The most further misses that the guess of a turn could lead to, with perfect play after it.
    /// `hint` is for the position before the turn, and `next` is par after it.
    async fn cost(&self, turn: &Turn, hint: Hint, next: Par, study: &mut Study<'_>) -> Par {
        let taken = Par { misses: next.misses + u32::from(!turn.hit), ..next };
        match &turn.guess {
            &Guess::Letter(letter) if hint.letter == Some(letter) => hint.par,
            &Guess::Letter(letter) => {
                // No guess costs less than par, or than the answer that it got. Where par is open,
                // the exact cost would not tell whether the guess was a best one.
                let known = if taken.exact { taken.misses } else { 0 };
                let least = hint.par.exact.then_some(hint.par.misses.max(known));
                study.cost(self.candidates(), letter, least).await
            }
            Guess::Word(_) if !turn.hit => taken,
            Guess::Word(cells) => {
                let others = self.word_turn(cells, false).after.candidates;
                if others.is_empty() {
                    return Par { misses: 0, exact: true };
                }
                let par = study.hint(&others, hint.par).await.par;
                Par { misses: par.misses + 1, ..par }
            }
        }
    }

    /// Answers a guess afresh from the final word alone, and compares.
    fn word_fits(&self, index: usize) -> bool {
        let (word, turn) = (self.pool().word(self.situation().favourite()), &self.turns[index]);
        match &turn.guess {
            Guess::Letter(letter) => {
                Pattern::of(word, letter.0) == Pattern::of(&turn.after.board, letter.0)
            }
            Guess::Word(cells) => (cells == word) == turn.hit,
        }
    }
}
