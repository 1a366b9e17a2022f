//! Tells files that are no text by their first bytes, so that a refusal can say what to do instead.

use crate::Error;
use crate::error::Problem;
use crate::words::problems::*;

/// The bytes that decide what kind of file it is.
const HEAD: usize = 1024;

/// How files of other kinds start, letter case aside.
const SIGNATURES: [(&[u8], &Problem); 10] = [
    (b"\x89PNG", &PICTURE),
    (b"\xFF\xD8\xFF", &PICTURE),
    (b"GIF8", &PICTURE),
    (b"II*\0", &PICTURE),
    (b"MM\0*", &PICTURE),
    (b"<svg", &PICTURE),
    (b"\xD0\xCF\x11\xE0", &OLD_OFFICE),
    (b"{\\rtf", &OLD_OFFICE),
    (b"%PDF-", &PDF),
    (b"\xFF\xFE\0\0", &UNKNOWN_ENCODING),
];

pub fn first_bytes(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(HEAD)]
}

fn starts_with(bytes: &[u8], signature: &[u8]) -> bool {
    let head = first_bytes(bytes);
    let bare = head.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(head).trim_ascii_start();
    // A list may well have a stray tag in it, but a page also ends with one.
    let ends_in_tag = bytes[bytes.len() - head.len()..].trim_ascii_end().ends_with(b">");
    bare.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
        && (signature[0] != b'<' || ends_in_tag)
}

/// Whether a file is a web page, a piece of one as the clipboard holds it, or other XML.
pub fn is_markup(bytes: &[u8]) -> bool {
    let starts = ["<!", "<?xml", "<html", "<head", "<body", "<meta", "<div", "<table"];
    starts.iter().any(|start| starts_with(bytes, start.as_bytes()))
}

pub fn refuse_other_formats(bytes: &[u8]) -> Result<(), Error> {
    let found = SIGNATURES.iter().find(|(signature, _)| starts_with(bytes, signature));
    found.map_or(Ok(()), |(_, refusal)| Err(refusal.error()))
}

/// Refuses a file with many control codes. Text in UTF-16 would look like one.
pub fn refuse_binary(bytes: &[u8]) -> Result<(), Error> {
    let head = first_bytes(bytes);
    let controls = head.iter().filter(|byte| matches!(byte, 0..9 | 14..26 | 28..32)).count();
    if controls < 3 || controls * 32 < head.len() {
        return Ok(());
    }
    let picture = head.starts_with(b"BM")
        || matches!(head.get(8..12), Some(b"WEBP" | b"heic" | b"avif" | b"mif1"));
    Err(if picture { PICTURE } else { BINARY }.error())
}
