//! A position, and what can be found out about it.

use crate::words::{Letter, Pattern, Pool, WordId};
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
