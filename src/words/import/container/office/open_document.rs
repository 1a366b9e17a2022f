//! OpenDocument: spreadsheets (`.ods`) and text (`.odt`).

use super::package::Package;
use super::page::Flow;
use super::xml::Node;
use crate::Error;
use crate::words::problems::OTHER_ARCHIVE;

/// Comments, footnotes, deleted text, reading aids, and what a sheet has beside its cells.
const IGNORED: [&str; 7] =
    ["annotation", "note", "tracked-changes", "ruby-text", "shapes", "content-validations", "desc"];

pub async fn text(package: &mut Package<'_>) -> Result<String, Error> {
    let (mut flow, mut is_sheet) = (Flow::default(), false);
    let (mut paragraphs, mut lists, mut rows, mut columns) = (0, 0, 1, 1);
    // The styles of hidden sheets, the style that is being declared, and whether this sheet shows.
    let (mut hidden, mut style, mut shows) = (std::collections::HashSet::new(), None, true);
    package
        .walk("content.xml", &IGNORED, |node| {
            match node {
                Node::Open("presentation" | "drawing", _) => return Err(OTHER_ARCHIVE.error()),
                Node::Open("spreadsheet", _) => is_sheet = true,
                Node::Open("style", element) => style = element.get("name"),
                Node::Open("table-properties", element) => {
                    if element.get("display").as_deref() == Some("false") {
                        hidden.extend(style.take());
                    }
                }
                Node::Open("table", element) if is_sheet => {
                    shows = element.get("style-name").is_none_or(|name| !hidden.contains(&name));
                    flow.page.sheet(element.get("name").unwrap_or_default());
                }
                Node::Open(name @ ("p" | "h"), element) => {
                    let is_title =
                        element.get("style-name").is_some_and(|name| name.ends_with("Title"));
                    (flow.is_heading, flow.is_item) = (name == "h" || is_title, lists > 0);
                    paragraphs += 1;
                }
                Node::Close("p" | "h") => {
                    paragraphs -= 1;
                    if is_sheet { flow.text.push(' ') } else { flow.end_paragraph()? }
                }
                Node::Text(text) if paragraphs > 0 && shows => {
                    flow.text += &text.replace(['\n', '\r'], " ")
                }
                Node::Open("s", _) => flow.text.push(' '),
                Node::Open("tab", _) => flow.text.push('\t'),
                Node::Open("line-break", _) => flow.text.push('\n'),
                Node::Open("list", _) => lists += 1,
                Node::Close("list") => lists -= 1,
                Node::Open("table-row", element) if is_sheet => {
                    rows = element.number("number-rows-repeated").unwrap_or(1);
                }
                Node::Close("table-row") if is_sheet => flow.page.end_rows(rows)?,
                Node::Open("table-cell" | "covered-table-cell", element) if is_sheet => {
                    columns = element.number("number-columns-repeated").unwrap_or(1);
                }
                Node::Close("table-cell" | "covered-table-cell") if is_sheet => {
                    flow.page.cell(&std::mem::take(&mut flow.text), columns)?;
                }
                Node::Open("table-cell" | "covered-table-cell", _) => flow.start_cell(),
                Node::Open("table-row", _) | Node::Close("table-row") => flow.end_row()?,
                _ => {}
            }
            Ok(())
        })
        .await?;
    Ok(flow.page.finish())
}
