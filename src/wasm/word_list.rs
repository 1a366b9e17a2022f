//! The `WordList` class, as far as a game on a shipped list needs it. `files` has the rest.

#[cfg(feature = "whole")]
mod files;

use super::plain;
use super::task::Task;
use crate::game::Restraint;
use crate::words::Category;
#[cfg(feature = "whole")]
use files::read;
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

/// Reads the text of a shipped list, and no other.
#[cfg(not(feature = "whole"))]
async fn read(
    source: JsValue,
    options: JsValue,
    pace: &crate::work::Pace,
) -> Result<WordList, crate::Error> {
    let fields = super::fields::Fields::new(&options, &["plainLetters", "language", "category"])?;
    let options = crate::words::ListOptions {
        plain_letters: fields.flag("plainLetters")?.unwrap_or(false),
        language: fields.text("language")?.map(|tag| tag.parse()).transpose()?,
        punctuation: false,
        category: fields.text("category")?,
    };
    let text = source.as_string().ok_or_else(|| crate::words::problems::NO_SOURCE.error())?;
    let list = crate::WordList::read_tidy(&text, &options, &super::unicode::HostUnicode, pace);
    Ok(WordList(Rc::new(list.await?)))
}
