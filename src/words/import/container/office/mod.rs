//! Turns office and KVTML files into the text that would be pasted from them.

mod docx;
pub mod kvtml;
mod open_document;
mod package;
mod page;
mod xlsx;
mod xml;

use crate::Error;
use crate::words::problems::{ANKI_PACKAGE, OTHER_ARCHIVE};
use crate::work::Pace;
use package::Package;

/// Whether a file is a zip archive, as every office file is.
pub fn is_package(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The text of the office file that a zip archive is.
pub async fn text(bytes: &[u8], pace: &Pace) -> Result<String, Error> {
    let mut package = Package::open(bytes, pace)?;
    if package.has("xl/workbook.xml") {
        xlsx::text(&mut package).await
    } else if let Some(name) = docx::PARTS.into_iter().find(|name| package.has(name)) {
        docx::text(&mut package, name).await
    } else if package.has("content.xml") {
        open_document::text(&mut package).await
    } else if package.has("collection.anki2") || package.has("collection.anki21") {
        Err(ANKI_PACKAGE.error())
    } else {
        Err(OTHER_ARCHIVE.error())
    }
}
