//! Brings a text or a file from JavaScript into the WebAssembly's memory.

use crate::Error;
use crate::words::problems::NO_SOURCE;
use crate::work::Pace;
use js_sys::{JsString, Uint8Array};
use wasm_bindgen::prelude::*;

const BLOCK: u32 = 64 << 10;

/// The bytes of a `Uint8Array`, or a string as UTF-8, copied a slice at a time. `check` is asked
/// about their number as soon as it is known, and may refuse it.
pub(super) async fn copy_in(
    source: &JsValue,
    check: fn(u64) -> Result<(), Error>,
    pace: &Pace,
) -> Result<Vec<u8>, Error> {
    let text = source.dyn_ref::<JsString>();
    let length = match (text, source.dyn_ref::<Uint8Array>()) {
        (Some(text), _) => text.length(),
        (_, Some(array)) => array.length(),
        _ => return Err(NO_SOURCE.error()),
    };
    check(length.into())?;
    let mut bytes = Vec::with_capacity(length as usize);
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
        check((bytes.len() + block.len()) as u64)?;
        bytes.extend_from_slice(&block);
        start = end;
        pace.pause().await;
    }
    Ok(bytes)
}
