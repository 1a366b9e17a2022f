//! Unicode services borrowed from the JavaScript engine.

use crate::words::Unicode;
use js_sys::{JsString, RegExp};
use web_sys::{TextDecodeOptions, TextDecoder};

pub(super) struct HostUnicode;

impl Unicode for HostUnicode {
    fn decode(&self, encoding: &str, bytes: &[u8]) -> String {
        let decoder = TextDecoder::new_with_label(encoding);
        // Some versions of Node take Windows-1252 for Latin-1, unless it comes as a stream.
        let options = TextDecodeOptions::new();
        options.set_stream(encoding == "Windows-1252");
        let text = decoder.and_then(|own| own.decode_with_u8_array_and_options(bytes, &options));
        text.unwrap_or_default()
    }

    fn compose(&self, text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    fn decompose(&self, text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    fn lower(&self, text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }

    fn is_letter(&self, character: char) -> bool {
        RegExp::new(r"[\p{Alphabetic}\p{M}]", "u").test(character.encode_utf8(&mut [0; 4]))
    }
}
