//! Prints a language's `spare` for `www/words/catalogue.json`: the spare lives with which the
//! human-like bot comes nearest to each level's share of wins.
//!
//! `cargo run --release --example tune_levels es`

use evil_hangman::arena::{Arena, Bot};
use evil_hangman::catalogue::Language;
use evil_hangman::{Error, Level, Options};

const GAMES: u32 = 1000;
/// The games in a hundred that the bot should win.
const TARGETS: [(&str, u32); 4] = [("child", 97), ("easy", 71), ("normal", 41), ("hard", 20)];
/// A child guesses worse than the bot, so it gets at least this many lives.
const CHILD_LIVES: u32 = 12;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let language = Language::named(&std::env::args().nth(1).ok_or("usage: tune_levels TAG")?)?;
    let mut fields = Vec::new();
    for (name, percent) in TARGETS {
        let level = Level::named(name)?;
        let mut arena = Arena::new(language.list(level.list)?.into());
        let lengths = level.min_length..=level.max_length();
        let spare = lengths.map(|length| best_spare(&mut arena, level, length, percent));
        fields.push(format!("{name:?}: {:?}", spare.collect::<Result<Vec<_>, _>>()?));
    }
    println!("{{ {} }}", fields.join(", "));
    Ok(())
}

fn best_spare(
    arena: &mut Arena,
    level: &'static Level,
    length: u32,
    percent: u32,
) -> Result<u32, Error> {
    let (target, is_child) = (percent * GAMES / 100, level.name == "child");
    let (mut spare, mut fewer) = (0, 0);
    loop {
        let options = Options {
            level: Some(level),
            length: Some(length),
            spare: Some(spare),
            ..Options::default()
        };
        let score = arena.play(Bot::Human, &options, GAMES)?;
        if score.wins >= target && (!is_child || score.lives >= CHILD_LIVES * GAMES) {
            let overshot = spare > 0 && !is_child && target - fewer < score.wins - target;
            return Ok(spare - u32::from(overshot));
        }
        (spare, fewer) = (spare + 1, score.wins);
    }
}
