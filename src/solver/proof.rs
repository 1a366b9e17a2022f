//! Proofs that the opponent forces a number of misses, and a cache of the latest ones.

use crate::words::MAX_LETTERS;

/// A set of letters: bit `n` stands for the letter with cell `n`.
pub(super) type Letters = u64;

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize % 64);
            bits &= bits.wrapping_sub(1);
            lowest
        },
    )
}

/// A claim about some words, which are not kept: they force `misses`, and go on forcing one fewer
/// for each letter of `zone` that is ruled out, as long as no letter of `core` is.
#[derive(Clone, Copy, Default)]
pub(super) struct Proof {
    /// The letters that the proof cannot do without. Part of `zone`.
    pub core: Letters,
    /// Every letter of the words.
    pub zone: Letters,
    pub misses: u32,
}

/// A proof that a goal is forced, or `None` if it is refuted.
pub(super) type Verdict = Option<Proof>;

/// With [`SHELF_BLOCKS`], this caps the cache at 6 MB.
const SHELVES: usize = 256;
const SHELF_BLOCKS: usize = 16;

/// Up to 64 proofs, indexed so that one operation tests them all for a letter.
#[derive(Clone)]
struct Block {
    /// A bit for each place that holds no proof yet.
    vacant: u64,
    /// For each letter, a bit for each proof that has it in its zone.
    users: [u64; MAX_LETTERS],
    /// The core and the zone of each proof.
    proofs: [[Letters; 2]; 64],
}

/// The latest proofs for one board and number of misses, oldest first.
#[derive(Clone, Default)]
struct Shelf {
    key: u64,
    blocks: Vec<Block>,
}

/// Recent proofs by their board. One serves every position with that board whose missed letters
/// lie outside its zone, since all its words are still candidates there.
pub(super) struct RecentProofs {
    shelves: Vec<Shelf>,
}

impl RecentProofs {
    pub fn new() -> Self {
        Self { shelves: vec![Shelf::default(); SHELVES] }
    }

    /// A proof of `misses` for `board` that uses none of the `missed` letters.
    pub fn find(&self, board: u64, missed: Letters, misses: u32) -> Option<Proof> {
        let key = board.wrapping_add(u64::from(misses));
        let shelf = &self.shelves[key as usize % SHELVES];
        if shelf.key != key {
            return None;
        }
        for block in shelf.blocks.iter().rev() {
            let mut unfit = block.vacant;
            for letter in ones(missed) {
                unfit |= block.users[letter];
            }
            if let Some(latest) = (!unfit).checked_ilog2() {
                let [core, zone] = block.proofs[latest as usize];
                return Some(Proof { core, zone, misses });
            }
        }
        None
    }

    pub fn add(&mut self, board: u64, proof: Proof) {
        let key = board.wrapping_add(u64::from(proof.misses));
        let Shelf { key: own_key, blocks } = &mut self.shelves[key as usize % SHELVES];
        if std::mem::replace(own_key, key) != key {
            blocks.clear();
        }
        if blocks.last().is_none_or(|block| block.vacant == 0) {
            if blocks.len() == SHELF_BLOCKS {
                blocks.drain(..SHELF_BLOCKS / 4);
            }
            blocks.push(Block { vacant: !0, users: [0; MAX_LETTERS], proofs: [[0; 2]; 64] });
        }
        let Some(block) = blocks.last_mut() else { return };
        let place = block.vacant.trailing_zeros();
        block.vacant <<= 1;
        block.proofs[place as usize] = [proof.core, proof.zone];
        for letter in ones(proof.zone) {
            block.users[letter] |= 1 << place;
        }
    }
}
