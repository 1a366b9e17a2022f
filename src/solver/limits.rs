//! The budget and the memory of a search.

use super::lemma::Lemma;
use super::memory::OwnMemory;
use super::search::Search;
use crate::words::Pool;
use crate::work::Pace;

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

    pub(super) fn search<'a>(
        self,
        pool: &'a Pool,
        lemmas: &'a [Lemma],
        pace: &'a Pace,
    ) -> Search<'a> {
        Search::new(pool, Box::new(OwnMemory::new(self.table_bytes)), lemmas, self.work, pace)
    }
}
