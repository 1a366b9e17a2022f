//! Finds the delimiter that makes the best table of a file's first rows.

use super::anki::Export;
use super::glossary::{Glossary, Kind, is_plainly_clued, plain_line, separator, sole_text};
use super::heading::sounds_like_title;
use super::marks::Marks;
use super::prose::{has_letter, is_capitalised, is_series, parts, weight, word_count};
use super::sample::{self, Line, count, sample};
use super::scan::{Field, Habits, Place, Separators, head};
use super::table::{Grouping, Table};
use super::title::TITLE_LINES;
use super::{columns, header};
use crate::error::excerpt;
use crate::words::list::MAX_PHRASE;
use crate::words::list::unicode::Host;

/// Where two delimiters fit equally well, the earlier is taken. Lines with separators of their own
/// count as a table with tabs.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// What a search for a table needs besides the rows.
#[derive(Clone, Copy)]
pub struct Search {
    pub habits: Habits,
    pub export: Option<Export>,
    pub unicode: Host,
}

/// Counts of the rows that have more than one field.
#[derive(Default)]
struct Tally {
    wide: usize,
    /// Those with a word that can be played, and with something beside it that is unlike a word.
    playable: usize,
    unlike: usize,
    /// Those spaced as a program writes them, with a space after the first delimiter, and with a
    /// delimiter at their end.
    unpadded: usize,
    padded: usize,
    open: usize,
}

impl Search {
    /// The table that fits the rows from `top` best, if any delimiter gives them columns.
    pub fn find(self, text: &str, top: Place) -> Option<Table> {
        let start = head(text.get(top.at..)?, sample::BYTES);
        let stated = self.export.and_then(|export| export.delimiter);
        let usual = DELIMITERS.into_iter().filter(|&d| d == '\t' || start.contains(d));
        let mut best = (0, None);
        for delimiter in usual.filter(|_| stated.is_none()).chain(stated) {
            let mut rows = sample(text, top, Separators::Table(delimiter), self.habits);
            let (score, table) = self.fit(&mut rows, delimiter);
            if score > best.0 {
                best = (score, Some(table));
            }
        }
        best.1
    }

    /// The table that `rows` would be, and a score that is 0 if they are none. A header counts most,
    /// then being likely, and then the rows that give a word.
    fn fit(self, rows: &mut [Line], delimiter: char) -> (usize, Table) {
        let marks = Marks::of(rows, 1, self.habits.punctuation);
        let mut blank = Table { delimiter, marks, export: self.export, ..Table::default() };
        if let Some(export) = self.export {
            rows.iter_mut().for_each(|row| export.tidy(&mut row.fields));
        }
        let plainly_clued = if delimiter == '\t' { part_lines(&mut blank, rows) } else { 0 };
        for above in 0..rows.len().min(TITLE_LINES + 1) {
            let (row, body) = (&rows[above], &rows[above + 1..]);
            if row.width() < 2 {
                continue;
            }
            let (_, mut table) = self.weigh(blank.clone(), body, plainly_clued);
            if header::take(&mut table, row, body, self.unicode) {
                return (2000 - above, table);
            } else if weight(row.text(0)) <= 2 {
                break;
            }
        }
        let (playable, table) = self.weigh(blank, rows, plainly_clued);
        (playable + if table.is_likely { 1000 } else { 0 }, table)
    }

    /// Fills in a table for `rows`, and counts those that have a word and something else.
    fn weigh(self, mut table: Table, rows: &[Line], plainly_clued: usize) -> (usize, Table) {
        if !table.is_typed {
            table.marks = Marks::of(rows, 1, self.habits.punctuation);
        }
        columns::choose(&mut table, rows, self.habits.punctuation);
        let tally = Tally::of(&table, rows);
        table.is_likely = tally.playable > 0 && tally.suggests(&table, rows, plainly_clued);
        table.groups =
            line_groups(&table, rows, tally.wide).map(|likely| (Grouping::Lines, likely));

        let word = table.word;
        let length = |row: &Line| {
            word_count(table.marks.strip(row.text(word)).split(" (").next().unwrap_or(""))
        };
        let short = count(rows, &|row| row.width() > 1 && length(row) <= 2);
        table.glossary.has_short_words = short * 5 >= tally.wide * 4;
        table.glossary.mostly_clued = table.clue.is_some() && tally.wide * 2 > rows.len();
        table.capitalised = count(rows, &|row| is_capitalised(row.text(word))) * 2 > rows.len();

        let last = rows.iter().flat_map(Line::filled).map(|field| field.column).max();
        let first = |column| rows.iter().map(|row| row.text(column)).find(|text| !text.is_empty());
        let sample = |column| excerpt(first(column).unwrap_or(""));
        table.samples = (0..=last.unwrap_or(0)).map(sample).collect();
        (tally.playable, table)
    }
}

impl Tally {
    fn of(table: &Table, rows: &[Line]) -> Self {
        let (mut tally, word, marks) = (Self::default(), table.word, table.marks);
        for row in rows.iter().filter(|row| row.width() > 1) {
            let entry = marks.strip(row.text(word));
            // Beside its word, a row of a table has a number or something much like a sentence.
            let least = if row.fields.len() == 2 && rows.len() > 1 { weight(entry) + 1 } else { 3 };
            let stands_out = |text: &str| !has_letter(text) || weight(marks.strip(text)) >= least;
            let others = row.filled().filter(|f| f.column != word && stands_out(&f.text)).count();
            tally.wide += 1;
            tally.playable +=
                usize::from(is_playable(entry, row.fields.get(word), table.delimiter));
            tally.unlike += usize::from(others > 0 && row.width() <= 2 * others + 2);
            // A program puts no space after its delimiter, but a person does within a clue.
            tally.unpadded += usize::from(row.filled().all(|f| f.padded == (f.column > 1)));
            tally.padded += usize::from(row.fields[1].padded);
            tally.open += usize::from(row.text(row.fields.len() - 1).is_empty());
        }
        tally
    }

    /// Whether the rows are likelier a table than a list that runs over several lines.
    fn suggests(&self, table: &Table, rows: &[Line], plainly_clued: usize) -> bool {
        let Self { wide, unlike, unpadded, padded, open, .. } = *self;
        let is_short = |row: &Line| parts(row.text(table.word)).all(|part| word_count(part) <= 3);
        match table.delimiter {
            _ if table.export.is_some() => true,
            _ if table.is_typed && wide * 2 > rows.len() => true,
            _ if table.is_typed => {
                plainly_clued * 2 >= wide && count(rows, &is_short) * 5 >= rows.len() * 4
            }
            _ if rows.len() == 1 => unlike == 1 && rows[0].width() == 2,
            '\t' => unlike * 3 >= wide || count(rows, &|row| row.width() > 2) == 0,
            _ if wide * 3 < rows.len() => false,
            _ if padded > 0 => unlike * 2 > wide,
            // A list that is wrapped leaves a delimiter open on each line but its last.
            _ => unlike * 3 >= wide || (unpadded == wide && wide > 1 && open % wide == 0),
        }
    }
}

/// Makes two fields of each row whose only text is a word and its clue. Counts those that are
/// beyond doubt.
fn part_lines(table: &mut Table, rows: &mut [Line]) -> usize {
    let delimited = count(rows, &|row| row.width() > 1 && sole_text(&row.fields).is_none());
    let (mut places, mut lines) = (Vec::new(), Vec::new());
    for row in rows {
        if let Some(column) = sole_text(&row.fields) {
            let (text, gap) = plain_line(&row.fields[column], table.marks);
            lines.push((text.into_owned(), gap));
            places.push((&mut row.fields, column));
        }
    }
    table.glossary = Glossary::of(&lines);
    let (mut typed, mut plainly_clued) = (0, 0);
    for ((fields, column), (text, gap)) in places.into_iter().zip(&lines) {
        if let Some(parted) = table.glossary.part(text, *gap) {
            typed += 1;
            plainly_clued += usize::from(is_plainly_clued(&parted));
            fields.truncate(column);
            for text in [parted.word, parted.clue] {
                fields.push(Field { text: text.into(), column: fields.len(), ..Field::default() });
            }
        }
    }
    table.is_typed = typed > delimited;
    table.marks.counted &= !table.is_typed;
    plainly_clued
}

/// If the lines are such as `Monday: cat, dog`: whether that is likelier than words with clues.
fn line_groups(table: &Table, rows: &[Line], wide: usize) -> Option<bool> {
    let lists = count(rows, &|row| is_series(row.text(1).trim_end_matches('.')));
    let numbered = count(rows, &|row| row.width() > 1 && sounds_like_title(row.text(0)));
    let is_labelled = table.is_typed && table.glossary.usual <= Some(Kind::Equals);
    let runs_on = lists == wide && wide > 1 && wide * 2 <= rows.len();
    (is_labelled && lists * 2 >= wide && lists > 0).then_some(numbered * 2 > wide || runs_on)
}

/// Whether a field may be a word, rather than a whole row that has another delimiter.
fn is_playable(entry: &str, field: Option<&Field>, delimiter: char) -> bool {
    let parts_fields =
        |at: usize| !entry[at + 1..].starts_with(' ') || word_count(entry[..at].trim_end()) < 2;
    let cuts_clue = separator(entry).is_some() || entry.contains('(') != entry.contains(')');
    let is_row =
        entry.find([',', ';', '|']).is_some_and(parts_fields) || (cuts_clue && delimiter != '\t');
    has_letter(entry)
        && entry.chars().count() <= MAX_PHRASE
        && (!is_row || field.is_some_and(|field| field.quoted))
}
