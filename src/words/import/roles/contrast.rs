//! Tells whether two columns are in different languages, or hold forms of the same words.

use crate::words::list::letters::is_letterlike;
use itertools::Itertools;
use std::collections::BTreeMap;

/// How many standard deviations above chance the difference has to be. Two samples of one shipped
/// list stay under 4. English and another language pass this in most samples of 50 words.
const DEVIATIONS: f32 = 5.0;
/// A shorter list may well set two kinds of word side by side, such as the names of boys and girls.
const LEAST_ROWS: usize = 40;
/// A sign has to be in so many more cells of one column, and in so many times as many. By chance that
/// happens in under one list of a thousand.
const SIGN_LEAD: usize = 12;
const SIGN_RATIO: usize = 20;

/// Whether one column often has a sign of its language, which the other all but lacks: letters
/// beyond a to z, or a little word such as `to` before the others.
pub fn differ_in_language(columns: [&[&str]; 2]) -> bool {
    let is_sign = |has_it: &dyn Fn(&str) -> bool| {
        let counts = columns.map(|texts| texts.iter().unique().filter(|text| has_it(text)).count());
        is_one_sided(counts, columns[0].len())
    };
    let little_words = columns.concat().into_iter().filter_map(little_word).sorted_unstable();
    let mut usual = little_words.dedup_with_count().filter(|&(count, _)| count >= SIGN_LEAD);
    let has_accents = is_sign(&|text| text.contains(|c: char| !c.is_ascii() && is_letterlike(c)));
    let has_little_word = usual.any(|(_, word)| is_sign(&|text| little_word(text) == Some(word)));
    // `el padre` and `la madre` differ in their little words too.
    kinship(columns) <= 0.5 && (has_accents || (has_little_word && are_spelt_unlike(columns)))
}

fn little_word(text: &str) -> Option<&str> {
    let (first, _) = text.split_once(' ')?;
    (first.len() <= 3 && first.chars().all(is_letterlike)).then_some(first)
}

/// Whether it is beyond chance that these `counts` of cells in two columns have some sign.
pub fn is_one_sided(counts: [usize; 2], rows: usize) -> bool {
    let (more, fewer) = (counts[0].max(counts[1]), counts[0].min(counts[1]));
    more >= fewer + SIGN_LEAD && more >= fewer * SIGN_RATIO && more * 10 >= rows
}

/// Of the rows that have two words, the share in which both start with the same letter, as the
/// forms of a word do.
pub fn kinship([left, right]: [&[&str]; 2]) -> f32 {
    // A pronunciation may start with the mark of its stress.
    let initial = |text: &str| {
        longest_word(text)
            .trim_start_matches(['ˈ', 'ˌ'])
            .chars()
            .flat_map(char::to_lowercase)
            .next()
    };
    let initials =
        left.iter().zip(right).filter_map(|(left, right)| initial(left).zip(initial(right)));
    let akin = initials.clone().filter(|(left, right)| left == right);
    akin.count() as f32 / initials.count().max(1) as f32
}

/// Whether two columns are spelt too differently to be parts of one list. This is a chi-squared
/// test of the letters in each cell's longest word. Its last letter counts once more, as an ending.
pub fn are_spelt_unlike(columns: [&[&str]; 2]) -> bool {
    let rows = columns[0].len();
    if rows < LEAST_ROWS {
        return false;
    }
    let words = columns.map(|texts| texts.iter().map(|text| longest_word(text)).collect_vec());
    // `gato` and `gata` differ in their endings, but are forms of one word.
    if kinship(columns) > 0.5 || words.iter().any(|column| rhymes(column)) {
        return false;
    }
    let mut counts = BTreeMap::<(char, bool), [f32; 2]>::new();
    for (side, column) in words.iter().enumerate() {
        for word in column.iter().sorted_unstable().dedup() {
            let letters = word.chars().map(|letter| (letter, false));
            for (letter, is_last) in letters.chain(word.chars().last().map(|last| (last, true))) {
                counts.entry((letter.to_ascii_lowercase(), is_last)).or_default()[side] += 1.0;
            }
        }
    }
    let [left, right] = [0, 1].map(|side| counts.values().map(|own| own[side]).sum::<f32>());
    let recurring = || counts.values().filter(|[a, b]| a + b > 1.0);
    let chi_squared: f32 =
        recurring().map(|[a, b]| (a * right - b * left).powi(2) / (left * right * (a + b))).sum();
    let freedom = recurring().count() as f32;
    chi_squared > freedom + DEVIATIONS * (2.0 * freedom).sqrt()
}

/// Whether most words end in the same two letters, as those for a spelling rule do.
fn rhymes(words: &[&str]) -> bool {
    let ending = |word: &&str| word.chars().rev().take(2).collect::<String>();
    let endings = words.iter().map(ending).sorted_unstable();
    endings.dedup_with_count().any(|(count, _)| count * 2 > words.len())
}

fn longest_word(text: &str) -> &str {
    text.split(|c| !is_letterlike(c)).max_by_key(|word| word.len()).unwrap_or("")
}
