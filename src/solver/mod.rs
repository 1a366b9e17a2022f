//! Perfect play: par, best letters and the perfect opponent's answers. `docs/solver.md` explains
//! the method.
//!
//! Each function searches afresh and counts work, not time, so its result depends on its arguments
//! alone.

pub mod book;
mod contest;
mod cover;
mod descent;
mod graph;
mod lemma;
mod limits;
mod memory;
mod position;
mod proof;
mod rhyme;
mod search;
mod sets;
mod shelf;
mod table;
mod tally;
#[cfg(not(target_arch = "wasm32"))]
mod team;
mod word;

use crate::family::Split;
use crate::words::{Letter, Pool};
use crate::work::Pace;
use contest::Contest;
use descent::descend;
pub use descent::{Progress, solve};
pub use limits::Limits;
pub use position::{Answer, Hint, Par, Position};
#[cfg(not(target_arch = "wasm32"))]
pub use team::Team;

/// Par from this position.
pub async fn par(position: Position<'_>, pace: &Pace) -> Par {
    best_letter(position, book::limits(position.pool, Limits::GAME), pace).await.par
}

/// A best letter in this position.
pub async fn hint(position: Position<'_>, pace: &Pace) -> Hint {
    best_letter(position, Limits::GAME, pace).await
}

async fn best_letter(position: Position<'_>, limits: Limits, pace: &Pace) -> Hint {
    match book::opening(position) {
        Some(hint) => hint,
        None => {
            let mut search = limits.search(position.pool, book::lemmas(position.pool), pace);
            descend(&mut search, position.candidates, &|_| {}).await.hint
        }
    }
}

/// The most that guessing `letter` can cost a player who plays perfectly afterwards.
pub async fn cost(position: Position<'_>, letter: Letter, pace: &Pace) -> Par {
    let search = Limits::GAME.search(position.pool, book::lemmas(position.pool), pace);
    let split = Split::new(position.pool, position.candidates, letter);
    Contest::new(&split, u32::MAX, search).worst_cost().await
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
    let search = book::limits(pool, Limits::ANSWER).search(pool, book::lemmas(pool), pace);
    Contest::new(split, lives_left, search).winner().await
}
