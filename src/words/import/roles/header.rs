//! Tells the header of a table from its first entry.

use super::column_roles::Roles;
use super::profile::{Column, Content};
use crate::words::import::cells::line::{Field, Line, count};
use crate::words::import::cells::prose::{
    first_letter, has_letter, is_capitalised, is_link, is_prose, word_count,
};
use crate::words::import::tables::labels::{self, Label, PARTLY};
use crate::words::list::letters::is_letterlike;
use crate::words::list::script::Script;
use crate::words::list::unicode::Host;
use itertools::Itertools;

/// Whether a row is a header beyond doubt, so that it is one even under several lines of a title.
/// Two of its cells have to be known labels, or unlike all that stands under them.
pub fn is_plain(row: &Line, columns: &[Column<'_>], unicode: Host) -> bool {
    let is_known = |own: &&Column<'_>| {
        let text = row.text(own.index);
        // In a list of languages or of grammar, the first entry is no more a label than the rest.
        let below = || own.count(&|text| Label::of(text, unicode).is_some());
        own.label.is_some()
            && below() * 2 <= own.filled
            && (word_count(text) == 1 || is_capitalised(text) || own.label == Some(Label::Detail))
    };
    let is_odd = |own: &&Column<'_>| is_unlike(row.text(own.index), own);
    let signs = columns.iter().filter(|own| is_known(own) || is_odd(own)).count();
    let is_sentence = |text: &str| word_count(text) > 5;
    // `German, Deutsch` names one language twice, and so is an entry.
    let [first, second] = [0, 1].map(|column| labels::language_in(row.text(column), unicode));
    // So are `question, pregunta` and `answer, respuesta`, which name one role twice.
    let are_both =
        |test: &dyn Fn(&Column<'_>) -> bool| columns.len() == 2 && columns.iter().all(test);
    let is_one_role = !is_capitalised(row.text(0))
        && (are_both(&|own| matches!(own.label, Some(Label::Clue(_))))
            || are_both(&|own| labels::is_everyday(row.text(own.index))));
    signs >= 2
        && !is_one_role
        && (signs > 2 || signs * 2 + 1 >= row.width() || columns.iter().any(|own| is_odd(&own)))
        && (row.width() > 2 || first.is_none() || first != second)
        && !row.filled().any(|label| is_sentence(&label.text))
}

/// Whether a short text could not be one more cell of a column.
fn is_unlike(text: &str, column: &Column<'_>) -> bool {
    let Some(letter) = first_letter(text) else { return false };
    let is_new = || !column.cells.contains(&text);
    match column.content {
        _ if column.filled < 3 || text.starts_with(|c: char| c.is_ascii_digit()) => false,
        Content::Numbers => is_prose(text) && column.count(&is_prose) == 0,
        Content::Grammar => column.filled > 8 && is_new(),
        Content::Text if Script::of(letter) != column.script() => true,
        Content::Text => word_count(text) == 1 && column.count(&|cell| word_count(cell) < 3) == 0,
        _ => false,
    }
}

/// Whether a row is the first of a grid of words, though it has `question` and `answer`. A header
/// would have no words but labels, or else a less everyday name for the words.
pub fn is_row_of_grid(roles: &Roles, row: &Line, columns: &[Column<'_>]) -> bool {
    let is_stray = |own: &Column<'_>| own.label.is_none() && !row.text(own.index).is_empty();
    let is_everyday = |own: &Column<'_>| match own.label {
        Some(Label::Word(_)) => labels::is_everyday(row.text(own.index)),
        label => label != Some(Label::Language),
    };
    !roles.is_likely
        && row
            .filled()
            .all(|cell| !is_capitalised(&cell.text) && cell.text.chars().all(is_letterlike))
        && columns.iter().all(|own| own.has_single_words() && is_everyday(own))
        && columns.iter().any(is_stray)
}

/// Whether the first row is a header by weaker signs. `roles` are those of `body` by itself.
pub fn is_likely(
    roles: &Roles,
    row: &Line,
    body: &[Line],
    columns: &[Column<'_>],
    unicode: Host,
) -> bool {
    let named = |test: &dyn Fn(Label) -> bool| {
        columns.iter().find(|own| own.label.is_some_and(test)).map(|own| own.index)
    };
    let word = named(&|label| matches!(label, Label::Word(..PARTLY)));
    let clue = named(&|label| matches!(label, Label::Clue(..PARTLY) | Label::Category(0)));
    let names_other = clue.or(named(&|label| matches!(label, Label::Category(..PARTLY)))).is_some();
    let is_grid =
        body.iter().all(|other| other.fields.len() == row.fields.len()) && !row.fields[1].padded;
    if word.is_some() && names_other {
        return !body.is_empty() || (is_grid && row.width() <= 3);
    }
    let is_set_apart = is_capitalised(row.text(0)) && !roles.capitalised;
    let is_everyday = labels::is_everyday(row.text(0));
    let languages = columns.iter().filter_map(|own| own.language).dedup().count();
    let hints_at_clues = named(&|label| matches!(label, Label::Clue(_))).is_some();
    let lists_languages =
        || body.iter().take(3).any(|row| labels::language_in(row.text(0), unicode).is_some());
    let names_one = match roles.style.is_typed || roles.style.export.is_some() {
        true => (word.is_some() && is_set_apart) || (languages == 2 && !lists_languages()),
        // Any word of a grid may happen to be `answer` or `question`.
        false if !roles.is_likely && !is_set_apart => word == Some(0) && !is_everyday,
        false => {
            word.is_some() || clue > Some(0) || ((names_other || hints_at_clues) && is_set_apart)
        }
    };
    let over_numbers = row.filled().take(columns.len()).any(|label| {
        let mut cells = body.iter().map(|row| row.text(label.column));
        cells.all(|text| text.starts_with(|c: char| c.is_ascii_digit()) && !is_prose(text))
    });
    let stands_out = roles.is_likely && (over_numbers || is_alone_in_capitals(row, body, unicode));
    // `name, nombre` is an entry, and `Name, Times seen` over lower case a header.
    let is_entry = is_everyday && row.width() == 2 && roles.clue.is_some() && !is_set_apart;
    !body.is_empty()
        && (roles.is_likely
            || is_grid
            || (word == Some(0) && is_set_apart && body.iter().all(|row| row.width() == 1)))
        && (stands_out || (names_one && !is_entry))
        && row.filled().all(|label| is_label(&label.text))
}

fn is_label(text: &str) -> bool {
    let first = text.as_bytes()[0];
    (has_letter(text) || first == b'#')
        && !matches!(first, b'0'..=b'9' | b'_')
        && word_count(text) <= if first.is_ascii_lowercase() { 1 } else { 3 }
        && !text.split_once(' ').is_some_and(|(first, _)| is_link(first))
}

/// Whether no other row has a capital, and this one has in every cell but for codes such as `es`.
pub fn is_alone_in_capitals(row: &Line, body: &[Line], unicode: Host) -> bool {
    let has_capital = |cell: &Field| cell.text.as_bytes()[0].is_ascii_uppercase();
    let is_code = |cell: &Field| labels::language_in(&cell.text, unicode).is_some();
    row.filled().any(has_capital)
        && row.filled().all(|cell| has_capital(cell) || is_code(cell))
        && body.len() > 1
        && count(body, &|row| row.filled().any(has_capital)) == 0
}
