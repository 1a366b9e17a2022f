//! From the bytes of a file to its text.

mod encoding;
mod office;
mod signature;

use crate::Error;
use crate::words::list::progress::Progress;
use crate::words::list::{LanguageTag, check_size};
pub use encoding::{Encoding, Text};
use office::kvtml;

/// Whether a file is an office or KVTML file, whose text is not what its bytes spell.
pub fn is_document(bytes: &[u8]) -> bool {
    office::is_package(bytes) || kvtml::is_kvtml(bytes)
}

/// The text of a file: for a document, what would be pasted from it. Without a `given` encoding,
/// the `languages` help to guess one, the likeliest first.
pub async fn open(
    bytes: &[u8],
    given: Option<Encoding>,
    languages: [Option<&LanguageTag>; 2],
    progress: Progress<'_>,
) -> Result<Text, Error> {
    check_size(bytes.len() as u64)?;
    if office::is_package(bytes) {
        let content = office::text(bytes, progress.pace).await?;
        return Ok(Text { content, encoding: Encoding::UTF_8, is_guess: false });
    }
    if kvtml::is_kvtml(bytes) {
        let xml = encoding::decode(bytes, given, languages, progress).await?;
        return Ok(Text { content: kvtml::text(&xml.content, progress.pace).await?, ..xml });
    }
    signature::refuse_other_formats(bytes)?;
    encoding::decode(bytes, given, languages, progress).await
}
