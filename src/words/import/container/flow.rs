//! Paragraphs and tables as they come in running text: Word, OpenDocument and HTML.

use super::bold_headings::{BoldHeadings, Paragraph};
use super::page::Page;
use super::text::{Kind, Text};
use crate::Error;
use crate::words::import::options::MAX_COLUMNS;
use crate::words::problems::TOO_MANY_COLUMNS;
use std::mem::take;

#[derive(Default)]
pub struct Flow {
    pub page: Page,
    /// The paragraph in hand.
    pub text: String,
    pub is_heading: bool,
    pub is_item: bool,
    /// Whether it has letters in bold, and whether it has others.
    has_bold: bool,
    has_plain: bool,
    headings: BoldHeadings,
    /// Whether the file marks the open row as a header.
    pub is_header: bool,
    /// The cells of that row.
    cells: Vec<Cell>,
    /// The number of cells in the last row of the open table that had one entry in each.
    width_above: usize,
    /// The tables that are open, one within another.
    tables: usize,
}

struct Cell {
    paragraphs: Vec<String>,
    /// The columns that it covers.
    span: usize,
}

impl Flow {
    /// Adds text that is or is not bold to the paragraph in hand.
    pub fn add(&mut self, text: &str, is_bold: bool) {
        if text.contains(char::is_alphabetic) {
            self.has_bold |= is_bold;
            self.has_plain |= !is_bold;
        }
        self.text += text;
    }

    pub fn finish(mut self) -> Result<Text, Error> {
        self.headings.end(&mut self.page)?;
        Ok(self.page.finish())
    }

    pub fn start_table(&mut self) -> Result<(), Error> {
        self.headings.end(&mut self.page)?;
        self.end_row()?;
        (self.tables, self.width_above) = (self.tables + 1, 0);
        self.page.start(Kind::Table);
        Ok(())
    }

    pub fn end_table(&mut self) -> Result<(), Error> {
        self.end_row()?;
        self.tables = self.tables.saturating_sub(1);
        self.page.start(if self.is_in_table() { Kind::Table } else { Kind::Paragraphs });
        Ok(())
    }

    pub fn is_in_table(&self) -> bool {
        self.tables > 0
    }

    pub fn start_cell(&mut self) -> Result<(), Error> {
        if self.cells.len() == MAX_COLUMNS {
            return Err(TOO_MANY_COLUMNS.with(&[("most", &MAX_COLUMNS)]));
        }
        self.cells.push(Cell { paragraphs: Vec::new(), span: 1 });
        Ok(())
    }

    /// Makes the open cell cover so many columns, if the file gives a number.
    pub fn span(&mut self, columns: Option<usize>) {
        if let Some(cell) = self.cells.last_mut() {
            cell.span = columns.unwrap_or(1).clamp(1, MAX_COLUMNS);
        }
    }

    /// Ends a row, or what there is of it before a table within it.
    pub fn end_row(&mut self) -> Result<(), Error> {
        let (cells, is_header) = (take(&mut self.cells), take(&mut self.is_header));
        match &cells[..] {
            [] => Ok(()),
            // A row that is merged into one short cell heads the rows below it.
            [Cell { paragraphs, span: 2.. }] if paragraphs.len() == 1 => {
                self.page.heading(&paragraphs[0])
            }
            // Under a row of labels, each list stays in the column of its label.
            [_, _, ..] if cells.len() == self.width_above && lays_out_list(&cells) => {
                for line in 0..cells.iter().map(|cell| cell.paragraphs.len()).max().unwrap_or(0) {
                    for cell in &cells {
                        self.page.cell(cell.paragraphs.get(line).map_or("", |text| text), 1)?;
                        self.page.cell("", cell.span - 1)?;
                    }
                    self.page.end_rows(1)?;
                }
                Ok(())
            }
            _ if lays_out_list(&cells) => {
                let mut paragraphs = cells.iter().flat_map(|cell| &cell.paragraphs);
                paragraphs.try_for_each(|text| self.page.paragraph(text, false))
            }
            _ => {
                self.width_above = cells.len();
                let word = cells.iter().position(|cell| cell.has_letters());
                for (index, cell) in cells.iter().enumerate() {
                    self.page.cell(&cell.text(word == Some(index)), 1)?;
                    self.page.cell("", cell.span - 1)?;
                }
                if is_header {
                    self.page.mark_header();
                }
                self.page.end_rows(1)
            }
        }
    }

    pub fn end_paragraph(&mut self) -> Result<(), Error> {
        let text = take(&mut self.text);
        let (is_heading, is_item) = (take(&mut self.is_heading), take(&mut self.is_item));
        let is_bold = take(&mut self.has_bold) & !take(&mut self.has_plain);
        match self.cells.last_mut() {
            Some(cell) => {
                cell.paragraphs.extend(Some(text).filter(|text| !text.trim().is_empty()));
                Ok(())
            }
            None if is_heading => {
                self.headings.end(&mut self.page)?;
                self.page.heading(&text)
            }
            None => self.headings.add(Paragraph { text, is_item, is_bold }, &mut self.page),
        }
    }
}

impl Cell {
    fn has_letters(&self) -> bool {
        self.paragraphs.iter().any(|text| text.contains(char::is_alphabetic))
    }

    /// Its paragraphs on one line. What stands under a word is a note on it, and goes in brackets.
    fn text(&self, is_word: bool) -> String {
        match &self.paragraphs[..] {
            [word, notes @ ..] if is_word && !notes.is_empty() => {
                format!("{word} ({})", notes.join(" ").trim().trim_matches(['(', ')']))
            }
            all => all.join(" "),
        }
    }
}

/// Whether a row only sets a list in columns, with an entry in each paragraph of its cells.
fn lays_out_list(cells: &[Cell]) -> bool {
    let first = &cells[0].paragraphs;
    let is_note = |text: &String| text.trim_start().starts_with(['(', '[', '/']);
    let are_words = |cell: &Cell| {
        cell.paragraphs.len() > 1
            && cell.paragraphs.iter().all(|text| text.split_whitespace().count() <= 3)
    };
    let mut others = cells[1..].iter().filter(|cell| !cell.paragraphs.is_empty());
    first.get(1).is_some_and(|second| !is_note(second))
        && (first.len() > 3 || others.all(are_words))
}
