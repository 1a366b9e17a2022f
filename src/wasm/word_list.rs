//! The `WordList` class.

use super::task::Task;
use super::unicode::HostUnicode;
use super::{fields, plain};
use crate::Error;
use crate::game::Restraint;
use js_sys::Uint8Array;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// A word list, read once and used by many games.
#[wasm_bindgen]
pub struct WordList(pub(super) Rc<crate::WordList>);

#[wasm_bindgen]
impl WordList {
    /// Reads a word file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: &JsValue,
    ) -> Result<Self, Error> {
        let bytes = match source.dyn_ref::<Uint8Array>() {
            Some(bytes) => bytes.to_vec(),
            None => fields::text("words", source)?.into_bytes(),
        };
        Ok(Self(Rc::new(crate::WordList::parse(&bytes, &HostUnicode)?)))
    }

    /// The constructor, in slices.
    #[wasm_bindgen(unchecked_return_type = "Task<WordList>")]
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | string")] source: JsValue,
    ) -> Task {
        Task::new(async move |_| Ok(Self::new(&source)?.into()))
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
            clues: bool,
            restraint: Option<Restraint>,
        }
        let (list, alphabet) = (&self.0, self.0.alphabet());
        plain(&Info {
            count: list.count() as u32,
            hash: list.hash(),
            alphabet: alphabet.letters().map(|letter| alphabet.show(&[letter.0])).collect(),
            lengths: list.pools().iter().map(|pool| pool.length() as u32).collect(),
            language: None,
            rtl: false,
            clues: list.has_clues(),
            restraint: Restraint::of(list),
        })
    }
}
