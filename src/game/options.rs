//! What a caller may ask of a new game.

use crate::level::Lives;
use crate::level::tuning::{Tuning, category_spare};
use crate::words::MAX_PHRASE;
use crate::{Error, Level, Opponent, WordList, problems};
use serde::Serialize;

/// The most lives that a game can have.
pub const MAX_LIVES: u32 = 64;

/// The settings of a new game. Every one may be left out.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Supplies the opponent, the lengths and the lives, where those are left out.
    pub level: Option<&'static Level>,
    /// [`Opponent::Greedy`] by default.
    pub opponent: Option<Opponent>,
    /// Without it, a length is drawn, weighted by its number of words.
    pub length: Option<u32>,
    /// The least length to draw.
    pub min_length: Option<u32>,
    /// The greatest length to draw.
    pub max_length: Option<u32>,
    /// The number of misses that loses.
    pub lives: Option<u32>,
    /// Sets lives to par + 1 + spare, at most [`MAX_LIVES`].
    pub spare: Option<u32>,
    /// The same seed and guesses give the same game. Random by default.
    pub seed: Option<u32>,
    /// Shows a clue where the list has one, and keeps to the words that share it.
    pub clues: bool,
    /// Words to leave out. Once no word of the lengths asked for is left, all are back in.
    pub used: Vec<String>,
    /// Starts part-played from this board, such as `*a**e`.
    pub board: Option<String>,
    /// Starts with these letters ruled out, at no cost in lives.
    pub missed: String,
}

/// Why a list gives a cheat too little room to be worth it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Restraint {
    /// It has few words.
    Short,
    /// A clue leaves few candidates.
    Clues,
}

impl Restraint {
    /// Below this many words, most lengths have only a handful of candidates.
    const SHORT_LIST: usize = 200;

    /// The restraint that a list puts on cheating, if any.
    pub fn of(list: &WordList) -> Option<Self> {
        if list.has_clues() {
            Some(Self::Clues)
        } else {
            (list.count() < Self::SHORT_LIST).then_some(Self::Short)
        }
    }
}

/// What options come to before any word is drawn, for a form to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// The level that supplies what was left out.
    pub level: Option<&'static str>,
    /// Who answers.
    pub opponent: Opponent,
    /// The least length, if there is a bound.
    pub min_length: Option<u32>,
    /// The greatest length, if there is a bound.
    pub max_length: Option<u32>,
    /// The lives; `None` where they follow par, so that the game can be won.
    pub lives: Option<u32>,
}

impl Options {
    /// Fills in what suits a shipped list, unless a level is given: the default level's lengths
    /// and, unless an opponent is given, the rest of that level too.
    pub fn suited_to_shipped(mut self) -> Self {
        if self.level.is_none() && self.opponent.is_none() {
            self.level = Some(Level::DEFAULT);
        } else if self.level.is_none() && self.min_length.or(self.max_length).is_none() {
            self.min_length = Some(Level::DEFAULT.min_length);
            self.max_length = Some(Level::DEFAULT.max_length());
        }
        self
    }

    /// Fills in what suits a shipped category: the default level unless one is given, words of any
    /// length, and lives from par. Its clues are pictures, which only the easiest level shows.
    pub fn suited_to_category(mut self) -> Self {
        let level = *self.level.get_or_insert(Level::DEFAULT);
        self.clues &= level.name == Level::ALL[0].name;
        self.min_length.get_or_insert(1);
        if self.lives.is_none() {
            self.spare = self.spare.or(category_spare(level.name));
        }
        self
    }

    /// Fills in the opponent and the lives that suit someone's own list, unless a level is given.
    /// A list under a [`Restraint`] is played honestly with 8 lives; any other can always be won.
    pub fn suited_to(mut self, list: &WordList) -> Self {
        if self.level.is_none() {
            let restrained = Restraint::of(list).is_some();
            let opponent = *self.opponent.get_or_insert(if restrained {
                Opponent::Honest
            } else {
                Level::DEFAULT.opponent
            });
            if self.lives.or(self.spare).is_none() && opponent != Opponent::Perfect {
                (self.lives, self.spare) =
                    if restrained { (Some(8), None) } else { (None, Some(3)) };
            }
        }
        self
    }

    /// Refuses values that no list could satisfy.
    pub fn check(&self) -> Result<(), Error> {
        let ranges = [("lives", self.lives, 1, MAX_LIVES), ("spare", self.spare, 0, MAX_LIVES - 1)];
        for (name, value, least, most) in ranges {
            if let Some(value) = value.filter(|value| !(least..=most).contains(value)) {
                return Err(problems::OUT_OF_RANGE.with(&[
                    ("name", &name),
                    ("least", &least),
                    ("most", &most),
                    ("value", &value),
                ]));
            }
        }
        if self.lives.is_some() && self.spare.is_some() {
            return Err(problems::LIVES_AND_SPARE.error());
        }
        match (self.min_length, self.max_length) {
            (Some(least), Some(most)) if least > most => {
                Err(problems::CROSSED_LENGTHS.with(&[("least", &least), ("most", &most)]))
            }
            _ => Ok(()),
        }
    }

    /// What the options come to. Without a `list`, it is taken to have the lengths asked for.
    pub fn plan(&self, list: Option<&WordList>) -> Plan {
        let (least, most) =
            self.lengths_among(|length| list.is_none_or(|list| list.pool(length).is_some()));
        let tuning = list.map_or(Tuning::USUAL, Tuning::of);
        Plan {
            level: self.level.map(|level| level.name),
            opponent: self.opponent(tuning),
            min_length: Some(least).filter(|&least| least > 1 || least == most),
            max_length: Some(most).filter(|&most| most != MAX_PHRASE as u32 || least == most),
            lives: match self.lives_at(tuning, least) {
                Lives::Fixed(lives) => Some(lives),
                Lives::Spare(_) => None,
            },
        }
    }

    pub(super) fn opponent(&self, tuning: &Tuning) -> Opponent {
        self.opponent
            .or(self.level.map(|level| level.tuned_opponent(tuning)))
            .unwrap_or(Opponent::Greedy)
    }

    /// The least and greatest length. A level's lengths hold only where the list has one of them.
    pub(crate) fn lengths(&self, list: &WordList) -> (u32, u32) {
        self.lengths_among(|length| list.pool(length).is_some())
    }

    fn lengths_among(&self, has: impl Fn(usize) -> bool) -> (u32, u32) {
        let own = |level: &Level| (level.min_length, level.max_length());
        let offered =
            |&(least, most): &(u32, u32)| (least..=most).any(|length| has(length as usize));
        match (self.length, self.min_length, self.max_length) {
            (Some(length), ..) => (length, length),
            (None, None, None) => {
                self.level.map(own).filter(offered).unwrap_or((1, MAX_PHRASE as u32))
            }
            (None, least, most) => {
                (least.unwrap_or(1), most.unwrap_or(least.unwrap_or(0).max(MAX_PHRASE as u32)))
            }
        }
    }

    pub(super) fn lives_at(&self, tuning: &Tuning, length: u32) -> Lives {
        let given = self.lives.map(Lives::Fixed).or(self.spare.map(Lives::Spare));
        let default = self.opponent(tuning).default_lives().map_or(Lives::Spare(0), Lives::Fixed);
        given.or(self.level.map(|level| level.tuned_lives(tuning, length))).unwrap_or(default)
    }
}
