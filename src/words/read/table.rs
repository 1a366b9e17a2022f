//! Finds the columns of a file: CSV, TSV, or lines such as `otter - eats fish`.

use super::anki::Export;
use super::glossary::{Glossary, Kind, is_plainly_clued, plain_line, separator};
use super::heading::sounds_like_title;
use super::marks::Marks;
use super::names;
use super::prose::{
    has_digit, has_letter, has_stop, is_capitalised, is_link, is_prose, is_series, parts, weight,
    word_count,
};
use super::sample::{self, Line, count, sample};
use super::scan::{Field, Habits, Place, Separators, head};
use super::title::TITLE_LINES;
use crate::error::excerpt;
use crate::words::list::MAX_PHRASE;
use crate::words::list::letters::is_emoji;
use crate::words::list::unicode::Host;

/// Where two delimiters fit equally well, the earlier is taken. Lines with separators of their own
/// count as a table with tabs.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// What the columns of a file hold.
#[derive(Clone, Default)]
pub struct Table {
    pub delimiter: char,
    pub word: usize,
    pub clue: Option<usize>,
    pub category: Option<usize>,
    /// The last column, if it holds clues, in which delimiters then need no quotes.
    pub last: Option<usize>,
    /// The header of each column, or else its first text.
    pub samples: Vec<String>,
    pub marks: Marks,
    pub glossary: Glossary,
    pub export: Option<Export>,
    pub header: Option<Line>,
    /// Whether most clues follow a separator within the line, rather than the delimiter.
    pub is_typed: bool,
    /// Whether most words start with a capital.
    pub capitalised: bool,
    /// Whether the words were taken from a later column because the first holds sentences.
    pub clues_first: bool,
    /// If the lines are such as `Monday: cat, dog`: whether that is likelier than word and clue.
    pub groups: Option<bool>,
    /// If each column may be a category that its header names: whether that is likeliest.
    pub column_groups: Option<bool>,
    /// Whether this is likelier than a list that runs over several lines.
    pub is_likely: bool,
}

/// What a search for a table needs besides the rows.
#[derive(Clone, Copy)]
pub struct Search {
    pub habits: Habits,
    pub export: Option<Export>,
    pub unicode: Host,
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

    /// The table that `rows` would be, and a score that is 0 if they are none.
    fn fit(self, rows: &mut [Line], delimiter: char) -> (usize, Table) {
        let mut blank = Table { delimiter, export: self.export, ..Table::default() };
        blank.marks = Marks::of(rows, 1, self.habits.sentences);
        if let Some(export) = self.export {
            rows.iter_mut().for_each(|row| export.tidy(&mut row.fields));
        }
        let mut plainly_clued = 0;
        if delimiter == '\t' {
            plainly_clued = blank.part_lines(rows);
        }
        for above in 0..rows.len().min(TITLE_LINES + 1) {
            let (row, body) = (&rows[above], &rows[above + 1..]);
            if row.width() < 2 {
                continue;
            }
            let (_, mut table) = self.weigh(blank.clone(), body, plainly_clued);
            if table.take_header(row, body, self.unicode) {
                return (2000 - above, table);
            } else if weight(row.text(0)) <= 2 {
                break;
            }
        }
        let (score, table) = self.weigh(blank, rows, plainly_clued);
        (score + if table.is_likely { 1000 } else { 0 }, table)
    }

    /// Chooses the columns, and counts the rows that have a word and something else.
    fn weigh(self, mut table: Table, rows: &[Line], plainly_clued: usize) -> (usize, Table) {
        if !table.is_typed {
            table.marks = Marks::of(rows, 1, self.habits.sentences);
        }
        let columns = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        table.choose_columns(rows, columns);
        let (word, delimiter, marks) = (table.word, table.delimiter, table.marks);

        let [mut wide, mut pairs, mut padded, mut open, mut playable, mut unlike] = [0; 6];
        let (mut narrowest, mut lengths) = (columns, Vec::new());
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
            playable += usize::from(is_playable(entry, row.fields.get(word), delimiter));
            unlike += usize::from(others > 0 && row.width() <= 2 * others + 2);
            narrowest = narrowest.min(row.fields.len());
            lengths.push(word_count(entry.split(" (").next().unwrap_or("")));
        }
        if narrowest == word + 2 && table.clue > Some(word) && delimiter != '\t' {
            table.clue = Some(word + 1);
        }
        let is_short = |line: &Line| parts(line.text(word)).all(|part| word_count(part) <= 3);
        let common = wide * 3 >= rows.len() || delimiter == '\t';
        table.is_likely = playable > 0
            && common
            && match delimiter {
                _ if self.export.is_some() => true,
                _ if table.is_typed => {
                    wide * 2 > rows.len()
                        || (plainly_clued * 2 >= wide
                            && count(rows, &is_short) * 5 >= rows.len() * 4)
                }
                _ if rows.len() == 1 => unlike == 1 && rows[0].width() == 2,
                '\t' => unlike * 3 >= wide || count(rows, &|row| row.width() > 2) == 0,
                _ if padded > 0 => unlike * 2 > wide,
                // A list that is wrapped leaves a delimiter open on each line but its last.
                _ => unlike * 3 >= wide || (pairs == wide && wide > 1 && open % wide == 0),
            };
        table.last = table.clue.filter(|&clue| clue + 1 == narrowest && self.export.is_none());
        let covers = |most: &usize| lengths.iter().filter(|&n| n <= most).count() * 5 >= wide * 4;
        table.glossary.longest = (1..=3).find(covers).unwrap_or(usize::MAX);
        table.glossary.mostly_clued = table.clue.is_some() && wide * 2 > rows.len();
        table.capitalised = count(rows, &|row| is_capitalised(row.text(word))) * 2 > rows.len();
        table.groups = table.find_groups(rows, wide);
        let first = |column| rows.iter().map(|row| row.text(column)).find(|text| !text.is_empty());
        table.samples = (0..columns).map(|column| excerpt(first(column).unwrap_or(""))).collect();
        table.samples.resize(
            table.samples.iter().rposition(|s| !s.is_empty()).map_or(0, |at| at + 1),
            String::new(),
        );
        (playable, table)
    }
}

impl Table {
    /// Stands in where a table is asked for and the first rows show none.
    pub fn of_one_column() -> Self {
        Self { delimiter: '\t', samples: vec![String::new()], ..Self::default() }
    }

    /// Makes two fields of each row whose only text is a word and its clue. Counts those that are
    /// beyond doubt.
    fn part_lines(&mut self, rows: &mut [Line]) -> usize {
        let (mut wide, mut parted_rows, mut plainly_clued) = (0, 0, 0);
        let (mut places, mut lines) = (Vec::new(), Vec::new());
        for (index, row) in rows.iter().enumerate() {
            match sole_text(&row.fields) {
                Some(column) => {
                    places.push((index, column));
                    lines.push(plain_line(&row.fields[column], self.marks));
                }
                None => wide += usize::from(row.width() > 1),
            }
        }
        self.glossary = Glossary::of(&lines);
        for (&(index, column), (text, gap)) in places.iter().zip(&lines) {
            if let Some(parted) = self.glossary.part(text, *gap) {
                parted_rows += 1;
                plainly_clued += usize::from(is_plainly_clued(&parted));
                let field =
                    |text: &str, column| Field { text: text.into(), column, ..Field::default() };
                rows[index].fields.truncate(column);
                rows[index]
                    .fields
                    .extend([field(parted.word, column), field(parted.clue, column + 1)]);
            }
        }
        self.is_typed = parted_rows > wide;
        self.marks.counted &= !self.is_typed;
        plainly_clued
    }

    /// The words are in the first column of text without digits, and the clues in the longest after
    /// it. They change places where that column has sentences or pictures, and a later one words.
    fn choose_columns(&mut self, rows: &[Line], columns: usize) {
        let marks = self.marks;
        let cells = |column, test: &dyn Fn(&str) -> bool| {
            count(rows, &|row| test(marks.strip(row.text(column))))
        };
        let filled = |column| cells(column, &|text| !text.is_empty());
        let fields =
            || (0..columns).filter(|&c| self.export.is_none_or(|export| export.is_field(c)));
        let texts = |column, test: &dyn Fn(&str) -> bool| {
            cells(column, &|text| has_letter(text) && test(text)) * 2 >= rows.len()
        };
        let first = fields().find(|&column| texts(column, &|_| true));
        let mut word = fields().find(|&column| texts(column, &|text| !has_digit(text)));
        // `World War 2` is no number, though `Week 2` and `A12` are.
        if let Some(first) = first
            && (self.is_typed
                || word
                    .is_none_or(|word| cells(word, &|text| word_count(text) > 2) * 2 > rows.len())
                    && texts(first, &|text| word_count(text) > 1 && !sounds_like_title(text)))
        {
            word = Some(first);
        }
        let mut word = word.or(fields().next()).unwrap_or(0);
        let prose = |column: usize| -> usize {
            rows.iter()
                .map(|row| row.text(column))
                .filter(|text| is_prose(text))
                .map(str::len)
                .sum()
        };
        let later = || fields().filter(|&column| column > word && prose(column) > 0);
        let mut clue = match self.export {
            Some(_) => later().next(),
            None => later().rev().max_by_key(|&column| prose(column)),
        };

        let sentences = |column| {
            cells(column, &|text| word_count(text) > 2 || (has_stop(text) && word_count(text) > 1))
        };
        let are_clues = |column| {
            sentences(column) * 3 >= rows.len() * 2
                && (rows.len() > 1 || cells(column, &has_stop) > 0)
        };
        let are_words = |&column: &usize| {
            let single = cells(column, &|text| word_count(text) == 1 && !has_digit(text));
            filled(column) * 5 >= rows.len() * 4
                && sentences(column) * 5 <= rows.len()
                && single * 2 > filled(column)
        };
        let are_pictures =
            |&column: &usize| cells(column, &|text| text.starts_with(is_emoji)) * 2 > rows.len();
        if let Some(answers) = later().find(are_words).filter(|_| are_clues(word)) {
            (word, clue, self.clues_first) = (answers, Some(word), true);
        } else if clue.is_none() {
            let mut earlier = fields().filter(|&column| column < word);
            clue = earlier.find(|column| are_pictures(column) || are_clues(*column));
        }
        let named = self.export.unwrap_or_default();
        self.clues_first &= named.word.is_none();
        self.word = named.word.unwrap_or(word);
        self.clue = named.clue.or(clue).filter(|&clue| clue != self.word);
        self.category = named.deck;
    }

    /// See [`Table::groups`].
    fn find_groups(&self, rows: &[Line], wide: usize) -> Option<bool> {
        let lists = count(rows, &|row| is_series(row.text(1).trim_end_matches('.')));
        let numbered = count(rows, &|row| row.width() > 1 && sounds_like_title(row.text(0)));
        let is_labelled = self.is_typed && self.glossary.usual <= Some(Kind::Equals);
        (is_labelled && lists * 2 >= wide && lists > 0)
            .then_some(numbered * 2 > wide || (lists == wide && wide > 1 && wide * 2 <= rows.len()))
    }

    /// Takes the columns that `row` names, if it is the header of `body`.
    fn take_header(&mut self, row: &Line, body: &[Line], unicode: Host) -> bool {
        let named = |names| {
            let rank = |column| Some((names::rank(row.text(column), names, unicode)?, column));
            (0..row.fields.len()).filter_map(rank).min()
        };
        let (word, category) = (named(names::WORD), named(names::CATEGORY));
        let clue = named(names::CLUE).or(category.filter(|&(rank, _)| rank == 0));
        // `answer - A reply` is an entry, and `Answer, Times seen` a header.
        let most_words =
            if word.is_some_and(|(rank, _)| rank > 0) && row.width() == 2 && self.clue.is_some() {
                1
            } else {
                3
            };
        let [word, clue, category] = [word, clue, category].map(|found| found.map(|found| found.1));
        let is_label = |text: &str| {
            let capital = !text.as_bytes()[0].is_ascii_lowercase();
            !matches!(text.as_bytes()[0], b'0'..=b'9' | b'_')
                && word_count(text) <= if capital { 3 } else { 1 }
                && (word_count(text) <= most_words
                    || is_capitalised(row.text(0)) && !self.capitalised)
                && !text.split_once(' ').is_some_and(|(first, _)| is_link(first))
        };
        let is_grid = count(body, &|other| other.fields.len() != row.fields.len()) == 0
            && !row.fields[1].padded;
        let over_numbers = row.filled().any(|label| {
            let is_number =
                |row: &Line| row.text(label.column).starts_with(|c: char| c.is_ascii_digit());
            count(body, &|row| is_number(row) && !is_prose(row.text(label.column))) == body.len()
        });
        let capitals =
            |row: &Line| row.filled().filter(|f| f.text.as_bytes()[0].is_ascii_uppercase()).count();
        let alone_in_capitals = capitals(row) == row.width()
            && body.len() > 1
            && count(body, &|row| capitals(row) > 0) == 0;
        let stands_out = self.is_likely && (over_numbers || alone_in_capitals);
        let titles = row.filled().filter(|label| sounds_like_title(&label.text)).count();
        let is_single =
            |row: &Line| row.filled().all(|f| word_count(&f.text) <= 2 && has_letter(&f.text));
        if word.or(clue).is_none()
            && !self.is_typed
            && !body.is_empty()
            && body.iter().all(is_single)
        {
            let is_likely = titles * 2 > row.width()
                || (alone_in_capitals && row.width() > 2 && !self.is_likely);
            self.column_groups = (is_likely || alone_in_capitals).then_some(is_likely);
        }
        let category = category.filter(|_| self.column_groups != Some(true));
        let names_one = match self.is_typed || self.export.is_some() {
            true => word.is_some() && is_capitalised(row.text(0)) && !self.capitalised,
            false => {
                word.is_some()
                    || clue > Some(0)
                    || (clue.or(category).is_some()
                        && is_capitalised(row.text(0))
                        && !self.capitalised)
            }
        };
        let names_both = word.is_some() && clue.or(category).is_some();
        let is_header = self.column_groups == Some(true)
            || (names_both && (!body.is_empty() || (is_grid && row.width() == 2)))
            || (!body.is_empty()
                && (self.is_likely || is_grid)
                && (names_one || stands_out)
                && row.filled().all(|label| is_label(&label.text)));
        if is_header {
            let taken = |column: &usize| Some(*column) == clue || Some(*column) == category;
            let free = [self.word].into_iter().chain(self.clue).find(|column| !taken(column));
            let word = word.or(free).unwrap_or(self.word);
            let other = if word == self.word {
                self.clue
            } else {
                self.clue.filter(|&c| c != word).or(self.clues_first.then_some(self.word))
            };
            self.clue = clue.or(other).filter(|&column| column != word);
            self.category = category.filter(|&column| column != word).or(self.category);
            self.last = self.clue.filter(|&clue| clue == row.fields.len() - 1);
            self.samples.resize(
                self.samples.len().max(row.filled().last().map_or(0, |f| f.column + 1)),
                String::new(),
            );
            row.filled().for_each(|label| self.samples[label.column] = excerpt(&label.text));
            self.glossary.mostly_clued &= self.is_typed;
            (self.word, self.clues_first, self.is_likely) = (word, false, true);
            self.header = Some(row.clone());
        }
        is_header
    }
}

/// The column of a row's only field with letters, if all others are marks before it or are empty.
pub fn sole_text(fields: &[Field]) -> Option<usize> {
    let last = fields.iter().rposition(|field| !field.text.is_empty())?;
    let is_mark = |field: &Field| !is_prose(Marks::default().strip_start(&field.text));
    (fields[..last].iter().all(is_mark) && has_letter(&fields[last].text)).then_some(last)
}

/// Whether a field may be a word, rather than a whole row that has another delimiter.
fn is_playable(entry: &str, field: Option<&Field>, delimiter: char) -> bool {
    let is_enclosed = field.is_some_and(|field| field.quoted);
    let is_row =
        |at: usize| !entry[at + 1..].starts_with(' ') || word_count(entry[..at].trim_end()) < 2;
    has_letter(entry)
        && entry.chars().count() <= MAX_PHRASE
        && (is_enclosed || !entry.find([',', ';', '|']).is_some_and(is_row))
        && (is_enclosed
            || delimiter == '\t'
            || (separator(entry).is_none() && entry.contains('(') == entry.contains(')')))
}
