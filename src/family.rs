//! Splitting candidates by a letter.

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
    /// The family as a number that is lower where the greedy opponent prefers it: the largest, then
    /// the fewest letters revealed, then the first pattern with `*` sorting before letters. A file
    /// of 64 MiB has fewer than 2^26 words, so the size loses no bits.
    fn rank(self) -> u64 {
        let places = self.pattern.0;
        u64::from(!self.size) << 38
            | u64::from(places.count_ones()) << 32
            | u64::from(places.reverse_bits())
    }

    fn from_rank(rank: u64) -> Self {
        Self { pattern: Pattern((rank as u32).reverse_bits()), size: (!rank >> 38) as u32 }
    }
}

/// Up to this length, a counter for every possible pattern is cheaper than sorting.
const COUNTED_LENGTH: usize = 12;

/// Candidates divided into families by one letter.
pub struct Split<'a> {
    candidates: &'a [WordId],
    /// The pattern of each candidate.
    patterns: Vec<u32>,
    families: Vec<Family>,
}

impl<'a> Split<'a> {
    /// Splits `candidates`, of which there is at least one.
    pub fn new(pool: &Pool, candidates: &'a [WordId], letter: Letter) -> Self {
        let mut patterns = vec![0; candidates.len()];
        for (pattern, &id) in patterns.iter_mut().zip(candidates) {
            *pattern = pool.pattern(id, letter.0).0;
        }
        let found = if pool.length() <= COUNTED_LENGTH {
            count(&patterns, pool.length())
        } else {
            tally(&patterns)
        };
        let mut ranks: Vec<u64> = found.into_iter().map(Family::rank).collect();
        ranks.sort_unstable();
        let families = ranks.into_iter().map(Family::from_rank).collect();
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

fn count(patterns: &[u32], length: usize) -> Vec<Family> {
    let mut sizes = vec![0; 1 << length];
    for &pattern in patterns {
        sizes[pattern as usize] += 1;
    }
    let family = |(pattern, size)| (size > 0).then_some(Family { pattern: Pattern(pattern), size });
    (0..).zip(sizes).filter_map(family).collect()
}

fn tally(patterns: &[u32]) -> Vec<Family> {
    // As wide as ranks, so that the download holds one copy of the sort.
    let mut sorted: Vec<u64> = patterns.iter().map(|&pattern| pattern.into()).collect();
    sorted.sort_unstable();
    let family = |run: &[u64]| Family { pattern: Pattern(run[0] as u32), size: run.len() as u32 };
    sorted.chunk_by(u64::eq).map(family).collect()
}
