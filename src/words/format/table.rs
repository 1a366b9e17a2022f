//! Tables: CSV, TSV and lines such as `otter - eats fish`, with or without a header.

use super::list::TITLE_LINES;
use super::marks::Marks;
use super::sample::{self, Row, has_letter, is_letterlike, sample, word_count};
use super::scan::{End, Place, Scanner, Split};
use super::{Cutter, count, names};
use crate::Error;
use crate::words::MAX_LENGTH;
use crate::words::collect::Collector;
use crate::words::text::{among, characters, push_str, trim_end};
use crate::words::unicode::Host;

/// Where two delimiters fit equally well, the earlier is taken.
const DELIMITERS: &str = "\t;|,-:=(";
/// After one of these, the clue is all that follows.
const INTRODUCERS: &str = "-:=(";

/// What the columns of a file hold.
#[derive(Clone, Copy)]
pub(super) struct Table {
    delimiter: char,
    pub word: usize,
    pub clue: Option<usize>,
    /// Whether no column follows the clue's, so that delimiters in it need no quotes.
    clue_is_last: bool,
    marks: Marks,
    pub header: Option<Place>,
    /// Whether this is likelier than a list that runs over several lines.
    pub is_likely: bool,
}

impl Table {
    /// Stands in where a table is asked for and the first rows show none.
    pub const ONE_COLUMN: Self = Self {
        delimiter: '\t',
        word: 0,
        clue: None,
        clue_is_last: false,
        marks: Marks { numbered: false, counted: false },
        header: None,
        is_likely: false,
    };

    /// The table that fits the rows from `top` best, if any delimiter gives them columns.
    pub fn find(text: &str, top: Place, unicode: Host) -> Option<Self> {
        let head = &text.as_bytes()[top.at..];
        let head = &head[..head.len().min(sample::BYTES)];
        let mut best = (0, None);
        for delimiter in characters(DELIMITERS) {
            // The longer dashes start with this byte.
            let first_bytes = [delimiter as u8, if delimiter == '-' { 0xE2 } else { b'\t' }];
            if head.iter().any(|&byte| byte == first_bytes[0] || byte == first_bytes[1]) {
                let rows = sample(text, top, Split::Table(delimiter));
                let (score, table) = Self::fit(&rows, delimiter, unicode);
                if score > best.0 {
                    best = (score, Some(table));
                }
            }
        }
        best.1
    }

    /// The table that `rows` would be, and a score that is 0 if they are none.
    fn fit(rows: &[Row], delimiter: char, unicode: Host) -> (usize, Self) {
        for above in 0..rows.len().min(TITLE_LINES + 1) {
            let (row, body) = (&rows[above], &rows[above + 1..]);
            if row.width() < 2 {
                continue;
            }
            let (_, mut table) = Self::from_columns(body, delimiter);
            if table.take_header(row, body, unicode) {
                return (2000 - above, table);
            } else if weight(row.text(0)) <= 2 {
                break;
            }
        }
        let (score, table) = Self::from_columns(rows, delimiter);
        (score + if table.is_likely { 1000 } else { 0 }, table)
    }

    /// The words are in the first column of text without digits, and the clues in the longest of
    /// the others. Also counts the rows that have a word and something else.
    fn from_columns(rows: &[Row], delimiter: char) -> (usize, Self) {
        let marks = Marks::of(rows, 1);
        let columns = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        let holds_words = |&column: &usize| {
            let is_word =
                |text: &str| has_letter(text) && !text.bytes().any(|b: u8| b.is_ascii_digit());
            count(rows, &|row| is_word(marks.strip(row.text(column)))) * 2 >= rows.len()
        };
        let word = (0..columns).find(holds_words).unwrap_or(0);
        let (mut clue, mut longest) = (None, 0);
        for column in word + 1..columns {
            let texts = rows.iter().map(|row| row.text(column));
            let length = texts.filter(|text| is_prose(text)).map(str::len).sum();
            if length > longest && (clue.is_none() || !among(delimiter, INTRODUCERS)) {
                (clue, longest) = (Some(column), length);
            }
        }

        let [mut wide, mut pairs, mut padded, mut open, mut playable, mut unlike] = [0; 6];
        let mut narrowest = columns;
        for row in rows.iter().filter(|row| row.width() > 1) {
            let entry = marks.strip(row.text(word));

            // Beside its word, a row of a table has a number or something much like a sentence.
            let least = if row.fields.len() == 2 && rows.len() > 1 { weight(entry) + 1 } else { 3 };
            let stands_out = |text: &str| !has_letter(text) || weight(marks.strip(text)) >= least;
            let others = row.filled().filter(|f| f.column != word && stands_out(&f.text)).count();
            wide += 1;
            // A program puts no space after its delimiter, but a person does within a clue.
            pairs += usize::from(row.filled().all(|field| field.padded == (field.column > 1)));
            padded += usize::from(row.fields[1].padded);
            open += usize::from(row.text(row.fields.len() - 1).is_empty());
            playable += usize::from(is_playable(entry));
            unlike += usize::from(others > 0 && row.width() <= 2 * others + 2);
            narrowest = narrowest.min(row.fields.len());
        }
        if narrowest == word + 2 && clue.is_some() && delimiter != '\t' {
            clue = Some(word + 1);
        }
        let common = wide * 3 >= rows.len() || delimiter == '\t';
        let is_likely = playable > 0
            && common
            && match delimiter {
                _ if among(delimiter, INTRODUCERS) => wide * 2 > rows.len(),
                _ if rows.len() == 1 => unlike == 1 && rows[0].width() == 2,
                '\t' => unlike * 3 >= wide || count(rows, &|row| row.width() > 2) == 0,
                _ if padded > 0 => unlike * 2 > wide,
                // A list that is wrapped leaves a delimiter open on each line but its last.
                _ => unlike * 3 >= wide || (pairs == wide && wide > 1 && open % wide == 0),
            };
        let clue_is_last =
            clue.is_some_and(|clue| clue + 1 == narrowest || among(delimiter, INTRODUCERS));
        (playable, Self { delimiter, word, clue, clue_is_last, marks, header: None, is_likely })
    }

    /// Takes the columns that `row` names, if it is the header of `body`.
    fn take_header(&mut self, row: &Row, body: &[Row], unicode: Host) -> bool {
        let named = |names| {
            let rank = |column| Some((names::rank(row.text(column), names, unicode)?, column));
            (0..row.fields.len()).filter_map(rank).min().map(|(_, column)| column)
        };
        let (word, clue) = (named(names::WORD), named(names::CLUE));
        let is_label = |text: &str| {
            let capital = !text.as_bytes()[0].is_ascii_lowercase();
            !text.as_bytes()[0].is_ascii_digit() && word_count(text) <= if capital { 3 } else { 1 }
        };
        let is_grid = count(body, &|other| other.fields.len() != row.fields.len()) == 0
            && !row.fields[1].padded;
        let over_numbers = row.filled().any(|label| {
            let is_number =
                |row: &Row| row.text(label.column).starts_with(|c: char| c.is_ascii_digit());
            count(body, &|row| is_number(row) && !is_prose(row.text(label.column))) == body.len()
        });
        let capitals =
            |row: &Row| row.filled().filter(|f| f.text.as_bytes()[0].is_ascii_uppercase()).count();
        let alone_in_capitals = capitals(row) == row.width()
            && body.len() > 1
            && count(body, &|row| capitals(row) > 0) == 0;
        let stands_out = self.is_likely && (over_numbers || alone_in_capitals);
        let names_both = word.is_some() && clue.is_some();
        let is_header = (names_both && (!body.is_empty() || (is_grid && row.width() == 2)))
            || (!body.is_empty()
                && (self.is_likely || is_grid)
                && (word.is_some() || clue > Some(0) || stands_out)
                && row.filled().all(|label| is_label(&label.text)));
        if is_header {
            self.word = word.unwrap_or(self.word);
            self.clue = clue.or(self.clue).filter(|&column| column != self.word);
            self.clue_is_last = self.clue == Some(row.fields.len() - 1);
            (self.header, self.is_likely) = (Some(row.start), true);
        }
        is_header
    }

    pub fn split(self) -> Split {
        Split::Table(self.delimiter)
    }

    pub fn rows(mut self, text: &str, start: Place, with_clues: bool) -> Rows<'_> {
        self.clue = self.clue.filter(|_| with_clues);
        let mut scanner = Scanner::new(text, start, self.split());
        scanner.last_column = self.clue.filter(|_| self.clue_is_last && self.delimiter != '\t');
        Rows { scanner, table: self, word: String::new(), clue: String::new() }
    }
}

/// Whether a field is text, rather than a number, a date or a time.
fn is_prose(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    characters(text).filter(|&c| is_letterlike(c) || c >= '☀').count() > digits
}

fn is_playable(text: &str) -> bool {
    has_letter(text) && weight(text) == word_count(text) && characters(text).count() <= MAX_LENGTH
}

/// How much a field is like a sentence: its words, and one more for any sign.
fn weight(text: &str) -> usize {
    let mut last = ' ';
    let signs = characters(text).any(|character| {
        let after_space = std::mem::replace(&mut last, character) == ' ';
        !(is_letterlike(character) || character == ' ' || (character == '-' && !after_space))
    });
    word_count(text) + usize::from(signs)
}

/// Cuts a table into entries.
pub(super) struct Rows<'a> {
    scanner: Scanner<'a>,
    table: Table,
    word: String,
    clue: String,
}

impl Cutter for Rows<'_> {
    fn cut(&mut self, until: usize, collector: &mut Collector) -> Result<(), Error> {
        while let Some(end) = self.scanner.next(until) {
            let field = &self.scanner.field;
            if field.column == self.table.word {
                push_str(&mut self.word, self.table.marks.strip(&field.text));
            } else if Some(field.column) == self.table.clue {
                let took_rest = self.scanner.last_column.is_some() && !field.quoted;
                let clue = trim_end(&field.text, if took_rest { " ,;|" } else { "" });
                let unbracketed = clue.strip_suffix(')').filter(|_| self.table.delimiter == '(');
                push_str(&mut self.clue, unbracketed.unwrap_or(clue));
            }
            if end == End::Row {
                collector.push(self.scanner.row.line, &self.word, &self.clue);
                self.word.clear();
                self.clue.clear();
            }
        }
        Ok(())
    }
}
