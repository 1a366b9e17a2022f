//! The text that a document becomes: lines, headings, and rows of quoted cells between tabs.

use super::text::{Kind, Region, Text};
use crate::Error;
use crate::words::import::options::{MAX_COLUMNS, MAX_REGIONS};
use crate::words::list::letters::clean;
use crate::words::list::{MAX_BYTES, Skipped};
use crate::words::problems::*;
use std::ops::Range;

/// The most characters of a cell, and the most empty rows in a run.
const CELL_LENGTH: usize = 1000;
const EMPTY_ROWS: usize = 100;

#[derive(Default)]
pub struct Page {
    text: String,
    regions: Vec<Region>,
    /// What is being written, and whether that has a region yet. It gets one with its first text.
    kind: Kind,
    is_begun: bool,
    /// The name of the sheet in hand, or the last heading.
    name: String,
    /// The rows of the sheet or the document so far, and how many of the last were empty.
    rows: usize,
    empty_rows: usize,
    /// The cells of the row in hand, and how many of them are written, empty or not.
    column: usize,
    written: usize,
    hidden: Vec<Skipped>,
    hidden_columns: Vec<bool>,
    /// Set while the row in hand is hidden.
    pub row_is_hidden: bool,
    /// Whether that row has been counted.
    row_is_counted: bool,
}

/// Text on one line, with single spaces, and no longer than a cell can usefully be.
pub fn one_line(text: &str) -> String {
    let start: String = text.trim_ascii_start().chars().take(CELL_LENGTH).collect();
    start.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// A name without the signs that would make its line look like an entry.
fn plain_name(name: &str) -> String {
    let name =
        name.trim_matches([' ', '-']).replace([',', ';', '|', ':', '=', '#', '/', '–', '—'], " ");
    clean(
        &one_line(&name.replace("- ", " ").replace(" -", " ")).chars().take(60).collect::<String>(),
    )
}

/// A line that the reader takes for the start of a category.
fn category_line(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("{name}:\n") }
}

impl Page {
    fn write(&mut self, text: &str) -> Result<(), Error> {
        // Empty rows are kept while they are few, so that a line's number is that of its row.
        let empty_rows = std::mem::take(&mut self.empty_rows);
        let empty_rows = if empty_rows > EMPTY_ROWS { 1 } else { empty_rows };
        if !std::mem::replace(&mut self.is_begun, true) {
            self.add_region(self.rows - empty_rows)?;
        }
        self.text += &"\n".repeat(empty_rows);
        self.text += text;
        if let Some(region) = self.regions.last_mut() {
            region.bytes.end = self.text.len();
        }
        if self.text.len() > MAX_BYTES { Err(TOO_LARGE_UNPACKED.error()) } else { Ok(()) }
    }

    fn add_region(&mut self, rows_above: usize) -> Result<(), Error> {
        if self.regions.len() == MAX_REGIONS {
            return Err(TOO_MANY_TABLES.with(&[("most", &MAX_REGIONS)]));
        }
        if self.kind == Kind::Sheet && !self.regions.is_empty() {
            self.text += &category_line(&self.name);
        }
        let region = Region::new(self.kind, self.text.len()..self.text.len());
        self.regions.push(Region {
            line: line_after(rows_above),
            name: self.name.clone(),
            ..region
        });
        Ok(())
    }

    /// Starts a region, even after one of the same kind.
    pub fn start(&mut self, kind: Kind) {
        (self.kind, self.is_begun) = (kind, false);
    }

    /// Starts a region, unless the one in hand is of this kind.
    pub fn go_on_as(&mut self, kind: Kind) {
        if self.kind != kind {
            self.start(kind);
        }
    }

    pub fn start_sheet(&mut self, name: &str) {
        self.start(Kind::Sheet);
        (self.name, self.rows, self.empty_rows) = (plain_name(name), 0, 0);
        self.hidden_columns.clear();
    }

    /// Hides columns of the sheet in hand, counted from 0.
    pub fn hide_columns(&mut self, columns: Range<usize>) {
        let end = columns.end.min(MAX_COLUMNS);
        self.hidden_columns.resize(self.hidden_columns.len().max(end), false);
        self.hidden_columns[columns.start.min(end)..end].fill(true);
    }

    /// Counts a text that the file hides.
    pub fn note_hidden(&mut self, text: &str) {
        let text = clean(&one_line(text));
        if !text.is_empty() {
            Skipped::note(&mut self.hidden, &SKIPPED_HIDDEN, line_after(self.rows), &text);
        }
    }

    pub fn heading(&mut self, name: &str) -> Result<(), Error> {
        let name = plain_name(name);
        if !name.is_empty() {
            self.write(&category_line(&name))?;
            (self.rows, self.name) = (self.rows.saturating_add(1), name);
        }
        Ok(())
    }

    /// A paragraph as it was typed, with a bullet if it is an item of a list.
    pub fn paragraph(&mut self, text: &str, is_item: bool) -> Result<(), Error> {
        if text.trim_ascii().is_empty() {
            return self.end_rows(1);
        }
        self.write(&[if is_item { "• " } else { "" }, text, "\n"].concat())?;
        self.rows = self.rows.saturating_add(text.split('\n').count());
        Ok(())
    }

    /// Moves on to a row, counted from 1.
    pub fn skip_to_row(&mut self, row: usize) {
        let passed = row.saturating_sub(1).saturating_sub(self.rows);
        (self.rows, self.empty_rows) = (self.rows + passed, self.empty_rows + passed);
    }

    /// Moves on to a column, counted from 0.
    pub fn skip_to_column(&mut self, column: usize) {
        self.column = self.column.max(column);
    }

    /// Adds a cell `times` over.
    pub fn cell(&mut self, text: &str, times: usize) -> Result<(), Error> {
        let (text, columns) = (one_line(text), self.column..self.column.saturating_add(times));
        self.column = columns.end;
        if text.is_empty() {
            return Ok(());
        } else if columns.end > MAX_COLUMNS {
            return Err(TOO_MANY_COLUMNS.with(&[("most", &MAX_COLUMNS)]));
        }
        let (quoted, mut is_counted) = (format!("\"{}\"", text.replace('"', "\"\"")), false);
        for column in columns {
            if self.row_is_hidden || self.hidden_columns.get(column) == Some(&true) {
                if !self.row_is_counted && !is_counted {
                    self.note_hidden(&text);
                }
                (self.row_is_counted, is_counted) = (self.row_is_hidden, true);
            } else {
                self.write(&("\t".repeat(column + 1 - self.written.max(1)) + &quoted))?;
                self.written = column + 1;
            }
        }
        Ok(())
    }

    /// Marks the row in hand as the header, if it is the first of its table.
    pub fn mark_header(&mut self) {
        if let Some(region) = self.regions.last_mut().filter(|_| self.written > 0) {
            let last_end = self.text[region.bytes.start..].trim_ascii_start().rfind('\n');
            region.has_header |= last_end.is_none();
        }
    }

    /// Ends a row that stands `times` over. Its repeats would add no word, and count as empty.
    pub fn end_rows(&mut self, times: usize) -> Result<(), Error> {
        let is_filled = self.written > 0;
        if is_filled {
            self.write("\n")?;
        }
        self.rows = self.rows.saturating_add(times.max(1));
        self.empty_rows = self.empty_rows.saturating_add(times.max(1) - usize::from(is_filled));
        (self.column, self.written, self.row_is_hidden, self.row_is_counted) = (0, 0, false, false);
        Ok(())
    }

    /// Where a workbook has several sheets, the text names each on a line above it.
    pub fn finish(mut self) -> Text {
        if let [first @ Region { kind: Kind::Sheet, .. }, _, ..] = &self.regions[..] {
            let line = category_line(&first.name);
            self.text.insert_str(0, &line);
            for Region { bytes, .. } in &mut self.regions {
                *bytes = bytes.start + line.len()..bytes.end + line.len();
            }
        }
        let plain = Text::plain(self.text);
        let regions = if self.regions.is_empty() { plain.regions } else { self.regions };
        Text { regions, left_out: self.hidden, ..plain }
    }
}

/// The number of the line below so many rows. It leaves room to count the lines of any file.
fn line_after(rows: usize) -> u32 {
    rows.min(MAX_BYTES) as u32 + 1
}
