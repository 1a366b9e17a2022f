//! Tells what an entry is in a list without columns: a word, a phrase or a whole line.

use crate::words::import::cells::line::{Line, count};
use crate::words::import::cells::marks::{Marks, after_marker};
use crate::words::import::cells::prose::{is_capitalised, is_link, is_saying, parts, word_count};
use crate::words::list::{MAX_LENGTH, MAX_PHRASE};
use itertools::Itertools;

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

/// Whether these are lines of three or four words, of which two lines share one.
pub fn repeats_a_word(rows: &[Line]) -> bool {
    let are_short = rows.iter().all(|row| row.width() == 1 && word_count(row.text(0)) <= 4);
    are_short
        && rows.len() > 1
        && !rows
            .iter()
            .flat_map(|row| row.text(0).split(' '))
            .sorted_unstable()
            .tuple_windows()
            .all(|(one, next)| one != next)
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
