//! Tells the header of a table from its first entry, and takes the columns that it names.

use super::column_roles::{Grouping, Roles};
use crate::error::excerpt;
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::line::{Line, count};
use crate::words::import::cells::prose::{
    has_letter, is_capitalised, is_link, is_prose, word_count,
};
use crate::words::import::tables::labels;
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
        let [word, clue, category] = [labels::WORD, labels::CLUE, labels::CATEGORY].map(|names| {
            let rank = |column| Some((labels::rank(row.text(column), names, unicode)?, column));
            (0..row.fields.len()).filter_map(rank).min()
        });
        let clue = clue.or(category.filter(|&(rank, _)| rank == 0));
        let [word, clue, category] = [word, clue, category].map(|found| Some(found?.1));
        Self { word, clue, category }
    }
}

/// Whether `row` is the header of `body`. If so, `roles` takes the columns that it names.
pub fn take(roles: &mut Roles, row: &Line, body: &[Line], unicode: Host) -> bool {
    let mut named = Named::by(row, unicode);
    let groups = column_groups(roles, row, body).filter(|_| named.word.or(named.clue).is_none());
    if groups == Some(true) {
        named = Named::default();
    } else if !is_header(roles, row, body, &named) {
        return false;
    }
    let is_free = |&column: &usize| Some(column) != named.clue && Some(column) != named.category;
    let free = [roles.word].into_iter().chain(roles.clue).find(is_free);
    if let Some(word) = named.word.or(free).filter(|&word| word != roles.word) {
        // What stands before the words was no clue, unless it was taken for one.
        let had_clues_first = roles.clues_first;
        roles.move_words(word);
        roles.clue = roles.clue.filter(|&clue| clue > word || had_clues_first);
    }
    roles.clue = named.clue.or(roles.clue).filter(|&clue| clue != roles.word);
    roles.category = named.category.filter(|&category| category != roles.word).or(roles.category);
    roles.last = roles.clue.filter(|&clue| clue == row.fields.len() - 1);
    for label in row.filled() {
        roles.samples.resize(roles.samples.len().max(label.column + 1), String::new());
        roles.samples[label.column] = excerpt(&label.text);
    }
    // Under a header, a row without a delimiter is a word without a clue rather than a slip.
    roles.style.glossary.mostly_clued &= roles.style.is_typed;
    roles.groups = groups.map(|likely| (Grouping::Columns, likely)).or(roles.groups);
    (roles.header, roles.is_likely, roles.clues_first) = (Some(row.clone()), true, false);
    true
}

fn is_header(roles: &Roles, row: &Line, body: &[Line], named: &Named) -> bool {
    let is_grid =
        body.iter().all(|other| other.fields.len() == row.fields.len()) && !row.fields[1].padded;
    let names_other = named.clue.or(named.category).is_some();
    if named.word.is_some() && names_other {
        return !body.is_empty() || (is_grid && row.width() <= 3);
    }
    let is_set_apart = is_capitalised(row.text(0)) && !roles.capitalised;
    let names_one = match roles.style.is_typed || roles.style.export.is_some() {
        true => named.word.is_some() && is_set_apart,
        false => named.word.is_some() || named.clue > Some(0) || (names_other && is_set_apart),
    };
    let over_numbers = row.filled().any(|label| {
        let cells = body.iter().map(|row| row.text(label.column));
        cells
            .into_iter()
            .all(|text| text.starts_with(|c: char| c.is_ascii_digit()) && !is_prose(text))
    });
    let stands_out = roles.is_likely && (over_numbers || is_alone_in_capitals(row, body));
    // `name, nombre` is an entry, and `Name, Times seen` over lower case a header.
    let is_everyday =
        labels::EVERYDAY.split(' ').any(|name| name.eq_ignore_ascii_case(row.text(0)));
    let is_entry = is_everyday && row.width() == 2 && roles.clue.is_some() && !is_set_apart;
    !body.is_empty()
        && (roles.is_likely || is_grid)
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
fn column_groups(roles: &Roles, row: &Line, body: &[Line]) -> Option<bool> {
    let mut cells = body.iter().flat_map(Line::filled);
    let are_words = cells.all(|cell| word_count(&cell.text) <= 2 && has_letter(&cell.text));
    let titles = row.filled().filter(|label| sounds_like_title(&label.text)).count();
    let stands_out = is_alone_in_capitals(row, body);
    let is_likely = titles * 2 > row.width() || (stands_out && row.width() > 2 && !roles.is_likely);
    let is_possible = are_words && !roles.style.is_typed && !body.is_empty();
    (is_possible && (is_likely || stands_out)).then_some(is_likely)
}
