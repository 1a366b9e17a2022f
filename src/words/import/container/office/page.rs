//! The text that a document becomes: lines, headings, and rows of quoted cells between tabs.

use crate::Error;
use crate::words::list::MAX_BYTES;
use crate::words::problems::TOO_LARGE_UNPACKED;

/// The most columns that are kept, the most characters of a cell, and the most empty rows in a run.
const COLUMNS: usize = 256;
const CELL_LENGTH: usize = 1000;
const EMPTY_ROWS: usize = 100;

#[derive(Default)]
pub struct Page {
    text: String,
    /// The cells of the row in hand, and how many of them are written, empty or not.
    column: usize,
    written: usize,
    empty_rows: usize,
    /// The name of the sheet in hand until it has a row, that of the first, and how many had one.
    sheet: Option<String>,
    first_sheet: String,
    sheets: usize,
}

/// Text on one line, with single spaces, and no longer than a cell can usefully be.
pub fn one_line(text: &str) -> String {
    let start: String = text.trim_ascii_start().chars().take(CELL_LENGTH).collect();
    start.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// A line that the reader takes for the start of a section.
fn heading(name: &str) -> String {
    let name = name.replace([',', ';', '|', ':', '=', '#', '/', '–', '—'], " ");
    let name: String =
        one_line(&name.replace("- ", " ").replace(" -", " ")).chars().take(60).collect();
    if name.is_empty() { name } else { name + ":\n" }
}

impl Page {
    fn write(&mut self, text: &str) -> Result<(), Error> {
        if let Some(name) = self.sheet.take() {
            self.sheets += 1;
            match self.sheets {
                1 => self.first_sheet = heading(&name),
                _ => self.text += &heading(&name),
            }
        }
        // Empty rows are kept while they are few, so that a line's number is that of its row.
        let empty_rows = std::mem::take(&mut self.empty_rows);
        self.text += &"\n".repeat(if empty_rows > EMPTY_ROWS { 1 } else { empty_rows });
        self.text += text;
        if self.text.len() > MAX_BYTES { Err(TOO_LARGE_UNPACKED.error()) } else { Ok(()) }
    }

    /// Starts a sheet. Where several have something in them, each is a section.
    pub fn sheet(&mut self, name: String) {
        (self.sheet, self.empty_rows) = (Some(name), 0);
    }

    pub fn heading(&mut self, name: &str) -> Result<(), Error> {
        self.write(&heading(name))
    }

    /// A paragraph as it was typed, with a bullet if it is an item of a list.
    pub fn paragraph(&mut self, text: &str, is_item: bool) -> Result<(), Error> {
        if text.trim_ascii().is_empty() {
            return self.end_rows(1);
        }
        self.write(&[if is_item { "• " } else { "" }, text, "\n"].concat())
    }

    /// Moves on to a column, counted from 0.
    pub fn skip_to(&mut self, column: usize) {
        self.column = self.column.max(column);
    }

    /// Adds a cell `times` over.
    pub fn cell(&mut self, text: &str, times: usize) -> Result<(), Error> {
        let (text, end) = (one_line(text), self.column.saturating_add(times));
        for column in (self.column..end.min(COLUMNS)).take_while(|_| !text.is_empty()) {
            let tabs = "\t".repeat(column + 1 - self.written.max(1));
            self.write(&[&tabs, "\"", &text.replace('"', "\"\""), "\""].concat())?;
            self.written = column + 1;
        }
        self.column = end;
        Ok(())
    }

    /// Ends a row that stands `times` over. Its repeats would add no word, and count as empty.
    pub fn end_rows(&mut self, times: usize) -> Result<(), Error> {
        let is_filled = self.written > 0;
        if is_filled {
            self.write("\n")?;
        }
        self.empty_rows = self.empty_rows.saturating_add(times.saturating_sub(is_filled.into()));
        (self.column, self.written) = (0, 0);
        Ok(())
    }

    /// A row of a table in a document, as the paragraphs of each cell. Where the first cell has
    /// several, the table only lays out a list in columns.
    pub fn table_row(&mut self, cells: &[Vec<String>]) -> Result<(), Error> {
        if cells.first().is_some_and(|first| first.len() > 1) {
            return cells.iter().flatten().try_for_each(|text| self.paragraph(text, false));
        }
        cells.iter().try_for_each(|paragraphs| self.cell(&paragraphs.join(" "), 1))?;
        self.end_rows(1)
    }

    pub fn finish(mut self) -> String {
        if self.sheets > 1 {
            self.text.insert_str(0, &self.first_sheet);
        }
        self.text
    }
}

/// Paragraphs and tables as they come in a document of running text.
#[derive(Default)]
pub struct Flow {
    pub page: Page,
    /// The paragraph in hand.
    pub text: String,
    pub is_heading: bool,
    pub is_item: bool,
    /// The paragraphs of each cell of the row that is open.
    cells: Vec<Vec<String>>,
}

impl Flow {
    pub fn start_cell(&mut self) {
        if self.cells.len() < COLUMNS {
            self.cells.push(Vec::new());
        }
    }

    /// Ends a row, or what there is of it before a table within it.
    pub fn end_row(&mut self) -> Result<(), Error> {
        let cells = std::mem::take(&mut self.cells);
        if cells.is_empty() { Ok(()) } else { self.page.table_row(&cells) }
    }

    pub fn end_paragraph(&mut self) -> Result<(), Error> {
        let text = std::mem::take(&mut self.text);
        let (is_heading, is_item) = (self.is_heading, self.is_item);
        (self.is_heading, self.is_item) = (false, false);
        match self.cells.last_mut() {
            Some(cell) => {
                cell.extend(Some(text).filter(|text| !text.trim_ascii().is_empty()));
                Ok(())
            }
            None if is_heading => self.page.heading(&text),
            None => self.page.paragraph(&text, is_item),
        }
    }
}
