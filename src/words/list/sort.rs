//! Sorts rows of one width by their words, a slice at a time and in time that grows linearly.

use super::cell::{CELLS, Cell};
use std::ops::Range;

/// The rows of one slice.
pub(super) const BLOCK: usize = 8 << 10;
/// Up to this many rows are sorted by insertion, on this many places at once.
const FEW_ROWS: usize = 32;
const KEY_PLACES: usize = 8;

/// The cell of each symbol.
pub(super) struct Keys(pub [Cell; 256]);

impl Keys {
    pub fn of(&self, symbol: u8) -> Cell {
        self.0[usize::from(symbol)]
    }

    /// Compares as many places as the shorter has.
    pub fn compare(&self, a: &[u8], b: &[u8]) -> std::cmp::Ordering {
        let first = a.iter().zip(b).find(|&(&a, &b)| self.of(a) != self.of(b));
        first.map_or(std::cmp::Ordering::Equal, |(&a, &b)| self.of(a).cmp(&self.of(b)))
    }
}

/// A radix sort from the first place to the last. It keeps equal rows in their order.
pub(super) struct Sorter<'a> {
    keys: &'a Keys,
    /// The places of a word, and the bytes of its row.
    length: usize,
    width: usize,
    /// The bytes of rows that are alike before some place, and that place.
    groups: Vec<(Range<usize>, usize)>,
    spare: Vec<u8>,
}

impl<'a> Sorter<'a> {
    pub fn new(keys: &'a Keys, length: usize, width: usize) -> Self {
        Self { keys, length, width, groups: Vec::new(), spare: Vec::new() }
    }

    /// Notes rows that are alike before `place`, to be sorted.
    pub fn add(&mut self, bytes: Range<usize>, place: usize) {
        if place < self.length && bytes.len() > self.width {
            self.groups.push((bytes, place));
        }
    }

    /// Sorts all that was added. It tells `pause` how many bytes at the start are not yet sorted.
    pub async fn sort(mut self, rows: &mut [u8], pause: impl AsyncFn(usize)) {
        let (width, block) = (self.width, BLOCK * self.width);
        let mut handled = 0;
        while let Some((bytes, place)) = self.groups.pop() {
            let group = &mut rows[bytes.clone()];
            handled += group.len();
            if handled > block {
                handled = 0;
                pause(bytes.end).await;
            }
            if group.len() <= FEW_ROWS * width {
                self.sort_few(group, bytes.start, place);
                continue;
            }
            self.spare.clear();
            self.spare.reserve_exact(group.len());
            let mut starts = [0; CELLS + 1];
            for part in group.chunks(block) {
                self.spare.extend_from_slice(part);
                for row in part.chunks_exact(width) {
                    starts[usize::from(self.keys.of(row[place])) + 1] += width;
                }
                if part.len() == block {
                    pause(bytes.end).await;
                }
            }
            for cell in 0..CELLS {
                starts[cell + 1] += starts[cell];
                self.add(bytes.start + starts[cell]..bytes.start + starts[cell + 1], place + 1);
            }
            for part in self.spare.chunks(block) {
                for row in part.chunks_exact(width) {
                    let start = &mut starts[usize::from(self.keys.of(row[place]))];
                    group[*start..][..width].copy_from_slice(row);
                    *start += width;
                }
                if part.len() == block {
                    pause(bytes.end).await;
                }
            }
        }
    }

    /// Sorts a small group, which starts at byte `start`, by its next few places.
    fn sort_few(&mut self, group: &mut [u8], start: usize, place: usize) {
        let (width, end) = (self.width, self.length.min(place + KEY_PLACES));
        // Seven bits for each cell, and then eight for the row's index.
        let mut order = [0u64; FEW_ROWS];
        for (index, row) in group.chunks_exact(width).enumerate() {
            let cells = row[place..end].iter().map(|&symbol| u64::from(self.keys.of(symbol)));
            let key = cells.fold(0, |key, cell| key << 7 | cell) << 8 | index as u64;
            let mut at = index;
            while at > 0 && order[at - 1] > key {
                order[at] = order[at - 1];
                at -= 1;
            }
            order[at] = key;
        }
        let order = &order[..group.len() / width];
        self.spare.clear();
        self.spare.extend_from_slice(group);
        for (row, key) in group.chunks_exact_mut(width).zip(order) {
            row.copy_from_slice(&self.spare[(key & 0xFF) as usize * width..][..width]);
        }
        let mut from = start;
        for run in order.chunk_by(|a, b| a >> 8 == b >> 8) {
            self.add(from..from + run.len() * width, end);
            from += run.len() * width;
        }
    }
}
