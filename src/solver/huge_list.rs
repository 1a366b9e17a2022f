//! Par on a huge list, from which every game leaves out one more word.
//!
//! Among very many words that seldom matters, so the par of them all is found once, and serves
//! unless its proof may have needed a word that is left out.

use super::limits::Limits;
use super::notebook::{Finding, find};
use super::position::{Par, Position};
use super::word::Word;
use crate::words::WordId;
use crate::work::Pace;

/// From this many candidates up, that pays. No shipped list has as many of one length.
pub const MANY: usize = 20_000;

/// Par for the `rest` of a position's candidates.
pub async fn par(all: Position<'_>, rest: &[WordId], pace: &Pace) -> Par {
    let Finding { hint, zone } = find(all, Limits::GAME, pace).await;
    let mut kept = rest.iter().peekable();
    let mut left_out = all.candidates.iter().filter(|id| kept.next_if_eq(id).is_none());
    if !hint.par.exact || left_out.all(|&id| Word::new(all.pool, id).letters & !zone != 0) {
        return hint.par;
    }
    find(Position { candidates: rest, ..all }, Limits::GAME, pace).await.hint.par
}
