//! The first rows of a file, from which its layout is worked out.

use super::reading::MAX_COLUMNS;
use super::scan::{End, Field, Habits, Place, Scanner, Separators, head};
use crate::error::excerpt;
use crate::words::list::letters::clean;

/// The most that a sample takes.
pub const BYTES: usize = 8 << 10;
const ROWS: usize = 100;

/// A row with something in it.
#[derive(Clone)]
pub struct Line {
    /// Whether it starts a section, whose name is its one field.
    pub is_heading: bool,
    pub start: Place,
    pub fields: Vec<Field>,
}

impl Line {
    /// The text in a column, or none past the row's end.
    pub fn text(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", |field| &field.text)
    }

    /// The fields that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| !field.text.is_empty())
    }

    pub fn width(&self) -> usize {
        self.filled().count()
    }
}

/// The first rows from `start`. A row that is cut short counts only if it is the first.
pub fn with_headings(
    text: &str,
    start: Place,
    separators: Separators,
    habits: Habits,
) -> Vec<Line> {
    let mut scanner = Scanner::new(text, start, separators);
    scanner.habits = habits;
    let (mut rows, mut fields) = (Vec::new(), Vec::new());
    while rows.len() < ROWS {
        let end = scanner.next(start.at + BYTES);
        if fields.len() < MAX_COLUMNS {
            fields.push(scanner.field.clone());
        }
        if end != Some(End::Separator) {
            let row = Line {
                is_heading: end == Some(End::Heading),
                start: scanner.row,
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

/// Those of [`with_headings`] that hold entries.
pub fn sample(text: &str, start: Place, separators: Separators, habits: Habits) -> Vec<Line> {
    let mut rows = with_headings(text, start, separators, habits);
    rows.retain(|row| !row.is_heading);
    rows
}

/// How many of `rows` pass a test.
pub fn count(rows: &[Line], test: &dyn Fn(&Line) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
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
