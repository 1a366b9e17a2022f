//! Teams guess in turn, and each letter that a guess uncovers is a point.

use crate::{Error, Game, problems};
use serde::Serialize;

/// The teams of a round, as they stood when its last game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Teams {
    scores: Vec<u32>,
    /// Who guesses next, from 0.
    turn: u32,
    /// The guesses of the present game that were made before there were teams.
    before: u32,
}

/// The teams as the class sees them. Each is named by its place in `scores`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Scoreboard {
    /// The points of each.
    pub scores: Vec<u32>,
    /// Who guesses next.
    pub turn: u32,
    /// Those with the most points, once the round is over.
    pub winners: Vec<u32>,
}

impl Teams {
    /// The fewest teams that can play.
    pub const FEWEST: u32 = 2;
    /// The most.
    pub const MOST: u32 = 4;

    pub(super) fn new(count: u32, game: Option<&Game>) -> Result<Self, Error> {
        Self::check(count)?;
        let before = game.map_or(0, |game| game.uncovered().count() as u32);
        Ok(Self { scores: vec![0; count as usize], turn: 0, before })
    }

    /// Teams from the fields that they serialise to.
    pub fn from_parts(scores: Vec<u32>, turn: u32, before: u32) -> Result<Self, Error> {
        Self::check(scores.len() as u32)?;
        Ok(Self { turn: turn % scores.len() as u32, scores, before })
    }

    fn check(count: u32) -> Result<(), Error> {
        if (Self::FEWEST..=Self::MOST).contains(&count) {
            return Ok(());
        }
        Err(problems::OUT_OF_RANGE.with(&[
            ("name", &"teams"),
            ("least", &Self::FEWEST),
            ("most", &Self::MOST),
            ("value", &count),
        ]))
    }

    pub(super) fn afresh(&self) -> Self {
        Self { scores: vec![0; self.scores.len()], turn: 0, before: 0 }
    }

    pub(super) fn score(&mut self, game: &Game) {
        for letters in game.uncovered().skip(std::mem::take(&mut self.before) as usize) {
            let score = &mut self.scores[self.turn as usize];
            *score = score.saturating_add(letters);
            self.turn = (self.turn + 1) % self.scores.len() as u32;
        }
    }

    pub(super) fn board(&self, game: Option<&Game>, over: bool) -> Scoreboard {
        let mut now = self.clone();
        game.into_iter().for_each(|game| now.score(game));
        let Self { scores, turn, .. } = now;
        let best = scores.iter().max().filter(|_| over);
        let winners = (0..).zip(&scores).filter(|&(_, score)| Some(score) == best);
        Scoreboard { winners: winners.map(|(team, _)| team).collect(), scores, turn }
    }
}
