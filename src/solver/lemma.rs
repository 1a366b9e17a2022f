//! The result of a long proof, stated so that it serves many positions.

use super::position::Position;
use crate::words::{Cell, Pool, WordId};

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
