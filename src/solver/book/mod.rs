//! What is worked out ahead for the shipped lists: par and a best first letter for each length, and
//! the results of the few proofs that take long. A page is found by the hash of its words, so it
//! applies however they were loaded, and to no list that has changed.

#[cfg(not(target_arch = "wasm32"))]
pub mod author;

use super::{Hint, Par, Position};
use crate::words::{Cell, Letter, Pool, WordId};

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

/// The words that fit a board and lack some letters force a number of misses, and so do any
/// candidates that include them all.
#[derive(Clone, Copy, Debug)]
pub struct Lemma {
    /// The board, with `a` for cell 0 and `*` for a hidden place, padded with spaces.
    pub board: [u8; Self::LONGEST],
    /// A bit for each letter that stands in no hidden place.
    pub barred: u32,
    /// The misses forced.
    pub misses: u8,
}

impl Lemma {
    /// Longer words have no long proofs.
    pub const LONGEST: usize = 7;

    /// Its words.
    pub fn words<'a>(&'a self, pool: &'a Pool) -> impl Iterator<Item = WordId> + 'a {
        let fits = |(&cell, &shown): (&Cell, &u8)| match shown {
            b'*' => u128::from(self.barred) >> cell & 1 == 0,
            _ => cell + b'a' == shown,
        };
        pool.ids().filter(move |&id| pool.word(id).iter().zip(&self.board).all(fits))
    }

    /// Whether it shows that the position forces `goal` misses.
    pub(super) fn proves(&self, position: Position<'_>, goal: u32) -> bool {
        u32::from(self.misses) >= goal
            && self.words(position.pool).all(|id| position.candidates.binary_search(&id).is_ok())
    }
}

/// Every page.
pub const PAGES: &[Page] = &include!("pages.rs");

pub(super) fn page(pool: &Pool) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.pool == pool.hash())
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
