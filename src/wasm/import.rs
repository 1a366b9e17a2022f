//! The part of the `WordList` class that reads people's files. Only the default build has it.

use super::bytes::copy_in;
use super::fields::{self, Fields};
use super::plain;
use super::task::Task;
use super::unicode::HostUnicode;
use super::word_list::{LIST_OPTIONS, WordList, list_options};
use crate::Error;
use crate::words::problems::{self, BAD_COLUMNS};
use crate::words::{
    Columns, Encoding, Importer, LanguageTag, ListOptions, ReadOptions, Row, check_size,
};
use crate::work::{self, Pace};
use js_sys::{Array, JSON, Reflect};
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
        work::finish(async |pace| read(source, options, pace).await)
    }

    /// The constructor, in slices. Leave `source` as it is until the task is done.
    #[wasm_bindgen(unchecked_return_type = "Task<WordList>")]
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "ListSource")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| Ok(read(source, options, pace).await?.into()))
    }

    /// A file as a text for `startWritten`, which may run in another build, and its report.
    #[wasm_bindgen(unchecked_return_type = "Task<{ text: string, report: ListReport }>")]
    pub fn convert(
        #[wasm_bindgen(unchecked_param_type = "ListSource")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| {
            let (importer, bytes) = open(source, &options, pace).await?;
            Ok(plain(&importer.convert(bytes.into(), pace).await?))
        })
    }

    /// The text that would be pasted from an office file, a KVTML file or a web page. `null` for any
    /// other file.
    #[wasm_bindgen(unchecked_return_type = "Task<string | null>")]
    pub fn document(#[wasm_bindgen(unchecked_param_type = "Uint8Array")] source: JsValue) -> Task {
        Task::new(async move |pace| {
            let (importer, bytes) = open(source, &JsValue::NULL, pace).await?;
            Ok(plain(&importer.document(&bytes, pace).await?))
        })
    }

    /// Every entry of a file in its order, of every category, with repeats and with those that are
    /// no words.
    #[wasm_bindgen(unchecked_return_type = "Task<ListRow[]>")]
    pub fn rows(
        #[wasm_bindgen(unchecked_param_type = "ListSource")] source: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "ListOptions")] options: JsValue,
    ) -> Task {
        Task::new(async move |pace| {
            let (importer, bytes) = open(source, &options, pace).await?;
            let all = Array::new();
            for block in importer.rows(bytes.into(), pace).await?.chunks(500) {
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
}

/// The error with this code and detail.
/// @deprecated `WordList` refuses office files by itself.
#[wasm_bindgen(js_name = listRefusal, unchecked_return_type = "Error | undefined")]
pub fn list_refusal(code: &str, detail: &str) -> JsValue {
    let found = problems::ALL.iter().find(|known| (known.code, known.detail) == (code, detail));
    found.map(|problem| problem.error().into()).unwrap_or_default()
}

async fn read(source: JsValue, options: JsValue, pace: &Pace) -> Result<WordList, Error> {
    let (importer, bytes) = open(source, &options, pace).await?;
    Ok(WordList(Rc::new(importer.list(bytes.into(), pace).await?)))
}

/// The importer that the options ask for, and the bytes of the source. An array counts as JSON.
async fn open(
    source: JsValue,
    options: &JsValue,
    pace: &Pace,
) -> Result<(Importer, Vec<u8>), Error> {
    let json = Array::is_array(&source).then(|| JSON::stringify(&source).ok()).flatten();
    let source = json.map_or(source, JsValue::from);
    let names = [LIST_OPTIONS, ["reading", "columns", "encoding", "locale"]];
    let fields = Fields::new(options, names.as_flattened())?;
    let reading = fields.parsed("reading")?;
    let ListOptions { plain_letters, language, punctuation, category } = list_options(&fields)?;
    let columns = fields.get("columns").map(|value| read_columns(&value)).transpose()?;
    let options = ReadOptions { reading, plain_letters, language, punctuation, category, columns };
    let encoding = fields.parsed("encoding")?;
    let importer = Importer::new(options, &HostUnicode)
        // A string is past decoding: it is copied as UTF-8.
        .encoding(if source.is_string() { Some(Encoding::UTF_8) } else { encoding })
        // It is only a hint, so a tag that no list could have is passed over.
        .locale(fields.text("locale")?.and_then(|tag| tag.parse().ok()));
    Ok((importer, copy_in(&source, check_size, pace).await?))
}

/// Takes the `columns` of a report as they are, with their samples.
fn read_columns(value: &JsValue) -> Result<Columns, Error> {
    let fields = Fields::new(value, &["word", "clue", "category", "samples"])?;
    let word = fields.number("word")?.ok_or_else(|| BAD_COLUMNS.error())?;
    Ok(Columns { word, clue: fields.number("clue")?, category: fields.number("category")? })
}
