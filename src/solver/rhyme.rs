//! Rhymes: words that differ in one letter only, such as `bill dill fill`.

use super::proof::{Letters, Proof, ones};
use super::word::Word;
use crate::random::mix;
use crate::words::{Letter, MAX_PHRASE, Pool, WordId};
use crate::work::Pace;

/// Pairs are many and prove little, so the search is faster without them.
pub(super) const LEAST_MISSES: u32 = 2;
/// The words looked at in one slice.
const SLICE: usize = 1 << 15;

/// `n` words that force `n - 1` misses. The letter that tells them apart stands nowhere else.
#[derive(Clone, Copy, Default)]
pub(super) struct Rhyme {
    /// The letters that they share.
    pub core: Letters,
    /// The letters that tell them apart, one for each word.
    pub variants: Letters,
    /// A word with the shared letters in their places.
    pub model: WordId,
    pub misses: u32,
}

impl Rhyme {
    pub fn proof(&self) -> Proof {
        Proof { core: self.core, zone: self.core | self.variants, misses: self.misses }
    }
}

/// The words that are alike once the letter at one place is blanked wherever it stands.
#[derive(Clone, Copy, Default)]
struct Group {
    hash: u64,
    variants: Letters,
}

/// Every rhyme among `words` that forces at least [`LEAST_MISSES`].
pub(super) async fn find(pool: &Pool, words: &[Word], pace: &Pace) -> Vec<Rhyme> {
    // A word's hash is a weighted sum of its cells, so blanking a letter is a subtraction.
    let weights: [u64; MAX_PHRASE] = std::array::from_fn(|place| mix(place as u64 + 1) | 1);
    let mut hashes = Vec::with_capacity(words.len());
    let mut groups = vec![Group::default(); words.len()];
    // One more than the index of each group's first word.
    let mut slots = vec![0u32; (2 * words.len()).next_power_of_two()];
    let (mask, mut rhymes, mut looked_at) = (slots.len() - 1, Vec::new(), 0);
    for place in 0..pool.length() {
        slots.fill(0);
        for (index, word) in words.iter().enumerate() {
            looked_at += 1;
            if looked_at % SLICE == 0 {
                pace.pause().await;
            }
            let cells = pool.word(word.id);
            if place == 0 {
                let add = |sum: u64, (&cell, weight): (&u8, &u64)| {
                    sum.wrapping_add(weight.wrapping_mul(u64::from(cell) + 1))
                };
                hashes.push(cells.iter().zip(&weights).fold(0, add));
            }
            groups[index].variants = 0;
            let Some(Letter(cell)) = Letter::in_cell(cells[place]) else { continue };
            let places = pool.pattern(word.id, cell).0;
            if places.trailing_zeros() as usize != place {
                continue;
            }
            let mut hash = hashes[index];
            for blank in ones(places) {
                hash = hash.wrapping_sub(weights[blank].wrapping_mul(u64::from(cell) + 1));
            }
            groups[index].hash = hash;
            let mut slot = mix(hash) as usize & mask;
            while slots[slot] != 0 && groups[slots[slot] as usize - 1].hash != hash {
                slot = (slot + 1) & mask;
            }
            if slots[slot] == 0 {
                slots[slot] = index as u32 + 1;
            }
            groups[slots[slot] as usize - 1].variants |= 1 << cell;
        }
        for (&Group { variants, .. }, word) in groups.iter().zip(words) {
            if variants & variants.wrapping_sub(1) != 0 && variants.count_ones() > LEAST_MISSES {
                let (core, misses) = (word.letters & !variants, variants.count_ones() - 1);
                rhymes.push(Rhyme { core, variants, model: word.id, misses });
            }
        }
    }
    rhymes
}
