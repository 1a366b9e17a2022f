//! The shipped languages, as `www/words/catalogue.json` describes them. The WebAssembly has none of
//! this: a page fetches the words that it needs.

#[cfg(not(target_arch = "wasm32"))]
mod language;

#[cfg(not(target_arch = "wasm32"))]
pub use language::{CATEGORIES, Language};
