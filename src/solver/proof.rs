//! Proofs that the opponent forces a number of misses.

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
