//! Where a search keeps what it has found: a table of verdicts, and shelves of proofs.

use super::proof::{Letters, Proof, Verdict};
use super::shelf::{Label, SHELVES, Shelf};
use super::table::Part;

/// The table and the shelves, of one search or shared by several.
pub(super) trait Memory {
    /// Whether the set with this hash forces `goal` misses, if that is known.
    fn recall(&self, key: u64, goal: u32) -> Option<Verdict>;

    fn record(&mut self, key: u64, goal: u32, verdict: Verdict);

    /// [`Shelf::gather`].
    fn gather(&self, label: Label, missed: Letters, spare: usize, found: &mut Vec<Proof>) -> u64;

    fn shelve(&mut self, label: Label, proof: Proof);

    /// Takes a task on, at this depth of the line being searched, unless another search is at it.
    fn claim(&mut self, _depth: usize, _task: u64) -> bool {
        true
    }
}

/// The memory of a search that works alone.
pub(super) struct OwnMemory {
    parts: Vec<Part>,
    shelves: [Shelf; SHELVES],
}

impl OwnMemory {
    pub fn new(table_bytes: usize) -> Self {
        Self { parts: Part::all(table_bytes), shelves: [Shelf::EMPTY; SHELVES] }
    }
}

impl Memory for OwnMemory {
    fn recall(&self, key: u64, goal: u32) -> Option<Verdict> {
        self.parts[Part::of(key)].recall(key, goal)
    }

    fn record(&mut self, key: u64, goal: u32, verdict: Verdict) {
        self.parts[Part::of(key)].record(key, goal, verdict);
    }

    fn gather(&self, label: Label, missed: Letters, spare: usize, found: &mut Vec<Proof>) -> u64 {
        self.shelves[label.shelf()].gather(label, missed, spare, found)
    }

    fn shelve(&mut self, label: Label, proof: Proof) {
        self.shelves[label.shelf()].add(label, proof);
    }
}
