//! Seeded randomness whose stream is the same on every platform and in every release.

/// The SplitMix64 generator.
#[derive(Clone, Debug)]
pub struct Random(u64);

/// Scrambles 64 bits, one to one.
pub const fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}

/// A hash of `bytes` that continues from `state`. It tells lists apart; it is not cryptographic.
pub fn hash(state: u64, bytes: &[u8]) -> u64 {
    absorb(mix(state ^ bytes.len() as u64), bytes)
}

/// The body of [`hash`]. Long input can be fed in parts, each but the last a multiple of 8 bytes.
pub(crate) fn absorb(state: u64, bytes: &[u8]) -> u64 {
    bytes.chunks(8).fold(state, |state, chunk| {
        let mut padded = [0; 8];
        padded[..chunk.len()].copy_from_slice(chunk);
        mix(state.wrapping_add(GOLDEN) ^ u64::from_le_bytes(padded))
    })
}

/// 2^64 over the golden ratio: the top bits of a product with it make a good hash.
pub(crate) const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

impl Random {
    /// One of a seed's independent streams. A stream for each decision means that none depends on
    /// how many were made before it, so undo and resume need no generator state.
    pub fn new(seed: u32, stream: u32) -> Self {
        Self(mix(u64::from(seed) << 32 | u64::from(stream)))
    }

    /// The next 64 bits.
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN);
        mix(self.0)
    }

    /// A number from 0 up to but not including `bound`, or 0 if that is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        self.bits() % bound.max(1)
    }

    /// An index into `weights`, as likely as its weight. `None` if they add up to nothing.
    pub fn weighted(&mut self, weights: &[u64]) -> Option<usize> {
        let mut ticket = self.below(weights.iter().sum());
        weights.iter().position(|&weight| {
            let drawn = ticket < weight;
            ticket = ticket.saturating_sub(weight);
            drawn
        })
    }
}
