//! The `WordList` class, as far as every build has it. `import` has the rest.

use super::bytes::copy_in;
use super::fields::Fields;
use super::plain;
use super::task::Task;
use super::unicode::HostUnicode;
use crate::Error;
use crate::game::Restraint;
use crate::words::problems::UNKNOWN_ENCODING;
use crate::words::{Category, ListOptions, check_size};
use js_sys::Array;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("word_list.d.ts");

/// A word list, read once and used by many games.
#[wasm_bindgen]
pub struct WordList(pub(super) Rc<crate::WordList>);

#[wasm_bindgen]
impl WordList {
    /// Whether a text, or a file in UTF-8, is in one of the forms that `text()` writes.
    #[wasm_bindgen(js_name = isWritten, unchecked_return_type = "Task<boolean>")]
    pub fn is_written(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: JsValue,
    ) -> Task {
        Task::new(async move |pace| {
            match String::from_utf8(copy_in(&source, check_size, pace).await?) {
                Ok(text) => Ok(crate::WordList::is_written(&text, pace).await.into()),
                Err(_) => Ok(false.into()),
            }
        })
    }

    /// Reads what `isWritten` accepts or `convert` made. Those two see to the limit on the size.
    #[wasm_bindgen(js_name = startWritten, unchecked_return_type = "Task<WordList>")]
    pub fn start_written(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "WordOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| {
            let options = list_options(&Fields::new(&options, &LIST_OPTIONS)?)?;
            let bytes = copy_in(&source, |_| Ok(()), pace).await?;
            let text = String::from_utf8(bytes).map_err(|_| UNKNOWN_ENCODING.error())?;
            let list = crate::WordList::read_written(&text, &options, &HostUnicode, pace).await?;
            Ok(Self(Rc::new(list)).into())
        })
    }

    /// Throws `too-large` if a list cannot have so many bytes.
    #[wasm_bindgen(js_name = checkSize)]
    pub fn check_size(bytes: f64) -> Result<(), Error> {
        check_size(bytes as u64)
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

    /// How the file was read, and what was left out.
    #[wasm_bindgen(unchecked_return_type = "ListReport")]
    pub fn report(&self) -> JsValue {
        plain(self.0.report())
    }

    /// The first `limit` words, or all: shortest first, then in the order of the alphabet.
    #[wasm_bindgen(unchecked_return_type = "ListEntry[]")]
    pub fn entries(&self, limit: Option<f64>) -> Array {
        let first = self.0.described().take(limit.map_or(usize::MAX, |limit| limit as usize));
        first.map(|entry| plain(&entry)).collect()
    }

    /// The list as a clean file. With the same options, less `reading` and `columns`, it reads back
    /// to the same hash.
    pub fn text(&self) -> String {
        self.0.text()
    }
}

/// The names that [`list_options`] reads.
pub(super) const LIST_OPTIONS: [&str; 4] = ["plainLetters", "language", "punctuation", "category"];

pub(super) fn list_options(fields: &Fields) -> Result<ListOptions, Error> {
    Ok(ListOptions {
        plain_letters: fields.flag("plainLetters")?.unwrap_or(false),
        language: fields.parsed("language")?,
        punctuation: fields.flag("punctuation")?.unwrap_or(false),
        category: fields.text("category")?,
    })
}
