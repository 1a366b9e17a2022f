//! `hangman play --json`: one game for a program.

use crate::console::{Failure, read_line, say};
use crate::settings::Arguments;
use evil_hangman::game::{FamilyView, Origin};
use evil_hangman::{Game, Opponent, Status, View};

#[derive(serde::Serialize)]
struct Line {
    #[serde(flatten)]
    view: View,
    candidates: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    families: Option<Vec<FamilyView>>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut options = arguments.options();
    options.check()?;
    let origin = arguments.source.origin();
    if origin == Origin::Category {
        options = options.suited_to_category();
    } else if options.level.is_none() && origin == Origin::Shipped {
        options.opponent.get_or_insert(Opponent::Greedy);
        options = options.suited_to_shipped();
    }
    let mut game = Game::new(arguments.source.load(arguments.default_list())?.into(), &options)?;
    loop {
        let families = arguments.xray.then(|| game.inspect().families);
        let line = Line { view: game.view(), candidates: game.candidates().len(), families };
        say(serde_json::to_string(&line).map_err(std::io::Error::from)?)?;
        if game.status() != Status::Playing {
            return Ok(());
        }
        game.guess(&read_line()?);
    }
}
