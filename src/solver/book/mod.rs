//! What is worked out ahead for the shipped lists: par and a best first letter for each length, and
//! the results of the few proofs that take long. A page is found by the hash of its words, so it
//! applies however they were loaded, and to no list that has changed.

#[cfg(not(target_arch = "wasm32"))]
pub mod author;
mod short;

pub use super::lemma::Lemma;
use super::limits::Limits;
use super::position::{Hint, Par, Position};
use crate::words::{Cell, Letter, Pool};
pub use short::{SHORT_PAGES, ShortPage};

/// What the book says of one pool.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// [`Pool::hash`].
    pub pool: u64,
    /// Par of all its words.
    pub par: u8,
    /// A best first letter; `None` for a single word.
    pub letter: Option<Cell>,
    /// Whether its positions are easy enough that par and answers need no budget.
    pub unbudgeted: bool,
    /// The results of its long proofs.
    pub lemmas: &'static [Lemma],
}

/// The pages of the English lists.
pub const PAGES: &[Page] = &include!("pages.rs");

fn page(pool: &Pool) -> Option<Page> {
    let whole = PAGES.iter().find(|page| page.pool == pool.hash()).copied();
    whole.or_else(|| SHORT_PAGES.iter().find_map(|page| page.expand(pool.hash())))
}

/// Whether the pool is one of a shipped list.
pub(crate) fn has(pool: &Pool) -> bool {
    page(pool).is_some()
}

/// The `usual` limits, with no budget if the book vouches for the pool.
pub(super) fn limits(pool: &Pool, usual: Limits) -> Limits {
    if page(pool).is_some_and(|page| page.unbudgeted) { Limits::EXACT } else { usual }
}

pub(super) fn lemmas(pool: &Pool) -> &'static [Lemma] {
    page(pool).map_or(&[], |page| page.lemmas)
}

/// The book's letter, if every word of its pool is still a candidate.
pub(super) fn opening(position: Position<'_>) -> Option<Hint> {
    let page =
        page(position.pool).filter(|_| position.candidates.len() == position.pool.count())?;
    Some(Hint {
        letter: page.letter.map(Letter),
        par: Par { misses: page.par.into(), exact: true },
    })
}
