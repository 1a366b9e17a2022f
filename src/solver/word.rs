//! A candidate, in the form that the search works with.

use super::proof::Letters;
use crate::random::mix;
use crate::words::{Letter, Pool, WordId};

/// A candidate of the position being solved.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub letters: Letters,
    /// A set's hash is the sum of its words' keys.
    pub key: u64,
    pub id: WordId,
}

impl Word {
    pub fn new(pool: &Pool, id: WordId) -> Self {
        let letters = pool.word(id).iter().filter_map(|&cell| Letter::in_cell(cell));
        let letters = letters.fold(0, |letters, letter| letters | 1 << letter.0);
        Self { letters, key: mix(mix(u64::from(id) + 1)), id }
    }
}
