//! The levels: ready-made settings, from a child's game to the hardest that can be won. Their spare
//! lives are in the catalogue; see `docs/levels.md`.

pub(crate) mod tuning;

use crate::{Error, Opponent};
use tuning::Tuning;

/// How a game's lives are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lives {
    /// This many.
    Fixed(u32),
    /// Par + 1 + this many, so that the game can always be won.
    Spare(u32),
}

/// Settings that go together. An option given beside a level overrides that part of it.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// Its name in options, flags and records.
    pub name: &'static str,
    /// The shipped list that it was tuned on.
    pub list: &'static str,
    /// Who answers, unless the catalogue names another for a language.
    pub opponent: Opponent,
    /// The least length.
    pub min_length: u32,
    max_length: u32,
    /// Without them, the lives follow par.
    fixed_lives: Option<u32>,
}

impl Level {
    /// The levels, easiest first, and then the classic game.
    pub const ALL: [&'static Self; 6] = [
        &Self {
            name: "child",
            list: "easy",
            opponent: Opponent::Kind,
            min_length: 4,
            max_length: 6,
            fixed_lives: None,
        },
        &Self {
            name: "easy",
            list: "easy",
            opponent: Opponent::Sly,
            min_length: 5,
            max_length: 7,
            fixed_lives: None,
        },
        Self::DEFAULT,
        &Self {
            name: "hard",
            list: "standard",
            opponent: Opponent::Sly,
            min_length: 7,
            max_length: 9,
            fixed_lives: None,
        },
        &Self {
            name: "master",
            list: "standard",
            opponent: Opponent::Perfect,
            min_length: 6,
            max_length: 9,
            fixed_lives: None,
        },
        &Self {
            name: "classic",
            list: "standard",
            opponent: Opponent::Honest,
            min_length: 6,
            max_length: 9,
            fixed_lives: Some(6),
        },
    ];

    /// The game that the page opens with.
    pub const DEFAULT: &'static Self = &Self {
        name: "normal",
        list: "standard",
        opponent: Opponent::Sly,
        min_length: 6,
        max_length: 9,
        fixed_lives: None,
    };

    /// The level of that name.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let found = Self::ALL.into_iter().find(|level| level.name == name);
        found.ok_or_else(|| Error::unknown_name("level", name, &Self::ALL.map(|level| level.name)))
    }

    /// The greatest length.
    pub fn max_length(&self) -> u32 {
        self.max_length
    }

    /// The lives for English words of this length, or of the level's nearest length.
    pub fn lives(&self, length: u32) -> Lives {
        self.tuned_lives(Tuning::USUAL, length)
    }

    pub(crate) fn tuned_opponent(&self, tuning: &Tuning) -> Opponent {
        tuning.opponent(self.name).unwrap_or(self.opponent)
    }

    pub(crate) fn tuned_lives(&self, tuning: &Tuning, length: u32) -> Lives {
        let nth = length.clamp(self.min_length, self.max_length) - self.min_length;
        self.fixed_lives.map_or(Lives::Spare(tuning.spare(self.name, nth as usize)), Lives::Fixed)
    }
}
