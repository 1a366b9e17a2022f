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
use crate::words::{Letter, Pool, WordId};
use crate::work::Pace;
use contest::Contest;
use descent::descend;
pub use descent::{Progress, solve};
pub use limits::Limits;
use notebook::{Finding, Subject};
pub use position::{Answer, Hint, Par, Position};
pub(crate) use study::Study;
#[cfg(not(target_arch = "wasm32"))]
pub use team::Team;
use word::Word;

/// From this many candidates up, [`par_of_rest`] starts from the par of them all.
const MANY_CANDIDATES: usize = 20_000;

/// Par from this position.
pub async fn par(position: Position<'_>, pace: &Pace) -> Par {
    par_of_rest(position, position.candidates, pace).await
}

/// Par for the `rest` of a position's candidates, once a few are left out.
///
/// Every game on a list leaves out one more word. Among very many that seldom matters, so the par
/// of them all is found once, and serves unless its proof may have needed one of those words.
pub(crate) async fn par_of_rest(all: Position<'_>, rest: &[WordId], pace: &Pace) -> Par {
    let limits = book::limits(all.pool, Limits::GAME);
    if rest.len() >= MANY_CANDIDATES {
        let Finding { hint, zone } = find(all, limits, pace).await;
        let mut kept = rest.iter().peekable();
        let mut left_out = all.candidates.iter().filter(|id| kept.next_if_eq(id).is_none());
        if !hint.par.exact || left_out.all(|&id| Word::new(all.pool, id).letters & !zone != 0) {
            return hint.par;
        }
    }
    find(Position { candidates: rest, ..all }, limits, pace).await.hint.par
}

/// A best letter in this position.
pub async fn hint(position: Position<'_>, pace: &Pace) -> Hint {
    find(position, Limits::GAME, pace).await.hint
}

async fn find(position: Position<'_>, limits: Limits, pace: &Pace) -> Finding {
    if let Some(hint) = book::opening(position) {
        return Finding { hint, zone: !0 };
    }
    let subject = Subject::new(position, limits.work);
    if let Some(finding) = subject.recall() {
        return finding;
    }
    let mut search = limits.search(position.pool, book::lemmas(position.pool), pace);
    let Progress { hint, work, .. } = descend(&mut search, position.candidates, &|_| {}).await;
    let finding = Finding { hint, zone: search.zone() };
    subject.note(finding, work);
    finding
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
