//! Turns office and KVTML files into the text that would be pasted from them.

mod docx;
mod docx_styles;
pub mod kvtml;
mod open_document;
mod package;
mod xlsx;
mod xml;

use super::text::Text;
use crate::Error;
use crate::words::problems::{ANKI_PACKAGE, OTHER_ARCHIVE};
use crate::work::Pace;
use package::Package;

/// Where programs put the main part, for a package that does not say.
const MAIN_PARTS: [&str; 3] = ["xl/workbook.xml", "word/document.xml", "word/document2.xml"];

/// Whether a file is a zip archive, as every office file is.
pub fn is_package(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The text of the office file that a zip archive is.
pub async fn text(bytes: &[u8], pace: &Pace) -> Result<Text, Error> {
    let mut package = Package::open(bytes, pace)?;
    if package.has("content.xml") {
        return open_document::text(&mut package).await;
    } else if package.has("collection.anki2") || package.has("collection.anki21") {
        return Err(ANKI_PACKAGE.error());
    }
    let roots = package.relations("").await?;
    let named =
        roots.iter().filter(|root| root.kind == "officeDocument").map(|root| &root.part[..]);
    let main = named.chain(MAIN_PARTS).find(|part| part.ends_with(".xml") && package.has(part));
    let main = main.ok_or_else(|| OTHER_ARCHIVE.error())?;
    let related = package.relations(main).await?;
    if main.starts_with("xl/") || related.iter().any(|relation| relation.kind == "worksheet") {
        xlsx::text(&mut package, main, &related).await
    } else {
        docx::text(&mut package, main, &related).await
    }
}
