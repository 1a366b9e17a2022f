//! Help with a position: `advise` and `startAdvice`.

use super::fields::Fields;
use super::game::list_in;
use super::plain;
use super::task::Task;
use crate::{Error, guesser};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("advice.d.ts");

/// Solves a position from a game played elsewhere. Throws an `Error` with the code `bad-position`
/// if it contradicts itself, and `no-fit` or `no-such-length` if no word fits.
#[wasm_bindgen(unchecked_return_type = "Advice")]
pub fn advise(
    #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "TypedPosition")] position: JsValue,
) -> Result<JsValue, Error> {
    start_advice(words, position).finish()
}

/// `advise`, in slices.
#[wasm_bindgen(js_name = startAdvice, unchecked_return_type = "Task<Advice>")]
pub fn start_advice(
    #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "TypedPosition")] position: JsValue,
) -> Task {
    let (list, position) = (list_in(words), read_position(&position));
    Task::new(async move |pace| {
        let (list, (board, missed, limit)) = (list?, position?);
        Ok(plain(&guesser::advise(&list, &board, &missed, limit, pace).await?))
    })
}

fn read_position(value: &JsValue) -> Result<(String, String, usize), Error> {
    let fields = Fields::new(value, &["board", "missed", "limit"])?;
    Ok((
        fields.text("board")?.unwrap_or_default(),
        fields.text("missed")?.unwrap_or_default(),
        fields.number("limit")?.map_or(usize::MAX, |limit| limit as usize),
    ))
}
