//! What the latest long searches found, so that none is made twice.
//!
//! A search's result depends on its words and its budget alone, so a note changes no result.

use super::position::{Hint, Position};
use super::proof::Letters;
use crate::random::mix;
use std::cell::RefCell;

/// A search that took less work is not worth pushing another out for.
const WORTH_NOTING: u64 = 1 << 20;
/// Enough for every length of a list.
const NOTES: usize = 64;

/// The result of a search for par.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub hint: Hint,
    /// The letters of the words that prove an exact par. It stands without any other word.
    pub zone: Letters,
}

/// The hash of a position and a budget.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Subject(u64);

thread_local! {
    /// Oldest first.
    static NOTEBOOK: RefCell<Vec<(Subject, Finding)>> = const { RefCell::new(Vec::new()) };
}

impl Subject {
    pub fn new(position: Position<'_>, budget: u64) -> Self {
        let start = mix(position.pool.hash() ^ budget);
        let add = |sum: u64, &id| sum.wrapping_add(mix(start ^ u64::from(id)));
        Self(position.candidates.iter().fold(0, add))
    }

    pub fn recall(self) -> Option<Finding> {
        NOTEBOOK.with_borrow(|notes| notes.iter().find(|note| note.0 == self).map(|note| note.1))
    }

    /// Keeps a finding, if the `work` that it took was much.
    pub fn note(self, finding: Finding, work: u64) {
        if work >= WORTH_NOTING {
            NOTEBOOK.with_borrow_mut(|notes| {
                if notes.len() == NOTES {
                    notes.remove(0);
                }
                notes.push((self, finding));
            });
        }
    }
}
