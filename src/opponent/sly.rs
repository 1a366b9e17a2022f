//! Keeps a random family, weighted by the square of its size. It is nearly as hard as the greedy
//! opponent, but does not end on the same few words against a player who always opens alike.

use super::Situation;
use crate::family::Split;
use crate::random::Random;
use crate::words::Pattern;

pub(super) fn answer(situation: &Situation<'_>, split: &Split<'_>) -> Pattern {
    let families = split.families();
    let weights: Vec<u64> = families.iter().map(|family| u64::from(family.size).pow(2)).collect();
    // Stream 0 chooses the length and the layout.
    let drawn = Random::new(situation.seed, situation.turn + 1).weighted(&weights);
    families[drawn.unwrap_or(0)].pattern
}
