//! The terminal front end.

mod arena;
mod check;
mod console;
mod credits;
mod friend;
mod gallows;
mod guess;
mod json;
mod lists;
mod menu;
mod play;
mod position;
mod progress;
mod settings;
mod solve;
mod source;
mod story;
mod summary;
mod words;

use clap::{Parser, Subcommand};
use console::{Failure, printable};
use std::io::Write;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  hangman                                  choose a level from the menu
  hangman --level classic                  a fair game with six lives
  hangman --opponent perfect --length 9    the hardest game that can be won
  hangman --language es --category food    Spanish words for things to eat
  hangman --words spelling.txt             play your own words
  hangman guess                            let the computer guess your word
  hangman solve --board _a__e --missed rs  get help with a game played elsewhere
  hangman words spelling.txt               see what is read from a file
  hangman check --words dict.txt < game    judge a student's program";

/// Hangman in which the computer may never pick a word
#[derive(Parser)]
#[command(name = "hangman", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: settings::Arguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play (the default)
    Play(settings::Arguments),
    /// Take turns with a friend to set a word for each other
    Friend(friend::Arguments),
    /// Think of a word, and let the computer guess it
    Guess(guess::Arguments),
    /// Find par and a best letter, for each length or for one position
    Solve(solve::Arguments),
    /// Judge a game that a student's program played, from its transcript on standard input
    Check(check::Arguments),
    /// Let bots play, and print their win rates and misses
    Arena(arena::Arguments),
    /// Show the built-in languages, lists and categories
    Lists(lists::Arguments),
    /// Print the words that a file holds, and what was skipped
    Words(words::Arguments),
    /// Show the sources, authors and licences of the built-in words
    Credits(credits::Arguments),
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command.unwrap_or(Command::Play(arguments.play)) {
        Command::Play(arguments) if arguments.json => json::run(&arguments),
        Command::Play(arguments) => play::run(&arguments),
        Command::Friend(arguments) => friend::run(&arguments),
        Command::Guess(arguments) => guess::run(&arguments),
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Arena(arguments) => arena::run(&arguments),
        Command::Lists(arguments) => lists::run(&arguments),
        Command::Words(arguments) => words::run(&arguments),
        Command::Credits(arguments) => credits::run(&arguments),
    };
    match result {
        Ok(()) | Err(Failure::Closed) => ExitCode::SUCCESS,
        Err(Failure::Verdict) => ExitCode::FAILURE,
        Err(Failure::Refused { status, message }) => {
            // With standard error closed as well, the exit status is all that can be said.
            let _ = writeln!(std::io::stderr(), "hangman: {}", printable(&message));
            ExitCode::from(status)
        }
    }
}
