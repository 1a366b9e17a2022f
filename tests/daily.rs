//! The daily puzzles: frozen, all different, and each one won by perfect play.

use evil_hangman::native::NativeUnicode;
use evil_hangman::{Game, Opponent, Options, Status, WordList, random, work};
use std::collections::HashSet;
use std::rc::Rc;

const WORDS: &str = include_str!("../www/daily/words-1.txt");
const PUZZLES: &str = include_str!("../www/daily/puzzles-1.txt");

/// Each puzzle as the page starts it, with the par that the table claims.
fn puzzles() -> impl Iterator<Item = (Game, u32)> {
    let list = Rc::new(WordList::parse(WORDS.as_bytes(), &NativeUnicode).unwrap());
    PUZZLES.lines().map(move |line| {
        let [board, missed, par, lives] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let options = Options {
            opponent: Some(Opponent::Perfect),
            board: Some(board.into()),
            missed: missed.into(),
            lives: lives.parse().ok(),
            ..Options::default()
        };
        (Game::new(list.clone(), &options).unwrap(), par.parse().unwrap())
    })
}

/// A change to either file would change past days. New puzzles go into files of a new version.
#[test]
fn version_one_is_frozen() {
    let hashes = [WORDS, PUZZLES].map(|text| format!("{:016x}", random::hash(0, text.as_bytes())));
    assert_eq!(hashes, ["d40e1412c8794486", "a6cee26879d15040"]);
}

#[test]
fn every_day_has_other_candidates_and_few_of_them() {
    let mut seen = HashSet::new();
    for (game, _) in puzzles() {
        assert!((5..=12).contains(&game.candidates().len()));
        assert!(seen.insert((game.pool().length(), game.candidates().to_vec())));
    }
    assert_eq!(seen.len(), 1826);
}

#[test]
fn perfect_play_wins_each_in_exactly_par() {
    for (mut game, par) in puzzles() {
        while let Some(hint) = work::finish(async |pace| game.hint(pace).await) {
            game.guess(&hint.letter);
        }
        assert_eq!((game.status(), game.misses()), (Status::Won, par), "{:?}", game.record());
    }
}
