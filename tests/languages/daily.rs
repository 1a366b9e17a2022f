//! The daily puzzles: frozen, all different, and each one won by perfect play.

use evil_hangman::catalogue::Language;
use evil_hangman::{Game, Opponent, Options, Status, random, work};
use std::collections::HashSet;
use std::rc::Rc;

/// One of a language's frozen files.
pub fn frozen(language: &Language, name: &str) -> String {
    let folder = if language.tag == Language::ENGLISH.tag { "" } else { language.tag };
    let root = env!("CARGO_MANIFEST_DIR");
    std::fs::read_to_string(format!("{root}/www/daily/{folder}/{name}-1.txt")).unwrap()
}

/// Each puzzle of a table as the page starts it, with the par that the table claims.
pub fn puzzles(language: &Language, table: &str) -> Vec<(Game, u32)> {
    let [words, table] = ["words", table].map(|name| frozen(language, name));
    let list = Rc::new(language.read(&words).unwrap());
    let start = |line: &str| {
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
    };
    table.lines().map(start).collect()
}

/// A change to either file would change past days. New puzzles go into files of a new version.
#[test]
fn version_one_is_frozen() {
    let line = |language: &Language| {
        let [words, table] =
            ["words", "puzzles"].map(|name| random::hash(0, frozen(language, name).as_bytes()));
        format!("{} {words:016x} {table:016x}", language.tag)
    };
    let hashes: Vec<_> = Language::ALL.iter().map(line).collect();
    let released = [
        "en d40e1412c8794486 a6cee26879d15040",
        "es d322212b205dfa6c abfaeae7e1749e67",
        "fr 60e45f6f40e68962 4c17dd0aa524c873",
        "de ecb68c5b15a49dfa 314d12c16f45428b",
        "it 1bb1d91495131e15 36d1dd07f09125a8",
        "pt 1a5ca22573ad2d5f 42e6ea0fd657c9cb",
        "nl 8c7dc08a218cd4f4 0574a0185749f8e3",
        "pl 52895f26a11ec6f9 ee4582bd77a1384f",
        "ru 5dd714098bbec52e 7e0f69694ebad08f",
        "tr 2bb8cdb08813cc95 2648353ef877947a",
    ];
    assert_eq!(hashes, released);
}

#[test]
fn every_day_has_a_few_candidates_of_its_own_and_perfect_play_wins_it_in_exactly_par() {
    for language in Language::ALL {
        let mut seen = HashSet::new();
        for (mut game, par) in puzzles(language, "puzzles") {
            assert!((5..=12).contains(&game.candidates().len()));
            assert!(seen.insert((game.pool().length(), game.candidates().to_vec())));
            while let Some(hint) = work::finish(async |pace| game.hint(pace).await) {
                game.guess(&hint.letter);
            }
            assert_eq!((game.status(), game.misses()), (Status::Won, par), "{:?}", game.record());
        }
        assert_eq!(seen.len(), 1826);
    }
}
