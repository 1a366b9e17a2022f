//! The opponents: each is a way to choose one family, and a rule for whole words.
//!
//! None keeps any state. An answer follows from the seed and the position alone, so undo and resume
//! need only the moves.

mod dodger;
mod greedy;
mod honest;
mod kind;
mod perfect;
mod sly;

use crate::Error;
use crate::family::Split;
use crate::random::{Random, mix};
use crate::solver::{Answer, Position};
use crate::words::{Letter, WordId};
use crate::work::Pace;
use serde::{Serialize, Serializer};

/// How the computer answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Picks a word at the start and keeps it.
    Honest,
    /// Says no while it can, then settles on a word.
    Dodger,
    /// Keeps the largest family.
    Greedy,
    /// Keeps a random family, most often a large one.
    Sly,
    /// Keeps the family that forces the most misses.
    Perfect,
    /// Cheats for the player.
    Kind,
}

/// All that an opponent knows when it has to answer.
pub(crate) struct Situation<'a> {
    pub position: Position<'a>,
    pub seed: u32,
    /// The number of guesses answered so far.
    pub turn: u32,
    pub lives_left: u32,
    /// Whether any of them was a hit.
    pub conceded: bool,
}

impl Situation<'_> {
    /// A random candidate: the first in an order that the seed fixes. It stays the same for as long
    /// as it remains a candidate, so answering by it is the same as keeping a secret word.
    pub fn favourite(&self) -> WordId {
        let salt = Random::new(self.seed, u32::MAX).bits();
        let candidates = self.position.candidates.iter().copied();
        candidates.min_by_key(|&id| mix(salt ^ u64::from(id))).unwrap_or_default()
    }
}

impl Opponent {
    /// Every opponent, gentlest first.
    pub const ALL: [Self; 6] =
        [Self::Kind, Self::Honest, Self::Dodger, Self::Sly, Self::Greedy, Self::Perfect];

    /// Its name in options, flags and records.
    pub fn name(self) -> &'static str {
        match self {
            Self::Honest => "honest",
            Self::Dodger => "dodger",
            Self::Greedy => "greedy",
            Self::Sly => "sly",
            Self::Perfect => "perfect",
            Self::Kind => "kind",
        }
    }

    /// The lives that it gives when none are asked for; `None` for par + 1.
    pub fn default_lives(self) -> Option<u32> {
        match self {
            Self::Honest | Self::Kind => Some(6),
            Self::Dodger | Self::Greedy | Self::Sly => Some(10),
            Self::Perfect => None,
        }
    }

    /// Whether it answers by one word from now on, given whether it has `conceded` a hit.
    pub(crate) fn has_settled(self, conceded: bool) -> bool {
        self == Self::Honest || (self == Self::Dodger && conceded)
    }

    /// Chooses one of the families of `split`, which `letter` made.
    pub(crate) async fn answer(
        self,
        situation: &Situation<'_>,
        letter: Letter,
        split: &Split<'_>,
        pace: &Pace,
    ) -> Answer {
        let pattern = match self {
            Self::Perfect => return perfect::answer(situation, split, pace).await,
            Self::Dodger if !self.has_settled(situation.conceded) => {
                dodger::answer(situation, letter, split)
            }
            Self::Honest | Self::Dodger => honest::answer(situation, letter),
            Self::Greedy => greedy::answer(split),
            Self::Sly => sly::answer(situation, split),
            Self::Kind => kind::answer(split),
        };
        Answer { pattern, exact: true }
    }

    /// Whether it admits that the candidate `word` is the word.
    pub(crate) fn admits(self, situation: &Situation<'_>, word: WordId) -> bool {
        if self.has_settled(situation.conceded) {
            word == situation.favourite()
        } else {
            self == Self::Kind || situation.position.candidates.len() == 1
        }
    }
}

impl std::str::FromStr for Opponent {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|opponent| opponent.name() == name);
        found.ok_or_else(|| Error::unknown_name("opponent", name, &Self::ALL.map(Self::name)))
    }
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
