//! Boards with two hidden places, which are settled without trying the guesses in every order.
//!
//! Each word is then an edge between two letters, and a hit leaves one rhyme: the neighbours of the
//! letter on one side. Guessing a letter risks a miss for each earlier guess and for all but one of
//! its other neighbours, so more earlier guesses never make it safer. Given the letters of a cover,
//! any that is safe as the last guess may therefore be last, and only the covers need a search.

use super::proof::{Letters, Proof, Verdict, ones};
use crate::words::{Cell, MAX_LETTERS};

/// The work after which it gives up, so that it ends within a slice.
const PATIENCE: u64 = 1 << 18;

struct Graph {
    /// For each letter, those that follow it and those that come before it.
    neighbours: [[Letters; 2]; MAX_LETTERS],
    /// What the opponent is to force, and the letters that the search has relied on.
    proof: Proof,
    work: u64,
}

/// Whether words that have these two hidden letters force `goal` misses, or `None` if it gives up;
/// and the work.
pub(super) fn settle(
    words: impl Iterator<Item = [Cell; 2]>,
    shown: Letters,
    goal: u32,
) -> (Option<Verdict>, u64) {
    let proof = Proof { core: shown, zone: shown, misses: goal };
    let mut graph = Graph { neighbours: [[0; 2]; MAX_LETTERS], proof, work: 0 };
    let (mut doubled, mut letters) = (0, 0);
    for word in words {
        let [first, second] = word.map(usize::from);
        graph.work += 1;
        if first == second {
            doubled |= 1 << first;
        } else {
            graph.neighbours[first][0] |= 1 << second;
            graph.neighbours[second][1] |= 1 << first;
            letters |= 1 << first | 1 << second;
        }
    }
    let refuted = graph.has_safe_cover(doubled, letters & !doubled);
    ((graph.work <= PATIENCE).then_some((!refuted).then_some(graph.proof)), graph.work)
}

impl Graph {
    /// Whether the `taken` letters and some of the `open` ones make a cover that can be guessed
    /// safely. Every edge that is not between two open letters has a taken one.
    fn has_safe_cover(&mut self, mut taken: Letters, mut open: Letters) -> bool {
        while self.work <= PATIENCE {
            self.proof.zone |= taken;
            let Some(spare) = self.proof.misses.checked_sub(taken.count_ones()) else { break };
            let (mut ends, mut busiest, mut degree, mut partners, mut linked) = (0, 0, 0, 0, 0);
            for letter in ones(open) {
                let [after, before] = self.neighbours[letter];
                let own = (after | before) & open;
                let count = own.count_ones();
                if count >= degree {
                    (busiest, degree, partners) = (1 << letter, count, own);
                }
                (ends, linked) = (ends + count, linked | own);
                self.work += 1;
            }
            if ends > 2 * degree * spare {
                self.proof.zone |= linked;
                break;
            }
            if !self.has_safe_order(taken) {
                break;
            }
            open = linked & !busiest;
            if linked == 0 || self.has_safe_cover(taken | busiest, open) {
                return true;
            }
            (taken, open) = (taken | partners, open & !partners);
        }
        false
    }

    /// Whether the letters can be guessed in an order in which no hit reaches the goal.
    fn has_safe_order(&mut self, mut letters: Letters) -> bool {
        while letters != 0 {
            let (mut too_late, mut zone) = (0, 0);
            for letter in ones(letters) {
                for rhyme in self.neighbours[letter] {
                    let forced = (letters ^ 1 << letter | rhyme).count_ones() > self.proof.misses;
                    too_late |= u64::from(forced) << letter;
                    zone |= if forced { rhyme } else { 0 };
                }
                self.work += 1;
            }
            if too_late == letters {
                self.proof.core |= letters;
                self.proof.zone |= zone;
                return false;
            }
            letters = too_late;
        }
        true
    }
}
