//! One game after another: what the next one is dealt from, and how to deal this one again.

use super::{Game, Options};
use serde::Serialize;

/// Whose list a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It came with the program.
    Shipped,
    /// It is a category that came with the program.
    Category,
    /// It is the player's or a teacher's, and every word of it should come up.
    Own,
}

/// The endings that stay out of a shipped list: too many to learn by heart, and too few to thin it.
const REMEMBERED: usize = 100;

/// The options in which one game of a series differs from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Deal {
    /// As in [`Options`].
    pub seed: u32,
    /// As in [`Options`].
    pub used: Vec<String>,
    /// The length, where `used` has been cut down to it.
    pub length: Option<u32>,
}

impl Game {
    /// The game after this one: the next seed, without the words that earlier games ended on.
    pub fn next(&self, origin: Origin) -> Deal {
        let mut used = self.start.used.clone();
        used.extend(self.word());
        if origin == Origin::Shipped {
            used.drain(..used.len().saturating_sub(REMEMBERED));
        }
        Deal { seed: self.start.seed.wrapping_add(1), used, length: None }
    }

    /// This game from its start, for someone else. It names only the used words that bear on it.
    pub fn rematch(&self) -> Deal {
        let (all, length) = (&self.start.used, self.pool().length());
        let bears = |word: &&String| self.list().cells(word).is_ok_and(|own| own.len() == length);
        Deal {
            seed: self.start.seed,
            used: all.iter().filter(bears).cloned().collect(),
            length: (!all.is_empty()).then_some(length as u32),
        }
    }
}

impl Options {
    /// The same options, for another deal.
    pub fn dealing(self, deal: Deal) -> Self {
        Self { seed: Some(deal.seed), used: deal.used, length: deal.length.or(self.length), ..self }
    }
}
