//! Picks a random word at the start and keeps it.

use super::Situation;
use crate::words::{Letter, Pattern};

pub(super) fn answer(situation: &Situation<'_>, letter: Letter) -> Pattern {
    situation.position.pool.pattern(situation.favourite(), letter.0)
}
