//! `hangman friend`: two players take turns to set a word for each other.

use crate::console::{Failure, ask, say};
use crate::play::{ending, guess, show_board};
use evil_hangman::catalogue::Language;
use evil_hangman::friend::{self, Score};
use evil_hangman::native::NativeUnicode;
use evil_hangman::words::LanguageTag;
use evil_hangman::{Game, Options, Status};
use std::io::{self, ErrorKind, IsTerminal};

const COMMANDS: &str = "Type a letter or the whole word. Also: /giveup, /quit.";
/// Clears the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";

#[derive(clap::Args)]
#[group(id = "friend")]
pub struct Arguments {
    /// The number of misses that loses, 1 to 64 [default: 8]
    #[arg(long, value_name = "N")]
    lives: Option<u32>,
    /// The language of the words, such as es or tr, which decides the letters to guess from
    #[arg(long, value_name = "TAG")]
    language: Option<LanguageTag>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = Options { lives: arguments.lives, clues: true, ..Options::default() };
    options.check()?;
    let mut score = Score::default();
    loop {
        let (setter, guesser) = (score.setter + 1, score.guesser() + 1);
        say(format!("\nPlayer {setter}, set a word or phrase. It does not show as you type."))?;
        let mut game = set_word(arguments, &options)?;
        say(format!("\nYour turn, player {guesser}. {COMMANDS}"))?;
        play(&mut game)?;
        score = score.after(game.status() == Status::Won);
        let [first, second] = score.points;
        say(format!("Player 1: {first}. Player 2: {second}."))?;
        ask_to_swap()?;
    }
}

fn set_word(arguments: &Arguments, options: &Options) -> Result<Game, Failure> {
    // English has no rule for accents, as its lists have none.
    let shipped = arguments.language.as_ref().and_then(|tag| Language::named(tag.as_str()).ok());
    let plain_letters =
        shipped.filter(|own| own.tag != Language::ENGLISH.tag).map(|own| own.plain_letters);
    let secret = |word: &str, clue: &str| {
        friend::secret_with_letters(
            word,
            clue,
            arguments.language.clone(),
            plain_letters,
            &NativeUnicode,
        )
    };
    let word = loop {
        let word = ask_unseen("Word:")?;
        match secret(&word, "") {
            Err(error) => say(error)?,
            // Nobody sees a slip in a word that does not show.
            Ok(_) if io::stdin().is_terminal() && ask_unseen("Once more:")? != word => {
                say("The two differ. Try again.")?;
            }
            Ok(_) => break word,
        }
    };
    loop {
        match secret(&word, &ask("Clue, if you like:")?) {
            Ok(list) => {
                // The game blanks the word out of its clue, but the line that was typed has it.
                if io::stdout().is_terminal() && list.has_clues() {
                    say(CLEAR)?;
                }
                let options = options.clone().suited_to(&list);
                return Ok(Game::new(list.into(), &options)?);
            }
            Err(error) => say(error)?,
        }
    }
}

/// As `ask`, but a terminal does not echo the reply.
fn ask_unseen(prompt: &str) -> Result<String, Failure> {
    let reply = if io::stdin().is_terminal() {
        match rpassword::prompt_password(format!("{prompt} ")) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(Failure::Closed),
            reply => Ok(reply?.trim().to_owned()),
        }
    } else {
        ask(prompt)
    }?;
    if reply.eq_ignore_ascii_case("/quit") { Err(Failure::Closed) } else { Ok(reply) }
}

/// With one candidate, a hint or the X-ray would be the word, so there are none.
fn play(game: &mut Game) -> Result<(), Failure> {
    show_board(&game.view())?;
    while game.status() == Status::Playing {
        let reply = ask("Guess:")?;
        match reply.to_lowercase().as_str() {
            "/quit" => return Err(Failure::Closed),
            "/giveup" | "/give up" => game.give_up(),
            command if command.starts_with('/') => say(COMMANDS)?,
            _ => {
                let (message, changed) = guess(game, &reply, COMMANDS);
                say(message)?;
                if changed {
                    show_board(&game.view())?;
                }
            }
        }
    }
    say(ending(&game.view()))
}

fn ask_to_swap() -> Result<(), Failure> {
    loop {
        match ask("Swap seats and play on? [Y]es, [n]o:")?.to_lowercase().as_str() {
            "" | "y" | "yes" => return Ok(()),
            "n" | "no" | "q" | "quit" | "/quit" => return Err(Failure::Closed),
            _ => say("Type y or n.")?,
        }
    }
}
