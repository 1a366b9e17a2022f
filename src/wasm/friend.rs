//! A word for a friend: `secretList` and `scoreAfter`.

use super::fields::{self, Fields};
use super::plain;
use super::unicode::HostUnicode;
use super::word_list::WordList;
use crate::Error;
use crate::friend::{self, Score};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("friend.d.ts");

/// A list of just this word, whose keys do not give it away. Play it with `defaults: "own"` and
/// `clues: true`, and offer no hint or X-ray. Throws `bad-secret`, in words that do not quote it.
#[wasm_bindgen(js_name = secretList)]
pub fn secret_list(
    #[wasm_bindgen(unchecked_param_type = "Secret")] secret: &JsValue,
) -> Result<WordList, Error> {
    let fields = Fields::new(secret, &["word", "clue", "language", "plainLetters"])?;
    let word = fields.text("word")?.unwrap_or_default();
    let clue = fields.text("clue")?.unwrap_or_default();
    let language = fields.parsed("language")?;
    let plain_letters = fields.flag("plainLetters")?;
    let list = friend::secret_with_letters(&word, &clue, language, plain_letters, &HostUnicode)?;
    Ok(WordList(Rc::new(list)))
}

/// The score after a game: a point to the guesser if the word was `found`, or else to the setter.
/// Then the two swap seats.
#[wasm_bindgen(js_name = scoreAfter, unchecked_return_type = "Score")]
pub fn score_after(
    #[wasm_bindgen(unchecked_param_type = "Score")] score: &JsValue,
    found: bool,
) -> Result<JsValue, Error> {
    let fields = Fields::new(score, &["setter", "points"])?;
    let setter = usize::from(fields.number("setter")?.is_some_and(|setter| setter > 0));
    let mut points = [0; 2];
    for (own, given) in points.iter_mut().zip(fields.list("points")?) {
        *own = fields::number("points", &given)?;
    }
    Ok(plain(&Score { setter, points }.after(found)))
}
