//! Excel's `.xlsx`.

use super::package::Package;
use super::page::{Page, one_line};
use super::xml::Node;
use crate::Error;
use std::collections::HashMap;

/// The reading aids of Japanese.
const IGNORED: [&str; 1] = ["rPh"];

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

pub async fn text(package: &mut Package<'_>) -> Result<String, Error> {
    let (mut parts, mut shared) = (HashMap::new(), None);
    package
        .walk("xl/_rels/workbook.xml.rels", &[], |node| {
            if let Node::Open("Relationship", element) = node {
                let [id, kind, target] =
                    ["Id", "Type", "Target"].map(|name| element.get(name).unwrap_or_default());
                let part = target.strip_prefix('/').map_or(format!("xl/{target}"), str::to_owned);
                if kind.ends_with("/worksheet") {
                    parts.insert(id, part);
                } else if kind.ends_with("/sharedStrings") {
                    shared = Some(part);
                }
            }
            Ok(())
        })
        .await?;
    let mut sheets = Vec::new();
    package
        .walk("xl/workbook.xml", &[], |node| {
            if let Node::Open("sheet", element) = node
                && element.get("state").is_none_or(|state| state == "visible")
                && let Some(part) = element.get("id").and_then(|id| parts.remove(&id))
            {
                sheets.push((element.get("name").unwrap_or_default(), part));
            }
            Ok(())
        })
        .await?;
    let strings = match shared.filter(|part| package.has(part)) {
        Some(part) => read_strings(package, &part).await?,
        None => Strings::default(),
    };
    let mut page = Page::default();
    for (name, part) in sheets {
        page.sheet(name);
        read_sheet(package, &part, &strings, &mut page).await?;
    }
    Ok(page.finish())
}

/// Excel writes a carriage return in a cell as `_x000D_`.
fn cell_text(text: &str) -> String {
    one_line(&text.replace("_x000D_", " "))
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
    let (mut row, mut kind, mut value, mut in_value) = (0_usize, None, String::new(), false);
    package
        .walk(part, &IGNORED, |node| {
            match node {
                Node::Open("row", element) => {
                    let next = row.saturating_add(1);
                    row = element.number("r").unwrap_or(next);
                    page.end_rows(row.saturating_sub(next))?;
                }
                Node::Close("row") => page.end_rows(1)?,
                Node::Open("c", element) => {
                    let name = element.get("r").unwrap_or_default();
                    let letters = name.bytes().take(3).take_while(u8::is_ascii_uppercase);
                    let column =
                        letters.fold(0, |sum, letter| sum * 26 + usize::from(letter & 0x1F));
                    page.skip_to(column.saturating_sub(1));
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
