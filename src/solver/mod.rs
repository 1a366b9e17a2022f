//! Perfect play.

use crate::family::Split;
use crate::words::{Letter, Pattern, Pool, WordId};
use crate::work::Pace;
use serde::Serialize;

/// What the player can know: the words that fit every answer so far.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// The words of the game's length.
    pub pool: &'a Pool,
    /// Sorted and never empty. All have their spaces and hyphens in the same places.
    pub candidates: &'a [WordId],
}

/// The misses that perfect play concedes to the perfect opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Par {
    /// The value, or a proven upper bound on it.
    #[serde(rename = "par")]
    pub misses: u32,
    /// False if the search ran out of budget.
    pub exact: bool,
}

/// A letter that is best under perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// A letter that splits the candidates; `None` when there is only one.
    pub letter: Option<Letter>,
    /// What guessing it concedes at worst.
    pub par: Par,
}

/// An opponent's answer to a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// The family chosen.
    pub pattern: Pattern,
    /// False if a search ran out of budget, so that a better answer may exist.
    pub exact: bool,
}

/// Par from this position.
pub async fn par(position: Position<'_>, pace: &Pace) -> Par {
    hint(position, pace).await.par
}

/// A best letter in this position.
pub async fn hint(position: Position<'_>, pace: &Pace) -> Hint {
    pace.pause().await;
    let (letter, misses) = commonest(position);
    Hint { letter, par: Par { misses, exact: position.candidates.len() < 3 } }
}

/// The most that guessing `letter` can cost a player who plays perfectly afterwards.
pub async fn cost(position: Position<'_>, letter: Letter, _pace: &Pace) -> Par {
    Par { misses: worst(position, letter).1, exact: false }
}

/// The perfect opponent's answer.
pub async fn answer(
    position: Position<'_>,
    letter: Letter,
    _lives_left: u32,
    _pace: &Pace,
) -> Answer {
    Answer { pattern: worst(position, letter).0, exact: false }
}

/// The commonest letter that splits the candidates, and what always guessing that concedes.
fn commonest(position: Position<'_>) -> (Option<Letter>, u32) {
    let Position { pool, candidates } = position;
    let splits = |letter: &Letter| {
        candidates
            .iter()
            .any(|&id| pool.pattern(id, letter.0) != pool.pattern(candidates[0], letter.0))
    };
    let holders = |letter: &Letter| {
        candidates.iter().filter(|&&id| pool.pattern(id, letter.0).is_hit()).count()
    };
    let letter = (0..64).map(Letter).filter(splits).max_by_key(holders);
    (letter, letter.map_or(0, |letter| worst(position, letter).1))
}

fn worst(position: Position<'_>, letter: Letter) -> (Pattern, u32) {
    let split = Split::new(position.pool, position.candidates, letter);
    let value = |pattern: Pattern| {
        u32::from(!pattern.is_hit())
            + commonest(Position { candidates: &split.members(pattern), ..position }).1
    };
    let values =
        split.families().iter().rev().map(|family| (family.pattern, value(family.pattern)));
    values.max_by_key(|&(pattern, value)| (value, !pattern.is_hit())).unwrap_or((Pattern::MISS, 0))
}
