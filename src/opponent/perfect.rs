//! Keeps the family that forces the most misses on a perfect player.

use super::Situation;
use crate::family::Split;
use crate::solver::{self, Answer};
use crate::work::Pace;

pub(super) async fn answer(situation: &Situation<'_>, split: &Split<'_>, pace: &Pace) -> Answer {
    solver::choose(situation.position.pool, split, situation.lives_left, pace).await
}
