//! The options of a game, as JavaScript gives them.

use super::fields::Fields;
use super::plain;
use crate::game::{MAX_LIVES, Origin};
use crate::{Error, Level, Opponent, Options, problems};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Reads the options of a game. The defaults for someone's own list need that `list`.
pub(super) fn read_options(
    value: &JsValue,
    list: Option<&crate::WordList>,
) -> Result<Options, Error> {
    let known = [
        "level",
        "opponent",
        "length",
        "minLength",
        "maxLength",
        "lives",
        "spare",
        "seed",
        "clues",
        "used",
        "board",
        "missed",
        "defaults",
    ];
    let fields = Fields::new(value, &known)?;
    let options = Options {
        level: fields.text("level")?.map(|name| Level::named(&name)).transpose()?,
        opponent: fields.parsed("opponent")?,
        length: fields.number("length")?,
        min_length: fields.number("minLength")?,
        max_length: fields.number("maxLength")?,
        lives: fields.number("lives")?,
        spare: fields.number("spare")?,
        seed: fields.number("seed")?,
        clues: fields.flag("clues")?.unwrap_or(false),
        used: fields.texts("used")?,
        board: fields.text("board")?,
        missed: fields.text("missed")?.unwrap_or_default(),
    };
    match fields.text("defaults")?.as_deref().map(origin_named).transpose()? {
        None => Ok(options),
        Some(Origin::Shipped) => Ok(options.suited_to_shipped()),
        Some(Origin::Category) => Ok(options.suited_to_category()),
        Some(Origin::Own) => {
            Ok(options.suited_to(list.ok_or_else(|| problems::NO_WORD_LIST.error())?))
        }
    }
}

pub(super) fn origin_named(name: &str) -> Result<Origin, Error> {
    match name {
        "shipped" => Ok(Origin::Shipped),
        "category" => Ok(Origin::Category),
        "own" => Ok(Origin::Own),
        _ => Err(Error::unknown_name("set of defaults", name, &["shipped", "category", "own"])),
    }
}

/// What options can be.
#[wasm_bindgen(unchecked_return_type = "Choices")]
pub fn choices() -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Choices {
        opponents: &'static [Opponent],
        max_lives: u32,
    }
    plain(&Choices { opponents: &Opponent::ALL, max_lives: MAX_LIVES })
}
