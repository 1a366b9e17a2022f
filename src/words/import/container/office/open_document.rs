//! OpenDocument: spreadsheets (`.ods`) and text (`.odt`).

use super::package::Package;
use super::xml::{Element, Node};
use crate::Error;
use crate::words::import::container::flow::Flow;
use crate::words::import::container::text::Text;
use crate::words::problems::OTHER_ARCHIVE;
use std::collections::{HashMap, HashSet};
use std::mem::take;

/// Comments, footnotes, deleted text, reading aids, a table of contents, the numbers of lists, what
/// a sheet has beside its cells, and what is said of a picture or is in it.
const IGNORED: [&str; 12] = [
    "annotation",
    "note",
    "tracked-changes",
    "ruby-text",
    "table-of-content",
    "number",
    "shapes",
    "content-validations",
    "title",
    "desc",
    "image",
    "object",
];

#[derive(Default)]
struct Reader {
    flow: Flow,
    is_workbook: bool,
    /// The style that is being declared, those that hide their text or sheet, those of titles, and
    /// those that set the weight of their type, with whether it is bold.
    style: Option<String>,
    hiding: HashSet<String>,
    titles: HashSet<String>,
    weights: HashMap<String, bool>,
    /// For each open element that has one of the last, its depth and whether it is bold.
    open_weights: Vec<(usize, bool)>,
    /// The elements that are open, and how many were when one of them began to hide its text.
    depth: usize,
    hidden_from: Option<usize>,
    hidden: String,
    /// The paragraphs and the lists that are open, and whether the rows of a header are.
    paragraphs: usize,
    lists: usize,
    in_header: bool,
    /// The columns that a sheet has declared, and how often the row and the cell in hand stand.
    columns: usize,
    row_repeats: usize,
    cell_repeats: usize,
}

pub async fn text(package: &mut Package<'_>) -> Result<Text, Error> {
    let mut reader = Reader::default();
    package
        .walk("content.xml", &IGNORED, |node| match node {
            Node::Open(name, element) => reader.open(name, &element),
            Node::Close(name) => reader.close(name),
            Node::Text(text) => {
                reader.add(&text.replace(['\n', '\r'], " "));
                Ok(())
            }
        })
        .await?;
    reader.flow.finish()
}

fn is_collapsed(element: &Element<'_>) -> bool {
    element.get("visibility").is_some_and(|value| value != "visible")
}

impl Reader {
    fn open(&mut self, name: &str, element: &Element<'_>) -> Result<(), Error> {
        self.depth += 1;
        let hides = || matches!(element.get("display").as_deref(), Some("false" | "none"));
        let has_style = |styles: &HashSet<String>| {
            !styles.is_empty() && element.get("style-name").is_some_and(|own| styles.contains(&own))
        };
        let is_title = |style| element.get(style).is_some_and(|own| own.ends_with("itle"));
        if has_style(&self.hiding) || name == "hidden-text" || (name == "section" && hides()) {
            self.hidden_from.get_or_insert(self.depth);
        }
        if !self.is_workbook && !self.weights.is_empty() {
            let weight = element.get("style-name").and_then(|own| self.weights.get(&own));
            self.open_weights.extend(weight.map(|&is_bold| (self.depth, is_bold)));
        }
        match name {
            "presentation" | "drawing" => return Err(OTHER_ARCHIVE.error()),
            "spreadsheet" => self.is_workbook = true,
            "style" => {
                self.style = element.get("name");
                self.titles.extend(self.style.clone().filter(|_| is_title("parent-style-name")));
            }
            "table-properties" | "text-properties" if hides() => {
                self.hiding.extend(self.style.take())
            }
            "text-properties" => {
                let is_bold = element.get("font-weight").map(|weight| weight == "bold");
                self.weights.extend(self.style.take().zip(is_bold));
            }
            "p" | "h" => {
                self.paragraphs += 1;
                if !self.is_workbook {
                    self.flow.is_heading =
                        name == "h" || is_title("style-name") || has_style(&self.titles);
                    self.flow.is_item = self.lists > 0;
                }
            }
            "s" => self.add(&" ".repeat(element.number("c").unwrap_or(1).min(2))),
            "tab" => self.add("\t"),
            "line-break" | "text-box" => self.add("\n"),
            "list" => self.lists += 1,
            _ if self.is_workbook => self.open_in_sheet(name, element),
            "table" => self.flow.start_table()?,
            "table-header-rows" => self.in_header = true,
            "table-row" => {
                self.flow.end_row()?;
                self.flow.is_header = self.in_header;
            }
            "table-cell" => {
                self.flow.start_cell()?;
                self.flow.span(element.number("number-columns-spanned"));
                self.cell_repeats = element.number("number-columns-spanned").unwrap_or(1);
            }
            // It is covered from the left, and so counted already, or else from above.
            "covered-table-cell" if self.cell_repeats > 1 => self.cell_repeats -= 1,
            "covered-table-cell" => self.flow.start_cell()?,
            _ => {}
        }
        Ok(())
    }

    fn open_in_sheet(&mut self, name: &str, element: &Element<'_>) {
        let page = &mut self.flow.page;
        let repeats = |name| element.number(name).unwrap_or(1);
        match name {
            "table" => {
                let name = element.get("name").unwrap_or_default();
                page.start_sheet(&name);
                self.columns = 0;
                if self.hidden_from.is_some() {
                    page.note_hidden(&name);
                }
            }
            "table-column" => {
                let first = self.columns;
                self.columns = first.saturating_add(repeats("number-columns-repeated"));
                if is_collapsed(element) {
                    page.hide_columns(first..self.columns);
                }
            }
            "table-row" => {
                self.row_repeats = repeats("number-rows-repeated");
                page.row_is_hidden = is_collapsed(element);
            }
            "table-cell" | "covered-table-cell" => {
                self.cell_repeats = repeats("number-columns-repeated");
            }
            _ => {}
        }
    }

    fn add(&mut self, text: &str) {
        match self.hidden_from {
            _ if self.paragraphs == 0 => {}
            None => self.flow.add(text, matches!(self.open_weights.last(), Some((_, true)))),
            Some(_) if self.is_workbook => {}
            Some(_) => self.hidden += text,
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Error> {
        self.hidden_from = self.hidden_from.filter(|&from| from < self.depth);
        self.open_weights.pop_if(|(depth, _)| *depth == self.depth);
        self.depth -= 1;
        let flow = &mut self.flow;
        match (name, self.is_workbook) {
            ("p" | "h", true) => {
                self.paragraphs -= 1;
                flow.text.push(' ');
            }
            ("p" | "h", false) => {
                self.paragraphs -= 1;
                flow.page.note_hidden(&take(&mut self.hidden));
                flow.end_paragraph()?;
            }
            ("list", _) => self.lists -= 1,
            ("table-cell" | "covered-table-cell", true) => {
                flow.page.cell(&take(&mut flow.text), self.cell_repeats)?;
            }
            ("table-row", true) => flow.page.end_rows(self.row_repeats)?,
            ("table-row", false) => flow.end_row()?,
            ("table-header-rows", false) => self.in_header = false,
            ("table", false) => flow.end_table()?,
            _ => {}
        }
        Ok(())
    }
}
