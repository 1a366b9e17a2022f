//! `problems`: all that the engine can say, for whoever translates it.

use super::plain;
use crate::game::Refusal;
use crate::{friend, guesser, lesson, problems, words};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** One of the engine's sentences. Its `template` has a `{name}` for each of its `params`. */
export interface Problem { code: string; detail: string; template: string; params: string[] }
";

#[derive(serde::Serialize)]
struct Problem {
    code: &'static str,
    detail: &'static str,
    template: &'static str,
    params: Vec<&'static str>,
}

impl Problem {
    fn new(code: &'static str, detail: &'static str, template: &'static str) -> Self {
        let params = template.split(['{', '}']).skip(1).step_by(2).collect();
        Self { code, detail, template, params }
    }
}

/// Every error, warning, reading and cause of skipping. With the code `invalid`, every reason for
/// which a guess does not count.
#[wasm_bindgen(unchecked_return_type = "Problem[]")]
pub fn problems() -> JsValue {
    let tables = [
        problems::ALL,
        words::problems::ALL,
        guesser::problems::ALL,
        friend::problems::ALL,
        lesson::problems::ALL,
    ];
    let declared =
        tables.into_iter().flatten().map(|own| Problem::new(own.code, own.detail, own.template));
    let refusals = Refusal::ALL
        .map(Refusal::explain)
        .map(|(reason, text)| Problem::new("invalid", reason, text));
    plain(&Vec::from_iter(declared.chain(refusals)))
}
