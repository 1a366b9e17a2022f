//! Lists: entries on lines, or between commas, semicolons or spaces.

use super::marks::{Marks, after_marker, before_count};
use super::sample::{Row, sample, word_count};
use super::scan::{End, Place, Scanner, Split};
use super::{Cutter, count, names};
use crate::Error;
use crate::words::MAX_LENGTH;
use crate::words::collect::Collector;
use crate::words::text::{among, characters, split, take_until, trim_end};
use crate::words::unicode::Host;

/// The most lines that a title takes.
pub(super) const TITLE_LINES: usize = 5;
/// Words that suggest a phrase, rather than a run of separate words.
const LINKING_WORDS: [&str; 18] = [
    "a", "an", "the", "of", "in", "on", "to", "and", "for", "your", "de", "la", "le", "el", "du",
    "en", "der", "und",
];

/// Where the entries start: below a first line that ends in a colon, below what stands over a
/// marked list or a lone header, or after the colon of `Animals: otter, heron`.
pub(super) fn below_title(text: &str, top: Place, unicode: Host) -> Place {
    let lines = sample(text, top, Split::Lines);
    let Some(first) = lines.first().map(|line| line.text(0)) else { return top };
    let is_marked = |line: &Row| after_marker(line.text(0), false).is_some();
    for above in 0..lines.len().min(TITLE_LINES + 1) {
        let below = &lines[above..];
        let marked = count(below, &is_marked);
        let starts_marked = (is_marked(&below[0]) && marked * 2 > below.len() && marked >= above)
            || (after_marker(below[0].text(0), true).is_some() && Marks::of(below, 1).numbered);
        if starts_marked || header_above(below, unicode).0 {
            return below[0].start;
        }
    }
    // Excel names its delimiter in a first line such as `sep=;`.
    if trim_end(first, " ,;\"").ends_with(':') || first.starts_with("sep=") {
        return lines.get(1).map_or(top, |line| line.start);
    }
    let mut entries = first;
    let label = take_until(&mut entries, b':');
    if count(&lines, &|line| among(':', line.text(0))) == 1
        && !among(',', label)
        && entries.starts_with(' ')
        && (among(',', entries) || among(';', entries))
        && !lines[0].fields[0].quoted
    {
        let at = lines[0].start.at;
        return Place {
            at: at + take_until(&mut split(text, at).1, b':').len() + 1,
            ..lines[0].start
        };
    }
    top
}

/// Whether the first of `lines` is the header of a single column, and whether it could be. A lone
/// `word` is one over quoted entries, and so is `word count` over words with counts.
pub(super) fn header_above(lines: &[Row], unicode: Host) -> (bool, bool) {
    let [first, below @ ..] = lines else { return (false, false) };
    let names_words = |label| names::rank(label, names::WORD, unicode).is_some();
    let (label, quoted) = (first.text(0), |line: &Row| line.fields[0].quoted);
    if names_words(trim_end(label, ",;")) {
        // Among quoted entries, a quoted `name` or `answer` is only one more.
        let stands_out = !quoted(first) || names::rank(label, names::WORD, unicode) == Some(0);
        let over_quotes = count(below, &quoted) * 2 > below.len() && quoted(&below[0]);
        return (stands_out && over_quotes, !below.is_empty());
    }
    let over_counts = names_words(take_until(&mut { label }, b' '))
        && before_count(label).is_none()
        && Marks::of(below, 1).counted;
    (over_counts, false)
}

/// Whether spaces separate the entries, rather than stand inside phrases.
pub(super) fn has_runs_of_words(rows: &[Row], marks: Marks) -> bool {
    let [mut entries, mut words, mut in_runs, mut numbers] = [0; 4];
    // Text that is wrapped at three words to a line has fewer only on its last.
    let (mut wrapped, mut last_length) = (true, 3);
    for field in rows.iter().flat_map(Row::filled) {
        let mut entry = marks.strip(&field.text);
        let length = if field.quoted { 1 } else { word_count(entry) };
        let (too_long, mut links) = (length > 2 && characters(entry).count() > MAX_LENGTH, false);
        while !entry.is_empty() {
            let word = take_until(&mut entry, b' ');
            links |= LINKING_WORDS.iter().any(|link| link.eq_ignore_ascii_case(word));
            numbers += usize::from(word.len() > 1 && after_marker(word, false) == Some(""));
        }
        entries += usize::from(length > 0);
        words += length;
        let is_run = too_long || length >= if links && rows.len() > 1 { 6 } else { 4 };
        in_runs += if is_run { length } else { 0 };
        wrapped &= !links && last_length >= 3;
        last_length = length;
    }
    let many = in_runs * 2 > words || (wrapped && words >= 3 * entries.min(2));
    entries > 0 && (numbers * 2 > entries || (many && !marks.numbered))
}

/// Cuts a list into entries.
pub(super) struct List<'a> {
    scanner: Scanner<'a>,
    marks: Marks,
}

impl<'a> List<'a> {
    pub fn new(text: &'a str, start: Place, split: Split, marks: Marks) -> Self {
        Self { scanner: Scanner::new(text, start, split), marks }
    }
}

impl Cutter for List<'_> {
    fn cut(&mut self, until: usize, collector: &mut Collector) -> Result<(), Error> {
        while let Some(end) = self.scanner.next(until) {
            let field = &self.scanner.field;
            let mut entry = self.marks.strip(&field.text);
            if end == End::Row && field.column > 0 {
                // The full stop of `otter, badger, heron.`
                entry = entry.strip_suffix('.').unwrap_or(entry);
            }
            collector.push(self.scanner.row.line, entry, "");
        }
        Ok(())
    }
}
