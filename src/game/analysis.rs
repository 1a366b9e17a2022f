//! Behind the scenes of a position: its candidates, its families, its par and a best letter.

use super::{Game, Guess, Help, Status};
use crate::Opponent;
use crate::family::Split;
use crate::solver::{self, Hint, Par};
use crate::words::{Cell, Letter, WordId};
use crate::work::Pace;
use serde::Serialize;

/// The most words shown of all the candidates.
const CANDIDATE_SAMPLES: usize = 24;
/// The most words shown of one family.
const FAMILY_SAMPLES: usize = 4;
/// The most families given sample words. A huge list can have thousands of families.
const SAMPLED_FAMILIES: usize = 40;
/// Sampling a family passes over all the candidates, so with very many, fewer families get samples.
const SAMPLING_WORK: usize = 4_000_000;

/// One of the answers open to the opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FamilyView {
    /// The board that it would leave.
    pub pattern: String,
    /// False for the miss.
    pub hit: bool,
    /// Its number of words.
    pub size: u32,
    /// A few of them. The smallest families of a very long split have none.
    pub samples: Vec<String>,
    /// The same words with their capitals and signs.
    pub spellings: Vec<String>,
    /// Whether it was the answer.
    pub taken: bool,
}

/// What the player does not see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Inspection {
    /// The number of words that fit the answers.
    pub candidates: u32,
    /// Some of them, evenly spread.
    pub samples: Vec<String>,
    /// The same words with their capitals and signs.
    pub spellings: Vec<String>,
    /// Who answers.
    pub opponent: Opponent,
    /// Whether it answers by one word, by its own rule or because no other is left.
    pub settled: bool,
    /// The families that the last guess made, largest first.
    pub families: Vec<FamilyView>,
}

/// What perfect play can still achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Outlook {
    /// The further misses that it concedes, or an upper bound on them.
    pub par: u32,
    /// False if the search ran out of budget.
    pub exact: bool,
    /// Whether it wins against any opponent; `None` if the budget left that open.
    pub winnable: Option<bool>,
}

/// A letter that is best under perfect play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct HintView {
    /// The letter, which has not been guessed yet.
    pub letter: String,
    /// The further misses that it concedes at worst.
    pub par: u32,
    /// False if the search ran out of budget, so that a better letter may exist.
    pub exact: bool,
    /// As in [`Outlook`].
    pub winnable: Option<bool>,
}

impl Game {
    /// The candidates, and the choice that the opponent had at the last guess.
    pub fn inspect(&self) -> Inspection {
        let last = self.turns.len().checked_sub(1);
        Inspection {
            candidates: self.candidates().len() as u32,
            samples: self.samples(self.candidates(), CANDIDATE_SAMPLES),
            spellings: self.spellings(self.candidates(), CANDIDATE_SAMPLES),
            opponent: self.start.opponent,
            settled: self.is_settled(),
            families: last.map(|turn| self.families_at(turn)).unwrap_or_default(),
        }
    }

    /// Par from here, and whether a win can still be forced.
    pub async fn outlook(&self, pace: &Pace) -> Outlook {
        self.outlook_with(solver::par(self.position(), pace).await)
    }

    /// Par of the whole game.
    pub async fn par(&self, pace: &Pace) -> Par {
        solver::par(self.as_of(0).position(), pace).await
    }

    /// A best letter, from what the player can see alone. `None` once the game has ended.
    pub async fn hint(&mut self, pace: &Pace) -> Option<HintView> {
        if self.status() != Status::Playing {
            return None;
        }
        let Hint { letter, par } = self.playable(solver::hint(self.position(), pace).await);
        self.note(Help::Hint);
        let Outlook { par, exact, winnable } = self.outlook_with(par);
        Some(HintView { letter: self.show(&[letter?.0]), par, exact, winnable })
    }

    /// The solver's hint or, with one candidate left, the first of its letters still hidden.
    pub(super) fn playable(&self, hint: Hint) -> Hint {
        let mut letters =
            self.pool().word(self.candidates()[0]).iter().copied().filter_map(Letter::in_cell);
        Hint {
            letter: hint.letter.or(letters.find(|letter| !self.was_guessed(&[letter.0]))),
            ..hint
        }
    }

    pub(super) fn outlook_with(&self, par: Par) -> Outlook {
        let winnable = match self.status() {
            Status::Playing if par.misses < self.lives_left() => Some(true),
            Status::Playing => par.exact.then_some(false),
            ended => Some(ended == Status::Won),
        };
        Outlook { par: par.misses, exact: par.exact, winnable }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.candidates().len() == 1 || self.start.opponent.has_settled(self.situation().conceded)
    }

    /// The game as it stood after `turns` guesses.
    pub(super) fn as_of(&self, turns: usize) -> Self {
        let mut earlier = self.clone();
        earlier.rewind(turns);
        earlier
    }

    /// The answers that were open to the guess with this index, largest first.
    pub(super) fn families_at(&self, index: usize) -> Vec<FamilyView> {
        let (before, turn) = (self.as_of(index), &self.turns[index]);
        let view = |board: &[Cell], size: usize, members: &[WordId]| FamilyView {
            pattern: self.show(board),
            hit: board != before.board(),
            size: size as u32,
            samples: self.samples(members, FAMILY_SAMPLES),
            spellings: self.spellings(members, FAMILY_SAMPLES),
            taken: board == turn.after.board,
        };
        let mut views = Vec::new();
        match &turn.guess {
            &Guess::Letter(letter) => {
                let split = Split::new(self.pool(), before.candidates(), letter);
                let most_sampled = SAMPLED_FAMILIES.min(SAMPLING_WORK / before.candidates().len());
                for family in split.families() {
                    let mut board = before.board().to_vec();
                    family.pattern.reveal(letter.0, &mut board);
                    let sampled = views.len() < most_sampled || board == turn.after.board;
                    let members = if sampled { split.members(family.pattern) } else { Vec::new() };
                    views.push(view(&board, family.size as usize, &members));
                }
            }
            Guess::Word(cells) => {
                for after in [false, true].map(|hit| before.word_turn(cells, hit).after) {
                    if !after.candidates.is_empty() {
                        views.push(view(&after.board, after.candidates.len(), &after.candidates));
                    }
                }
            }
        }
        views
    }

    pub(super) fn samples(&self, words: &[WordId], most: usize) -> Vec<String> {
        spread(words, most).map(|id| self.list().spelling(self.pool(), id)).collect()
    }

    /// [`Game::samples`], with their capitals and signs.
    pub(crate) fn spellings(&self, words: &[WordId], most: usize) -> Vec<String> {
        spread(words, most).map(|id| self.list().written(self.pool(), id)).collect()
    }
}

/// At most `most` of `words`, evenly spread.
fn spread(words: &[WordId], most: usize) -> impl Iterator<Item = WordId> {
    let count = words.len().min(most);
    (0..count).map(move |part| words[(2 * part + 1) * words.len() / (2 * count)])
}
