//! `hangman play`: games for a person.

use crate::console::{Failure, ask, counted, printable, say};
use crate::progress;
use crate::settings::Arguments;
use crate::{gallows, menu, story, summary};
use evil_hangman::game::{Help, Origin, Restraint};
use evil_hangman::{Game, Opponent, Options, Outcome, Round, Status, View, WordList};
use std::rc::Rc;

const COMMANDS: &str =
    "Type a letter or the whole word. Also: /hint, /undo, /giveup, /help, /quit.";
/// What a player types who has left out the slash.
const BARE_COMMANDS: [&str; 7] = ["hint", "undo", "xray", "giveup", "help", "quit", "exit"];
const HELP: &str = "\
Find the word before your lives run out. A wrong letter or word costs one life.
  /hint    a letter that is best to try      /giveup  end this game
  /undo    take back the last guess          /quit    leave
  /xray    look behind the scenes, or stop";

pub fn run(flags: &Arguments) -> Result<(), Failure> {
    flags.options().check()?;
    if flags.source.origin() == Origin::Shipped {
        flags.source.language()?;
    }
    let mut arguments = if flags.choose_a_game() { flags.clone() } else { menu::choose(flags)? };
    loop {
        let list = Rc::new(arguments.source.load(arguments.default_list())?);
        play_series(&list, &arguments)?;
        arguments = menu::choose(&Arguments {
            level: None,
            opponent: None,
            length: None,
            min_length: None,
            max_length: None,
            lives: None,
            spare: None,
            ..flags.clone()
        })?;
    }
}

fn options_for(arguments: &Arguments, list: &WordList) -> Result<Options, Failure> {
    let options = arguments.options();
    match arguments.source.origin() {
        Origin::Shipped => return Ok(options.suited_to_shipped()),
        Origin::Category => return Ok(options.suited_to_category()),
        Origin::Own => {}
    }
    if let (None, None, Some(restraint)) = (options.opponent, options.level, Restraint::of(list)) {
        let why = if restraint == Restraint::Clues { "has clues" } else { "is short" };
        say(format!(
            "This list {why}, so the opponent is the honest one. --opponent chooses another."
        ))?;
    }
    Ok(options.suited_to(list))
}

/// Plays games with the same settings, until the player asks for the menu.
fn play_series(list: &Rc<WordList>, arguments: &Arguments) -> Result<(), Failure> {
    let (mut options, mut xray) = (options_for(arguments, list)?, arguments.xray);
    let source = &arguments.source;
    let mut round = (source.origin() == Origin::Own).then(|| Round::new(list.clone(), &options));
    loop {
        let dealt = round.as_mut().map(|round| round.deal(options.clone()));
        let mut game = progress::finish("Starting the game", async |pace| {
            Game::new_paced(list.clone(), dealt.as_ref().unwrap_or(&options), pace).await
        })?;
        say(format!("\n{COMMANDS}"))?;
        if let Some(category) = source.category() {
            say(format!("Category: {}", printable(category)))?;
        }
        if let Some(round) = &round {
            say(summary::place(&round.standing(None)))?;
        }
        play_game(&mut game, &mut xray)?;
        if source.origin() == Origin::Category {
            picture(&game).map_or(Ok(()), say)?;
        }
        if let Some(round) = &mut round {
            round.note(&game);
        }
        if !goes_on(&game, round.as_mut())? {
            return Ok(());
        }
        options = options.dealing(game.next(source.origin()));
    }
}

/// Sums up a round that is over, and asks what is to follow a game. False asks for the menu.
fn goes_on(game: &Game, round: Option<&mut Round>) -> Result<bool, Failure> {
    let standing = round.as_ref().map(|round| round.standing(None));
    let question = match &standing {
        Some(standing) if !standing.over => "Next word?",
        Some(standing) if standing.later > 0 => "Next round?",
        _ => "Play again?",
    };
    if let Some(standing) = standing.as_ref().filter(|standing| standing.over) {
        say(summary::table(standing))?;
    }
    let mut retriable = round.filter(|_| standing.as_ref().is_some_and(summary::has_missed));
    let (retry, key) = if retriable.is_some() { ("[r]etry the missed, ", "r, ") } else { ("", "") };
    loop {
        let reply =
            ask(&format!("{question} [Y]es, [n]o, {retry}[m]enu, [w]hat really happened:"))?;
        match (reply.to_lowercase().as_str(), &mut retriable) {
            ("" | "y" | "yes", _) => return Ok(true),
            ("n" | "no" | "q" | "quit" | "/quit", _) => return Err(Failure::Closed),
            ("r" | "retry", Some(round)) => {
                round.retry();
                return Ok(true);
            }
            ("m" | "menu", _) => return Ok(false),
            ("w" | "what", _) => {
                progress::finish("Reviewing the game", async |pace| game.review(pace).await)
                    .iter()
                    .try_for_each(story::tell)?
            }
            _ => say(format!("Type y, n, {key}m or w."))?,
        }
    }
}

/// The picture of a category's word, once the game is over.
fn picture(game: &Game) -> Option<&str> {
    let word = game.word()?;
    game.list().entries().find(|entry| entry.0 == word)?.1
}

fn play_game(game: &mut Game, xray: &mut bool) -> Result<(), Failure> {
    let mut changed = true;
    loop {
        if changed {
            show_board(&game.view())?;
            if *xray {
                game.note(Help::Xray);
                story::xray(&game.inspect())?;
            }
        }
        if game.status() != Status::Playing {
            return say(ending(&game.view()));
        }
        let reply = ask("Guess:")?;
        changed = true;
        match reply.to_lowercase().as_str() {
            "/quit" => return Err(Failure::Closed),
            "/giveup" | "/give up" => game.give_up(),
            "/undo" => game.undo(),
            "/xray" => *xray = !*xray,
            command => {
                let message;
                (message, changed) = match command {
                    "/hint" | "?" => (hint(game), false),
                    _ if command.starts_with('/') => (HELP.to_owned(), false),
                    _ => guess(game, &reply, COMMANDS),
                };
                say(message)?;
            }
        }
    }
}

/// What to say of a guess, and whether it changed the board.
pub fn guess(game: &mut Game, text: &str, commands: &str) -> (String, bool) {
    let outcome = game.guess(text);
    let last = game.view().guesses.pop().map(|made| made.guess).unwrap_or_default();
    match outcome {
        Outcome::Hit => (format!("Yes: {last}."), true),
        Outcome::Miss => (format!("No: {last}."), true),
        Outcome::Repeat => ("You have tried that already.".to_owned(), false),
        Outcome::Invalid(_) if BARE_COMMANDS.contains(&text) => (commands.to_owned(), false),
        Outcome::Invalid(refusal) => (refusal.explain().1.to_owned(), false),
    }
}

fn hint(game: &mut Game) -> String {
    let Some(hint) = progress::finish("Thinking", async |pace| game.hint(pace).await) else {
        return String::new();
    };
    let verdict = match hint.winnable.filter(|_| game.record().opponent == Opponent::Perfect) {
        Some(true) => " You can still force a win.",
        Some(false) => " A win can no longer be forced.",
        None => "",
    };
    format!("Try {}.{verdict}", hint.letter)
}

pub fn show_board(view: &View) -> Result<(), Failure> {
    let used = |hit: bool| {
        view.guesses
            .iter()
            .filter(|made| made.hit == hit)
            .map(|made| made.guess.as_str())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let notes = [
        String::new(),
        format!("Word:   {}  ({})", view.pattern, view.pattern.chars().count()),
        view.clue.as_deref().map(|clue| format!("Clue:   {}", printable(clue))).unwrap_or_default(),
        format!("Hits:   {}", used(true)),
        format!("Misses: {}", used(false)),
        format!("Lives:  {} of {}", view.lives - view.misses, view.lives),
    ];
    say(gallows::beside(view.misses, view.lives, &notes))
}

pub fn ending(view: &View) -> String {
    let word = view.spelling.as_deref().unwrap_or_default();
    let helps: Vec<&str> = view.helps.iter().map(|help| help.name()).collect();
    let helped = if helps.is_empty() {
        String::new()
    } else {
        format!(" (Help used: {}.)", helps.join(", "))
    };
    match view.status {
        Status::Won => format!(
            "You win, with {}! The word was {word}.{helped}",
            counted(view.misses, "miss", "misses")
        ),
        _ if view.misses < view.lives => format!("You gave up. The word was {word}.{helped}"),
        _ => format!("You lose. The word was {word}.{helped}"),
    }
}
