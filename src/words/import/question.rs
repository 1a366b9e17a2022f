//! Finds a second reading that is close to the one that was taken.
//!
//! It comes as a warning whose parameters hold the options that choose it: `reading` or `columns`,
//! and maybe `punctuation`.

use super::cells::line::{Line, count};
use super::cells::marks::before_count;
use super::cells::preview;
use super::cells::prose::{is_capitalised, word_count};
use super::cells::splitter::Separators;
use super::options::{Layout, Reading};
use super::roles::column_roles::{Doubt, Grouping, Roles};
use super::roles::plan::Plan;
use super::tables::labels;
use crate::Error;
use crate::error::excerpt;
use crate::words::list::Warning;
use crate::words::problems::*;
use itertools::Itertools;

/// The question about a text, once `plan` has been chosen for it.
pub fn of(text: &str, plan: &Plan) -> Option<Warning> {
    let Reading { layout, header } = plan.reading;
    let with_reading = |mut question: Error, layout| {
        question.params.push(("reading", Reading { layout, header }.id().to_owned()));
        question
    };
    let rows = |separators| preview::entry_rows(text, plan.start, separators, plan.habits);
    let groups = plan.roles.as_ref().filter(|roles| match roles.grouping() {
        Some(Grouping::Lines) => layout == Layout::Clues,
        Some(Grouping::Rows) => layout != Layout::Groups,
        _ => matches!(roles.doubt, Some(Doubt::Groups)),
    });
    let question = if let Some(roles) = groups.filter(|_| layout == Layout::Groups) {
        let second =
            rows(Separators::Table(roles.style.delimiter)).first().map(|row| excerpt(row.text(1)));
        with_reading(MAYBE_TABLE.with(&[("example", &second?)]), Layout::Clues)
    } else if let Some(roles) = groups {
        with_reading(MAYBE_GROUPS.with(&[("example", &roles.samples[0])]), Layout::Groups)
    } else if let Some(roles) = plan.table().filter(|_| layout != Layout::Groups) {
        about_columns(roles)?
    } else if !matches!(layout, Layout::Phrases | Layout::Words | Layout::Lines) {
        return None;
    } else if let Some(roles) = plan.roles.as_ref().filter(|roles| roles.style.line_pairs.is_some())
    {
        with_reading(MAYBE_TABLE.with(&[("example", &roles.samples[1])]), Layout::Clues)
    } else if let Some(example) = clue_in_grid(plan, rows) {
        with_reading(MAYBE_TABLE.with(&[("example", &example)]), Layout::Clues)
    } else if let Some(example) = name_with_number(plan, &rows(Separators::Lines)) {
        let mut question =
            with_reading(MAYBE_NUMBERS.with(&[("example", &example)]), Layout::Numbers);
        question.params.push(("punctuation", true.to_string()));
        question
    } else if let Some(example) = label_over_words(plan, &rows(Separators::Lines)) {
        let mut question = MAYBE_HEADER.with(&[("example", &example)]);
        question.params.push(("reading", Reading { layout, header: true }.id().to_owned()));
        question
    } else {
        let example = phrase_or_run(plan, &rows(Separators::Phrases))?;
        let other = if layout == Layout::Words { Layout::Phrases } else { Layout::Words };
        with_reading(MAYBE_PHRASES.with(&[("example", &example)]), other)
    };
    Some(question.into())
}

fn about_columns(roles: &Roles) -> Option<Error> {
    let number = |column: usize| column + 1;
    let (word, clue) = (number(roles.word), roles.clue.map(number));
    let (mut question, other) = match roles.doubt? {
        Doubt::Groups => return None,
        Doubt::Words(other) => {
            let problem = if roles.clues_first { CLUES_FIRST } else { OTHER_WORDS };
            let question = problem.with(&[("word", &word), ("other", &number(other))]);
            let clue = clue.filter(|&clue| clue != number(other)).unwrap_or(word);
            (question, [number(other), clue])
        }
        Doubt::Sides => (OTHER_WORDS.with(&[("word", &word), ("other", &clue?)]), [clue?, word]),
        Doubt::Clues(other) => (
            OTHER_CLUES.with(&[("clue", &clue?), ("other", &number(other))]),
            [word, number(other)],
        ),
    };
    // A column that gives up the words to a later one does so because it repeats, as categories do.
    let gives_up = matches!(roles.doubt, Some(Doubt::Words(_))) && other[0] > word;
    let repeats = (gives_up && !roles.clues_first).then_some(word);
    let category = roles.category.map(number).filter(|category| *category != other[0]).or(repeats);
    let category = category.map_or(String::new(), |category| format!(",{category}"));
    question.params.push(("columns", format!("{},{}{category}", other[0], other[1])));
    Some(question)
}

/// A cell that would be a clue, if the many rows of a grid are all full, as those of a table are.
fn clue_in_grid(plan: &Plan, rows: impl Fn(Separators) -> Vec<Line>) -> Option<String> {
    let roles = plan.roles.as_ref().filter(|roles| !roles.style.is_typed)?;
    let rows = rows(Separators::Table(roles.style.delimiter));
    // A slip may give any row a cell too many, the first as well.
    let width = rows.iter().map(Line::width).sorted_unstable().nth(rows.len() / 2)?;
    let is_full = count(&rows, &|row| row.width() >= width) * 10 >= rows.len() * 9;
    let example = excerpt(rows[0].text(roles.clue?));
    (rows.len() >= 6 && (2..=6).contains(&width) && is_full).then_some(example)
}

/// A line such as `Catch 22`, if such numbers were taken for counts.
fn name_with_number(plan: &Plan, lines: &[Line]) -> Option<String> {
    let is_name = |line: &Line| {
        let number = |entry: &str| line.text(0)[entry.len()..].strip_prefix(' ');
        let entry = before_count(line.text(0)).filter(|entry| is_capitalised(entry));
        entry
            .and_then(number)
            .is_some_and(|number| number.len() <= 4 && number.parse::<u16>().is_ok())
    };
    let example = lines.iter().find(|line| is_name(line))?;
    (plan.marks.counted && count(lines, &is_name) * 2 > lines.len())
        .then(|| excerpt(example.text(0)))
}

/// A first line such as `word`, if it was taken for an entry.
fn label_over_words(plan: &Plan, lines: &[Line]) -> Option<String> {
    let [first, _, _, ..] = lines else { return None };
    let label = first.text(0);
    let is_label = word_count(label) == 1 && !labels::is_everyday(label);
    (plan.header_in_doubt && !plan.reading.header && is_label).then(|| excerpt(label))
}

/// A line such as `great white shark`, if the lines are too short to be plainly runs of words and
/// too long to be plainly phrases.
fn phrase_or_run(plan: &Plan, rows: &[Line]) -> Option<String> {
    let length = |row: &Line| word_count(plan.marks.strip(row.text(0)));
    let short = count(rows, &|row| row.width() == 1 && length(row) <= 4);
    let is_short =
        rows.len() > 1 && (short == rows.len() || (short >= 10 && short * 2 > rows.len()));
    let is_close = match plan.reading.layout {
        Layout::Words => !plan.marks.numbered && !plan.marks.counted,
        layout => layout == Layout::Phrases && plan.may_be_wrapped,
    };
    let example = rows.iter().find(|row| length(row) > 2).filter(|_| is_short && is_close)?;
    Some(excerpt(example.text(0)))
}
