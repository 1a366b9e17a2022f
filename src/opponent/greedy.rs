//! Keeps the largest family.

use crate::family::Split;
use crate::words::Pattern;

pub(super) fn answer(split: &Split<'_>) -> Pattern {
    split.families()[0].pattern
}
