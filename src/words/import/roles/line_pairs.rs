//! Lists in which each word has its clue on the line below it.

use super::column_roles::Roles;
use crate::error::excerpt;
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::line::Line;
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::prose::{has_letter, is_capitalised, script, word_count};

/// The fewest pairs that may be such a list, and that likely are.
const MAY_BE_PAIRS: usize = 3;
const LIKELY_PAIRS: usize = 4;
/// The most words in the upper line of a pair.
pub const LONGEST_WORD: usize = 3;

/// The roles of the two lines, if every second one of `lines` is unlike the one above it.
pub fn roles(lines: &[Line], punctuation: bool) -> Option<Roles> {
    let pairs: Vec<&[Line]> = lines.chunks_exact(2).collect();
    if pairs.len() < MAY_BE_PAIRS || lines.iter().any(|line| line.fields.len() > 1) {
        return None;
    }
    let words: Vec<Line> = pairs.iter().map(|pair| pair[0].clone()).collect();
    let marks = Marks::of(&words, 1, punctuation);
    let in_ten = |test: &dyn Fn(&str, &str) -> bool| {
        let passes =
            |pair: &&&[Line]| test(marks.strip(pair[0].text(0)), marks.strip(pair[1].text(0)));
        pairs.iter().filter(passes).count() * 10 / pairs.len()
    };
    let is_word = |word: &str| word_count(word) <= LONGEST_WORD && separator(word).is_none();
    if in_ten(&|word, clue| is_word(word) && has_letter(word) && has_letter(clue)) < 9 {
        return None;
    }
    let longer = in_ten(&|word, clue| word_count(clue) > word_count(word));
    let gap = |above: &Line, below: &Line| below.start.line - above.start.line;
    let stand_apart =
        pairs.windows(2).all(|two| gap(&two[0][1], &two[1][0]) > gap(&two[0][0], &two[0][1]));
    let may_be = longer >= 8
        || stand_apart
        || in_ten(&|word, clue| script(word) != script(clue)) >= 9
        || in_ten(&|word, clue| is_capitalised(word) != is_capitalised(clue)) >= 9;
    let is_likely =
        pairs.len() >= LIKELY_PAIRS && longer >= 9 && in_ten(&|_, clue| word_count(clue) > 2) >= 7;
    let mut roles = Roles::of_one_column();
    (roles.style.marks, roles.style.has_clue_below) = (marks, true);
    let samples = pairs[0].iter().map(|line| excerpt(line.text(0))).collect();
    may_be.then_some(Roles { clue: Some(1), samples, is_likely, ..roles })
}
