//! Lists without clues: entries on lines, or between commas, semicolons or spaces.

use super::cutter::Cutter;
use super::glossary::separator;
use super::marks::{Marks, after_marker, unwrap};
use super::prose::{is_capitalised, is_link, is_saying, parts, word_count};
use super::reading::Layout;
use super::sample::{Line, count};
use super::scan::{End, Habits, Place, Scanner, Separators};
use super::watch::Watch;
use crate::Error;
use crate::words::list::{MAX_LENGTH, MAX_PHRASE};

/// Whether spaces separate the entries, rather than stand inside phrases.
pub fn has_runs_of_words(rows: &[Line], marks: Marks) -> bool {
    let [mut entries, mut words, mut in_runs, mut numbers] = [0; 4];
    let (mut short, mut in_sentences) = (0, 0);
    // Text that is wrapped at three words to a line has fewer only on its last.
    let (mut wrapped, mut last_length) = (true, 3);
    for field in rows.iter().flat_map(Line::filled) {
        let entry = marks.strip(&field.text);
        let length = if field.quoted { 1 } else { word_count(entry) };
        let too_long = length > 2 && entry.chars().count() > MAX_LENGTH;
        let links = entry.split(' ').any(is_link);
        let is_number = |word: &&str| word.len() > 1 && after_marker(word, false) == Some("");
        numbers += entry.split(' ').filter(is_number).count();
        entries += usize::from(length > 0);
        words += length;
        let is_run = too_long || length >= if links && rows.len() > 1 { 6 } else { 4 };
        in_runs += if is_run { length } else { 0 };
        in_sentences += if is_run && links { length } else { 0 };
        short += usize::from(matches!(length, 1 | 2));
        wrapped &= !links && last_length >= 3;
        last_length = length;
    }
    // A few sentences among single words are slips, and do not make the rest a run.
    in_runs -= if short * 3 >= entries * 2 { in_sentences } else { 0 };
    let many = in_runs * 2 > words || (wrapped && words >= 3 * entries.min(2));
    entries > 0 && (numbers * 2 > entries || (many && !marks.numbered))
}

/// Whether these whole lines are sayings or titles: many read so, few are lists, and most fit.
pub fn are_sayings(lines: &[Line], marks: Marks) -> bool {
    let passing =
        |test: &dyn Fn(&str) -> bool| count(lines, &|line| test(marks.strip(line.text(0))));
    let sayings = passing(&is_saying);
    let lists = passing(&|line| !is_saying(line) && parts(line).count() > 1);
    let runs = passing(&|line| !is_saying(line) && word_count(line) >= 4);
    let fitting = passing(&|line| line.chars().count() <= MAX_PHRASE);
    sayings * 4 >= lines.len() && sayings > lists && sayings >= runs && fitting * 2 >= lines.len()
}

/// Whether these whole lines are names such as `Martin Luther King`.
pub fn are_names(lines: &[Line], marks: Marks) -> bool {
    let is_name =
        |line: &str| is_capitalised(line) && word_count(line) <= 4 && parts(line).count() == 1;
    lines.len() > 1
        && count(lines, &|line| is_name(marks.strip(line.text(0)))) * 4 >= lines.len() * 3
}

/// Cuts a list into entries.
pub struct Items<'a> {
    scanner: Scanner<'a>,
    layout: Layout,
    marks: Marks,
    punctuation: bool,
    section: String,
}

impl<'a> Items<'a> {
    pub fn new(
        (text, start): (&'a str, Place),
        layout: Layout,
        marks: Marks,
        mut habits: Habits,
        section: String,
    ) -> Self {
        let separators = match layout {
            Layout::Words => Separators::Words,
            Layout::Lines => Separators::Lines,
            _ => Separators::Phrases,
        };
        let punctuation = habits.punctuation;
        habits.punctuation &= layout == Layout::Phrases;
        habits.inline_headings = layout == Layout::Groups;
        let mut scanner = Scanner::new(text, start, separators);
        scanner.habits = habits;
        Self { scanner, layout, marks, punctuation, section }
    }
}

impl Cutter for Items<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.scanner.next(until) {
            let field = &self.scanner.field;
            if end == End::Heading {
                self.section.clone_from(&field.text);
                continue;
            }
            let mut entry = self.marks.strip(&field.text);
            if self.layout == Layout::Groups
                && field.column == 0
                && let Some(parted) = separator(entry)
            {
                parted.word.trim_matches('*').clone_into(&mut self.section);
                entry = unwrap(parted.clue.trim_start_matches(['*', ' ']));
            } else if self.layout == Layout::Words && self.punctuation {
                // Running text lends its words no signs of its own.
                entry = entry.trim_matches(['.', '!', '?', ':', '(', ')', '"', '“', '”', '¿', '¡']);
            } else if end == End::Row && field.column > 0 && !field.quoted {
                // The full stop of `otter, badger, heron.`
                entry = entry.strip_suffix('.').unwrap_or(entry);
            }
            out.push(self.scanner.row.line, entry, "", &self.section);
        }
        Ok(())
    }
}
