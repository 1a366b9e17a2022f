//! Proofs that the opponent forces a number of misses, and a cache of the latest ones.

use crate::random::mix;

/// A set of letters: bit `n` stands for the letter with cell `n`.
pub(super) type Letters = u64;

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

const SHELVES: usize = 256;
const SHELF_SIZE: usize = 32;

/// The latest proofs for one board and number of misses.
#[derive(Clone, Default)]
struct Shelf {
    key: u64,
    oldest: usize,
    zones: Vec<Letters>,
    cores: Vec<Letters>,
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
        let key = mix(board ^ u64::from(misses));
        let shelf = &self.shelves[key as usize % SHELVES];
        if shelf.key != key {
            return None;
        }
        let index = shelf.zones.iter().position(|zone| zone & missed == 0)?;
        Some(Proof { core: shelf.cores[index], zone: shelf.zones[index], misses })
    }

    pub fn add(&mut self, board: u64, proof: Proof) {
        let key = mix(board ^ u64::from(proof.misses));
        let shelf = &mut self.shelves[key as usize % SHELVES];
        if shelf.key != key {
            shelf.key = key;
            shelf.zones.clear();
            shelf.cores.clear();
        }
        if shelf.zones.len() < SHELF_SIZE {
            shelf.zones.push(proof.zone);
            shelf.cores.push(proof.core);
        } else {
            (shelf.zones[shelf.oldest], shelf.cores[shelf.oldest]) = (proof.zone, proof.core);
            shelf.oldest = (shelf.oldest + 1) % SHELF_SIZE;
        }
    }
}
