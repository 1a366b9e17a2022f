//! Cheats for the player: keeps the largest hit family, if there is one.

use crate::family::Split;
use crate::words::Pattern;

pub(super) fn answer(split: &Split<'_>) -> Pattern {
    let mut patterns = split.families().iter().map(|family| family.pattern);
    patterns.find(|pattern| pattern.is_hit()).unwrap_or(Pattern::MISS)
}
