//! Excel's `.xlsx`.

use super::package::{Package, Relation};
use super::xml::Node;
use crate::Error;
use crate::words::import::container::page::{Page, one_line};
use crate::words::import::container::text::Text;
use crate::words::problems::DAMAGED_DOCUMENT;
use std::collections::HashMap;

/// The reading aids of Japanese, and what extensions of the format add.
const IGNORED: [&str; 2] = ["rPh", "extLst"];

/// The texts that the cells share, end to end, and where each ends.
#[derive(Default)]
struct Strings {
    text: String,
    ends: Vec<u32>,
}

impl Strings {
    fn get(&self, index: usize) -> Option<&str> {
        let start = index.checked_sub(1).map_or(Some(&0), |before| self.ends.get(before))?;
        Some(&self.text[*start as usize..*self.ends.get(index)? as usize])
    }
}

pub async fn text(
    package: &mut Package<'_>,
    workbook: &str,
    related: &[Relation],
) -> Result<Text, Error> {
    let worksheets = related.iter().filter(|relation| relation.kind == "worksheet");
    let mut parts: HashMap<_, _> = worksheets.map(|sheet| (&sheet.id, &sheet.part)).collect();
    let mut sheets = Vec::new();
    package
        .walk(workbook, &[], |node| {
            if let Node::Open("sheet", element) = node
                && let Some(part) = element.get("id").and_then(|id| parts.remove(&id))
            {
                let shows = element.get("state").is_none_or(|state| state == "visible");
                sheets.push((element.get("name").unwrap_or_default(), part, shows));
            }
            Ok(())
        })
        .await?;
    if sheets.is_empty() {
        return Err(DAMAGED_DOCUMENT.error());
    }
    let strings = match package.find(related, "sharedStrings") {
        Some(part) => read_strings(package, part).await?,
        None => Strings::default(),
    };
    let mut page = Page::default();
    for (name, part, shows) in sheets {
        page.start_sheet(&name);
        if shows {
            read_sheet(package, part, &strings, &mut page).await?;
        } else {
            page.note_hidden(&name);
        }
    }
    Ok(page.finish())
}

/// Excel writes a character that XML cannot hold by its number, as in `_x000D_` for a line end.
fn cell_text(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, rest)) = text.split_once("_x") {
        let hex = rest.get(..5).and_then(|code| code.strip_suffix('_'));
        let character = hex.and_then(|hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?));
        plain += before;
        match character {
            Some(character) => plain.push(if character.is_control() { ' ' } else { character }),
            None => plain += "_x",
        }
        text = if character.is_some() { &rest[5..] } else { rest };
    }
    one_line(&(plain + text))
}

async fn read_strings(package: &mut Package<'_>, part: &str) -> Result<Strings, Error> {
    let (mut strings, mut text, mut in_text) = (Strings::default(), String::new(), false);
    package
        .walk(part, &IGNORED, |node| {
            match node {
                Node::Open("t", _) => in_text = true,
                Node::Close("t") => in_text = false,
                Node::Text(more) if in_text => text += more,
                Node::Close("si") => {
                    strings.text += &cell_text(&std::mem::take(&mut text));
                    strings.ends.push(strings.text.len() as u32);
                }
                _ => {}
            }
            Ok(())
        })
        .await?;
    Ok(strings)
}

async fn read_sheet(
    package: &mut Package<'_>,
    part: &str,
    strings: &Strings,
    page: &mut Page,
) -> Result<(), Error> {
    let (mut kind, mut value, mut in_value) = (None, String::new(), false);
    package
        .walk(part, &IGNORED, |node| {
            match node {
                Node::Open("col", element) if element.is("hidden") => {
                    let [first, last] = ["min", "max"].map(|end| element.number(end).unwrap_or(0));
                    page.hide_columns(first.saturating_sub(1)..last);
                }
                Node::Open("row", element) => {
                    page.skip_to_row(element.number("r").unwrap_or(0));
                    page.row_is_hidden = element.is("hidden");
                }
                Node::Close("row") => page.end_rows(1)?,
                Node::Open("c", element) => {
                    let name = element.get("r").unwrap_or_default();
                    let letters = name.bytes().take(3).take_while(u8::is_ascii_uppercase);
                    let column =
                        letters.fold(0, |sum, letter| sum * 26 + usize::from(letter & 0x1F));
                    page.skip_to_column(column.saturating_sub(1));
                    kind = element.get("t");
                    value.clear();
                }
                Node::Open("v" | "t", _) => in_value = true,
                Node::Close("v" | "t") => in_value = false,
                Node::Text(more) if in_value => value += more,
                Node::Close("c") => match kind.as_deref() {
                    Some("s") => {
                        let shared = value.parse().ok().and_then(|index| strings.get(index));
                        page.cell(shared.unwrap_or(""), 1)?;
                    }
                    // A teacher who types the word `true` gets a truth value.
                    Some("b") => page.cell(if value == "1" { "true" } else { "false" }, 1)?,
                    Some("e") => page.cell("", 1)?,
                    _ => page.cell(&cell_text(&value), 1)?,
                },
                _ => {}
            }
            Ok(())
        })
        .await
}
