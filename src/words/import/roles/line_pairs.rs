//! Lists in which each word has its clue on the line below it, or a question on the line above.

use super::column_roles::Roles;
use super::contrast::{are_spelt_unlike, differ_in_language, is_one_sided};
use crate::error::excerpt;
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::line::{Line, Place, may_be_bare};
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::prose::{
    has_letter, has_stop, is_capitalised, is_link, is_series, is_title_case, script, word_count,
};
use crate::words::import::cells::splitter::{End, Habits, Separators, Splitter};
use crate::words::import::tables::table::Pairing;
use itertools::Itertools;

/// The fewest pairs that may be such a list, and that likely are.
const MAY_BE_PAIRS: usize = 3;
const LIKELY_PAIRS: usize = 4;
/// The most words in the line of a pair that is to be guessed.
pub const LONGEST_WORD: usize = 3;
/// The bytes of the longest list that is checked to its end, which has to be done in one slice.
const LONGEST_IN_STEP: usize = 64 << 10;

/// The roles of the two lines, if every second entry of `lines` is unlike the one above it.
pub fn roles(mut lines: Vec<Line>, punctuation: bool) -> Option<Roles> {
    let has_categories = lines.iter().any(|line| line.names_category);
    lines.retain(|line| !line.names_category);
    let pairs: Vec<&[Line]> = lines.chunks_exact(2).collect();
    if pairs.len() < MAY_BE_PAIRS || lines.iter().any(|line| line.fields.len() > 1) {
        return None;
    }
    let asks = |line: &Line| line.text(0).ends_with('?') && word_count(line.text(0)) > 1;
    let quizzes = pairs.iter().filter(|pair| asks(&pair[0]) && !asks(&pair[1])).count();
    let clues_first = asks(&lines[0]) && quizzes * 10 >= pairs.len() * 9;
    let (word, clue) = if clues_first { (1, 0) } else { (0, 1) };
    let words: Vec<Line> = pairs.iter().map(|pair| pair[word].clone()).collect();
    let marks = Marks::of(&words, 1, punctuation);
    let in_ten = |test: &dyn Fn(&str, &str) -> bool| {
        let passes = |pair: &&&[Line]| {
            test(marks.strip(pair[word].text(0)), marks.strip(pair[clue].text(0)))
        };
        pairs.iter().filter(passes).count() * 10 / pairs.len()
    };
    let is_word = |word: &str| word_count(word) <= LONGEST_WORD && separator(word).is_none();
    let [upper, lower] = [0, 1].map(|at| pairs.iter().map(|pair| pair[at].text(0)).collect_vec());
    let are_translations = !may_be_bare(&lines)
        && (are_spelt_unlike([&upper, &lower]) || differ_in_language([&upper, &lower]));
    let playable = in_ten(&|word, clue| is_word(word) && has_letter(word) && has_letter(clue));
    if playable < if are_translations || clues_first { 7 } else { 9 } {
        return None;
    }
    let longer = in_ten(&|word, clue| word_count(clue) > word_count(word));
    let gap = |above: &Line, below: &Line| below.start.line - above.start.line;
    // The line of a category parts pairs of words too.
    let stand_apart = !has_categories
        && pairs.windows(2).all(|two| gap(&two[0][1], &two[1][0]) > gap(&two[0][0], &two[0][1]));
    let capitals =
        [&upper, &lower].map(|side| side.iter().filter(|own| is_capitalised(own)).count());
    // Translations are likely only if the whole list is in step: see `are_in_step`.
    let may_be = longer >= 8
        || is_one_sided(capitals, pairs.len())
        || are_translations
        || stand_apart
        || in_ten(&|word, clue| script(word) != script(clue)) >= 9
        || in_ten(&|word, clue| is_capitalised(word) != is_capitalised(clue)) >= 9;
    let are_defined = longer >= 9 && in_ten(&may_define) >= 7 && in_ten(&has_grammar) >= 4;
    let is_likely = pairs.len() >= LIKELY_PAIRS && (are_defined || clues_first);
    let mut roles = Roles::of_one_column();
    roles.style.marks = marks;
    roles.style.line_pairs = Some(match () {
        _ if clues_first => Pairing::Questions,
        _ if are_translations && longer < 8 => Pairing::Translations,
        _ => Pairing::Definitions,
    });
    let samples = pairs[0].iter().map(|line| excerpt(line.text(0))).collect();
    (may_be || is_likely).then_some(Roles {
        word,
        clue: Some(clue),
        clues_first,
        samples,
        is_likely,
        ..roles
    })
}

/// Whether the lines of a whole list take turns in two languages. One line too many would put all
/// later words in the place of their translations, and nothing else would show it.
pub fn are_in_step(text: &str, start: Place, habits: Habits) -> bool {
    if text.len() > LONGEST_IN_STEP {
        return false;
    }
    let mut splitter = Splitter::new(text, start, Separators::Lines);
    splitter.habits = habits;
    let mut lines = Vec::new();
    while let Some(end) = splitter.next(usize::MAX) {
        if end != End::CategoryLine && !splitter.field.text.is_empty() {
            lines.push(splitter.field.text.clone());
        }
    }
    let (upper, lower): (Vec<&str>, Vec<&str>) = lines.iter().map(String::as_str).tuples().unzip();
    let keeps_script = |side: &[&str]| side.iter().filter_map(|line| script(line)).all_equal();
    lines.len().is_multiple_of(2)
        && keeps_script(&upper)
        && keeps_script(&lower)
        && differ_in_language([&upper, &lower])
}

/// Whether `lower` may explain `upper`, and is not the next title, phrase or sentence of a list.
fn may_define(upper: &str, lower: &str) -> bool {
    let extends = lower.strip_prefix(upper).is_some_and(|rest| rest.starts_with(' '));
    word_count(lower) > 2 && !is_title_case(lower) && !extends && !has_stop(upper)
}

/// Whether `lower` is a phrase, and not a row of words under the heading `upper`.
fn has_grammar(upper: &str, lower: &str) -> bool {
    let is_phrase = has_stop(lower) || is_capitalised(lower) || lower.split(' ').any(is_link);
    script(upper) != script(lower) || (is_phrase && !is_series(lower))
}
