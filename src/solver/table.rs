//! The bounds known for each set of words, in a table that grows up to a cap.

use super::proof::{Letters, Proof};

/// Each part grows by itself, so that no growth takes long or needs much room.
const PARTS: usize = 64;
const FIRST_SLOTS: usize = 16;
/// An entry lies within this many slots of its home.
const WINDOW: usize = 8;

/// What is known of one set of words.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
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
    /// Whether the set forces `goal` misses, if that is known.
    pub fn verdict(&self, goal: u32) -> Option<Option<Proof>> {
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

#[derive(Clone, Default)]
struct Part {
    slots: Vec<Entry>,
    used: usize,
}

impl Part {
    /// The slot that holds `key`, or else the best one to put it in. There must be slots.
    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut cheapest = key as usize & mask;
        for step in 0..WINDOW {
            let index = (key as usize).wrapping_add(step) & mask;
            let entry = &self.slots[index];
            if entry.key == key || entry.key == 0 {
                return index;
            }
            if entry.worth() < self.slots[cheapest].worth() {
                cheapest = index;
            }
        }
        cheapest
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
}

/// Entries by the hash of their set. Once full, it forgets those that were cheapest to find.
pub(super) struct Table {
    parts: Vec<Part>,
    most_slots: usize,
}

impl Table {
    /// An empty table whose slots never take more than `bytes`, or 32 KB if that is more.
    pub fn new(bytes: usize) -> Self {
        let most_slots = (bytes / PARTS / size_of::<Entry>()).max(FIRST_SLOTS);
        Self { parts: vec![Part::default(); PARTS], most_slots }
    }

    pub fn get(&self, key: u64) -> Option<&Entry> {
        let part = &self.parts[Self::part(key)];
        if part.slots.is_empty() {
            return None;
        }
        Some(&part.slots[part.slot(key)]).filter(|entry| entry.key == key)
    }

    /// Records whether the set with this hash forces `goal` misses, which was not known.
    pub fn record(&mut self, key: u64, goal: u32, verdict: Option<Proof>) {
        let part = &mut self.parts[Self::part(key)];
        if 2 * part.used >= part.slots.len() && 2 * part.slots.len() <= self.most_slots {
            part.grow();
        }
        let index = part.slot(key);
        let entry = &mut part.slots[index];
        if entry.key != key {
            part.used += usize::from(entry.key == 0);
            *entry = Entry { key, ..Entry::default() };
        }
        match verdict {
            Some(proof) => {
                (entry.core, entry.zone, entry.forced) =
                    (proof.core, proof.zone, proof.misses as u8)
            }
            None => entry.refuted = goal as u8,
        }
    }

    fn part(key: u64) -> usize {
        (key >> (u64::BITS - PARTS.ilog2())) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::mix;

    #[test]
    fn stays_under_its_cap_and_keeps_the_latest_entry() {
        let cap = 1 << 20;
        let mut table = Table::new(cap);
        for key in (1..200_000).map(mix) {
            table.record(key, 3, None);
            assert!(matches!(table.get(key).unwrap().verdict(3), Some(None)));
        }
        let slots: usize = table.parts.iter().map(|part| part.slots.capacity()).sum();
        assert_eq!(slots * size_of::<Entry>(), cap);
    }
}
