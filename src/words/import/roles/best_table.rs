//! Of the tables that a file could be, finds the one whose columns make most sense.

use super::column_roles::{Grouping, Roles};
use super::{by_content, by_header};
use crate::error::excerpt;
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::glossary::{Kind, separator};
use crate::words::import::cells::line::{Field, Line, count};
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::prose::{
    has_letter, is_capitalised, is_series, parts, weight, word_count,
};
use crate::words::import::tables::list_title::TITLE_LINES;
use crate::words::import::tables::table::Table;
use crate::words::list::MAX_PHRASE;
use crate::words::list::unicode::Host;
use std::cmp::Reverse;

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

/// The roles in the table that fits best, if any of them has columns.
pub fn choose(tables: &[Table], punctuation: bool, unicode: Host) -> Option<Roles> {
    let fits = tables.iter().map(|table| fit(table, punctuation, unicode));
    let (_, roles) =
        fits.filter(|&(score, _)| score > 0).min_by_key(|&(score, _)| Reverse(score))?;
    Some(roles)
}

/// The roles in a table, and a score that is 0 if it has no columns. A header counts most, then
/// being likely, and then the rows that give a word.
fn fit(table: &Table, punctuation: bool, unicode: Host) -> (usize, Roles) {
    let rows = &table.rows;
    for above in 0..rows.len().min(TITLE_LINES + 1) {
        let (row, body) = (&rows[above], &rows[above + 1..]);
        if row.width() < 2 {
            continue;
        }
        let (_, mut roles) = weigh(table, body, punctuation);
        if by_header::take(&mut roles, row, body, unicode) {
            return (2000 - above, roles);
        } else if weight(row.text(0)) <= 2 {
            break;
        }
    }
    let (playable, roles) = weigh(table, rows, punctuation);
    (playable + if roles.is_likely { 1000 } else { 0 }, roles)
}

/// Gives the columns of some `rows` of a table their roles, and counts those that have a word and something else.
fn weigh(table: &Table, rows: &[Line], punctuation: bool) -> (usize, Roles) {
    let (mut roles, plainly_clued) = (Roles::of_style(table.style), table.plainly_clued);
    if !roles.style.is_typed {
        roles.style.marks = Marks::of(rows, 1, punctuation);
    }
    by_content::choose(&mut roles, rows, punctuation);
    let tally = Tally::of(&roles, rows);
    roles.is_likely = tally.playable > 0 && tally.suggests(&roles, rows, plainly_clued);
    roles.groups = line_groups(&roles, rows, tally.wide).map(|likely| (Grouping::Lines, likely));

    let word = roles.word;
    let length = |row: &Line| {
        word_count(roles.style.marks.strip(row.text(word)).split(" (").next().unwrap_or(""))
    };
    let short = count(rows, &|row| row.width() > 1 && length(row) <= 2);
    roles.style.glossary.has_short_words = short * 5 >= tally.wide * 4;
    roles.style.glossary.mostly_clued = roles.clue.is_some() && tally.wide * 2 > rows.len();
    roles.capitalised = count(rows, &|row| is_capitalised(row.text(word))) * 2 > rows.len();

    let last = rows.iter().flat_map(Line::filled).map(|field| field.column).max();
    let first = |column| rows.iter().map(|row| row.text(column)).find(|text| !text.is_empty());
    let sample = |column| excerpt(first(column).unwrap_or(""));
    roles.samples = (0..=last.unwrap_or(0)).map(sample).collect();
    (tally.playable, roles)
}

impl Tally {
    fn of(roles: &Roles, rows: &[Line]) -> Self {
        let (mut tally, word, marks) = (Self::default(), roles.word, roles.style.marks);
        for row in rows.iter().filter(|row| row.width() > 1) {
            let entry = marks.strip(row.text(word));
            // Beside its word, a row of a table has a number or something much like a sentence.
            let least = if row.fields.len() == 2 && rows.len() > 1 { weight(entry) + 1 } else { 3 };
            let stands_out = |text: &str| !has_letter(text) || weight(marks.strip(text)) >= least;
            let others = row.filled().filter(|f| f.column != word && stands_out(&f.text)).count();
            tally.wide += 1;
            tally.playable +=
                usize::from(is_playable(entry, row.fields.get(word), roles.style.delimiter));
            tally.unlike += usize::from(others > 0 && row.width() <= 2 * others + 2);
            // A program puts no space after its delimiter, but a person does within a clue.
            tally.unpadded += usize::from(row.filled().all(|f| f.padded == (f.column > 1)));
            tally.padded += usize::from(row.fields[1].padded);
            tally.open += usize::from(row.text(row.fields.len() - 1).is_empty());
        }
        tally
    }

    /// Whether the rows are likelier a table than a list that runs over several lines.
    fn suggests(&self, roles: &Roles, rows: &[Line], plainly_clued: usize) -> bool {
        let Self { wide, unlike, unpadded, padded, open, .. } = *self;
        let is_short = |row: &Line| parts(row.text(roles.word)).all(|part| word_count(part) <= 3);
        match roles.style.delimiter {
            _ if roles.style.export.is_some() => true,
            _ if roles.style.is_typed && wide * 2 > rows.len() => true,
            _ if roles.style.is_typed => {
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

/// If the lines are such as `Monday: cat, dog`: whether that is likelier than words with clues.
fn line_groups(roles: &Roles, rows: &[Line], wide: usize) -> Option<bool> {
    let lists = count(rows, &|row| is_series(row.text(1).trim_end_matches('.')));
    let numbered = count(rows, &|row| row.width() > 1 && sounds_like_title(row.text(0)));
    let is_labelled = roles.style.is_typed && roles.style.glossary.usual <= Some(Kind::Equals);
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
