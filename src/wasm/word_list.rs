//! The `WordList` class, as far as a game on a shipped list needs it. `files` has the rest.

#[cfg(feature = "whole")]
mod files;

use super::plain;
use super::task::Task;
use crate::Error;
use crate::game::Restraint;
use crate::words::problems::NO_SOURCE;
use crate::words::{Category, MAX_BYTES, check_size};
use crate::work::Pace;
#[cfg(feature = "whole")]
use files::read;
use js_sys::{JsString, Uint8Array};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("word_list.d.ts");

/// A word list, read once and used by many games.
#[wasm_bindgen]
pub struct WordList(pub(super) Rc<crate::WordList>);

#[wasm_bindgen]
impl WordList {
    /// The constructor, in slices. Leave `source` as it is until the task is done.
    #[wasm_bindgen(unchecked_return_type = "Task<WordList>")]
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "ListSource")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| Ok(read(source, options, pace).await?.into()))
    }

    /// What the list holds.
    #[wasm_bindgen(unchecked_return_type = "ListInfo")]
    pub fn info(&self) -> JsValue {
        #[derive(serde::Serialize)]
        struct Info<'a> {
            count: u32,
            hash: String,
            alphabet: Vec<String>,
            lengths: Vec<u32>,
            language: Option<String>,
            rtl: bool,
            accents: bool,
            clues: bool,
            categories: &'a [Category],
            restraint: Option<Restraint>,
        }
        let (list, alphabet) = (&self.0, self.0.alphabet());
        plain(&Info {
            count: list.count() as u32,
            hash: list.hash(),
            alphabet: alphabet.letters().map(|letter| alphabet.show(&[letter.0])).collect(),
            lengths: list.pools().iter().map(|pool| pool.length() as u32).collect(),
            language: alphabet.language().map(str::to_owned),
            rtl: alphabet.is_right_to_left(),
            accents: alphabet.has_accents(),
            clues: list.has_clues(),
            categories: list.categories(),
            restraint: Restraint::of(list),
        })
    }
}

/// Reads the lines of a shipped list. It knows no other format, and no encoding but UTF-8.
#[cfg(not(feature = "whole"))]
async fn read(source: JsValue, options: JsValue, pace: &Pace) -> Result<WordList, Error> {
    let fields = super::fields::Fields::new(&options, &["plainLetters", "language", "category"])?;
    let options = crate::words::ListOptions {
        plain_letters: fields.flag("plainLetters")?.unwrap_or(false),
        language: fields.text("language")?.map(|tag| tag.parse()).transpose()?,
        punctuation: false,
        category: fields.text("category")?,
    };
    let text = String::from_utf8(copy_in(&source, pace).await?);
    let text = text.map_err(|_| crate::words::problems::UNKNOWN_ENCODING.error())?;
    // A server may answer with a page of its own in place of the list.
    if text.trim_ascii_start().starts_with('<') {
        return Err(crate::words::problems::MARKUP.error());
    }
    let list = crate::WordList::read_lines(&text, &options, &super::unicode::HostUnicode, pace);
    Ok(WordList(Rc::new(list.await?)))
}

/// The bytes of a `Uint8Array`, or a string as UTF-8, copied a slice at a time.
async fn copy_in(source: &JsValue, pace: &Pace) -> Result<Vec<u8>, Error> {
    const BLOCK: u32 = 64 << 10;
    let (text, array) = (source.dyn_ref::<JsString>(), source.dyn_ref::<Uint8Array>());
    let (length, most_bytes_each) = match (text, array) {
        (Some(text), _) => (text.length(), 3),
        (_, Some(array)) => (array.length(), 1),
        _ => return Err(NO_SOURCE.error()),
    };
    check_size(length.into())?;
    let mut bytes = Vec::with_capacity(MAX_BYTES.min(length as usize * most_bytes_each));
    let mut start = 0;
    while start < length {
        let mut end = length.min(start + BLOCK);
        let block = match text {
            Some(text) => {
                // The halves of a surrogate pair stay together.
                end += u32::from(text.char_code_at(end - 1) as u32 & 0xFC00 == 0xD800);
                String::from(text.slice(start, end)).into_bytes()
            }
            None => source.unchecked_ref::<Uint8Array>().subarray(start, end).to_vec(),
        };
        check_size((bytes.len() + block.len()) as u64)?;
        bytes.extend_from_slice(&block);
        start = end;
        pace.pause().await;
    }
    Ok(bytes)
}
