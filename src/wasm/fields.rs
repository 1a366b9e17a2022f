//! Reads the fields of a JavaScript object, with errors that name the field.
//!
//! The messages of Serde's deserialisers do not say which option was wrong.

use crate::error::{Problem, excerpt};
use crate::{Error, problems};
use js_sys::{Array, JSON, Object, Reflect};
use std::str::FromStr;
use wasm_bindgen::prelude::*;

/// An object whose keys are all known. `null` and `undefined` count as left out.
pub(super) struct Fields(JsValue);

impl Fields {
    pub fn new(value: &JsValue, known: &[&str]) -> Result<Self, Error> {
        if is_absent(value) {
            return Ok(Self(Object::new().into()));
        }
        if !value.is_object() || Array::is_array(value) {
            return Err(wrong("options", &problems::NOT_AN_OBJECT, value));
        }
        for key in
            Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(|key| key.as_string())
        {
            if !known.contains(&key.as_str()) {
                let (name, choices) = (excerpt(&key), known.join(", "));
                return Err(
                    problems::UNKNOWN_OPTION.with(&[("name", &name), ("choices", &choices)])
                );
            }
        }
        Ok(Self(value.clone()))
    }

    pub fn get(&self, name: &str) -> Option<JsValue> {
        Reflect::get(&self.0, &name.into()).ok().filter(|value| !is_absent(value))
    }

    pub fn number(&self, name: &str) -> Result<Option<u32>, Error> {
        self.get(name).map(|value| number(name, &value)).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Error> {
        self.get(name)
            .map(|value| value.as_bool().ok_or_else(|| wrong(name, &problems::NOT_A_FLAG, &value)))
            .transpose()
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, Error> {
        self.get(name).map(|value| text(name, &value)).transpose()
    }

    /// A text that names something, such as a language.
    pub fn parsed<T: FromStr<Err = Error>>(&self, name: &str) -> Result<Option<T>, Error> {
        self.text(name)?.map(|text| text.parse()).transpose()
    }

    pub fn list(&self, name: &str) -> Result<Vec<JsValue>, Error> {
        self.get(name).map_or(Ok(Vec::new()), |value| list(name, &value))
    }

    pub fn texts(&self, name: &str) -> Result<Vec<String>, Error> {
        self.list(name)?.iter().map(|value| text(name, value)).collect()
    }
}

fn is_absent(value: &JsValue) -> bool {
    value.is_undefined() || value.is_null()
}

pub(super) fn text(name: &str, value: &JsValue) -> Result<String, Error> {
    value.as_string().ok_or_else(|| wrong(name, &problems::NOT_TEXT, value))
}

pub(super) fn list(name: &str, value: &JsValue) -> Result<Vec<JsValue>, Error> {
    value.dyn_ref().map(Array::to_vec).ok_or_else(|| wrong(name, &problems::NOT_AN_ARRAY, value))
}

pub(super) fn number(name: &str, value: &JsValue) -> Result<u32, Error> {
    match value.as_f64() {
        Some(number) if f64::from(number as u32) == number => Ok(number as u32),
        Some(number) if number > f64::from(u32::MAX) => {
            Err(wrong(name, &problems::HUGE_NUMBER, value))
        }
        _ => Err(wrong(name, &problems::NOT_A_COUNT, value)),
    }
}

fn wrong(name: &str, problem: &Problem, value: &JsValue) -> Error {
    // JSON has no form for a function, and writes NaN as null.
    let json = JSON::stringify(value).ok().and_then(|json| json.as_string());
    let shown = json.filter(|json| json != "null").or_else(|| as_text(value).ok());
    problem.with(&[("name", &name), ("value", &excerpt(&shown.unwrap_or_default()))])
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn as_text(value: &JsValue) -> Result<String, JsValue>;
}
