//! Word's `.docx`.

use super::package::Package;
use super::page::Flow;
use super::xml::Node;
use crate::Error;

/// Word on the web saves under the second name.
pub const PARTS: [&str; 2] = ["word/document.xml", "word/document2.xml"];
/// A second copy of a text box, text that was moved or deleted, tab stops, and reading aids.
const IGNORED: [&str; 6] = ["Fallback", "moveFrom", "del", "pPrChange", "tabs", "rt"];
/// How the ids of the styles for headings start. Word drops the letters beyond ASCII from them.
const HEADINGS: [&str; 11] = [
    "Heading",
    "Title",
    "Subtitle",
    "berschrift",
    "Titel",
    "Titre",
    "Ttulo",
    "Titolo",
    "Kop",
    "Nagwek",
    "Balk",
];

pub async fn text(package: &mut Package<'_>, part: &str) -> Result<String, Error> {
    let (mut flow, mut in_text) = (Flow::default(), false);
    package
        .walk(part, &IGNORED, |node| {
            match node {
                Node::Open("pStyle", element) => {
                    let style = element.get("val").unwrap_or_default();
                    flow.is_heading |= HEADINGS.iter().any(|start| style.starts_with(start));
                    flow.is_item |=
                        style.starts_with("ListNumber") || style.starts_with("ListBullet");
                }
                Node::Open("numId", element) => flow.is_item = element.number("val") != Some(0),
                Node::Open("t", _) => in_text = true,
                Node::Close("t") => in_text = false,
                Node::Text(text) if in_text => flow.text += text,
                Node::Open("tab", _) => flow.text.push('\t'),
                Node::Open("br" | "cr" | "txbxContent", _) => flow.text.push('\n'),
                Node::Open("noBreakHyphen", _) => flow.text.push('-'),
                Node::Close("p") => flow.end_paragraph()?,
                Node::Open("tc", _) => flow.start_cell(),
                Node::Open("tr", _) | Node::Close("tr") => flow.end_row()?,
                _ => {}
            }
            Ok(())
        })
        .await?;
    Ok(flow.page.finish())
}
