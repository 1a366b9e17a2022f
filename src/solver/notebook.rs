//! What the latest long searches found, so that none is made twice.
//!
//! A search's result depends on its words and its budget alone, so a note changes no result.

use super::book;
use super::descent::{Progress, descend};
use super::limits::Limits;
use super::position::{Hint, Position};
use super::proof::Letters;
use crate::random::mix;
use crate::work::Pace;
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
struct Subject(u64);

thread_local! {
    /// Oldest first.
    static NOTEBOOK: RefCell<Vec<(Subject, Finding)>> = const { RefCell::new(Vec::new()) };
}

/// Par and a best letter: from the book, from a note, or by a search.
pub(super) async fn find(position: Position<'_>, limits: Limits, pace: &Pace) -> Finding {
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

impl Subject {
    fn new(position: Position<'_>, budget: u64) -> Self {
        let start = mix(position.pool.hash() ^ budget);
        let add = |sum: u64, &id| sum.wrapping_add(mix(start ^ u64::from(id)));
        Self(position.candidates.iter().fold(0, add))
    }

    fn recall(self) -> Option<Finding> {
        NOTEBOOK.with_borrow(|notes| notes.iter().find(|note| note.0 == self).map(|note| note.1))
    }

    /// Keeps a finding, if the `work` that it took was much.
    fn note(self, finding: Finding, work: u64) {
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
