//! The `WordList` class.

use super::fields::Fields;
use super::plain;
use super::task::Task;
use super::unicode::HostUnicode;
use crate::Error;
use crate::game::Restraint;
use crate::words::{MAX_BYTES, ReadOptions, check_size};
use crate::work::{Pace, Work};
use js_sys::{Array, JsString, Uint8Array};
use std::pin::Pin;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("word_list.d.ts");

/// A word list, read once and used by many games.
#[wasm_bindgen]
pub struct WordList(pub(super) Rc<crate::WordList>);

#[wasm_bindgen]
impl WordList {
    /// Reads a word file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Result<Self, Error> {
        Work::new(async move |pace| read(source, options, pace).await).finish()
    }

    /// The constructor, in slices. Leave `source` as it is until the task is done.
    #[wasm_bindgen(unchecked_return_type = "Task<WordList>")]
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| Ok(read(source, options, pace).await?.into()))
    }

    /// How the file was read, and what was left out.
    #[wasm_bindgen(unchecked_return_type = "ListReport")]
    pub fn report(&self) -> JsValue {
        plain(self.0.report())
    }

    /// The first `limit` words, or all: shortest first, then in the order of the alphabet.
    #[wasm_bindgen(unchecked_return_type = "ListEntry[]")]
    pub fn entries(&self, limit: Option<f64>) -> Array {
        #[derive(serde::Serialize)]
        struct Entry<'a> {
            word: String,
            clue: Option<&'a str>,
        }
        let entries = Array::new();
        for (word, clue) in self.0.entries().take(limit.map_or(usize::MAX, |limit| limit as usize))
        {
            entries.push(&plain(&Entry { word, clue }));
        }
        entries
    }

    /// The list as a clean file. With the same `plainLetters` and `language`, and no `reading`, it
    /// reads back to the same hash.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// What the list holds.
    #[wasm_bindgen(unchecked_return_type = "ListInfo")]
    pub fn info(&self) -> JsValue {
        #[derive(serde::Serialize)]
        struct Info {
            count: u32,
            hash: String,
            alphabet: Vec<String>,
            lengths: Vec<u32>,
            language: Option<String>,
            rtl: bool,
            accents: bool,
            clues: bool,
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
            restraint: Restraint::of(list),
        })
    }
}

/// Boxed, so that the constructor and the task share one copy of the reader's code.
fn read(
    source: JsValue,
    options: JsValue,
    pace: &Pace,
) -> Pin<Box<dyn Future<Output = Result<WordList, Error>> + '_>> {
    Box::pin(async move {
        let options = read_options(&options)?;
        let bytes = copy_in(&source, pace).await?;
        let list = crate::WordList::read(bytes.into(), &options, &HostUnicode, pace).await?;
        Ok(WordList(Rc::new(list)))
    })
}

fn read_options(value: &JsValue) -> Result<ReadOptions, Error> {
    let fields = Fields::new(value, &["reading", "plainLetters", "language"])?;
    Ok(ReadOptions {
        reading: fields.text("reading")?.map(|id| id.parse()).transpose()?,
        plain_letters: fields.flag("plainLetters")?.unwrap_or(false),
        language: fields.text("language")?.map(|tag| tag.parse()).transpose()?,
    })
}

/// The bytes of a `Uint8Array`, or a string as UTF-8, copied a slice at a time.
async fn copy_in(source: &JsValue, pace: &Pace) -> Result<Vec<u8>, Error> {
    const BLOCK: u32 = 64 << 10;
    let (text, array) = (source.dyn_ref::<JsString>(), source.dyn_ref::<Uint8Array>());
    let (length, most_bytes_each) = match (text, array) {
        (Some(text), _) => (text.length(), 3),
        (_, Some(array)) => (array.length(), 1),
        _ => {
            let message = "There is no list to read. Give its text, or its bytes as a Uint8Array.";
            return Err(Error::new("missing-list", message));
        }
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
