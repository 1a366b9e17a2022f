//! The numbered run of puzzles: frozen, all different, proven, and in rising order.

use crate::daily::{frozen, puzzles};
use evil_hangman::arena::{Arena, Bot};
use evil_hangman::catalogue::Language;
use evil_hangman::{Game, Opponent, Options, Status, random, solver, work};
use std::collections::HashSet;
use std::rc::Rc;

/// A number means the same position for ever.
#[test]
fn version_one_is_frozen() {
    let line = |language: &Language| {
        format!("{} {:016x}", language.tag, random::hash(0, frozen(language, "run").as_bytes()))
    };
    let hashes: Vec<_> = Language::ALL.iter().map(line).collect();
    let released = [
        "en 8d374b249e5211fc",
        "es 941fd2dd415a8162",
        "fr 2158ce1ae5d4ffdc",
        "de e3c8826a19d5fb38",
        "it fa899de8a5c63b0b",
        "pt 6da0d6211e6dc0f8",
        "nl 8040607b47ab3975",
        "pl 1749233e4741de9a",
        "ru a877b5f4e9638ee5",
        "tr 2f8771cfcedd6318",
    ];
    assert_eq!(hashes, released);
}

/// For each hidden letter that a candidate has: how many have it, and whether guessing it keeps the win.
fn letters_of(game: &Game, par: u32) -> Vec<(usize, bool)> {
    let hidden = game.list().alphabet().letters().filter(|own| !game.board().contains(&own.0));
    let weighed = hidden.map(|letter| {
        let words = game.candidates().iter().map(|&id| game.pool().word(id));
        let cost = work::finish(async |pace| solver::cost(game.position(), letter, pace).await);
        (words.filter(|word| word.contains(&letter.0)).count(), cost.misses <= par)
    });
    weighed.filter(|&(holders, _)| holders > 0).collect()
}

#[test]
fn each_has_candidates_of_its_own_fits_its_stretch_and_is_won_on_the_last_life() {
    let candidates = |game: &Game| (game.pool().length(), game.candidates().to_vec());
    for language in Language::ALL {
        let mut seen: HashSet<_> =
            puzzles(language, "puzzles").iter().map(|(game, _)| candidates(game)).collect();
        let run = puzzles(language, "run");
        assert_eq!(run.len(), 500);
        for (number, (mut game, par)) in (1..).zip(run) {
            assert!(seen.insert(candidates(&game)));
            let letters = letters_of(&game, par);
            let most = letters.iter().map(|letter| letter.0).max().unwrap();
            let fits = match number {
                ..=100 => (2..=3).contains(&game.candidates().len()),
                101..=450 => letters.iter().filter(|letter| letter.1).count() == 1,
                _ => !letters.contains(&(most, true)),
            };
            assert!(fits, "{} {number}", language.tag);
            while let Some(hint) = work::finish(async |pace| game.hint(pace).await) {
                game.guess(&hint.letter);
            }
            assert_eq!((game.status(), game.misses(), game.lives_left()), (Status::Won, par, 1));
        }
    }
}

#[test]
fn the_human_bot_wins_less_in_each_hundred() {
    let english = Language::ENGLISH;
    let mut arena = Arena::new(Rc::new(english.read(&frozen(english, "words")).unwrap()));
    let mut wins = |(game, _): &(Game, u32)| {
        let record = game.record();
        let options = Options {
            opponent: Some(Opponent::Perfect),
            board: Some(record.board),
            missed: record.missed,
            lives: Some(record.lives),
            ..Options::default()
        };
        arena.play(Bot::Human, &options, 20).unwrap().wins
    };
    let run = puzzles(english, "run");
    let by_hundred: Vec<u32> = run.chunks(100).map(|own| own.iter().map(&mut wins).sum()).collect();
    assert!(by_hundred.is_sorted_by(|easier, harder| easier > harder), "{by_hundred:?}");
}
