//! What the browser lends to the WebAssembly, taken from libraries and files instead.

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

/// The names and texts of the built-in lists.
pub const SHIPPED: [(&str, &str); 3] = [
    ("easy", include_str!("../www/words/easy.txt")),
    ("standard", include_str!("../www/words/standard.txt")),
    ("large", include_str!("../www/words/large.txt")),
];

/// The built-in list of that name.
pub fn shipped_list(name: &str) -> Result<WordList, Error> {
    match SHIPPED.iter().find(|list| list.0 == name) {
        Some((_, text)) => WordList::parse(text.as_bytes(), &NativeUnicode),
        None => Err(Error::unknown_name("list", name, &SHIPPED.map(|list| list.0))),
    }
}
