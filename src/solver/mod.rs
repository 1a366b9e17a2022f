//! Perfect play: par, best letters and the perfect opponent's answers. `docs/solver.md` explains
//! the method.
//!
//! Each function searches afresh and counts work, not time, so its result depends on its arguments
//! alone.

pub mod book;
mod contest;
mod proof;
mod rhyme;
mod search;
mod sets;
mod table;
mod tally;
#[cfg(not(target_arch = "wasm32"))]
mod team;

use crate::family::Split;
use crate::words::{Letter, Pattern, Pool, WordId};
use crate::work::Pace;
use book::Lemma;
use contest::Contest;
use search::Search;
use serde::Serialize;
use table::Table;
#[cfg(not(target_arch = "wasm32"))]
pub use team::Team;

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
    /// For par, hints and costs within a game. The same on every platform.
    pub const GAME: Self = Self { work: 150_000_000, table_bytes: 32 << 20 };
    /// For an answer, which the player is waiting for.
    pub const ANSWER: Self = Self { work: 50_000_000, ..Self::GAME };
    /// As in a game, but with no budget.
    pub const EXACT: Self = Self { work: u64::MAX, ..Self::GAME };

    /// These limits, with no budget if the book vouches for the pool.
    fn on(self, pool: &Pool) -> Self {
        if book::page(pool).is_some_and(|page| page.unbudgeted) { Self::EXACT } else { self }
    }

    fn search<'a>(self, pool: &'a Pool, lemmas: &'a [Lemma], pace: &'a Pace) -> Search<'a> {
        Search::new(pool, Box::new(Table::new(self.table_bytes)), lemmas, self.work, pace)
    }

    fn search_with_book<'a>(self, pool: &'a Pool, pace: &'a Pace) -> Search<'a> {
        self.search(pool, book::lemmas(pool), pace)
    }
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
    best_letter(position, Limits::GAME.on(position.pool), pace).await.par
}

/// A best letter in this position.
pub async fn hint(position: Position<'_>, pace: &Pace) -> Hint {
    best_letter(position, Limits::GAME, pace).await
}

async fn best_letter(position: Position<'_>, limits: Limits, pace: &Pace) -> Hint {
    match book::opening(position) {
        Some(hint) => hint,
        None => {
            let mut search = limits.search_with_book(position.pool, pace);
            descend(&mut search, position.candidates, &|_| {}).await.hint
        }
    }
}

/// Searches for par and a best letter, without the book. Tells `report` of each better bound.
pub async fn solve(
    position: Position<'_>,
    limits: Limits,
    report: &dyn Fn(Progress),
    pace: &Pace,
) -> Progress {
    descend(&mut limits.search(position.pool, &[], pace), position.candidates, report).await
}

/// Refuting is cheap and proving is dear, so par is approached from above, which takes one proof.
async fn descend(
    search: &mut Search<'_>,
    candidates: &[WordId],
    report: &dyn Fn(Progress),
) -> Progress {
    let mut least = search.load(candidates).await;
    let mut misses = search.ceiling(least, if candidates.len() == 1 { 0 } else { u32::MAX }).await;
    let (mut letter, mut spent) = (search.refuter(), false);
    loop {
        let hint = Hint { letter, par: Par { misses, exact: least == misses } };
        let progress = Progress { least, hint, work: search.work() };
        if hint.par.exact || spent {
            return progress;
        }
        report(progress);
        match search.forces(misses).await {
            Some(true) => least = misses,
            Some(false) => (misses, letter) = (misses - 1, search.refuter()),
            None => spent = true,
        }
    }
}

/// The most that guessing `letter` can cost a player who plays perfectly afterwards.
pub async fn cost(position: Position<'_>, letter: Letter, pace: &Pace) -> Par {
    let search = Limits::GAME.search_with_book(position.pool, pace);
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
    let search = Limits::ANSWER.on(pool).search_with_book(pool, pace);
    Contest::new(split, lives_left, search).winner().await
}
