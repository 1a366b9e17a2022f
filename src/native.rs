//! What the browser lends to the WebAssembly, taken from libraries and files instead.

use crate::catalogue::Language;
use crate::words::Unicode;
use crate::{Error, WordList};
use unicode_normalization::UnicodeNormalization;

/// Unicode services for native programs.
pub struct NativeUnicode;

impl Unicode for NativeUnicode {
    fn decode(&self, encoding: &str, bytes: &[u8]) -> String {
        let encoding =
            encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap_or(encoding_rs::UTF_8);
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    }

    fn compose(&self, text: &str) -> String {
        text.nfc().collect()
    }

    fn decompose(&self, text: &str) -> String {
        text.nfd().collect()
    }

    fn lower(&self, text: &str) -> String {
        text.to_lowercase()
    }

    fn is_letter(&self, character: char) -> bool {
        character.is_alphabetic() || unicode_normalization::char::is_combining_mark(character)
    }
}

/// The names and texts of the English lists. [`Language`] has those of every language.
pub const SHIPPED: [(&str, &str); 3] = *Language::ENGLISH.lists.first_chunk().unwrap();

/// The English list of that name.
pub fn shipped_list(name: &str) -> Result<WordList, Error> {
    Language::ENGLISH.list(name)
}
