//! Lists in which each entry is filled in like a form, with a line for each of its parts:
//!
//! ```text
//! Word: otter
//! Meaning: it swims
//! ```

use super::labels::Label;
use crate::Error;
use crate::words::import::cells::marks::{after_marker, unwrap};
use crate::words::import::cells::prose::{has_digit, has_letter};
use crate::words::import::cells::{category_line, preview};
use crate::words::import::container::{Kind, Page, Text};
use crate::words::list::Skipped;
use crate::words::list::letters::{clean, head};
use crate::words::list::unicode::Host;
use crate::words::list::written::Preamble;
use crate::words::problems::SKIPPED_NO_LIST;
use crate::work::Pace;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::mem::take;

/// The lines in one slice.
const BLOCK: usize = 500;
/// The lines that tell whether a text is such a list.
const JUDGED: usize = 100;
const MOST_LABELS: usize = 12;
/// What YAML has in the place of a value that stands on the next line.
const STANDS_BELOW: [&str; 4] = [">", "|", ">-", "|-"];

/// Old Macs end a line in a bare CR.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.split('\r'))
}

fn label_and_value(line: &str) -> Option<(&str, &str)> {
    let line = after_marker(line.trim_start(), false).unwrap_or(line);
    let (label, _) = head(line, 40).split_once(':')?;
    Some((label.trim_matches([' ', '*']), line[label.len() + 1..].trim_matches([' ', '*'])))
}

/// The labels that recur, if most lines have one, and they name a word and something about it.
fn labels(text: &str, unicode: Host) -> Option<Vec<&str>> {
    let lines = lines(head(text, preview::BYTES)).filter(|line| has_letter(line)).take(JUDGED);
    let filled = lines.clone().filter_map(label_and_value).filter(|(_, value)| !value.is_empty());
    let seen = filled.clone().map(|(label, _)| label).collect_vec();
    let times = seen.iter().counts();
    let recurring = seen.iter().copied().filter(|label| times[label] > 1).collect_vec();
    let labels = recurring.iter().copied().unique().collect_vec();
    let roles = || labels.iter().filter_map(|label| Label::of(label, unicode));
    // Where every form has a line without one of these labels, that line has the word.
    let all = lines.filter(|line| category_line::name(line).is_none()).count();
    let continued = filled.filter(|(_, value)| STANDS_BELOW.contains(value)).count();
    let strays = all.saturating_sub(recurring.len() + continued);
    let forms = recurring.len() / labels.len().max(1);
    // The objects of JSON have labelled lines too.
    let is_json = head(text, preview::BYTES).contains('{');
    (labels.len() <= MOST_LABELS
        && !is_json
        && strays * 2 <= forms
        && roles().any(|role| matches!(role, Label::Word(_)))
        && roles().any(|role| !matches!(role, Label::Word(_))))
    .then_some(labels)
}

/// Such a list as a table with a row for each form, under the labels. Any other text is unchanged.
pub async fn to_table(mut text: Text, unicode: Host, pace: &Pace) -> Result<Text, Error> {
    let is_typed = matches!(&text.regions[..], [only] if only.kind == Kind::Paragraphs)
        && !Preamble::of_written(&text.content).is_present();
    let Some(labels) = is_typed.then(|| labels(&text.content, unicode)).flatten() else {
        return Ok(text);
    };
    let mut page = Page::default();
    page.start(Kind::Table);
    labels.iter().try_for_each(|label| page.cell(label, 1))?;
    page.mark_header();
    page.end_rows(1)?;

    let names_category =
        |label: &&str| matches!(Label::of(label, unicode), Some(Label::Category(_)));
    let category = labels.iter().position(names_category);
    let is_no_label = |name: &&str| has_digit(name) || Label::of(name, unicode).is_none();
    // The values of the form in hand, by column.
    let mut form = BTreeMap::new();
    for (index, line) in lines(&text.content).enumerate() {
        let column = |label| labels.iter().position(|known| known.eq_ignore_ascii_case(label));
        let cell = label_and_value(line).and_then(|(label, value)| Some((column(label)?, value)));
        if let Some((column, value)) = cell {
            if column == 0 || form.contains_key(&column) {
                write_row(&mut page, &form)?;
                page.skip_to_row(index + 1);
                // A category holds until the next is named.
                form.retain(|&own, _| own < column && Some(own) == category);
            }
            form.insert(column, value);
        } else if let Some(value) = form.values_mut().find(|value| STANDS_BELOW.contains(value)) {
            *value = line;
        } else if let Some(name) = category_line::name(line).filter(is_no_label) {
            write_row(&mut page, &take(&mut form))?;
            page.heading(name)?;
        } else if has_letter(line) {
            let shown = clean(head(line, 256));
            Skipped::note(&mut text.left_out, &SKIPPED_NO_LIST, index as u32 + 1, &shown);
        }
        if index % BLOCK == 0 {
            pace.pause().await;
        }
    }
    write_row(&mut page, &form)?;
    let Text { content, regions, .. } = page.finish();
    Ok(Text { content, regions, ..text })
}

fn write_row(page: &mut Page, form: &BTreeMap<usize, &str>) -> Result<(), Error> {
    for (&column, value) in form {
        page.skip_to_column(column);
        page.cell(unwrap(value), 1)?;
    }
    if form.is_empty() { Ok(()) } else { page.end_rows(1) }
}
