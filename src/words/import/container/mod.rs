//! From the bytes of a file to its text, and to the sheets and tables in that.

mod bold_headings;
mod cards;
mod encoding;
mod flow;
pub mod html;
mod markdown;
mod office;
mod one_string;
mod page;
mod quoted_rows;
mod signature;
mod text;

use crate::Error;
use crate::words::list::progress::Progress;
use crate::words::list::written::Preamble;
use crate::words::list::{LanguageTag, check_size};
use crate::work::Pace;
pub use encoding::Encoding;
use office::kvtml;
pub use page::Page;
pub use text::{Kind, Region, Text};

/// Whether a file is an office or KVTML file or a web page, whose text is not what its bytes spell.
pub fn is_document(bytes: &[u8]) -> bool {
    office::is_package(bytes) || kvtml::is_kvtml(bytes) || signature::is_markup(bytes)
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
    let pace = progress.pace;
    if office::is_package(bytes) {
        let mut text = office::text(bytes, pace).await?;
        quoted_rows::unwrap(&mut text, pace).await;
        return Ok(text);
    }
    signature::refuse_other_formats(bytes)?;
    let decoded = encoding::decode(bytes, given, languages, progress).await?;
    let (encoding, is_guess) = (decoded.encoding, decoded.is_guess);
    let text = if kvtml::is_kvtml(bytes) {
        Text::plain(kvtml::text(&decoded.content, pace).await?)
    } else if signature::is_markup(bytes) {
        web_page(&decoded.content, pace).await?
    } else {
        typed(decoded.content, pace).await?
    };
    Ok(Text { encoding, is_guess, ..text })
}

async fn web_page(content: &str, pace: &Pace) -> Result<Text, Error> {
    let text = html::text(content, true, pace).await?;
    let has_table = text.regions.iter().any(|region| region.kind == Kind::Table);
    Ok(Text { may_be_no_list: !has_table, ..text })
}

/// A text that is no document may still be Markdown, or have a table in HTML, or be flash cards
/// or a string of a program.
async fn typed(content: String, pace: &Pace) -> Result<Text, Error> {
    let preamble = Preamble::of_written(&content);
    let is_export = content.starts_with("#separator:") || content.starts_with("#html:");
    if preamble.is_present() || is_export {
        Ok(Text::plain(content))
    } else if let Some(words) = one_string::to_series(&content) {
        Ok(Text::plain(words))
    } else if markdown::is_markdown(&content) {
        html::text(&markdown::to_html(&content), false, pace).await
    } else if let Some(separator) = cards::separator(&content) {
        Ok(Text::plain(cards::to_lines(&content, separator, pace).await))
    } else {
        let mut text = Text::plain(content);
        quoted_rows::unwrap(&mut text, pace).await;
        Ok(text)
    }
}
