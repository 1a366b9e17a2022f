//! Players for the arena. Each uses only what a person could see, and guesses only letters.

use crate::random::{Random, mix};
use crate::words::{HIDDEN, Letter, MAX_LETTERS, Pool, WordId};
use crate::{Game, WordList, solver, work};
use std::collections::HashMap;

/// A way of guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// The list's letters from the commonest down, whatever the board shows.
    Fixed,
    /// A model of a person, who knows part of the list and recalls little until much is shown.
    Human,
    /// The letter that most candidates have.
    Commonest,
    /// A best letter.
    Perfect,
}

impl Bot {
    /// Every bot, weakest first.
    pub const ALL: [Self; 4] = [Self::Fixed, Self::Human, Self::Commonest, Self::Perfect];

    /// Its name in flags and tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed => "fixed",
            Self::Human => "human",
            Self::Commonest => "commonest",
            Self::Perfect => "perfect",
        }
    }
}

/// The share of the list that the human-like bot knows.
const KNOWN_PERCENT: u64 = 75;
/// The most words that it holds in mind at once.
const WORDS_IN_MIND: usize = 4;
/// How often it guesses by habit although it has words in mind.
const SLIP_PERCENT: u64 = 10;
/// How much more it likes a vowel while the board shows none.
const VOWEL_PULL: u64 = 6;

const VOWELS: &str = "aeiouyäöüąęóıаеёиоуыэюя";

/// A number for each letter.
type Counts = [u64; MAX_LETTERS];

/// Plays any bot's games on one list.
pub(super) struct Player {
    /// How many of each thousand of the list's words have the letter.
    frequency: Counts,
    vowels: Vec<Letter>,
    /// Best letters by word length and candidates, since many games pass through the same ones.
    best: HashMap<(usize, Vec<WordId>), Option<Letter>>,
}

impl Player {
    /// A player who knows how common the letters of `list` are.
    pub fn new(list: &WordList) -> Self {
        let mut frequency = [0; MAX_LETTERS];
        list.pools().iter().for_each(|pool| count_holders(pool, pool.ids(), &mut frequency));
        let is_vowel = |letter: &Letter| VOWELS.contains(&list.alphabet().show(&[letter.0]));
        Self {
            frequency: frequency.map(|holders| (1000 * holders).div_ceil(list.count() as u64)),
            vowels: list.alphabet().letters().filter(is_vowel).collect(),
            best: HashMap::new(),
        }
    }

    /// Plays a game to its end. `seed` fixes the human-like bot's vocabulary and luck.
    pub fn play(&mut self, bot: Bot, game: &mut Game, seed: u32) {
        // The game itself draws on the lowest streams and the highest.
        let mut random = Random::new(seed, 1 << 31);
        let vocabulary = random.bits();
        let mut untried: Vec<Letter> = game.list().alphabet().letters().collect();
        while game.status() == crate::Status::Playing {
            let holders = |words: &[WordId]| {
                let mut counts = [0; MAX_LETTERS];
                count_holders(game.pool(), words.iter().copied(), &mut counts);
                counts
            };
            let letter = match bot {
                Bot::Fixed => self.commonest(&untried, &self.frequency),
                Bot::Commonest => self.commonest(&untried, &holders(game.candidates())),
                Bot::Perfect => self
                    .best_letter(game)
                    .unwrap_or_else(|| self.commonest(&untried, &holders(game.candidates()))),
                Bot::Human => {
                    let in_mind = recall(game, vocabulary, &mut random);
                    if in_mind.is_empty() || random.below(100) < SLIP_PERCENT {
                        self.by_habit(game, &untried, &mut random)
                    } else {
                        self.commonest(&untried, &holders(&in_mind))
                    }
                }
            };
            untried.retain(|&other| other != letter);
            game.guess(&game.list().alphabet().show(&[letter.0]));
        }
    }

    /// The first of `letters` with the highest count. Ties go to the commoner in the list.
    fn commonest(&self, letters: &[Letter], counts: &Counts) -> Letter {
        let rank = |letter: &&Letter| [counts, &self.frequency].map(|of| of[usize::from(letter.0)]);
        *letters.iter().rev().max_by_key(rank).expect("a game that is on has a letter to try")
    }

    /// `None` with one candidate left.
    fn best_letter(&mut self, game: &Game) -> Option<Letter> {
        let search = async |pace: &_| solver::hint(game.position(), pace).await;
        let key = (game.pool().length(), game.candidates().to_vec());
        *self.best.entry(key).or_insert_with(|| work::finish(search).letter)
    }

    /// A random letter, weighted by the cube of its frequency, and most often a vowel at first.
    fn by_habit(&self, game: &Game, letters: &[Letter], random: &mut Random) -> Letter {
        let needs_vowel = !self.vowels.iter().any(|vowel| game.board().contains(&vowel.0));
        let weight = |letter: &Letter| {
            let pull = if needs_vowel && self.vowels.contains(letter) { VOWEL_PULL } else { 1 };
            pull * self.frequency[usize::from(letter.0)].pow(3)
        };
        letters[random.weighted(&letters.iter().map(weight).collect::<Vec<_>>()).unwrap_or(0)]
    }
}

/// Adds one to each letter's count for each of `words` that has it.
fn count_holders(pool: &Pool, words: impl Iterator<Item = WordId>, counts: &mut Counts) {
    for word in words.map(|id| pool.word(id)) {
        for (place, &cell) in word.iter().enumerate() {
            if Letter::in_cell(cell).is_some() && !word[..place].contains(&cell) {
                counts[usize::from(cell)] += 1;
            }
        }
    }
}

/// The fitting words that come to a person's mind. A known word does so with the square of the
/// share of the board that is shown: never on an empty board, one time in four on a half-full one.
fn recall(game: &Game, vocabulary: u64, random: &mut Random) -> Vec<WordId> {
    let length = game.board().len() as u64;
    let shown = game.board().iter().filter(|&&cell| cell != HIDDEN).count() as u64;
    let mut words = game.candidates().to_vec();
    words.retain(|&id| {
        mix(vocabulary ^ u64::from(id)) % 100 < KNOWN_PERCENT
            && random.below(length * length) < shown * shown
    });
    while words.len() > WORDS_IN_MIND {
        words.swap_remove(random.below(words.len() as u64) as usize);
    }
    words
}
