//! Prints the table of daily puzzles for a frozen word list, one line for each day: the board, the
//! letters already missed, par and the lives.
//!
//! `cargo run --release --example make_daily es www/daily/es/words-1.txt > www/daily/es/puzzles-1.txt`

mod puzzles;

use puzzles::{Position, Words, candidates};
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

const DAYS: usize = 1826;
/// Few enough to think of, and enough to make the choice of letter matter.
const CANDIDATES: RangeInclusive<usize> = 5..=12;
const PAR: RangeInclusive<u32> = 1..=3;
const SPARE_LIVES: u32 = 2;
/// No word is a candidate twice within this many days.
const REST_DAYS: usize = 60;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, tag, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: make_daily TAG WORDS".into());
    };
    let frozen = Words::read(tag, path)?;
    let (mut taken, mut last_day) = (HashSet::new(), HashMap::new());
    for seed in 0..10_000_000 {
        let day = taken.len();
        if day == DAYS {
            return Ok(());
        }
        let game = frozen.part_played(seed, *CANDIDATES.end())?;
        let words = candidates(&game);
        let rested =
            words.iter().all(|word| last_day.get(word).is_none_or(|last| day - last >= REST_DAYS));
        let is_new = rested && CANDIDATES.contains(&words.len()) && !taken.contains(&words);
        if let Some(position) = is_new.then(|| Position::of(&game)).flatten().filter(takes_thought)
        {
            println!("{}", position.line(SPARE_LIVES));
            last_day.extend(words.iter().map(|word| (word.clone(), day)));
            taken.insert(words);
        }
    }
    Err("the list has too few positions that make good puzzles".into())
}

fn takes_thought(position: &Position) -> bool {
    position.board.matches('*').count() > 1
        && PAR.contains(&position.par)
        && 2 * position.best_letters() <= position.letters.len()
}
