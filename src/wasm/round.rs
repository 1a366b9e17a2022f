//! The `Round` class.

use super::fields::{self, Fields};
use super::game::{Game, list_in};
use super::options::read_options;
use super::plain;
use crate::round::{Played, Progress, Teams};
use crate::{Error, Options, Status, problems};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("round.d.ts");

/// Someone's own list, played through in rounds.
#[wasm_bindgen]
pub struct Round {
    round: crate::Round,
    options: Options,
}

#[wasm_bindgen]
impl Round {
    /// The first round of games with these options, or the one that `progress` wrote down.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "RoundProgress")] progress: JsValue,
    ) -> Result<Self, Error> {
        let list = list_in(words)?;
        let options = read_options(&options, Some(&list))?;
        let round = match progress.is_undefined() || progress.is_null() {
            true => crate::Round::new(list, &options),
            false => crate::Round::resume(list, &options, read_progress(&progress)?),
        };
        Ok(Self { round, options })
    }

    /// The round written down.
    #[wasm_bindgen(unchecked_return_type = "RoundProgress")]
    pub fn progress(&self) -> JsValue {
        plain(self.round.progress())
    }

    /// The options to change for the next game. After a round's end, that begins the next round.
    #[wasm_bindgen(unchecked_return_type = "Omit<Deal, 'seed'>")]
    pub fn deal(&mut self) -> JsValue {
        changes(self.round.deal(self.options.clone()))
    }

    /// The options to change for a game on this one word, or `null` if the list lacks it.
    #[wasm_bindgen(js_name = dealWord, unchecked_return_type = "Omit<Deal, 'seed'> | null")]
    pub fn deal_word(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    ) -> Result<JsValue, Error> {
        let options = self.round.deal_word(&fields::text("word", word)?, self.options.clone());
        Ok(options.map_or(JsValue::NULL, changes))
    }

    /// Counts a game that has ended, and says whether it belonged to this round.
    pub fn note(&mut self, game: &Game) -> bool {
        self.round.note(&game.now())
    }

    /// Begins a round of the words that this one lost, if it is over and lost any.
    pub fn retry(&mut self) {
        self.round.retry();
    }

    /// Puts every word back.
    pub fn restart(&mut self) {
        self.round.restart();
    }

    /// Lets 2 to 4 teams take turns from the next guess on, or none with 0.
    #[wasm_bindgen(js_name = setTeams)]
    pub fn set_teams(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
        game: &Game,
    ) -> Result<(), Error> {
        let game = game.now();
        let on = (game.status() == Status::Playing).then_some(&*game);
        self.round.set_teams(fields::number("teams", count)?, on)
    }

    /// How the round stands after the games that it has noted.
    #[wasm_bindgen(unchecked_return_type = "RoundStanding")]
    pub fn standing(&self) -> JsValue {
        plain(&self.round.standing(None))
    }

    /// `standing`, with the points of the game that is on.
    #[wasm_bindgen(js_name = standingIn, unchecked_return_type = "RoundStanding")]
    pub fn standing_in(&self, game: &Game) -> JsValue {
        plain(&self.round.standing(Some(&game.now())))
    }
}

fn changes(Options { used, length, .. }: Options) -> JsValue {
    #[derive(Serialize)]
    struct Changes {
        used: Vec<String>,
        length: Option<u32>,
    }
    plain(&Changes { used, length })
}

fn read_progress(value: &JsValue) -> Result<Progress, Error> {
    let fields = Fields::new(value, &["earlier", "played", "again", "teams"])?;
    Ok(Progress {
        earlier: fields.texts("earlier")?,
        played: fields.list("played")?.iter().map(read_played).collect::<Result<_, _>>()?,
        again: fields.texts("again")?,
        teams: fields.get("teams").as_ref().map(read_teams).transpose()?,
    })
}

fn read_played(value: &JsValue) -> Result<Played, Error> {
    let fields = Fields::new(value, &["word", "status", "misses", "helped"])?;
    let status = match fields.text("status")?.unwrap_or_default().as_str() {
        "won" => Status::Won,
        "lost" => Status::Lost,
        other => return Err(Error::unknown_name("status", other, &["won", "lost"])),
    };
    let missing = || problems::NOT_GIVEN.with(&[("name", &"word")]);
    let word = fields.text("word")?.ok_or_else(missing)?;
    let misses = fields.number("misses")?.unwrap_or(0);
    Ok(Played { word, status, misses, helped: fields.flag("helped")?.unwrap_or(false) })
}

fn read_teams(value: &JsValue) -> Result<Teams, Error> {
    let fields = Fields::new(value, &["scores", "turn", "before"])?;
    let scores = fields.list("scores")?;
    Teams::from_parts(
        scores.iter().map(|score| fields::number("scores", score)).collect::<Result<_, _>>()?,
        fields.number("turn")?.unwrap_or(0),
        fields.number("before")?.unwrap_or(0),
    )
}
