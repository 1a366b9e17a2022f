//! The Unicode services that a browser lends to the WebAssembly, taken from libraries instead.

use crate::words::Unicode;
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
