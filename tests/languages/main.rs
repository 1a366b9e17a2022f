//! Every shipped language: its lists, categories, levels and pages in the book.

mod categories;
mod daily;
mod english_endings;
mod english_levels;
mod english_lists;
mod levels;
mod lists;
mod run;

use evil_hangman::catalogue::Language;
use evil_hangman::{Game, Opponent, Options, WordList};

/// The languages after English, which has tests of its own.
const OTHERS: &[Language] = Language::ALL.split_first().unwrap().1;

/// The word that an honest game on a list of one word shows after some guesses.
fn played(list: WordList, guesses: &[&str]) -> Game {
    let options =
        Options { opponent: Some(Opponent::Honest), lives: Some(9), ..Options::default() };
    let mut game = Game::new(list.into(), &options).unwrap();
    for guess in guesses {
        game.guess(guess);
    }
    game
}

/// A list's keys, in alphabetical order.
fn keys(list: &WordList) -> String {
    list.alphabet().letters().map(|letter| list.alphabet().show(&[letter.0])).collect()
}
