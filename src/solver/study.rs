//! Searches of one game's positions, each of which builds on those before.

use super::book;
use super::contest::Contest;
use super::descent::descend;
use super::limits::Limits;
use super::position::{Hint, Par, Position};
use super::search::Search;
use crate::family::Split;
use crate::words::{Letter, Pool, WordId};
use crate::work::Pace;

/// Searches of one pool that share their memory. Past a budget, what one finds depends on the
/// searches before it.
pub(crate) struct Study<'a> {
    pool: &'a Pool,
    search: Search<'a>,
}

impl<'a> Study<'a> {
    pub fn new(pool: &'a Pool, pace: &'a Pace) -> Self {
        Self { pool, search: Limits::GAME.search(pool, book::lemmas(pool), pace) }
    }

    /// A best letter for candidates that are left of a position with the par `before`.
    pub async fn hint(&mut self, candidates: &[WordId], before: Par) -> Hint {
        if let Some(hint) = book::opening(Position { pool: self.pool, candidates }) {
            return hint;
        }
        // After a position that was too hard, the next is most often too hard as well, or easy.
        self.search.allow(Limits::GAME.work / if before.exact { 1 } else { 8 });
        descend(&mut self.search, candidates, &|_| {}).await.hint
    }

    /// The most that guessing `letter` can cost. Given `least`, a cost that it is known to reach,
    /// it looks for the exact cost; without, it settles for an upper bound that needs no proof.
    pub async fn cost(&mut self, candidates: &[WordId], letter: Letter, least: Option<u32>) -> Par {
        self.search.allow(Limits::GAME.work);
        let split = Split::new(self.pool, candidates, letter);
        Contest::new(&split, u32::MAX, &mut self.search).worst_cost(least).await
    }
}
