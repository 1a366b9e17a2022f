//! Tells the header of a table from its first entry, and takes the columns that it names.

use super::heading::sounds_like_title;
use super::names;
use super::prose::{has_letter, is_capitalised, is_link, is_prose, word_count};
use super::sample::{Line, count};
use super::table::{Grouping, Table};
use crate::error::excerpt;
use crate::words::list::unicode::Host;

/// The columns that a row names.
#[derive(Default)]
struct Named {
    word: Option<usize>,
    clue: Option<usize>,
    category: Option<usize>,
}

impl Named {
    fn by(row: &Line, unicode: Host) -> Self {
        let [word, clue, category] = [names::WORD, names::CLUE, names::CATEGORY].map(|names| {
            let rank = |column| Some((names::rank(row.text(column), names, unicode)?, column));
            (0..row.fields.len()).filter_map(rank).min()
        });
        let clue = clue.or(category.filter(|&(rank, _)| rank == 0));
        let [word, clue, category] = [word, clue, category].map(|found| Some(found?.1));
        Self { word, clue, category }
    }
}

/// Whether `row` is the header of `body`. If so, `table` takes its columns.
pub fn take(table: &mut Table, row: &Line, body: &[Line], unicode: Host) -> bool {
    let mut named = Named::by(row, unicode);
    let groups = column_groups(table, row, body).filter(|_| named.word.or(named.clue).is_none());
    if groups == Some(true) {
        named = Named::default();
    } else if !is_header(table, row, body, &named) {
        return false;
    }
    let is_free = |&column: &usize| Some(column) != named.clue && Some(column) != named.category;
    let free = [table.word].into_iter().chain(table.clue).find(is_free);
    if let Some(word) = named.word.or(free).filter(|&word| word != table.word) {
        // What stands before the words was no clue, unless it was taken for one.
        let had_clues_first = table.clues_first;
        table.move_words(word);
        table.clue = table.clue.filter(|&clue| clue > word || had_clues_first);
    }
    table.clue = named.clue.or(table.clue).filter(|&clue| clue != table.word);
    table.category = named.category.filter(|&category| category != table.word).or(table.category);
    table.last = table.clue.filter(|&clue| clue == row.fields.len() - 1);
    for label in row.filled() {
        table.samples.resize(table.samples.len().max(label.column + 1), String::new());
        table.samples[label.column] = excerpt(&label.text);
    }
    // Under a header, a row without a delimiter is a word without a clue rather than a slip.
    table.glossary.mostly_clued &= table.is_typed;
    table.groups = groups.map(|likely| (Grouping::Columns, likely)).or(table.groups);
    (table.header, table.is_likely, table.clues_first) = (Some(row.clone()), true, false);
    true
}

fn is_header(table: &Table, row: &Line, body: &[Line], named: &Named) -> bool {
    let is_grid =
        body.iter().all(|other| other.fields.len() == row.fields.len()) && !row.fields[1].padded;
    let names_other = named.clue.or(named.category).is_some();
    if named.word.is_some() && names_other {
        return !body.is_empty() || (is_grid && row.width() <= 3);
    }
    let is_set_apart = is_capitalised(row.text(0)) && !table.capitalised;
    let names_one = match table.is_typed || table.export.is_some() {
        true => named.word.is_some() && is_set_apart,
        false => named.word.is_some() || named.clue > Some(0) || (names_other && is_set_apart),
    };
    let over_numbers = row.filled().any(|label| {
        let cells = body.iter().map(|row| row.text(label.column));
        cells
            .into_iter()
            .all(|text| text.starts_with(|c: char| c.is_ascii_digit()) && !is_prose(text))
    });
    let stands_out = table.is_likely && (over_numbers || is_alone_in_capitals(row, body));
    // `name, nombre` is an entry, and `Name, Times seen` over lower case a header.
    let is_everyday = names::EVERYDAY.split(' ').any(|name| name.eq_ignore_ascii_case(row.text(0)));
    let is_entry = is_everyday && row.width() == 2 && table.clue.is_some() && !is_set_apart;
    !body.is_empty()
        && (table.is_likely || is_grid)
        && (stands_out || (names_one && !is_entry))
        && row.filled().all(|label| is_label(&label.text))
}

fn is_label(text: &str) -> bool {
    let first = text.as_bytes()[0];
    !matches!(first, b'0'..=b'9' | b'_')
        && word_count(text) <= if first.is_ascii_lowercase() { 1 } else { 3 }
        && !text.split_once(' ').is_some_and(|(first, _)| is_link(first))
}

fn is_alone_in_capitals(row: &Line, body: &[Line]) -> bool {
    let capitals =
        |row: &Line| row.filled().filter(|f| f.text.as_bytes()[0].is_ascii_uppercase()).count();
    capitals(row) == row.width() && body.len() > 1 && count(body, &|row| capitals(row) > 0) == 0
}

/// If each label of `row` may name the category of the words under it: whether that is likeliest.
fn column_groups(table: &Table, row: &Line, body: &[Line]) -> Option<bool> {
    let mut cells = body.iter().flat_map(Line::filled);
    let are_words = cells.all(|cell| word_count(&cell.text) <= 2 && has_letter(&cell.text));
    let titles = row.filled().filter(|label| sounds_like_title(&label.text)).count();
    let stands_out = is_alone_in_capitals(row, body);
    let is_likely = titles * 2 > row.width() || (stands_out && row.width() > 2 && !table.is_likely);
    let is_possible = are_words && !table.is_typed && !body.is_empty();
    (is_possible && (is_likely || stands_out)).then_some(is_likely)
}
