//! The menu: a level, or a game of one's own.

use crate::console::{Failure, ask, printable, say};
use crate::settings::{Arguments, describe};
use evil_hangman::game::MAX_LIVES;
use evil_hangman::level::Lives;
use evil_hangman::{Level, Opponent};

/// The flags, completed by the player's choices.
pub fn choose(flags: &Arguments) -> Result<Arguments, Failure> {
    say("\nHangman\n")?;
    for (number, level) in (1..).zip(Level::ALL) {
        let lives = match level.lives(level.min_length) {
            Lives::Fixed(lives) => format!(", {lives} lives"),
            Lives::Spare(_) => String::new(),
        };
        let (name, list) = (level.name, flags.source.list.as_deref().unwrap_or(level.list));
        let words = match flags.source.category() {
            Some(category) => printable(category),
            None => {
                format!("{list} words of {} to {} letters", level.min_length, level.max_length())
            }
        };
        let opponent = flags.source.opponent(level).name();
        say(format!("  {number}  {name:<8} {opponent} opponent, {words}{lives}"))?;
    }
    let mut names = Level::ALL.map(|level| level.name).to_vec();
    names.push("custom");
    say(format!("  {}  custom   choose the opponent, length and lives\n  q  quit\n", names.len()))?;
    match Level::ALL.get(pick("Level", &names, Level::DEFAULT.name)?) {
        Some(&level) => Ok(Arguments { level: Some(level), ..flags.clone() }),
        None => custom(flags),
    }
}

fn custom(flags: &Arguments) -> Result<Arguments, Failure> {
    say("")?;
    for (number, opponent) in (1..).zip(Opponent::ALL) {
        say(format!("  {number}  {:<8} {}", opponent.name(), describe(opponent)))?;
    }
    say("")?;
    let opponent = Opponent::ALL
        [pick("Opponent", &Opponent::ALL.map(Opponent::name), Level::DEFAULT.opponent.name())?];
    let list = flags.source.load(flags.default_list())?;
    let length = loop {
        match number("Length [random]:", "a number")? {
            Some(length) if list.pool(length as usize).is_none() => {
                say(evil_hangman::Error::no_such_length(&list, length, length))?
            }
            length => break length,
        }
    };
    let lives = loop {
        let lives =
            number("Lives [the opponent's usual]:", &format!("a number from 1 to {MAX_LIVES}"))?;
        match (evil_hangman::Options { lives, ..Default::default() }).check() {
            Ok(()) => break lives,
            Err(error) => say(error)?,
        }
    };
    Ok(Arguments { opponent: Some(opponent), length, lives, ..flags.clone() })
}

/// The index of one of `names`, chosen by name or by number.
fn pick(what: &str, names: &[&str], default: &str) -> Result<usize, Failure> {
    loop {
        let reply = ask(&format!("{what} [{default}]:"))?.to_lowercase();
        let reply = if reply.is_empty() { default } else { &reply };
        if matches!(reply, "q" | "quit") {
            return Err(Failure::Closed);
        }
        match (0..names.len())
            .find(|&index| names[index] == reply || reply.parse() == Ok(index + 1))
        {
            Some(index) => return Ok(index),
            None => say(format!("Type a number from 1 to {}, or q to quit.", names.len()))?,
        }
    }
}

/// A number, or `None` for an empty reply.
fn number(prompt: &str, wanted: &str) -> Result<Option<u32>, Failure> {
    loop {
        let reply = ask(prompt)?;
        if reply.is_empty() || reply.parse::<u32>().is_ok() {
            return Ok(reply.parse().ok());
        }
        say(format!("Type {wanted}, or just press Enter."))?;
    }
}
