//! Finds entries and categories that are unlike the rest of a list. However a file was misread, a
//! title, a label or a clue that became a word or a category tends to stand out.

use crate::error::{Problem, excerpt};
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::prose::{
    has_digit, has_stop, is_capitalised, is_title_case, quotes, script, word_count,
};
use crate::words::list::Warning;
use crate::words::list::entry::Entry;
use crate::words::list::script::Script;
use crate::words::problems::{ODD_CATEGORY, ODD_ENTRY};
use itertools::Itertools;

/// The fewest entries among which the first can stand out by its lack of a clue, and by its form.
const LEAST_CLUED: usize = 4;
const LEAST_ALIKE: usize = 8;
/// The fewest times that a label such as `Example:` comes up.
const LEAST_LABELS: usize = 3;
/// The fewest categories that may be words with long hints. Fewer are likely `Idioms` and `Proverbs`.
const LEAST_HINTED: usize = 4;
/// The most hints or translations that a word has on average.
const MOST_HINTS: usize = 6;

/// What is kept of an entry.
struct Sample {
    line: u32,
    word: String,
    clue: String,
    category: String,
    words: usize,
    script: Option<Script>,
    /// Whether it is a sentence without a clue, and whether that quotes the last short entry above it.
    is_sentence: bool,
    is_example: bool,
}

/// The first entries of a list, in the file's order.
#[derive(Default)]
pub struct Outliers {
    all: Vec<Sample>,
    /// The last entry of a word or two.
    headword: String,
}

impl Outliers {
    pub fn add(&mut self, Entry { line, word, clue, category }: Entry<'_>) {
        let words = word_count(word);
        let is_cut_short = word.contains('…') || word.contains("..");
        let is_sentence = clue.is_empty()
            && !is_title_case(word)
            && (words > 5 || (words > 3 && has_stop(word) && !is_cut_short));
        let is_example = is_sentence && separator(word).is_none() && quotes(word, &self.headword);
        if words <= 2 {
            word.clone_into(&mut self.headword);
        }
        let script = script(word);
        let [word, clue, category] = [word, clue, category].map(excerpt);
        self.all.push(Sample {
            line,
            word,
            clue,
            category,
            words,
            script,
            is_sentence,
            is_example,
        });
    }

    /// The warning for an example sentence that became an entry. One such could be chance.
    pub fn example(&self) -> Option<Warning> {
        let (first, _) = self.all.iter().filter(|own| own.is_example).next_tuple()?;
        Some(about(&ODD_ENTRY, &first.word, first.line))
    }

    /// The warning for any other entry that may be no word of the list.
    pub fn entry(&self) -> Option<Warning> {
        let odd =
            [title, label, sentence, foreign, command].iter().find_map(|find| find(&self.all))?;
        Some(about(&ODD_ENTRY, &odd.word, odd.line))
    }

    /// The warning for a category that may be a word. If they all may be, and the reader
    /// `can_swap` them with their entries, it is a question.
    pub fn category(&self, can_swap: bool) -> Option<Warning> {
        let hint = hint(&self.all);
        let odd = hint.or_else(|| stray_category(&self.all))?;
        let mut warning = about(&ODD_CATEGORY, &odd.category, odd.line);
        if hint.is_some() && can_swap {
            warning.params.0.push(("columns", "2,1".to_owned()));
        }
        Some(warning)
    }
}

fn about(problem: &Problem, example: &str, line: u32) -> Warning {
    problem.with(&[("example", &example), ("line", &line)]).into()
}

/// The first entry, if it alone lacks a clue, has a capital, is a phrase or has a clue in its script.
fn title(all: &[Sample]) -> Option<&Sample> {
    let (first, rest) = all.split_first()?;
    let is_alone = |least, test: &dyn Fn(&Sample) -> bool| {
        all.len() >= least && test(first) && !rest.iter().any(test)
    };
    let clue_script = script(&first.clue);
    (is_alone(LEAST_CLUED, &|own| own.clue.is_empty())
        || is_alone(LEAST_ALIKE, &|own| is_capitalised(&own.word))
        || (is_capitalised(&first.word) && is_alone(LEAST_ALIKE, &|own| own.words > 1))
        || is_alone(LEAST_ALIKE, &|own| clue_script.is_some() && script(&own.clue) == clue_script))
    .then_some(first)
}

/// A word such as `Example` that has a fifth of all the clues, with other words between its lines.
fn label(all: &[Sample]) -> Option<&Sample> {
    let clued = all.iter().filter(|own| !own.clue.is_empty());
    let pairs = clued
        .dedup_by(|above, own| above.word == own.word)
        .map(|own| (&own.word, &own.clue))
        .sorted_unstable()
        .dedup();
    let (count, label) = pairs.map(|(word, _)| word).dedup_with_count().max()?;
    let is_label = count >= LEAST_LABELS && count * 5 >= all.len();
    all.iter().find(|own| is_label && own.word == *label)
}

/// A sentence without a clue, where a third of the entries have one or are a word or two.
fn sentence(all: &[Sample]) -> Option<&Sample> {
    let plain = all.iter().filter(|own| own.words <= 2 || !own.clue.is_empty()).count();
    all.iter().find(|own| own.is_sentence && plain * 3 >= all.len())
}

/// The first word in the rarer script, if there are two.
fn foreign(all: &[Sample]) -> Option<&Sample> {
    let top = all.iter().find_map(|own| own.script)?;
    let (like_top, others): (Vec<_>, Vec<_>) =
        all.iter().filter(|own| own.script.is_some()).partition(|own| own.script == Some(top));
    if like_top.len() < others.len() { like_top } else { others }.first().copied()
}

/// An entry such as `@next`, which is meant for a program, where nearly all start with a letter.
fn command(all: &[Sample]) -> Option<&Sample> {
    let mut signed =
        all.iter().filter(|own| own.word.starts_with(['@', '$', '%', '&', '=', '+', '!']));
    (signed.clone().count() * 10 <= all.len()).then(|| signed.next())?
}

fn may_be_word(category: &str) -> bool {
    word_count(category) <= 2 && !has_digit(category)
}

/// The first entry under a line such as `fir:`, if that starts the list's only category part of the
/// way down, and is written as the words are.
fn stray_category(all: &[Sample]) -> Option<&Sample> {
    let start = all.iter().position(|own| !own.category.is_empty()).filter(|&start| start > 0)?;
    let (above, first) = (&all[start - 1], &all[start]);
    let is_only = all[start..].iter().all(|own| own.category == first.category);
    let is_plain = word_count(&first.category) == 1 && !is_capitalised(&first.category);
    let is_alike = is_capitalised(&first.category) == is_capitalised(&above.word)
        && (is_plain || !first.clue.is_empty());
    (is_only && is_alike && may_be_word(&first.category)).then_some(first)
}

/// The first entry of a category, if the categories look like words and their entries like hints:
/// a few to each and without clues, and either long or far fewer than there are categories.
fn hint(all: &[Sample]) -> Option<&Sample> {
    let named = || all.iter().filter(|own| !own.category.is_empty());
    let names = named().map(|own| &own.category).sorted_unstable().dedup().collect_vec();
    let (entries, groups) = (named().count(), names.len());
    let are_words = names.iter().filter(|name| may_be_word(name)).count() * 10 >= groups * 9;
    let are_few = entries <= groups * MOST_HINTS && named().all(|own| own.clue.is_empty());
    let long = named().filter(|own| own.words > 2 && !is_title_case(&own.word)).count();
    let are_long = groups >= LEAST_HINTED && long * 2 > all.len();
    let are_outnumbered = (groups > 2 && entries < groups * 2) || groups * groups > entries * 4;
    named().next().filter(|_| are_words && are_few && (are_long || are_outnumbered))
}
