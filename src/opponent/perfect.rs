//! Keeps the family that forces the most misses on a perfect player.

use super::Situation;
use crate::solver::{self, Answer};
use crate::words::Letter;
use crate::work::Pace;

pub(super) async fn answer(situation: &Situation<'_>, letter: Letter, pace: &Pace) -> Answer {
    solver::answer(situation.position, letter, situation.lives_left, pace).await
}
