//! Splitting candidates by a letter.

use crate::random::GOLDEN;
use crate::words::{Letter, Pattern, Pool, WordId};

/// The candidates that have a letter in exactly the same places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    /// The places of the letter.
    pub pattern: Pattern,
    /// The number of candidates.
    pub size: u32,
}

impl Family {
    /// Lower where the greedy opponent prefers it: the largest, then the fewest letters revealed,
    /// then the first pattern with `*` sorting before letters.
    fn rank(&self) -> (u32, u32, u64) {
        (!self.size, self.pattern.0.count_ones(), self.pattern.0.reverse_bits())
    }
}

/// Up to this length, a counter for every possible pattern is cheaper than hashing.
const COUNTED_LENGTH: usize = 12;

/// Candidates divided into families by one letter.
pub struct Split<'a> {
    candidates: &'a [WordId],
    /// The pattern of each candidate.
    patterns: Vec<u64>,
    families: Vec<Family>,
}

impl<'a> Split<'a> {
    /// Splits `candidates`, of which there is at least one.
    pub fn new(pool: &Pool, candidates: &'a [WordId], letter: Letter) -> Self {
        let mut patterns = vec![0; candidates.len()];
        for (pattern, &id) in patterns.iter_mut().zip(candidates) {
            *pattern = pool.pattern(id, letter.0).0;
        }
        let mut families = if pool.length() <= COUNTED_LENGTH {
            count(&patterns, pool.length())
        } else {
            tally(&patterns)
        };
        families.sort_by_cached_key(Family::rank);
        Self { candidates, patterns, families }
    }

    /// Every family, in the order in which the greedy opponent prefers them. Never empty.
    pub fn families(&self) -> &[Family] {
        &self.families
    }

    /// The candidates with this pattern, in their order.
    pub fn members(&self, pattern: Pattern) -> Vec<WordId> {
        let size = self
            .families
            .iter()
            .find(|family| family.pattern == pattern)
            .map_or(0, |family| family.size as usize);
        // Writing every candidate and advancing only past members avoids a branch that cannot be predicted.
        let mut members = vec![0; size + 1];
        let mut kept = 0;
        for (&id, &own) in self.candidates.iter().zip(&self.patterns) {
            members[kept] = id;
            kept += usize::from(own == pattern.0);
        }
        members.truncate(size);
        members
    }
}

fn count(patterns: &[u64], length: usize) -> Vec<Family> {
    let mut sizes = vec![0; 1 << length];
    for &pattern in patterns {
        sizes[pattern as usize] += 1;
    }
    let family = |(pattern, size)| (size > 0).then_some(Family { pattern: Pattern(pattern), size });
    (0..).zip(sizes).filter_map(family).collect()
}

/// Counts in a hash table, which holds one more than the index of each family.
fn tally(patterns: &[u64]) -> Vec<Family> {
    let bits = patterns.len().max(1).ilog2() + 2;
    let (mut slots, mut families) = (vec![0u32; 1 << bits], Vec::<Family>::new());
    for &pattern in patterns {
        let mut slot = (pattern.wrapping_mul(GOLDEN) >> (u64::BITS - bits)) as usize;
        while slots[slot] != 0 && families[slots[slot] as usize - 1].pattern.0 != pattern {
            slot = (slot + 1) & (slots.len() - 1);
        }
        if slots[slot] == 0 {
            families.push(Family { pattern: Pattern(pattern), size: 0 });
            slots[slot] = families.len() as u32;
        }
        families[slots[slot] as usize - 1].size += 1;
    }
    families
}
