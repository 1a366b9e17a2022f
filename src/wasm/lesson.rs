//! For students: `splitWords` and `checkTranscript`, each also in slices.

use super::fields::{Fields, text};
use super::game::list_in;
use super::plain;
use super::task::Task;
use crate::Error;
use crate::lesson::{self, Rule, SplitRequest};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("lesson.d.ts");

/// A position, and the families that a letter makes in it.
#[wasm_bindgen(js_name = splitWords, unchecked_return_type = "SplitView")]
pub fn split_words(
    #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SplitRequest")] request: JsValue,
) -> Result<JsValue, Error> {
    start_split_words(words, request).finish()
}

/// `splitWords`, in slices.
#[wasm_bindgen(js_name = startSplitWords, unchecked_return_type = "Task<SplitView>")]
pub fn start_split_words(
    #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "SplitRequest")] request: JsValue,
) -> Task {
    let (list, request) = (list_in(words), read_request(&request));
    Task::new(async move |pace| Ok(plain(&lesson::split_words(&list?, &request?, pace).await?)))
}

/// Judges the game that a student's program played. Throws an `Error` with the code
/// `bad-transcript` if that cannot be read, and `no-such-length` if no word is as long as its board.
#[wasm_bindgen(js_name = checkTranscript, unchecked_return_type = "TranscriptVerdict")]
pub fn check_transcript(
    #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] transcript: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    start_check_transcript(words, transcript, options).finish()
}

/// `checkTranscript`, in slices.
#[wasm_bindgen(js_name = startCheckTranscript, unchecked_return_type = "Task<TranscriptVerdict>")]
pub fn start_check_transcript(
    #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] transcript: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CheckOptions")] options: JsValue,
) -> Task {
    let (list, transcript) = (list_in(words), text("transcript", &transcript));
    let rule = Fields::new(&options, &["opponent"]).and_then(|own| own.parsed::<Rule>("opponent"));
    Task::new(async move |pace| {
        let (list, transcript, rule) = (list?, transcript?, rule?.unwrap_or_default());
        let verdict = lesson::check(&list, transcript.as_bytes(), rule, pace).await?;
        // Serde writes a struct with flattened fields as a map, which would otherwise become a `Map`.
        let serializer = serde_wasm_bindgen::Serializer::json_compatible();
        Ok(verdict.serialize(&serializer).unwrap_or(JsValue::NULL))
    })
}

fn read_request(value: &JsValue) -> Result<SplitRequest, Error> {
    let fields = Fields::new(value, &["board", "length", "missed", "letter", "costs"])?;
    Ok(SplitRequest {
        board: fields.text("board")?,
        length: fields.number("length")?,
        missed: fields.text("missed")?.unwrap_or_default(),
        letter: fields.text("letter")?,
        costs: fields.flag("costs")?.unwrap_or(false),
    })
}
