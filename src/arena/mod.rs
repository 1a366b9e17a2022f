//! Bots against opponents, to measure how hard a game is.

mod bot;

pub use bot::Bot;
use bot::Player;

use crate::{Error, Game, Options, Status, WordList};
use std::rc::Rc;

/// How a bot fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// The games played.
    pub games: u32,
    /// Those that it won.
    pub wins: u32,
    /// Its misses in all of them.
    pub misses: u32,
    /// Its lives in all of them.
    pub lives: u32,
}

/// A list, and a player who has studied it.
pub struct Arena {
    list: Rc<WordList>,
    player: Player,
}

impl Arena {
    /// An arena for games on this list.
    pub fn new(list: Rc<WordList>) -> Self {
        Self { player: Player::new(&list), list }
    }

    /// Plays `games` games, with seeds counted up from that of `options`, or from 0.
    pub fn play(&mut self, bot: Bot, options: &Options, games: u32) -> Result<Score, Error> {
        let mut score = Score { games, ..Score::default() };
        for seed in (0..games).map(|game| options.seed.unwrap_or(0).wrapping_add(game)) {
            let mut game =
                Game::new(self.list.clone(), &Options { seed: Some(seed), ..options.clone() })?;
            score.lives += game.lives_left();
            self.player.play(bot, &mut game, seed);
            score.wins += u32::from(game.status() == Status::Won);
            score.misses += game.misses();
        }
        Ok(score)
    }
}
