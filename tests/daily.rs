//! The daily puzzles: frozen, all different, and each one won by perfect play.

use evil_hangman::catalogue::Language;
use evil_hangman::{Game, Opponent, Options, Status, random, work};
use std::collections::HashSet;
use std::rc::Rc;

/// A language's frozen words and its table.
fn files(language: &Language) -> [String; 2] {
    let folder = if language.tag == Language::ENGLISH.tag { "" } else { language.tag };
    let root = env!("CARGO_MANIFEST_DIR");
    ["words", "puzzles"].map(|name| {
        std::fs::read_to_string(format!("{root}/www/daily/{folder}/{name}-1.txt")).unwrap()
    })
}

/// Each puzzle as the page starts it, with the par that the table claims.
fn puzzles(language: &Language) -> Vec<(Game, u32)> {
    let [words, table] = files(language);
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
        let [words, table] = files(language).map(|text| random::hash(0, text.as_bytes()));
        format!("{} {words:016x} {table:016x}", language.tag)
    };
    let hashes: Vec<_> = Language::ALL.iter().map(line).collect();
    let frozen = [
        "en d40e1412c8794486 a6cee26879d15040",
        "es e08b7c7c3da12199 e6fa4754b7a86eba",
        "fr 347d3568a4b7c3a3 a2de982eda31deec",
        "de 1b47036564269b92 166edff3030d06c9",
        "it 9691847059f1a1f7 0f6e50c52e8b6843",
        "pt 42435e1734b2494e 640995099590a478",
        "nl 94495a22625e2325 ecd008b77bc958d8",
        "pl 237ac40c84c71723 72522f365d1376d1",
        "ru a3bf276b4571775e 5b1927dfaed13079",
        "tr dae995ab1a63df07 5b6a22661fa238d6",
    ];
    assert_eq!(hashes, frozen);
}

#[test]
fn every_day_has_a_few_candidates_of_its_own_and_perfect_play_wins_it_in_exactly_par() {
    for language in Language::ALL {
        let mut seen = HashSet::new();
        for (mut game, par) in puzzles(language) {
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
