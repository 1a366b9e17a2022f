//! The levels: ready-made settings, from a child's game to the hardest that can be won. Their spare
//! lives come from `hangman arena`; see `docs/levels.md`.

use crate::{Error, Opponent};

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
    /// Who answers.
    pub opponent: Opponent,
    /// The least length.
    pub min_length: u32,
    /// The lives at each length from `min_length` up. Never empty.
    lives: &'static [Lives],
}

use Lives::{Fixed, Spare};

impl Level {
    /// The levels, easiest first, and then the classic game.
    pub const ALL: [&'static Self; 6] = [
        &Self {
            name: "child",
            list: "easy",
            opponent: Opponent::Kind,
            min_length: 4,
            lives: &[Spare(1), Spare(3), Spare(6)],
        },
        &Self {
            name: "easy",
            list: "easy",
            opponent: Opponent::Sly,
            min_length: 5,
            lives: &[Spare(4), Spare(6), Spare(6)],
        },
        Self::DEFAULT,
        &Self {
            name: "hard",
            list: "standard",
            opponent: Opponent::Sly,
            min_length: 7,
            lives: &[Spare(0), Spare(1), Spare(1)],
        },
        &Self {
            name: "master",
            list: "standard",
            opponent: Opponent::Perfect,
            min_length: 6,
            lives: &[Spare(0); 4],
        },
        &Self {
            name: "classic",
            list: "standard",
            opponent: Opponent::Honest,
            min_length: 6,
            lives: &[Fixed(6); 4],
        },
    ];

    /// The game that the page opens with.
    pub const DEFAULT: &'static Self = &Self {
        name: "normal",
        list: "standard",
        opponent: Opponent::Sly,
        min_length: 6,
        lives: &[Spare(0), Spare(2), Spare(3), Spare(3)],
    };

    /// The level of that name.
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let found = Self::ALL.into_iter().find(|level| level.name == name);
        found.ok_or_else(|| Error::unknown_name("level", name, &Self::ALL.map(|level| level.name)))
    }

    /// The greatest length.
    pub fn max_length(&self) -> u32 {
        self.min_length + self.lives.len() as u32 - 1
    }

    /// The lives for words of this length, or of the level's nearest length.
    pub fn lives(&self, length: u32) -> Lives {
        self.lives[(length.clamp(self.min_length, self.max_length()) - self.min_length) as usize]
    }
}
