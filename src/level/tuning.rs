//! How the levels are tuned, in each language and in a category. `build.rs` takes the figures from
//! `www/words/catalogue.json`.

use crate::solver::book;
use crate::{Opponent, WordList};

/// For each level that is tuned, its spare lives at each length from its least.
pub(crate) struct Tuning {
    child: [u8; 3],
    easy: [u8; 3],
    normal: [u8; 4],
    hard: [u8; 3],
    /// Where the normal level has no spare lives to take away, the hard one needs a harder opponent.
    hard_opponent: Opponent,
}

const TUNINGS: &[(&str, Tuning)] = &include!(concat!(env!("OUT_DIR"), "/tunings.rs"));
const CATEGORY_SPARE: &[(&str, u32)] = &include!(concat!(env!("OUT_DIR"), "/category_spare.rs"));

impl Tuning {
    /// That of the catalogue's first language, English, which also serves any list of one's own.
    pub const USUAL: &'static Self = &TUNINGS[0].1;

    /// That of the list's language, if the book knows the list as a shipped one.
    pub fn of(list: &WordList) -> &'static Self {
        let shipped = list.alphabet().language().filter(|_| list.pools().iter().all(book::has));
        Self::named(shipped.unwrap_or_default())
    }

    pub fn named(tag: &str) -> &'static Self {
        TUNINGS.iter().find(|own| own.0 == tag).map_or(Self::USUAL, |own| &own.1)
    }

    /// The opponent of a level, if that depends on the language.
    pub fn opponent(&self, level: &str) -> Option<Opponent> {
        (level == "hard").then_some(self.hard_opponent)
    }

    /// The spare lives of a level at its `nth` length. A level that is not tuned has none.
    pub fn spare(&self, level: &str, nth: usize) -> u32 {
        u32::from(match level {
            "child" => self.child[nth],
            "easy" => self.easy[nth],
            "normal" => self.normal[nth],
            "hard" => self.hard[nth],
            _ => 0,
        })
    }
}

/// The spare lives of a level in a category, unless its lives are fixed.
pub(crate) fn category_spare(level: &str) -> Option<u32> {
    CATEGORY_SPARE.iter().find(|own| own.0 == level).map(|own| own.1)
}
