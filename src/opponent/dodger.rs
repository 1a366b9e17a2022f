//! Says no while any candidate lacks the letter. When none does, it settles on a random candidate.

use super::{Situation, honest};
use crate::family::Split;
use crate::words::{Letter, Pattern};

pub(super) fn answer(situation: &Situation<'_>, letter: Letter, split: &Split<'_>) -> Pattern {
    if split.families().iter().all(|family| family.pattern.is_hit()) {
        honest::answer(situation, letter)
    } else {
        Pattern::MISS
    }
}
