//! Unicode services borrowed from the JavaScript engine.

use crate::words::Unicode;
use js_sys::{JsString, RegExp};

pub(super) struct HostUnicode;

impl Unicode for HostUnicode {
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
