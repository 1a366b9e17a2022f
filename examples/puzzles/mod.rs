//! What the makers of the two tables of puzzles share: half-played positions on a frozen word list.

use evil_hangman::catalogue::Language;
use evil_hangman::random::Random;
use evil_hangman::words::Letter;
use evil_hangman::{Error, Game, Opponent, Options, WordList, solver, work};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The places that are still hidden, and the letters that were missed, in a position that is easy to take in.
const HIDDEN: RangeInclusive<usize> = 1..=4;
const MISSED: RangeInclusive<usize> = 1..=6;
/// The letters of English, commonest first.
const ENGLISH: &str = "eariotnslcudpmhgbfywkvxzjq";

/// A language's frozen words, and its letters from the commonest down.
pub struct Words {
    pub list: Rc<WordList>,
    letters: Vec<char>,
}

impl Words {
    pub fn read(tag: &str, path: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let list = Rc::new(Language::named(tag)?.read(&std::fs::read_to_string(path)?)?);
        let letters = if tag == "en" { ENGLISH.chars().collect() } else { commonest_first(&list) };
        Ok(Self { list, letters })
    }

    /// An honest game, played with mostly common letters until it has at most so many candidates.
    pub fn part_played(&self, seed: u32, candidates: usize) -> Result<Game, Error> {
        let options = Options {
            opponent: Some(Opponent::Honest),
            lives: Some(26),
            seed: Some(seed),
            ..Options::default()
        };
        let mut game = Game::new(self.list.clone(), &options)?;
        let (mut random, mut letters) = (Random::new(seed, 1), self.letters.clone());
        while game.candidates().len() > candidates {
            let rank = random.below(letters.len().min(9) as u64);
            game.guess(&letters.remove(rank as usize).to_string());
        }
        Ok(game)
    }
}

/// The letters of a list, by how often they stand in it.
fn commonest_first(list: &WordList) -> Vec<char> {
    let uses = |letter: &Letter| {
        let cells = list.pools().iter().flat_map(|pool| pool.ids().flat_map(|id| pool.word(id)));
        cells.filter(|&&cell| cell == letter.0).count()
    };
    let mut letters: Vec<_> = list.alphabet().letters().collect();
    letters.sort_by_cached_key(|letter| std::cmp::Reverse(uses(letter)));
    letters.iter().filter_map(|letter| list.alphabet().show(&[letter.0]).pop()).collect()
}

pub fn candidates(game: &Game) -> Vec<String> {
    game.candidates().iter().map(|&id| game.list().spelling(game.pool(), id)).collect()
}

/// A position as the solver has proven it.
pub struct Position {
    pub board: String,
    pub missed: String,
    pub par: u32,
    /// For each letter that is worth a guess: the candidates that have it, and the misses that it leads to.
    pub letters: Vec<(usize, u32)>,
}

impl Position {
    /// `None` unless the position is easy to take in.
    pub fn of(game: &Game) -> Option<Self> {
        let view = game.view();
        let missed: String =
            view.guesses.iter().filter(|made| !made.hit).map(|made| made.guess.as_str()).collect();
        let hidden = view.pattern.matches('*').count();
        let is_readable = HIDDEN.contains(&hidden)
            && game.board().len() - hidden >= 2
            && MISSED.contains(&missed.chars().count());
        is_readable.then_some(())?;
        let weigh = |letter: Letter| {
            let holders =
                game.candidates().iter().filter(|&&id| game.pool().word(id).contains(&letter.0));
            let holders = Some(holders.count()).filter(|&count| count > 0)?;
            let cost = work::finish(async |pace| solver::cost(game.position(), letter, pace).await);
            Some((holders, cost.misses))
        };
        let untried = game.list().alphabet().letters().filter(|own| !game.board().contains(&own.0));
        let par = work::finish(async |pace| solver::par(game.position(), pace).await).misses;
        Some(Self {
            board: view.pattern,
            missed,
            par,
            letters: untried.filter_map(weigh).collect(),
        })
    }

    pub fn best_letters(&self) -> usize {
        self.letters.iter().filter(|&&(_, cost)| cost == self.par).count()
    }

    /// Its line in a table: the board, the letters already missed, par and the lives.
    pub fn line(&self, spare: u32) -> String {
        format!("{} {} {} {}", self.board, self.missed, self.par, self.par + 1 + spare)
    }
}
