//! Tells two languages apart in one script, by how often their letters come up.

use crate::words::list::letters::is_letterlike;
use itertools::Itertools;
use std::collections::BTreeMap;

/// How many standard deviations above chance the difference has to be. Two samples of one shipped
/// list stay under 4. English and another language pass this in most samples of 50 words.
const DEVIATIONS: f32 = 5.0;
/// A shorter list may well set two kinds of word side by side, such as the names of boys and girls.
const LEAST_ROWS: usize = 40;

/// Whether two columns are spelt too differently to be parts of one list. This is a chi-squared
/// test of the letters in each cell's longest word. Its last letter counts once more, as an ending.
pub fn are_spelt_unlike(columns: [&[&str]; 2]) -> bool {
    let rows = columns[0].len();
    if rows < LEAST_ROWS {
        return false;
    }
    let words = columns.map(|texts| texts.iter().map(|text| longest_word(text)).collect_vec());
    // `gato` and `gata` differ in their endings, but are forms of one word.
    let pairs = words[0].iter().zip(&words[1]);
    let akin = pairs.filter(|(left, right)| left.chars().next() == right.chars().next());
    if akin.count() * 2 > rows || words.iter().any(|column| rhymes(column)) {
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
