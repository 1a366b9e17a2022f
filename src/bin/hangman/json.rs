//! `hangman play --json`: one game for a program.

use crate::console::{Failure, read_line, say};
use crate::settings::Arguments;
use evil_hangman::{Game, Status, View};

#[derive(serde::Serialize)]
struct Line {
    #[serde(flatten)]
    view: View,
    candidates: usize,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = arguments.options();
    options.check()?;
    let mut game = Game::new(arguments.source.load(arguments.default_list())?.into(), &options)?;
    loop {
        let line = Line { view: game.view(), candidates: game.candidates().len() };
        say(serde_json::to_string(&line).map_err(std::io::Error::from)?)?;
        if game.status() != Status::Playing {
            return Ok(());
        }
        game.guess(&read_line()?);
    }
}
