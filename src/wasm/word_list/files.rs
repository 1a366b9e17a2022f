//! The part of the `WordList` class that reads people's files, and writes them out.

use super::WordList;
use crate::Error;
use crate::wasm::fields::{self, Fields};
use crate::wasm::plain;
use crate::wasm::task::Task;
use crate::wasm::unicode::HostUnicode;
use crate::words::problems::{self, BAD_COLUMNS};
use crate::words::{Columns, LanguageTag, MAX_BYTES, ReadOptions, Row, check_size};
use crate::work::{Pace, Work};
use js_sys::{Array, JSON, JsString, Reflect, Uint8Array};
use std::pin::Pin;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WordList {
    /// Reads a word file.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ListSource")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Result<Self, Error> {
        Work::new(async move |pace| read(source, options, pace).await).finish()
    }

    /// Every entry of a file in its order, of every category, with repeats and with those that are
    /// no words.
    #[wasm_bindgen(unchecked_return_type = "Task<ListRow[]>")]
    pub fn rows(
        #[wasm_bindgen(unchecked_param_type = "ListSource")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| {
            let (options, bytes) =
                (read_options(&options)?, copy_in(&as_file(source), pace).await?);
            let all = Array::new();
            for block in Row::read(bytes.into(), &options, &HostUnicode, pace).await?.chunks(500) {
                block.iter().for_each(|row| _ = all.push(&plain(row)));
                pace.pause().await;
            }
            Ok(all.into())
        })
    }

    /// A file that reads back as these rows, in this order.
    pub fn write(
        #[wasm_bindgen(unchecked_param_type = "WrittenRow[]")] rows: JsValue,
        language: Option<String>,
    ) -> Result<String, Error> {
        let row = |value: &JsValue| {
            let text = |name: &str| {
                let field = Reflect::get(value, &name.into()).ok();
                field
                    .filter(|field| !field.is_null_or_undefined())
                    .map(|field| fields::text(name, &field))
                    .transpose()
            };
            let spelling = fields::text(
                "spelling",
                &Reflect::get(value, &"spelling".into()).unwrap_or_default(),
            )?;
            Ok(Row { spelling, clue: text("clue")?, category: text("category")?, ..Row::default() })
        };
        let rows: Vec<Row> =
            fields::list("rows", &rows)?.iter().map(row).collect::<Result<_, Error>>()?;
        let language: Option<LanguageTag> = language.map(|tag| tag.parse()).transpose()?;
        Ok(Row::write(&rows, language.as_ref()))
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
            spelling: String,
            clue: Option<&'a str>,
            category: Option<&'a str>,
        }
        let (list, entries) = (&self.0, Array::new());
        for (pool, id) in list.words().take(limit.map_or(usize::MAX, |limit| limit as usize)) {
            entries.push(&plain(&Entry {
                word: list.spelling(pool, id),
                spelling: list.written(pool, id),
                clue: list.clue(pool, id),
                category: list.category(pool, id),
            }));
        }
        entries
    }

    /// The list as a clean file. With the same options, less `reading` and `columns`, it reads back
    /// to the same hash.
    pub fn text(&self) -> String {
        self.0.text()
    }
}

/// The error with this code and detail, for `www/files/` to refuse an office file with.
#[wasm_bindgen(js_name = listRefusal, unchecked_return_type = "Error | undefined")]
pub fn list_refusal(code: &str, detail: &str) -> JsValue {
    let found = problems::ALL.iter().find(|known| (known.code, known.detail) == (code, detail));
    found.map(|problem| problem.error().into()).unwrap_or_default()
}

/// An array as JSON, and anything else as it is.
fn as_file(source: JsValue) -> JsValue {
    let json = Array::is_array(&source).then(|| JSON::stringify(&source).ok()).flatten();
    json.map_or(source, JsValue::from)
}

/// Boxed, so that the constructor and the task share one copy of the reader's code.
pub(super) fn read(
    source: JsValue,
    options: JsValue,
    pace: &Pace,
) -> Pin<Box<dyn Future<Output = Result<WordList, Error>> + '_>> {
    Box::pin(async move {
        let options = read_options(&options)?;
        let bytes = copy_in(&as_file(source), pace).await?;
        let list = crate::WordList::read(bytes.into(), &options, &HostUnicode, pace).await?;
        Ok(WordList(Rc::new(list)))
    })
}

fn read_options(value: &JsValue) -> Result<ReadOptions, Error> {
    let names = ["reading", "plainLetters", "language", "punctuation", "category", "columns"];
    let fields = Fields::new(value, &names)?;
    Ok(ReadOptions {
        reading: fields.text("reading")?.map(|id| id.parse()).transpose()?,
        plain_letters: fields.flag("plainLetters")?.unwrap_or(false),
        language: fields.text("language")?.map(|tag| tag.parse()).transpose()?,
        punctuation: fields.flag("punctuation")?.unwrap_or(false),
        category: fields.text("category")?,
        columns: fields.get("columns").map(|value| read_columns(&value)).transpose()?,
    })
}

/// Takes the `columns` of a report as they are, with their samples.
fn read_columns(value: &JsValue) -> Result<Columns, Error> {
    let fields = Fields::new(value, &["word", "clue", "category", "samples"])?;
    let word = fields.number("word")?.ok_or_else(|| BAD_COLUMNS.error())?;
    Ok(Columns { word, clue: fields.number("clue")?, category: fields.number("category")? })
}

/// The bytes of a `Uint8Array`, or a string as UTF-8, copied a slice at a time.
async fn copy_in(source: &JsValue, pace: &Pace) -> Result<Vec<u8>, Error> {
    const BLOCK: u32 = 64 << 10;
    let (text, array) = (source.dyn_ref::<JsString>(), source.dyn_ref::<Uint8Array>());
    let (length, most_bytes_each) = match (text, array) {
        (Some(text), _) => (text.length(), 3),
        (_, Some(array)) => (array.length(), 1),
        _ => return Err(problems::NO_SOURCE.error()),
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
