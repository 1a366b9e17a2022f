//! `hangman guess`: the computer guesses the player's word.

use crate::console::{Failure, ask, counted, printable, read_line, say};
use crate::gallows;
use crate::source::Source;
use evil_hangman::guesser::{Conflict, GuesserStatus as Status, GuesserView as View};
use evil_hangman::native::NativeUnicode;
use evil_hangman::{Error, Guesser, WordList};
use std::rc::Rc;

const HELP: &str = "\
Type the places of the letter, such as 2 5, or no if it is not there. Also: /undo, /quit.";

#[derive(clap::Args)]
#[group(id = "guess")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The number of letters in your word [default: it asks]
    #[arg(long, value_name = "N")]
    length: Option<u32>,
    /// Play one game for a program: an answer on each line in, a view on each line out
    #[arg(long, requires = "length")]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let list = Rc::new(arguments.source.load("large")?);
    loop {
        let mut guesser = match arguments.length {
            Some(length) => Guesser::new(list.clone(), length)?,
            None => ask_length(&list)?,
        };
        if arguments.json {
            return serve(&mut guesser);
        }
        say(format!("\n{}\n{HELP}", boast(&guesser.view())))?;
        play(&mut guesser)?;
    }
}

/// Passes on one line of the player's: an answer, the word, or `/undo`.
fn obey(guesser: &mut Guesser, line: &str) -> Result<(), Error> {
    let said = line.to_lowercase();
    match (guesser.status(), said.as_str()) {
        (_, "/undo") => {
            guesser.undo();
            Ok(())
        }
        (Status::Stumped, _) => guesser.reveal(line, &NativeUnicode),
        (_, "n" | "no" | "0" | "-" | "[]") => guesser.answer(&[]),
        (Status::Confirming, "y" | "yes") => guesser.answer(&guesser.blanks()),
        (status, _) => match places(line, guesser.pool().length()) {
            Some(places) => guesser.answer(&places),
            None if status == Status::Confirming => Err(unreadable("Type yes or no.")),
            None => Err(unreadable(HELP)),
        },
    }
}

fn unreadable(advice: &str) -> Error {
    Error::new("bad-answer", advice)
}

/// Numbers with spaces or commas between them. On a short board, `25` can only mean 2 and 5.
fn places(line: &str, length: usize) -> Option<Vec<u32>> {
    let numbers = line.split([' ', '\t', ',', '[', ']']).filter(|number| !number.is_empty());
    let places: Option<Vec<u32>> = match length {
        ..10 => numbers.flat_map(str::chars).map(|digit| digit.to_digit(10)).collect(),
        _ => numbers.map(|number| number.parse().ok()).collect(),
    };
    places.filter(|places| !places.is_empty())
}

fn is_over(status: Status) -> bool {
    !matches!(status, Status::Guessing | Status::Confirming | Status::Stumped)
}

fn serve(guesser: &mut Guesser) -> Result<(), Failure> {
    #[derive(serde::Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Line {
        #[serde(flatten)]
        view: View,
        reason: Option<String>,
        reason_code: Option<&'static str>,
    }
    let mut refusal: Option<Error> = None;
    loop {
        let (reason_code, reason) = refusal.map(|error| (error.code, error.message)).unzip();
        let line = Line { view: guesser.view(), reason, reason_code };
        say(serde_json::to_string(&line).map_err(std::io::Error::from)?)?;
        if is_over(guesser.status()) {
            return Ok(());
        }
        refusal = obey(guesser, &read_line()?).err();
    }
}

/// The reply to a prompt, unless it asks to leave.
fn ask_or_quit(prompt: &str) -> Result<String, Failure> {
    Some(ask(prompt)?).filter(|reply| !reply.eq_ignore_ascii_case("/quit")).ok_or(Failure::Closed)
}

fn ask_length(list: &Rc<WordList>) -> Result<Guesser, Failure> {
    say("\nThink of a word, or only pretend to.")?;
    loop {
        match ask_or_quit("How many letters has it?")?.parse() {
            Ok(length) => match Guesser::new(list.clone(), length) {
                Ok(guesser) => return Ok(guesser),
                Err(error) => say(error)?,
            },
            Err(_) => say("Type a number, and keep the word to yourself. /quit leaves.")?,
        }
    }
}

/// Plays until the player asks for another game.
fn play(guesser: &mut Guesser) -> Result<(), Failure> {
    loop {
        let view = guesser.view();
        show_board(&view)?;
        if is_over(view.status) {
            say(printable(&ending(&view)))?;
            match ask_what_next()? {
                Next::Again => return Ok(()),
                Next::Undo => guesser.undo(),
            }
            continue;
        }
        let guess = printable(view.guess.as_deref().unwrap_or_default());
        let prompt = match view.status {
            Status::Guessing => format!("Where is {guess}?"),
            Status::Confirming => format!("Is your word {guess}? [yes/no]"),
            _ => "No word that I know fits. What was your word?".to_owned(),
        };
        while let Err(error) = obey(guesser, &ask_or_quit(&prompt)?) {
            say(printable(&error.message))?;
        }
    }
}

enum Next {
    Again,
    Undo,
}

fn ask_what_next() -> Result<Next, Failure> {
    loop {
        match ask_or_quit("Play again? [Y]es, [n]o, [u]ndo:")?.to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(Next::Again),
            "n" | "no" | "q" | "quit" => return Err(Failure::Closed),
            "u" | "undo" | "/undo" => return Ok(Next::Undo),
            _ => say("Type y, n or u.")?,
        }
    }
}

fn boast(view: &View) -> String {
    let known = counted(view.candidates, "word", "words");
    match view.par {
        0 => format!("I know {known} of that length. For those, I will not miss at all."),
        par => {
            let times = counted(par, "time", "times");
            format!("I know {known} of that length. For those, I will miss at most {times}.")
        }
    }
}

fn show_board(view: &View) -> Result<(), Failure> {
    let length = view.pattern.chars().count();
    let width = length.to_string().len() + 1;
    let letters: String = view.pattern.chars().map(|letter| format!("{letter:>width$}")).collect();
    let places: String = (1..=length).map(|place| format!("{place:>width$}")).collect();
    let missed = view.answers.iter().filter(|reply| reply.places.is_empty());
    let missed: Vec<&str> = missed.map(|reply| reply.guess.as_str()).collect();
    let notes = [
        String::new(),
        format!("Word:  {letters}"),
        format!("Place: {places}"),
        String::new(),
        format!("Misses: {}", printable(&missed.join(" "))),
        format!("Par:    {} of {}", view.misses, view.par),
    ];
    // The figure is complete only if the boast is broken.
    say(gallows::beside(view.misses.min(view.par + 1), view.par + 1, &notes))
}

fn ending(view: &View) -> String {
    let word = view.word.as_deref().unwrap_or_default();
    let forced = format!("You forced {}", counted(view.misses, "miss", "misses"));
    let score = format!("{forced}, against a par of {}.", view.par);
    match (view.status, &view.conflict) {
        (Status::Found, _) if view.misses == view.par && view.par > 0 => {
            format!("Your word is {word}. {score} Nobody can force more.")
        }
        (Status::Found, _) => format!("Your word is {word}. {score}"),
        (Status::Contradicted, Some(conflict)) => contradiction(word, conflict),
        (Status::Accents, Some(Conflict { guess, .. })) => {
            format!("I know {word}, but we counted its accents differently when I asked {guess}.")
        }
        _ => format!("I did not know {word}, and all your answers fit it. You win! {score}"),
    }
}

fn contradiction(word: &str, Conflict { turn, guess, said, actual }: &Conflict) -> String {
    let at = |places: &[u32]| match places {
        [] => "not there".to_owned(),
        _ => format!("at {}", places.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")),
    };
    let start = format!("Answer {} does not fit {word}:", turn + 1);
    if guess.chars().count() > 1 {
        return format!("{start} I asked for that very word, and you said no.");
    }
    format!("{start} you said that {guess} is {}, but it is {}.", at(said), at(actual))
}
