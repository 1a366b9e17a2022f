//! Tells the columns of a table apart by what they hold.

use super::column_roles::Roles;
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::line::{Line, count};
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::prose::{has_digit, has_letter, has_stop, is_prose, word_count};
use crate::words::list::letters::is_emoji;

/// The cells of one column, without their marks.
#[derive(Clone, Copy)]
struct Column<'a> {
    rows: &'a [Line],
    marks: Marks,
    index: usize,
}

impl Column<'_> {
    fn count(self, test: &dyn Fn(&str) -> bool) -> usize {
        count(self.rows, &|row| test(self.marks.strip(row.text(self.index))))
    }

    /// Whether half of the cells or more have letters and pass a test.
    fn has_text(self, test: &dyn Fn(&str) -> bool) -> bool {
        self.count(&|text| has_letter(text) && test(text)) * 2 >= self.rows.len()
    }

    /// The bytes of its text, numbers and dates aside.
    fn prose(self) -> usize {
        let texts = self.rows.iter().map(|row| row.text(self.index));
        texts.filter(|text| is_prose(text)).map(str::len).sum()
    }

    fn sentences(self) -> usize {
        self.count(&|text| word_count(text) > if has_stop(text) { 1 } else { 2 })
    }

    fn has_sentences(self) -> bool {
        let rows = self.rows.len();
        self.sentences() * 3 >= rows * 2 && (rows > 1 || self.count(&has_stop) > 0)
    }

    fn has_single_words(self) -> bool {
        let (rows, filled) = (self.rows.len(), self.count(&|text| !text.is_empty()));
        let single = self.count(&|text| word_count(text) == 1 && !has_digit(text));
        filled * 5 >= rows * 4 && self.sentences() * 5 <= rows && single * 2 > filled
    }

    fn has_pictures(self) -> bool {
        self.count(&|text| text.starts_with(is_emoji)) * 2 > self.rows.len()
    }
}

/// The words are in the first column of text, and the clues in the longest after it. They change
/// places where that column has sentences and a later one single words.
pub fn choose(roles: &mut Roles, rows: &[Line], punctuation: bool) {
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let named = roles.style.export.unwrap_or_default();
    let (marks, fields) = (roles.style.marks, (0..width).filter(|&index| named.is_field(index)));
    let all: Vec<Column<'_>> = fields.map(|index| Column { rows, marks, index }).collect();
    let find = |test: &dyn Fn(Column<'_>) -> bool| all.iter().copied().find(|&column| test(column));

    // `World War 2` and `H2O` can be words. `Week 2` cannot, nor can `A12` before two more columns.
    let is_word = |text: &str| {
        let is_name = !sounds_like_title(text) && (word_count(text) > 1 || width == 2);
        !has_digit(text) || roles.style.is_typed || (punctuation && is_name)
    };
    let Some(mut words) = find(&|column| column.has_text(&is_word)).or(all.first().copied()) else {
        return;
    };
    let later = all.iter().copied().filter(|other| other.index > words.index && other.prose() > 0);
    let mut clues = match roles.style.export {
        Some(_) => later.clone().next(),
        None => later.clone().rev().max_by_key(|column| column.prose()),
    };
    if words.has_sentences()
        && let Some(answers) = later.clone().find(|column| column.has_single_words())
    {
        (words, clues, roles.clues_first) = (answers, Some(words), named.word.is_none());
    } else if clues.is_none() {
        clues = find(&|c| c.index < words.index && (c.has_pictures() || c.has_sentences()));
    }
    roles.word = named.word.unwrap_or(words.index);
    roles.clue = named.clue.or(clues.map(|clues| clues.index)).filter(|&clue| clue != roles.word);
    roles.category = named.deck;

    // Where some rows end after the next column, the others have delimiters in their clues.
    let narrowest = rows.iter().filter(|row| row.width() > 1).map(|row| row.fields.len()).min();
    let narrowest = narrowest.unwrap_or(width);
    if narrowest == roles.word + 2 && roles.clue > Some(roles.word) && roles.style.delimiter != '\t'
    {
        roles.clue = Some(roles.word + 1);
    }
    roles.last = roles.clue.filter(|&clue| clue + 1 == narrowest && roles.style.export.is_none());
}
