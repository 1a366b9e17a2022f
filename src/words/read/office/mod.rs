//! Turns office and KVTML files into the text that would be pasted from them.
//!
//! A browser does the same in `www/files/`, so that none of this is in the WebAssembly. The same
//! samples test both.

mod docx;
mod kvtml;
mod open_document;
mod package;
mod page;
mod xlsx;
mod xml;

use crate::Error;
use crate::words::problems::{ANKI_PACKAGE, OTHER_ARCHIVE};
use package::Package;

/// The text of a file in one of these formats, or `None` for any other.
pub fn text(bytes: &[u8]) -> Result<Option<String>, Error> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return kvtml::text(bytes);
    }
    let mut package = Package::open(bytes)?;
    let text = if package.has("xl/workbook.xml") {
        xlsx::text(&mut package)
    } else if let Some(name) = docx::PARTS.into_iter().find(|name| package.has(name)) {
        docx::text(&mut package, name)
    } else if package.has("content.xml") {
        open_document::text(&mut package)
    } else if package.has("collection.anki2") || package.has("collection.anki21") {
        Err(ANKI_PACKAGE.error())
    } else {
        Err(OTHER_ARCHIVE.error())
    };
    text.map(Some)
}
