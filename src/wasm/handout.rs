//! The functions that make what a teacher hands on.

use super::{fields, plain};
use crate::Error;
use crate::handout::{self, Value};
use wasm_bindgen::prelude::*;

/// The bytes of an Excel workbook with these rows.
#[wasm_bindgen]
pub fn workbook(
    #[wasm_bindgen(unchecked_param_type = "(string | number)[][]")] rows: &JsValue,
) -> Result<Vec<u8>, Error> {
    let value = |cell: &JsValue| match cell.as_f64() {
        Some(number) => Ok(Value::Number(number)),
        None => fields::text("cell", cell).map(Value::Text),
    };
    let row = |row: &JsValue| fields::list("row", row)?.iter().map(value).collect();
    handout::workbook(&fields::list("rows", rows)?.iter().map(row).collect::<Result<Vec<_>, _>>()?)
}

/// A zip archive with one more file. An empty `archive` starts a new one.
#[wasm_bindgen(js_name = addToZip)]
pub fn add_to_zip(archive: Vec<u8>, name: &str, content: &[u8]) -> Result<Vec<u8>, Error> {
    handout::add_to_zip(archive, &[(name, content)])
}

/// The rows of a text's QR code, with `true` for a dark square. `null` if it is too long to scan.
#[wasm_bindgen(js_name = qrCode, unchecked_return_type = "boolean[][] | null")]
pub fn qr_code(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Result<JsValue, Error> {
    Ok(plain(&handout::qr_code(&fields::text("text", text)?)))
}
