//! Several threads on one position. Each runs the whole search; they share their memory, and near the
//! root each turns to a letter that no other is at.

use super::descent::{Progress, descend};
use super::memory::Memory;
use super::position::Position;
use super::proof::{Letters, Proof, Verdict};
use super::search::Search;
use super::shelf::{Label, SHELVES, Shelf};
use super::table::Part;
use crate::work::Pace;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

/// What the threads that solve positions of one pool share. A thread may join at any time.
pub struct Team {
    parts: Vec<Mutex<Part>>,
    shelves: [RwLock<Shelf>; SHELVES],
    /// The task of each member at each depth.
    tasks: Mutex<BTreeMap<(usize, usize), u64>>,
    members: AtomicUsize,
}

impl Team {
    /// A team whose table has this cap.
    pub fn new(table_bytes: usize) -> Self {
        let parts = Part::all(table_bytes).into_iter().map(Mutex::new).collect();
        let shelves = [const { RwLock::new(Shelf::EMPTY) }; SHELVES];
        Self { parts, shelves, tasks: Mutex::default(), members: AtomicUsize::new(0) }
    }

    /// One thread's part in [`solve`](super::solve), with no budget. The first thread to finish has
    /// the result. Where several letters are best, which it names can differ between runs.
    pub async fn solve(
        &self,
        position: Position<'_>,
        report: &dyn Fn(Progress),
        pace: &Pace,
    ) -> Progress {
        let member = Member { team: self, seat: self.members.fetch_add(1, Ordering::Relaxed) };
        let mut search = Search::new(position.pool, Box::new(member), &[], u64::MAX, pace);
        descend(&mut search, position.candidates, report).await
    }
}

struct Member<'a> {
    team: &'a Team,
    seat: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memory for Member<'_> {
    fn recall(&self, key: u64, goal: u32) -> Option<Verdict> {
        lock(&self.team.parts[Part::of(key)]).recall(key, goal)
    }

    fn record(&mut self, key: u64, goal: u32, verdict: Verdict) {
        lock(&self.team.parts[Part::of(key)]).record(key, goal, verdict);
    }

    fn gather(&self, label: Label, missed: Letters, spare: usize, found: &mut Vec<Proof>) -> u64 {
        let shelf = self.team.shelves[label.shelf()].read();
        shelf.unwrap_or_else(PoisonError::into_inner).gather(label, missed, spare, found)
    }

    fn shelve(&mut self, label: Label, proof: Proof) {
        let shelf = self.team.shelves[label.shelf()].write();
        shelf.unwrap_or_else(PoisonError::into_inner).add(label, proof);
    }

    fn claim(&mut self, depth: usize, task: u64) -> bool {
        let mut tasks = lock(&self.team.tasks);
        let taken = tasks.iter().any(|(&(seat, _), &other)| seat != self.seat && other == task);
        if !taken {
            tasks.insert((self.seat, depth), task);
        }
        !taken
    }
}
