//! The shipped languages, as `www/words/catalogue.json` describes them. The WebAssembly holds only
//! their tuning; a page fetches the words that it needs.

#[cfg(not(target_arch = "wasm32"))]
mod language;
pub(crate) mod tuning;

#[cfg(not(target_arch = "wasm32"))]
pub use language::{CATEGORIES, Language};
