//! Prints the table of daily puzzles for a frozen word list, one line for each day: the board, the
//! letters already missed, par and the lives.
//!
//! `cargo run --release --example make_daily es www/daily/es/words-1.txt > www/daily/es/puzzles-1.txt`

use evil_hangman::catalogue::Language;
use evil_hangman::random::Random;
use evil_hangman::words::Letter;
use evil_hangman::{Game, Opponent, Options, WordList, solver, work};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::rc::Rc;

const DAYS: usize = 1826;
/// Few enough to think of, and enough to make the choice of letter matter.
const CANDIDATES: RangeInclusive<usize> = 5..=12;
const PAR: RangeInclusive<u32> = 1..=3;
const MISSED: RangeInclusive<usize> = 1..=6;
const SPARE_LIVES: u32 = 2;
/// No word is a candidate twice within this many days.
const REST_DAYS: usize = 60;
/// The letters of English, commonest first.
const ENGLISH: &str = "eariotnslcudpmhgbfywkvxzjq";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, tag, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: make_daily TAG WORDS".into());
    };
    let list = Rc::new(Language::named(tag)?.read(&std::fs::read_to_string(path)?)?);
    let letters = if tag == "en" { ENGLISH.chars().collect() } else { commonest_first(&list) };
    let (mut taken, mut last_day) = (HashSet::new(), HashMap::new());
    for seed in 0..10_000_000 {
        let day = taken.len();
        if day == DAYS {
            return Ok(());
        }
        let game = part_played(&list, letters.clone(), seed)?;
        let words: Vec<String> =
            game.candidates().iter().map(|&id| list.spelling(game.pool(), id)).collect();
        let rested =
            words.iter().all(|word| last_day.get(word).is_none_or(|last| day - last >= REST_DAYS));
        if let Some(line) = (rested && !taken.contains(&words)).then(|| puzzle(&game)).flatten() {
            println!("{line}");
            last_day.extend(words.iter().map(|word| (word.clone(), day)));
            taken.insert(words);
        }
    }
    Err("the list has too few positions that make good puzzles".into())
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

/// An honest game, played with mostly common letters until few candidates are left.
fn part_played(
    list: &Rc<WordList>,
    mut letters: Vec<char>,
    seed: u32,
) -> Result<Game, evil_hangman::Error> {
    let options = Options {
        opponent: Some(Opponent::Honest),
        lives: Some(26),
        seed: Some(seed),
        ..Options::default()
    };
    let mut game = Game::new(list.clone(), &options)?;
    let mut random = Random::new(seed, 1);
    while game.candidates().len() > *CANDIDATES.end() {
        let rank = random.below(letters.len().min(9) as u64);
        game.guess(&letters.remove(rank as usize).to_string());
    }
    Ok(game)
}

/// The position's line in the table, if it makes a good puzzle.
fn puzzle(game: &Game) -> Option<String> {
    let view = game.view();
    let missed: String =
        view.guesses.iter().filter(|made| !made.hit).map(|made| made.guess.as_str()).collect();
    let hidden = view.pattern.matches('*').count();
    let readable = (2..=4).contains(&hidden) && game.board().len() - hidden >= 2;
    if !readable
        || !CANDIDATES.contains(&game.candidates().len())
        || !MISSED.contains(&missed.chars().count())
    {
        return None;
    }
    let par = work::finish(async |pace| solver::par(game.position(), pace).await).misses;
    let in_play = |letter: &Letter| {
        !game.board().contains(&letter.0)
            && game.candidates().iter().any(|&id| game.pool().word(id).contains(&letter.0))
    };
    let cost = |letter| {
        work::finish(async |pace| solver::cost(game.position(), letter, pace).await).misses
    };
    let costs: Vec<u32> = game.list().alphabet().letters().filter(in_play).map(cost).collect();
    let takes_thought = 2 * costs.iter().filter(|&&cost| cost == par).count() <= costs.len();
    (PAR.contains(&par) && takes_thought)
        .then(|| format!("{} {missed} {par} {}", view.pattern, par + 1 + SPARE_LIVES))
}
