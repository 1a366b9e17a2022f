//! A counter for each of 64 letters, all updated at once.

use super::proof::Letters;

const PLANES: usize = 32;

/// Plane `n` holds bit `n` of every letter's count.
#[derive(Clone, Default)]
pub(super) struct Tally {
    planes: [Letters; PLANES],
    height: usize,
}

/// Adds three bits for each letter, giving the low and the high bit of the sum.
#[inline(always)]
fn add_three(a: Letters, b: Letters, c: Letters) -> (Letters, Letters) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

impl Tally {
    /// Starts again from 0, with room for counts up to `most`.
    pub fn reset(&mut self, most: usize) {
        self.height = (most.max(4).ilog2() as usize + 1).min(PLANES);
        self.planes[..self.height].fill(0);
    }

    /// Adds two to the power `plane` to the count of each of `letters`.
    #[inline(always)]
    pub fn add(&mut self, mut letters: Letters, plane: usize) {
        for bits in &mut self.planes[plane..self.height] {
            (*bits, letters) = (*bits ^ letters, *bits & letters);
        }
    }

    /// Adds one for each letter of each set. Four sets cost little more than one.
    pub fn add_all(&mut self, sets: &[Letters]) {
        let (quartets, rest) = sets.as_chunks();
        for &[a, b, c, d] in quartets {
            let (ones, first_twos) = add_three(self.planes[0], a, b);
            let (ones, second_twos) = add_three(ones, c, d);
            let (twos, fours) = add_three(self.planes[1], first_twos, second_twos);
            (self.planes[0], self.planes[1]) = (ones, twos);
            self.add(fours, 2);
        }
        for &letters in rest {
            self.add(letters, 0);
        }
    }

    /// The cell of the first of `among`, which is not empty, with the highest count.
    pub fn highest(&self, mut among: Letters) -> u8 {
        for plane in self.planes[..self.height].iter().rev() {
            if among & plane != 0 {
                among &= plane;
            }
        }
        among.trailing_zeros() as u8
    }
}
