//! The JavaScript interface: thin classes over the engine. `types.d.ts` describes their values.
//!
//! Without the feature `whole` this is the player build, which has neither importer nor guesser.

#[cfg(feature = "whole")]
mod advice;
mod bytes;
mod fields;
mod friend;
mod game;
#[cfg(feature = "whole")]
mod guesser;
#[cfg(feature = "whole")]
mod handout;
#[cfg(feature = "whole")]
mod import;
#[cfg(feature = "whole")]
mod lesson;
mod options;
#[cfg(feature = "whole")]
mod problems;
mod round;
mod task;
mod unicode;
mod word_list;

use crate::{Error, Level, Opponent};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Smaller and faster than the default allocator.
#[cfg(not(target_feature = "atomics"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.message);
        let params = js_sys::Object::new();
        // Setting a property of a new, ordinary object cannot fail.
        let set = |object: &JsValue, name: &str, value: &JsValue| {
            let _ = js_sys::Reflect::set(object, &name.into(), value);
        };
        for (name, value) in &error.params {
            set(&params, name, &value.into());
        }
        set(&thrown, "code", &error.code.into());
        set(&thrown, "detail", &error.detail.into());
        set(&thrown, "params", &params);
        thrown.into()
    }
}

/// A plain object, with `null` for what is absent.
fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value.serialize(&serializer).unwrap_or(JsValue::NULL)
}

/// The levels, easiest first, and then the classic game.
#[wasm_bindgen(unchecked_return_type = "Level[]")]
pub fn levels() -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Summary {
        name: &'static str,
        list: &'static str,
        opponent: Opponent,
        min_length: u32,
        max_length: u32,
        default: bool,
    }
    let summary = |level: &Level| Summary {
        name: level.name,
        list: level.list,
        opponent: level.opponent,
        min_length: level.min_length,
        max_length: level.max_length(),
        default: level.name == Level::DEFAULT.name,
    };
    plain(&Vec::from(Level::ALL.map(summary)))
}
