//! The table that a delimiter makes of a file's first rows: CSV, TSV, or lines such as
//! `otter - eats fish`.

use super::anki::Export;
use crate::words::import::cells::glossary::{
    Glossary, Kind, is_plainly_clued, plain_line, separator, sole_text,
};
use crate::words::import::cells::line::{Field, Line, Place, count, may_be_bare};
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::preview;
use crate::words::import::cells::splitter::{Habits, Separators};
use crate::words::list::letters::head;

/// Where two delimiters fit equally well, the earlier is taken. Lines with separators of their own
/// count as a table with tabs.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// How the rows of a table are written.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub delimiter: char,
    pub marks: Marks,
    pub glossary: Glossary,
    /// What the first lines say, if Anki wrote the file.
    pub export: Option<Export>,
    /// Whether most clues follow a separator within the line, rather than the delimiter.
    pub is_typed: bool,
    /// Whether every cell is such a line, so that the table only sets them in columns.
    pub has_line_in_each_cell: bool,
    /// Set if a row takes two lines.
    pub line_pairs: Option<Pairing>,
}

/// What the two lines of a row are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pairing {
    /// A word, and a longer clue below it.
    Definitions,
    /// A word, and another below it.
    Translations,
    /// A question, and its answer below it.
    Questions,
}

/// The first rows of a file, split in one way.
pub struct Table {
    pub style: Style,
    pub rows: Vec<Line>,
    /// How many of the rows were typed as a word and what is beyond doubt its clue.
    pub plainly_clued: usize,
}

impl Table {
    /// A table for each delimiter that the rows from `top` may have, the likeliest first.
    pub fn candidates(text: &str, top: Place, habits: Habits, export: Option<Export>) -> Vec<Self> {
        let Some(rest) = text.get(top.at..) else { return Vec::new() };
        let (start, stated) = (head(rest, preview::BYTES), export.and_then(|own| own.delimiter));
        let usual = DELIMITERS.into_iter().filter(|&d| d == '\t' || start.contains(d));
        let table = |delimiter| {
            let mut rows = preview::entry_rows(text, top, Separators::Table(delimiter), habits);
            let marks = Marks::of(&rows, 1, habits.punctuation);
            let mut style = Style { delimiter, marks, export, ..Style::default() };
            if let Some(export) = export {
                rows.iter_mut().for_each(|row| export.tidy(&mut row.fields));
            }
            if delimiter == '\t' && has_line_in_each_cell(&rows) {
                style.has_line_in_each_cell = true;
                rows = rows.iter().flat_map(cells_as_lines).collect();
            }
            let plainly_clued =
                if delimiter == '\t' { part_lines(&mut style, &mut rows) } else { 0 };
            Self { style, rows, plainly_clued }
        };
        usual.filter(|_| stated.is_none()).chain(stated).map(table).collect()
    }
}

fn has_line_in_each_cell(rows: &[Line]) -> bool {
    let is_clued = |field: &Field| separator(&field.text).is_some_and(|own| is_plainly_clued(&own));
    let are_clued =
        |row: &Line| row.width() > 1 && row.filled().all(|field| field.quoted && is_clued(field));
    count(rows, &are_clued) * 3 > rows.len() * 2
}

fn cells_as_lines(row: &Line) -> impl Iterator<Item = Line> {
    let line = |field: &Field| Line {
        fields: vec![Field { column: 0, ..field.clone() }],
        names_category: false,
        start: row.start,
    };
    row.filled().map(line)
}

/// Makes two fields of each row whose only text is a word and its clue. Counts those that are
/// beyond doubt.
fn part_lines(style: &mut Style, rows: &mut [Line]) -> usize {
    // A written list has this header, and may have phrases such as `well-known old song` under it,
    // or some in two scripts.
    let is_headed = rows.first().is_some_and(|row| [row.text(0), row.text(1)] == ["word", "clue"]);
    let may_be_written = is_headed || may_be_bare(rows);
    let delimited = count(rows, &|row| row.width() > 1 && sole_text(&row.fields).is_none());
    let (mut places, mut lines) = (Vec::new(), Vec::new());
    for row in rows {
        if let Some(column) = sole_text(&row.fields) {
            let (text, gap) = plain_line(&row.fields[column], style.marks);
            lines.push((text.into_owned(), gap));
            places.push((&mut row.fields, column));
        }
    }
    style.glossary = Glossary::of(&lines);
    style.glossary.usual = style
        .glossary
        .usual
        .filter(|kind| !may_be_written || !matches!(kind, Kind::Joined | Kind::Sign));
    let (mut typed, mut plainly_clued) = (0, 0);
    for ((fields, column), (text, gap)) in places.into_iter().zip(&lines) {
        if let Some(parted) = style.glossary.part(text, *gap) {
            typed += 1;
            plainly_clued += usize::from(is_plainly_clued(&parted));
            fields.truncate(column);
            for text in [parted.word, parted.clue] {
                fields.push(Field { text: text.into(), column: fields.len(), ..Field::default() });
            }
        }
    }
    style.is_typed = typed > delimited;
    style.marks.counted &= !style.is_typed;
    plainly_clued
}
