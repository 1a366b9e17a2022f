//! The first rows of a file, from which its layout is worked out.

use super::line::{Line, Place};
use super::splitter::{End, Habits, Separators, Splitter};
use crate::error::excerpt;
use crate::words::import::options::MAX_COLUMNS;
use crate::words::list::letters::{clean, head};

/// The most that a preview takes.
pub const BYTES: usize = 8 << 10;
const ROWS: usize = 100;
/// The rows of a table can be long, so its preview goes on for this many, up to so many bytes.
const LEAST_ROWS: usize = 8;
const TABLE_BYTES: usize = 128 << 10;
/// The most cells that are kept of a row that is no table's.
const CELLS: usize = 32;

/// The first rows from `start`. A row that is cut short counts only if it is the first.
pub fn all_rows(text: &str, start: Place, separators: Separators, habits: Habits) -> Vec<Line> {
    let mut splitter = Splitter::new(text, start, separators);
    splitter.habits = habits;
    let (mut rows, mut fields) = (Vec::new(), Vec::new());
    let is_table = matches!(separators, Separators::Table(_));
    while rows.len() < ROWS {
        let bytes = if is_table && rows.len() < LEAST_ROWS { TABLE_BYTES } else { BYTES };
        let end = splitter.next(start.at + bytes);
        if fields.len() < if is_table { MAX_COLUMNS } else { CELLS } {
            fields.push(splitter.field.clone());
        }
        if end != Some(End::Separator) {
            let row = Line {
                names_category: end == Some(End::CategoryLine),
                start: splitter.row,
                fields: std::mem::take(&mut fields),
            };
            if row.width() > 0 && (end.is_some() || rows.is_empty()) {
                rows.push(row);
            }
        }
        if end.is_none() {
            break;
        }
    }
    rows
}

/// Those of [`all_rows`] that hold entries.
pub fn entry_rows(text: &str, start: Place, separators: Separators, habits: Habits) -> Vec<Line> {
    let mut rows = all_rows(text, start, separators, habits);
    rows.retain(|row| !row.names_category);
    rows
}

/// The start of the text between two places, on one line. `None` if there is nothing.
pub fn quote(text: &str, from: Place, to: Place) -> Option<String> {
    let mut line = clean(head(text.get(from.at..to.at)?, BYTES));
    // The cells of a spreadsheet come in quotes.
    if line.ends_with('"') && !line.contains("\",\"") && !line.contains("\";\"") {
        line.retain(|character| character != '"');
    }
    Some(excerpt(line.trim_end_matches([' ', ',', ';']))).filter(|line| !line.is_empty())
}
