//! Perfect play: par, best letters and the perfect opponent's answers. `docs/solver.md` explains
//! the method.
//!
//! Each function counts work, not time, and starts with an empty table, so its result depends on its
//! arguments alone.

pub mod book;
mod contest;
mod cover;
mod descent;
mod graph;
pub(crate) mod huge_list;
mod lemma;
mod limits;
mod memory;
mod notebook;
mod position;
mod proof;
mod rhyme;
mod search;
mod sets;
mod shelf;
mod study;
mod table;
mod tally;
#[cfg(not(target_arch = "wasm32"))]
mod team;
mod word;

use crate::family::Split;
use crate::words::{Letter, Pool};
use crate::work::Pace;
use contest::Contest;
pub use descent::{Progress, solve};
pub use limits::Limits;
use notebook::find;
pub use position::{Answer, Hint, Par, Position};
pub(crate) use study::Study;
#[cfg(not(target_arch = "wasm32"))]
pub use team::Team;

/// Par from this position.
pub async fn par(position: Position<'_>, pace: &Pace) -> Par {
    find(position, book::limits(position.pool, Limits::GAME), pace).await.hint.par
}

/// A best letter in this position.
pub async fn hint(position: Position<'_>, pace: &Pace) -> Hint {
    find(position, Limits::GAME, pace).await.hint
}

/// The most that guessing `letter` can cost a player who plays perfectly afterwards.
pub async fn cost(position: Position<'_>, letter: Letter, pace: &Pace) -> Par {
    Study::new(position.pool, pace).cost(position.candidates, letter, Some(0)).await
}

/// The perfect opponent's answer: the family that forces the most misses, where values from
/// `lives_left` upward count as equal. Ties go to the miss, then as the greedy opponent ranks them.
pub async fn answer(
    position: Position<'_>,
    letter: Letter,
    lives_left: u32,
    pace: &Pace,
) -> Answer {
    let split = Split::new(position.pool, position.candidates, letter);
    choose(position.pool, &split, lives_left, pace).await
}

/// [`answer`], for candidates that are already split.
pub(crate) async fn choose(pool: &Pool, split: &Split<'_>, lives_left: u32, pace: &Pace) -> Answer {
    let mut search = book::limits(pool, Limits::ANSWER).search(pool, book::lemmas(pool), pace);
    Contest::new(split, lives_left, &mut search).winner().await
}
