//! Of the tables that a file could be, finds the one whose columns make most sense.

use super::column_roles::{Doubt, Grouping, Roles};
use super::contrast::{differ_in_language, kinship};
use super::profile::{Column, Content, is_placeholder};
use super::remarks::Remarks;
use super::{assign, groups, header};
use crate::error::excerpt;
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::line::{Field, Line, count};
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::prose::{
    has_letter, is_capitalised, is_series, parts, weight, word_count,
};
use crate::words::import::tables::labels::is_topic;
use crate::words::import::tables::list_title::TITLE_LINES;
use crate::words::import::tables::table::Table;
use crate::words::list::MAX_PHRASE;
use crate::words::list::unicode::Host;
use std::cmp::Reverse;

/// More rows than a week's words fill.
const LONG_TABLE: usize = 40;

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

/// What the judging of a table depends on, besides its cells.
#[derive(Clone, Copy)]
pub struct Judge {
    pub punctuation: bool,
    /// Whether the file marks the first row as a header.
    pub has_header: bool,
    pub unicode: Host,
}

/// The roles in the table that fits best, if any of them has columns.
pub fn choose(tables: &[Table], judge: Judge) -> Option<Roles> {
    let fits = tables.iter().map(|table| fit(table, judge));
    let (_, roles) =
        fits.filter(|&(score, _)| score > 0).min_by_key(|&(score, _)| Reverse(score))?;
    Some(roles)
}

/// The roles in a table, and a score that is 0 if it has no columns. A header counts most, then
/// being likely, and then the rows that give a word.
fn fit(table: &Table, judge: Judge) -> (usize, Roles) {
    if let Some(roles) = side_by_side(table, judge) {
        return (2000, roles);
    }
    let (rows, mut may_be_first) = (&table.rows, true);
    for above in (0..rows.len().min(TITLE_LINES + 1)).filter(|&above| rows[above].width() > 1) {
        let is_marked = judge.has_header && above == 0 && table.style.delimiter == '\t';
        if (may_be_first || rows[above].width() > rows[above - 1].width())
            && let Some((roles, is_plain)) =
                under_header(table, above, Judge { has_header: is_marked, ..judge })
            && (may_be_first || is_plain)
        {
            return (2000 - above, roles);
        }
        // A long text with more beside it may be a title. A short one is an entry.
        may_be_first &= weight(rows[above].text(0)) > 2;
    }
    let (playable, roles) = weigh(table, rows, None, judge);
    (playable + if roles.is_likely { 1000 } else { 0 }, roles)
}

/// The roles in tables that stand side by side, each with a name such as `Week 1` over its header.
fn side_by_side(table: &Table, judge: Judge) -> Option<Roles> {
    let is_name =
        |cell: &Field| sounds_like_title(&cell.text) || is_topic(&cell.text, judge.unicode);
    let rows = &table.rows[..table.rows.len().saturating_sub(2).min(TITLE_LINES)];
    let above = rows.iter().position(|row| row.width() > 1)?;
    (rows[above].filled().all(is_name) && table.rows[above + 1].width() > 1).then_some(())?;
    let (mut roles, _) = under_header(table, above + 1, Judge { has_header: false, ..judge })?;
    roles.copy_names = rows[above].filled().map(|name| name.text.clone()).collect();
    (roles.names_words && roles.copy_names.len() == roles.copies.len() + 1).then_some(roles)
}

/// The roles under a row, if that is a header, and whether it is one beyond doubt.
fn under_header(table: &Table, above: usize, judge: Judge) -> Option<(Roles, bool)> {
    let (row, body, unicode) = (&table.rows[above], &table.rows[above + 1..], judge.unicode);
    // `Week 1` over `Week 2` is the first of them.
    if [Some(row), body.first()]
        .iter()
        .all(|own| own.is_some_and(|own| sounds_like_title(own.text(0))))
    {
        return None;
    }
    let (_, unheaded) = weigh(table, body, None, judge);
    let columns = assign::columns(body, Some(row), unheaded.style, unicode);
    if !judge.has_header && header::is_row_of_grid(&unheaded, row, &columns) {
        return None;
    }
    let two_topics = groups::are_two_topics(row, body, unicode);
    let groups = match groups::numbers_words(row, unicode) && !body.is_empty() {
        true => Some((Grouping::Rows, true)),
        false => two_topics
            .or_else(|| groups::in_columns(&unheaded, row, body, unicode))
            .map(|likely| (Grouping::Columns, likely)),
    };
    let is_grouped = groups.is_some_and(|(_, likely)| likely);
    // Anki writes no header, but a deck that was made from a table may have that as its first note.
    let may_be_headed = unheaded.style.export.is_none() || row.width() > 2;
    let is_table = !unheaded.style.is_typed && may_be_headed && !body.is_empty();
    let is_plain = judge.has_header
        || is_grouped
        || two_topics.is_some()
        || (is_table && header::is_plain(row, &columns, unicode));
    if !is_plain && !header::is_likely(&unheaded, row, body, &columns, unicode) {
        return None;
    }
    let (_, mut roles) = weigh(table, body, Some(row), judge);
    for label in row.filled() {
        roles.samples.resize(roles.samples.len().max(label.column + 1), String::new());
        roles.samples[label.column] = excerpt(&label.text);
    }
    if two_topics.is_some() {
        (roles.word, roles.clue, roles.doubt) = (0, Some(1), Some(Doubt::Groups));
    }
    roles.last = roles.clue.filter(|&clue| clue == row.fields.len() - 1);
    roles.category = roles.category.filter(|_| !is_grouped);
    // Under a header, a row without a delimiter is a word without a clue rather than a slip.
    roles.style.glossary.mostly_clued &= roles.style.is_typed;
    (roles.groups, roles.is_likely) = (groups.or(roles.groups), true);
    Some((roles, is_plain))
}

/// Gives the columns of some `rows` of a table their roles, and counts those that have a word and
/// something else.
fn weigh(table: &Table, rows: &[Line], header: Option<&Line>, judge: Judge) -> (usize, Roles) {
    let (mut roles, plainly_clued) = (Roles::of_style(table.style), table.plainly_clued);
    if !roles.style.is_typed {
        roles.style.marks = Marks::of(rows, 1, judge.punctuation);
    }
    let columns = assign::columns(rows, header, roles.style, judge.unicode);
    roles.header = header.cloned();
    assign::choose(&mut roles, &columns, judge.punctuation);
    let column = |index| columns.iter().find(|own| Some(own.index) == index);
    // A written list has this header, and has to read back whatever its entries are.
    let is_written =
        roles.style.delimiter == '\t' && header.is_some_and(|row| row.text(0) == "word");
    roles.has_placeholders =
        !is_written && column(roles.clue).is_some_and(|clues| clues.count(&is_placeholder) > 1);
    let pair = column(Some(roles.word)).zip(column(roles.clue)).filter(|_| !is_written);
    roles.remarks = pair.map(|(words, clues)| Remarks::among(words, clues)).unwrap_or_default();
    roles.has_series = header.is_some()
        && roles.category.is_some()
        && roles.clue.is_none_or(|clue| roles.category == Some(clue))
        && column(Some(roles.word)).is_some_and(|words| words.count(&is_series) * 2 > words.filled);
    roles.copies = assign::copies(&roles, &columns);
    roles.doubt = roles.doubt.filter(|_| roles.copies.is_empty());
    roles.has_unlike_columns = are_unlike(&columns, roles.word) || !roles.copies.is_empty();
    if header.is_none() {
        join_clues(&mut roles, rows);
        roles.has_only_pairs = are_aligned_pairs(&roles, rows);
    }
    let tally = Tally::of(&roles, rows);
    roles.is_likely = tally.playable > 0 && tally.suggests(&roles, rows, plainly_clued);
    let in_rows = groups::in_rows(&roles, rows, judge.unicode).filter(|_| header.is_none());
    let in_lines = groups::in_lines(&roles, rows).map(|likely| (Grouping::Lines, likely));
    roles.groups = in_lines.or(in_rows.map(|likely| (Grouping::Rows, likely)));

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

/// Whether a column has grammar, details, the same texts over and over, or another script or
/// language than the words. It takes some rows to tell.
fn are_unlike(columns: &[Column<'_>], word: usize) -> bool {
    let Some(words) = columns.iter().find(|own| own.index == word) else { return false };
    let others =
        || columns.iter().filter(|own| own.index != word && own.filled > 2 && own.is_full());
    // Beside forms of the words, or alone beside the words, a column may translate them.
    let forms = others().filter(|own| own.inflects(words)).count();
    let translates = |own: &Column<'_>| {
        let cells = [&words.cells[..], &own.cells];
        // In `ring,rang,rung;sonar`, the commas part no columns.
        let is_whole = own.count(&|text| text.contains(';')) * 2 < own.filled;
        match forms {
            _ if words.has_sentences() || !is_whole => false,
            0 => others().count() == 1 && differ_in_language(cells),
            // A long table of verbs. A short one may be a grid of `kind, kindly, kinder, gentle`.
            2.. if own.filled >= LONG_TABLE => kinship(cells) < 0.6 && !own.echoes(words),
            _ => differ_in_language(cells),
        }
    };
    others().any(|own| match own.content {
        Content::Text => {
            own.script() != words.script() || (own.repeats() && !words.repeats()) || translates(own)
        }
        Content::Empty | Content::Numbers => false,
        _ => true,
    })
}

/// Whether tabs were typed to line the clues up: nearly every row ends with its second cell.
fn are_aligned_pairs(roles: &Roles, rows: &[Line]) -> bool {
    let is_pair = |row: &Line| {
        row.width() == 2 && !row.text(0).is_empty() && !row.text(row.fields.len() - 1).is_empty()
    };
    let others = count(rows, &|row| row.width() > 1 && !is_pair(row));
    roles.style.delimiter == '\t'
        && roles.style.export.is_none()
        && roles.word == 0
        && others * 5 <= rows.len()
}

/// Where some rows end after the column next to the words, the others have delimiters in their clues.
fn join_clues(roles: &mut Roles, rows: &[Line]) {
    let widths = rows.iter().filter(|row| row.width() > 1).map(|row| row.fields.len());
    let narrowest = widths.min().unwrap_or(1);
    if narrowest == roles.word + 2 && roles.clue > Some(roles.word) && roles.style.delimiter != '\t'
    {
        roles.clue = Some(roles.word + 1);
        roles.doubt = roles.doubt.filter(|doubt| matches!(doubt, Doubt::Words(_)));
    }
    roles.last = roles.clue.filter(|&clue| clue + 1 == narrowest && roles.style.export.is_none());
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
        let is_remark =
            |row: &Line| row.width() == 1 && roles.remarks.is_remark(row.text(roles.word));
        let entries = rows.len() - count(rows, &is_remark);
        match roles.style.delimiter {
            _ if roles.style.export.is_some() => true,
            _ if roles.style.is_typed && wide * 2 > entries => true,
            _ if roles.style.is_typed => {
                plainly_clued * 2 >= wide && count(rows, &is_short) * 5 >= rows.len() * 4
            }
            _ if rows.len() == 1 => unlike == 1 && rows[0].width() == 2,
            _ if roles.has_unlike_columns && wide * 2 > rows.len() => true,
            '\t' => unlike * 3 >= wide || count(rows, &|row| row.width() > 2) == 0,
            _ if wide * 3 < rows.len() => false,
            _ if padded > 0 => unlike * 2 > wide,
            // A list that is wrapped leaves a delimiter open on each line but its last.
            _ => unlike * 3 >= wide || (unpadded == wide && wide > 1 && open % wide == 0),
        }
    }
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
