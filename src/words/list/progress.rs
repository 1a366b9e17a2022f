//! Progress through the steps of reading a list.

use crate::work::Pace;

/// The part of the progress bar that one step of reading fills, in hundredths.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub pace: &'a Pace,
    pub from: usize,
    pub to: usize,
}

impl Progress<'_> {
    /// Says that `done` of this step's `total` parts are finished, and ends the slice.
    pub fn pause(self, done: usize, total: usize) -> impl Future<Output = ()> {
        let within = (self.to - self.from) as u64 * 100 * done.min(total) as u64;
        self.pace.report(self.from * 100 + (within / total.max(1) as u64) as usize, 100 * 100);
        self.pace.pause()
    }
}
