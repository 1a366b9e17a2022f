//! Word's `.docx`.

use super::docx_styles::{Styles, Traits, is_on};
use super::package::{Package, Relation};
use super::xml::{Element, Node};
use crate::Error;
use crate::words::import::container::flow::Flow;
use crate::words::import::container::text::Text;
use crate::words::problems::OTHER_ARCHIVE;
use std::mem::take;

/// A second copy of a text box, text that was moved or deleted, earlier formatting, tab stops, and
/// reading aids.
const IGNORED: [&str; 9] = [
    "Fallback",
    "moveFrom",
    "del",
    "pPrChange",
    "rPrChange",
    "tcPrChange",
    "trPrChange",
    "tabs",
    "rt",
];

#[derive(Default)]
struct Reader {
    flow: Flow,
    styles: Styles,
    /// Of the paragraph and the run in hand.
    paragraph: Traits,
    run: Traits,
    in_run: bool,
    in_text: bool,
    /// What the paragraph in hand hides.
    hidden: String,
}

pub async fn text(
    package: &mut Package<'_>,
    part: &str,
    related: &[Relation],
) -> Result<Text, Error> {
    let mut reader = Reader::default();
    if let Some(styles) = package.find(related, "styles") {
        reader.styles = Styles::read(package, styles).await?;
    }
    package
        .walk(part, &IGNORED, |node| match node {
            Node::Open(name, element) => reader.open(name, &element),
            Node::Close(name) => reader.close(name),
            Node::Text(text) => {
                reader.add(if reader.in_text { text } else { "" });
                Ok(())
            }
        })
        .await?;
    reader.flow.finish()
}

impl Reader {
    fn open(&mut self, name: &str, element: &Element<'_>) -> Result<(), Error> {
        let style = || self.styles.get(&element.get("val").unwrap_or_default());
        match name {
            "presentation" => return Err(OTHER_ARCHIVE.error()),
            "p" => self.in_run = false,
            "pStyle" => self.paragraph = style(),
            "outlineLvl" | "numId" => self.paragraph.take(name, element),
            "r" => (self.run, self.in_run) = (Traits::default(), true),
            // Outside a run, these format only the mark that ends the paragraph.
            "rStyle" if self.in_run => self.run = style(),
            "vanish" | "b" if self.in_run => self.run.take(name, element),
            "t" => self.in_text = true,
            "tab" | "ptab" => self.add("\t"),
            "br" | "cr" | "txbxContent" => self.add("\n"),
            "noBreakHyphen" => self.add("-"),
            "sym" => self.add(symbol(element)),
            "tbl" => self.flow.start_table()?,
            "tr" => self.flow.end_row()?,
            "tblHeader" => self.flow.is_header = is_on(element),
            "tc" => self.flow.start_cell()?,
            "gridSpan" => self.flow.span(element.number("val")),
            "gridBefore" => self.flow.page.skip_to_column(element.number("val").unwrap_or(0)),
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, text: &str) {
        let traits = self.run.over(self.paragraph);
        if traits.is_hidden == Some(true) {
            self.hidden += text;
        } else {
            self.flow.add(text, traits.is_bold == Some(true));
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Error> {
        match name {
            "t" => self.in_text = false,
            "r" => self.in_run = false,
            "p" => {
                let traits = take(&mut self.paragraph);
                if traits.is_contents {
                    self.flow.text.clear();
                }
                self.flow.page.note_hidden(&take(&mut self.hidden));
                self.flow.is_heading = traits.is_heading == Some(true);
                self.flow.is_item = traits.is_item == Some(true);
                self.flow.end_paragraph()?;
            }
            "tr" => self.flow.end_row()?,
            "tbl" => self.flow.end_table()?,
            _ => {}
        }
        Ok(())
    }
}

/// What a character of a symbol font stands for. Word makes one of these arrows of a typed `-->`.
fn symbol(element: &Element<'_>) -> &'static str {
    let code = element.get("char").and_then(|hex| u16::from_str_radix(&hex, 16).ok());
    match (element.get("font").unwrap_or_default().as_str(), code.unwrap_or(0) & 0xFF) {
        ("Symbol", 0xAB | 0xAC | 0xAE | 0xDB | 0xDC | 0xDE)
        | ("Wingdings", 0xDF..=0xF8)
        | ("Wingdings 3", _) => "→",
        ("Symbol", 0x2D | 0xBE) => "–",
        ("Symbol", 0x3D) => "=",
        _ => " ",
    }
}
