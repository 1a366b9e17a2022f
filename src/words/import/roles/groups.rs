//! Tables that hold words alone, with a line, a row or a column for each category.
//!
//! Each function says whether the table is likeliest to be that, or `None` if it cannot be.

use super::column_roles::Roles;
use super::header::is_alone_in_capitals;
use super::profile::Column;
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::glossary::Kind;
use crate::words::import::cells::line::{Field, Line, count};
use crate::words::import::cells::prose::{
    has_digit, has_letter, is_capitalised, is_series, word_count,
};
use crate::words::import::tables::labels::{self, Label};
use crate::words::list::unicode::Host;

/// The labels of a header that are looked at.
const LABELS: usize = 32;
/// With so many lines that have a single item after their label, the labels are no categories.
const LEAST_SINGLE: usize = 5;

/// Whether nearly all of these cells are a word or two.
fn are_words<'a>(cells: impl Iterator<Item = &'a Field>) -> bool {
    let is_word = |cell: &Field| word_count(&cell.text) <= 2 && has_letter(&cell.text);
    let (all, words) =
        cells.fold((0, 0), |sum, cell| (sum.0 + 1, sum.1 + usize::from(is_word(cell))));
    all > 0 && words * 10 >= all * 9
}

/// Lines such as `Monday: cat, dog`.
pub fn in_lines(roles: &Roles, rows: &[Line]) -> Option<bool> {
    let wide = count(rows, &|row| row.width() > 1);
    let lists = count(rows, &|row| is_series(row.text(1).trim_end_matches('.')));
    let numbered = count(rows, &|row| row.width() > 1 && sounds_like_title(row.text(0)));
    let is_labelled = roles.style.is_typed && roles.style.glossary.usual <= Some(Kind::Equals);
    let runs_on = lists == wide && wide > 1 && wide * 2 <= rows.len();
    let is_likely = numbered * 2 > wide || runs_on;
    // Some words have one translation and some have several, but no category has just one word.
    let are_translations = wide >= lists + LEAST_SINGLE;
    (is_labelled && lists * 2 >= wide && lists > 0 && (is_likely || !are_translations))
        .then_some(is_likely)
}

/// Rows such as `Week 1,cat,dog,pig`, each with a name of its own.
pub fn in_rows(roles: &Roles, rows: &[Line], unicode: Host) -> Option<bool> {
    let are_wide = count(rows, &|row| row.width() > 2) * 2 > rows.len();
    let repeats = rows.windows(2).any(|pair| pair[0].text(0) == pair[1].text(0));
    let later = || rows.iter().flat_map(|row| row.filled().filter(|field| field.column > 0));
    if roles.style.is_typed
        || roles.has_unlike_columns
        || !are_wide
        || repeats
        || !are_words(later())
    {
        return None;
    }
    let is_name = |text: &str| sounds_like_title(text) || labels::is_topic(text, unicode);
    let is_likely = count(rows, &|row| is_name(row.text(0))) * 2 > rows.len();
    let stand_out = rows.iter().all(|row| is_capitalised(row.text(0)))
        && !later().any(|field| is_capitalised(&field.text));
    (is_likely || (stand_out && rows.len() > 1)).then_some(is_likely)
}

/// Whether a header is such as `Week, Test date, Word 1, Word 2, Word 3`.
pub fn numbers_words(header: &Line, unicode: Host) -> bool {
    let is_numbered = |label: &Field| {
        let name = label.text.trim_end_matches(|c: char| c.is_ascii_digit());
        name.len() < label.text.len()
            && (name.is_empty() || labels::rank(name, labels::WORD, unicode).is_some())
    };
    let (numbered, others): (Vec<_>, Vec<_>) =
        header.filled().skip(1).take(LABELS).partition(|label| is_numbered(label));
    numbered.len() > 2 && !others.iter().any(|label| has_digit(&label.text))
}

/// Whether a table is such as `Country,Capital` or `Animals,Countries`, with every row full: pairs, or
/// two categories. Those are likelier if both labels are plurals.
pub fn are_two_topics(row: &Line, body: &[Line], unicode: Host) -> Option<bool> {
    let is_topic =
        |label: &Field| is_capitalised(&label.text) && labels::is_topic(&label.text, unicode);
    let is_full = body.len() > 2 && body.iter().chain([row]).all(|row| row.width() == 2);
    (is_full && row.filled().all(is_topic) && are_words(body.iter().flat_map(Line::filled)))
        .then(|| row.filled().all(|label| label.text.ends_with('s')))
}

/// Columns that are each headed by the name of a category.
pub fn in_columns(roles: &Roles, row: &Line, body: &[Line], unicode: Host) -> Option<bool> {
    let labels: Vec<&str> = row.filled().take(LABELS).map(|label| &label.text[..]).collect();
    let is_name = |text: &str| {
        sounds_like_title(text)
            || (is_capitalised(text) && labels::is_topic(text, unicode))
            || labels::is_kind_of_words(text, unicode)
    };
    let has_role = |text: &str| {
        let label = Label::of(text, unicode);
        !is_name(text) && matches!(label, Some(Label::Word(_) | Label::Clue(_) | Label::Language))
    };
    let names = labels.iter().filter(|text| is_name(text)).count();
    let stands_out = is_alone_in_capitals(row, body, unicode);
    // The forms of a verb stand under capitals too, but each repeats the one before it.
    let [first, second] = [0, 1].map(|index| Column::new(body, index, roles.style.marks));
    let is_grid = labels.len() > 2 && !roles.is_likely && !second.echoes(&first);
    let is_likely = names * 2 > labels.len() || (stands_out && is_grid);
    let is_possible = !roles.style.is_typed
        && !labels.iter().any(|text| has_role(text))
        && are_words(body.iter().flat_map(Line::filled));
    (is_possible && (is_likely || stands_out)).then_some(is_likely)
}
