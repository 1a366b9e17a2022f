//! The latest proofs, by their board and their number of misses.
//!
//! A proof serves every position with its board in which no letter of its core has been missed, at
//! the cost of one miss for each missed letter of its zone.

use super::proof::{Letters, Proof, ones};
use crate::words::MAX_LETTERS;

/// With [`MOST_BLOCKS`], this caps the shelves at 16 MB.
pub(super) const SHELVES: usize = 64;
const MOST_BLOCKS: usize = 128;
/// Proofs are looked for among those that have lost fewer than this many letters of their zone.
pub(super) const LOSSES: usize = 4;

/// The proofs that stand together.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub board: u64,
    pub misses: u32,
}

impl Label {
    fn key(self) -> u64 {
        self.board.wrapping_add(u64::from(self.misses))
    }

    /// Which shelf has them.
    pub fn shelf(self) -> usize {
        self.key() as usize % SHELVES
    }
}

/// Up to 64 proofs, indexed so that one operation tests them all for a letter.
struct Block {
    /// A bit for each place that holds no proof yet.
    vacant: u64,
    /// For each letter, a bit for each proof that has it in its core, and the same for zones.
    users: [[u64; 2]; MAX_LETTERS],
    /// The core and the zone of each proof.
    proofs: [[Letters; 2]; 64],
}

/// Blocks with the keys of their labels, oldest first.
pub(super) struct Shelf(Vec<(u64, Box<Block>)>);

impl Shelf {
    pub const EMPTY: Self = Self(Vec::new());

    /// Pushes what is left of each proof with this label once the `missed` letters are ruled out,
    /// if that costs it at most `spare` misses, which is less than [`LOSSES`]. Returns the work.
    pub fn gather(
        &self,
        label: Label,
        missed: Letters,
        spare: usize,
        found: &mut Vec<Proof>,
    ) -> u64 {
        let mut work = 0;
        for (_, block) in self.0.iter().rev().filter(|(key, _)| *key == label.key()) {
            // `lost[n]` has a bit for each proof that has lost more than `n` letters.
            let (mut unfit, mut lost) = (block.vacant, [0; LOSSES]);
            for letter in ones(missed) {
                let [in_core, in_zone] = block.users[letter];
                unfit |= in_core;
                let [one, two, three, four] = lost;
                lost = [
                    one | in_zone,
                    two | one & in_zone,
                    three | two & in_zone,
                    four | three & in_zone,
                ];
            }
            for place in ones(!(unfit | lost[spare])) {
                let [core, zone] = block.proofs[place];
                let misses = label.misses - (zone & missed).count_ones();
                found.push(Proof { core, zone: zone & !missed, misses });
            }
            work += 4;
        }
        work
    }

    pub fn add(&mut self, label: Label, proof: Proof) {
        let has_room = |(key, block): &(u64, Box<Block>)| *key == label.key() && block.vacant != 0;
        let index = self.0.iter().rposition(has_room).unwrap_or_else(|| {
            if self.0.len() == MOST_BLOCKS {
                self.0.remove(0);
            }
            let block = Block { vacant: !0, users: [[0; 2]; MAX_LETTERS], proofs: [[0; 2]; 64] };
            self.0.push((label.key(), Box::new(block)));
            self.0.len() - 1
        });
        let block = &mut self.0[index].1;
        let place = block.vacant.trailing_zeros();
        block.vacant <<= 1;
        block.proofs[place as usize] = [proof.core, proof.zone];
        for letter in ones(proof.zone) {
            block.users[letter][0] |= (proof.core >> letter & 1) << place;
            block.users[letter][1] |= 1 << place;
        }
    }
}
