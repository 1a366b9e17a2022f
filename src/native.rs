//! What the browser lends to the WebAssembly, taken from libraries and files instead.

use crate::catalogue::Language;
pub use crate::native_unicode::NativeUnicode;
use crate::{Error, WordList};

/// The names and texts of the English lists. [`Language`] has those of every language.
pub const SHIPPED: [(&str, &str); 3] = *Language::ENGLISH.lists.first_chunk().unwrap();

/// The English list of that name.
pub fn shipped_list(name: &str) -> Result<WordList, Error> {
    Language::ENGLISH.list(name)
}
