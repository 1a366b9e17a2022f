//! The bounds known for each set of words, in a table that grows up to a cap.

use super::proof::{Letters, Proof, Verdict};

/// A table has many parts, so that no growth takes long or needs much room.
const PARTS: usize = 64;
const FIRST_SLOTS: usize = 16;
/// An entry lies within this many slots of its home.
const WINDOW: usize = 8;

/// What is known of one set of words.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The hash of the set; 0 in an empty slot.
    key: u64,
    core: Letters,
    zone: Letters,
    /// It forces this many misses.
    forced: u8,
    /// It does not force this many; 0 if no such number is known.
    refuted: u8,
}

impl Entry {
    fn verdict(&self, goal: u32) -> Option<Verdict> {
        let misses = u32::from(self.forced);
        if goal <= misses {
            Some(Some(Proof { core: self.core, zone: self.zone, misses }))
        } else {
            (self.refuted != 0 && goal >= u32::from(self.refuted)).then_some(None)
        }
    }

    /// Higher goals take longer to settle again.
    fn worth(&self) -> u8 {
        if self.forced == 0 { self.refuted / 2 } else { self.forced }
    }
}

/// A share of the table, which grows by itself. Once full, it forgets what was cheapest to find.
#[derive(Clone)]
pub(super) struct Part {
    slots: Vec<Entry>,
    used: usize,
    most_slots: usize,
}

impl Part {
    /// The empty parts of a table whose slots never take more than `bytes`, or 32 KB if that is more.
    pub fn all(bytes: usize) -> Vec<Self> {
        let most_slots = (bytes / PARTS / size_of::<Entry>()).max(FIRST_SLOTS);
        vec![Self { slots: Vec::new(), used: 0, most_slots }; PARTS]
    }

    /// Which of them holds `key`.
    pub fn of(key: u64) -> usize {
        (key >> (u64::BITS - PARTS.ilog2())) as usize
    }

    /// The slot that holds `key`, or else the empty one where it belongs, if there is one.
    #[inline(always)]
    fn find(&self, key: u64) -> Option<usize> {
        for step in 0..WINDOW {
            let index = self.index(key, step);
            let own = self.slots.get(index)?.key;
            if (own == key) | (own == 0) {
                return Some(index);
            }
        }
        None
    }

    /// The best slot to put `key` in. There must be slots.
    fn slot(&self, key: u64) -> usize {
        let window = (0..WINDOW).map(|step| self.index(key, step));
        let cheapest = || window.min_by_key(|&index| self.slots[index].worth());
        self.find(key).or_else(cheapest).unwrap_or(0)
    }

    #[inline(always)]
    fn index(&self, key: u64, step: usize) -> usize {
        (key as usize).wrapping_add(step) & self.slots.len().wrapping_sub(1)
    }

    fn grow(&mut self) {
        let slots = vec![Entry::default(); (2 * self.slots.len()).max(FIRST_SLOTS)];
        for entry in std::mem::replace(&mut self.slots, slots) {
            if entry.key != 0 {
                let index = self.slot(entry.key);
                self.slots[index] = entry;
            }
        }
    }

    /// Whether the set forces `goal` misses, if that is known.
    pub fn recall(&self, key: u64, goal: u32) -> Option<Verdict> {
        Some(&self.slots[self.find(key)?]).filter(|entry| entry.key == key)?.verdict(goal)
    }

    pub fn record(&mut self, key: u64, goal: u32, verdict: Verdict) {
        if 2 * self.used >= self.slots.len() && 2 * self.slots.len() <= self.most_slots {
            self.grow();
        }
        let index = self.slot(key);
        let entry = &mut self.slots[index];
        if entry.key != key {
            self.used += usize::from(entry.key == 0);
            *entry = Entry { key, ..Entry::default() };
        }
        match verdict {
            // Another thread may have found better in the meantime.
            _ if entry.verdict(goal).is_some() => {}
            Some(Proof { core, zone, misses }) => {
                (entry.core, entry.zone, entry.forced) = (core, zone, misses as u8);
            }
            None => entry.refuted = goal as u8,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::mix;

    #[test]
    fn stays_under_its_cap_and_keeps_the_latest_entry() {
        let cap = 1 << 20;
        let mut table = Part::all(cap);
        for key in (1..200_000).map(mix) {
            table[Part::of(key)].record(key, 3, None);
            assert!(matches!(table[Part::of(key)].recall(key, 3), Some(None)));
        }
        let slots: usize = table.iter().map(|part| part.slots.capacity()).sum();
        assert_eq!(slots * size_of::<Entry>(), cap);
    }
}
