//! Says how a file was read, which other readings would fit it, and what looked wrong.

use super::container::Text;
use super::entries::Seen;
use super::options::{Layout, Reading};
use super::question;
use super::roles::column_roles::{Grouping, Roles};
use super::roles::plan::Plan;
use super::roles::regions::Plans;
use crate::Error;
use crate::words::list::{Choice, Params, Report, TableShape};
use crate::words::problems::*;

pub fn of(text: &Text, plans: &Plans, seen: Seen) -> Report {
    let ((region, plan), encoding) = (plans.main(), text.encoding.name());
    let mut report = Report {
        encoding,
        title: plans.title.clone(),
        header: plan.header.clone(),
        skipped: [&text.left_out[..], &plans.left_out, &seen.left_out].concat(),
        ..Report::default()
    };
    if text.is_guess {
        report.warnings.push(GUESSED_ENCODING.with(&[("encoding", &encoding)]).into());
    }
    add_readings(plan, seen.saw_phrase, &mut report);
    add_columns(plan, seen.first_clued, &mut report);
    if !plan.is_chosen {
        report.warnings.extend(question::of(text.of(region), plan));
    }
    report.warnings.extend(seen.warnings);
    report
}

fn add_readings(plan: &Plan, saw_phrase: bool, report: &mut Report) {
    let Reading { layout: taken, header } = plan.reading;
    let in_table = plan.roles_for(taken).is_some();
    report.format = match taken {
        Layout::Json => "json",
        _ if in_table => "table",
        _ => "list",
    };
    report.reading = describe(plan, plan.reading);
    let language = plan.table().and_then(|roles| roles.language);
    report.reading.params.0.extend(language.map(|tag| ("language", tag.to_owned())));
    let roles = plan.roles.as_ref();
    let has_groups = |roles: &Roles| {
        roles.groups.is_some() || (roles.category.is_some() && roles.category == roles.clue)
    };
    let is_fixed = matches!(taken, Layout::Json | Layout::Exact | Layout::Hunspell);
    let is_list = matches!(taken, Layout::Phrases | Layout::Lines);
    let may_be_lines = (saw_phrase && !is_fixed)
        || taken == Layout::Words
        || roles.is_some_and(|t| t.style.is_typed);
    let offers = [
        (plan.format.is_some(), plan.format.unwrap_or(taken), false),
        (!is_fixed || taken == Layout::Hunspell, Layout::Phrases, header),
        (is_list && saw_phrase, Layout::Words, header),
        (plan.habits.punctuation && may_be_lines, Layout::Lines, header),
        (plan.habits.punctuation && plan.marks.counted && !in_table, Layout::Numbers, header),
        (roles.is_some_and(|roles| roles.clue.is_some()), Layout::Clues, header),
        (roles.is_some() && !is_fixed, Layout::Column, header),
        (roles.is_some_and(has_groups), Layout::Groups, header),
        (in_table || header || plan.header_in_doubt, taken, !header),
    ];
    for &(sensible, layout, header) in &offers {
        let reading = Reading { layout, header };
        if sensible && reading != plan.reading {
            report.other_readings.push(describe(plan, reading));
        }
    }
}

fn describe(plan: &Plan, reading: Reading) -> Choice {
    let roles = plan.roles_for(reading.layout);
    let word = ("word", &roles.as_ref().map_or(1, |roles| roles.word + 1) as _);
    let (clue, category) = roles.as_ref().map_or((None, None), |t| (t.clue, t.category));
    let Error { detail, params, mut message, .. } = match (reading.layout, clue, category) {
        (Layout::Phrases, ..) => READ_PHRASES.error(),
        (Layout::Words, ..) => READ_WORDS.error(),
        (Layout::Lines, ..) => READ_LINES.error(),
        (Layout::Numbers, ..) => READ_NUMBERS.error(),
        (Layout::Clues, Some(clue), _) => READ_CLUES.with(&[word, ("clue", &(clue + 1))]),
        (Layout::Clues | Layout::Column, ..) => READ_COLUMN.with(&[word]),
        (Layout::Groups, _, Some(category)) => {
            READ_CATEGORIES.with(&[word, ("category", &(category + 1))])
        }
        (Layout::Groups, ..)
            if roles.is_some_and(|own| own.grouping() == Some(Grouping::Columns)) =>
        {
            READ_COLUMN_GROUPS.error()
        }
        (Layout::Groups, ..) => READ_GROUPS.error(),
        (Layout::Json, ..) => READ_JSON.error(),
        (Layout::Hunspell, ..) => READ_HUNSPELL.error(),
        (Layout::Exact, ..) => READ_EXACT.error(),
    };
    if reading.header {
        message.extend([" ", READ_HEADER.template]);
    }
    Choice { id: reading.id(), description: message, detail, params: Params(params) }
}

fn add_columns(plan: &Plan, first_clued: Option<[String; 2]>, report: &mut Report) {
    let number = |column: usize| column as u32 + 1;
    let has_choice = |roles: &&Roles| plan.keys.is_none() || roles.samples.len() > 1;
    let Some(roles) = plan.table().filter(has_choice) else {
        let (word, clue) = if plan.swaps() { (2, 1) } else { (1, 2) };
        let is_pairs = matches!(plan.reading.layout, Layout::Json | Layout::Exact);
        report.columns = first_clued.filter(|_| is_pairs).map(|samples| TableShape {
            word,
            clue: plan.keeps_clues().then_some(clue),
            category: None,
            samples: samples.into(),
        });
        return;
    };
    let (word, has_clues) = (number(roles.word), plan.keeps_clues());
    // Where the first column could be played, the question about it says the same.
    if roles.clues_first && roles.doubt.is_none() {
        report.warnings.push(CLUES_FIRST.with(&[("word", &word)]).into());
    }
    let (clue, category) =
        (roles.clue.filter(|_| has_clues).map(number), roles.category.map(number));
    report.columns = Some(TableShape { word, clue, category, samples: roles.samples.clone() });
}
