//! Perfect play: par, best letters and the perfect opponent's answers. `docs/solver.md` explains
//! the method.
//!
//! Each function searches afresh and counts work, not time, so its result depends on its arguments
//! alone.

mod contest;
mod proof;
mod rhyme;
mod search;
mod sets;
mod table;
mod tally;

use crate::words::{Letter, Pattern, Pool, WordId};
use crate::work::Pace;
use contest::Contest;
use search::Search;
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

/// What one search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The budget: one unit for each word or rhyme that a node handles, and a few for the node.
    pub work: u64,
    /// The cap on the table.
    pub table_bytes: usize,
}

impl Limits {
    /// The limits within a game, the same on every platform.
    pub const GAME: Self = Self { work: 200_000_000, table_bytes: 32 << 20 };
    /// As in a game, but with no budget.
    pub const EXACT: Self = Self { work: u64::MAX, ..Self::GAME };
}

/// How far a search for par has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Par is at least this.
    pub least: u32,
    /// The best letter so far, and what it concedes.
    pub hint: Hint,
    /// The work done, in the units of [`Limits::work`].
    pub work: u64,
}

/// Par from this position.
pub async fn par(position: Position<'_>, pace: &Pace) -> Par {
    hint(position, pace).await.par
}

/// A best letter in this position.
pub async fn hint(position: Position<'_>, pace: &Pace) -> Hint {
    solve(position, Limits::GAME, pace).await.hint
}

/// Searches for par and a best letter.
pub async fn solve(position: Position<'_>, limits: Limits, pace: &Pace) -> Progress {
    let mut search = Search::new(position.pool, limits, pace);
    let mut least = search.load(position.candidates).await;
    let most = if position.candidates.len() == 1 { 0 } else { u32::MAX };
    let mut misses = search.ceiling(least, most).await;
    let mut letter = search.refuter();
    // Refuting is cheap and proving is dear, so coming from above takes just one proof.
    while least < misses {
        match search.forces(misses).await {
            Some(true) => least = misses,
            Some(false) => (misses, letter) = (misses - 1, search.refuter()),
            None => break,
        }
    }
    let hint = Hint { letter, par: Par { misses, exact: least == misses } };
    Progress { least, hint, work: search.work() }
}

/// The most that guessing `letter` can cost a player who plays perfectly afterwards.
pub async fn cost(position: Position<'_>, letter: Letter, pace: &Pace) -> Par {
    Contest::new(position, letter, u32::MAX, Limits::GAME, pace).worst_cost().await
}

/// The perfect opponent's answer: the family that forces the most misses, where values from
/// `lives_left` upward count as equal. Ties go to the miss, then as the greedy opponent ranks them.
pub async fn answer(
    position: Position<'_>,
    letter: Letter,
    lives_left: u32,
    pace: &Pace,
) -> Answer {
    Contest::new(position, letter, lives_left, Limits::GAME, pace).winner().await
}
