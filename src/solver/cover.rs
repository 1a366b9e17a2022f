//! Covers: sets of letters of which every word has one.
//!
//! An opponent who says "no" for as long as it can concedes a hit only once the guesses cover all the
//! words. So where no `n` letters are a cover, it forces `n` misses. The order of the guesses plays
//! no part in that, which lets a few hundred steps here stand for millions in the search.

use super::proof::{Letters, Proof};
use super::tally::Tally;

/// The work after which a search for a cover gives up, so that it ends within a slice or two.
const PATIENCE: u64 = 1 << 20;
/// The work that a step counts for, besides its words.
const STEP_WORK: u64 = 16;
const REMEMBERED: usize = 32;

/// The search for covers.
#[derive(Default)]
pub(super) struct Covers {
    /// A stack of the words still to be covered, each as the letters that may yet cover it.
    words: Vec<Letters>,
    tally: Tally,
    /// The latest covers, each with the board whose words it covers. Most sets have a cover, and
    /// most often it is one of these.
    latest: [(u64, Letters); REMEMBERED],
    found: usize,
    /// The letters that the current search has relied on.
    zone: Letters,
    work: u64,
}

impl Covers {
    /// Whether one of the latest covers serves for `board` with at most `most` letters besides the
    /// `missed` ones.
    pub fn knows(&self, board: u64, missed: Letters, most: u32) -> bool {
        self.latest
            .iter()
            .any(|&(own, cover)| own == board && (cover & !missed).count_ones() <= most)
    }

    /// Notes a cover of all the words that fit `board`.
    pub fn remember(&mut self, board: u64, cover: Letters) {
        self.latest[self.found % REMEMBERED] = (board, cover);
        self.found = self.found.wrapping_add(1);
    }

    /// At most `most` letters that cover the `words`, none of them `shown`, or else the proof that
    /// the words force that many misses; and the work. A search that gives up names every letter.
    pub fn find(
        &mut self,
        words: impl Iterator<Item = Letters>,
        shown: Letters,
        most: u32,
    ) -> (Result<Letters, Proof>, u64) {
        self.words.clear();
        self.words.extend(words.map(|letters| letters & !shown));
        (self.zone, self.work) = (shown, 0);
        let cover = self.cover(0, self.words.len(), most);
        // Ruling a letter out shortens a cover by one at most, so the proof needs no hidden letter.
        (cover.ok_or(Proof { core: shown, zone: self.zone, misses: most }), self.work)
    }

    /// A cover of the words from `start` to `end`, which it uses up. Out of patience, it gives every
    /// letter.
    fn cover(&mut self, start: usize, end: usize, most: u32) -> Option<Letters> {
        let count = end - start;
        if count == 0 {
            return Some(0);
        }
        // Each round tries a cover with some letters, and then strikes them from the words.
        loop {
            self.work += 2 * count as u64 + STEP_WORK;
            if self.work > PATIENCE {
                return Some(!0);
            }
            if self.words.len() < end + count {
                self.words.resize(end + count, 0);
            }
            let (used, room) = self.words.split_at_mut(end);
            let words = &mut used[start..];
            // Words that share no letter need one each, and a word with one letter left needs that.
            let (mut apart, mut apart_letters, mut needed) = (0, 0, 0);
            for &word in words.iter() {
                let is_apart = word & apart_letters == 0;
                apart += u32::from(is_apart);
                apart_letters |= if is_apart { word } else { 0 };
                needed |= if word & word.wrapping_sub(1) == 0 { word } else { 0 };
            }
            if apart > most {
                self.zone |= apart_letters;
                return None;
            }
            let tried = if needed != 0 {
                needed
            } else {
                self.tally.reset(count);
                self.tally.add_all(words);
                1 << self.tally.highest(apart_letters)
            };
            self.zone |= tried;
            let left = most.checked_sub(tried.count_ones())?;
            let mut kept = 0;
            for word in words {
                room[kept] = *word;
                kept += usize::from(*word & tried == 0);
                *word &= !tried;
            }
            if let Some(rest) = self.cover(end, end + kept, left) {
                return Some(tried | rest);
            }
            if needed != 0 {
                return None;
            }
        }
    }
}
