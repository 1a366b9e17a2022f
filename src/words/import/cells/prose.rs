//! What a piece of text looks like: a word, a phrase or a sentence.

use crate::words::list::letters::is_letterlike;
use crate::words::list::script::Script;

/// Words that suggest a phrase, rather than a run of separate words.
const LINKING_WORDS: [&str; 18] = [
    "a", "an", "the", "of", "in", "on", "to", "and", "for", "your", "de", "la", "le", "el", "du",
    "en", "der", "und",
];

pub fn is_link(word: &str) -> bool {
    word.len() <= 4 && LINKING_WORDS.iter().any(|link| link.eq_ignore_ascii_case(word))
}

/// Whether a text is one of `names`, which stand between spaces, in any case of ASCII letters.
pub fn is_among(text: &str, names: &str) -> bool {
    names.split(' ').any(|name| name.eq_ignore_ascii_case(text))
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(is_letterlike)
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// The number of parts between spaces.
pub fn word_count(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b' ').count() + usize::from(!text.is_empty())
}

pub fn first_letter(text: &str) -> Option<char> {
    text.chars().find(|&c| is_letterlike(c))
}

/// Whether the first letter is a capital.
pub fn is_capitalised(text: &str) -> bool {
    first_letter(text).is_some_and(char::is_uppercase)
}

/// Whether the first, the last and half of all words have a capital: `Lord of the Flies`.
pub fn is_title_case(text: &str) -> bool {
    let words = || text.split(' ').filter(|word| has_letter(word));
    let capitals = words().filter(|word| is_capitalised(word)).count();
    is_capitalised(text)
        && words().next_back().is_some_and(is_capitalised)
        && capitals * 2 >= words().count()
}

/// The script of the first letter.
pub fn script(text: &str) -> Option<Script> {
    first_letter(text).map(Script::of)
}

/// Whether a field is text or a picture, rather than a number, a date or a time.
pub fn is_prose(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    text.chars().filter(|&c| is_letterlike(c) || c >= '⌚').count() > digits
}

/// How much a field is like a sentence: its words, and one more for any sign.
pub fn weight(text: &str) -> usize {
    let mut last = ' ';
    let signs = text.chars().any(|character| {
        let after_space = std::mem::replace(&mut last, character) == ' ';
        !(is_letterlike(character) || character == ' ' || (character == '-' && !after_space))
    });
    word_count(text) + usize::from(signs)
}

/// Whether text ends as a sentence does.
pub fn has_stop(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '’', '»', ' ']).ends_with(['.', '!', '?', '…', '。', '؟', '।'])
}

/// Whether `text` holds the longest word at the start of `entry`, maybe with another ending.
pub fn quotes(text: &str, entry: &str) -> bool {
    let words = entry.split(|c| !is_letterlike(c)).take(3);
    words.max_by_key(|word| word.len()).filter(|word| word.len() > 2).is_some_and(|word| {
        let kept = word.chars().count().saturating_sub(2).max(3);
        let stem = word.chars().take(kept).collect::<String>().to_ascii_lowercase();
        text.to_ascii_lowercase().contains(&stem)
    })
}

/// The parts of a line between commas and semicolons.
pub fn parts(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', ';', '،', '、', '，']).map(str::trim).filter(|part| !part.is_empty())
}

/// Whether a line is two or more short entries between commas.
pub fn is_series(line: &str) -> bool {
    parts(line).count() > 1 && parts(line).all(|part| word_count(part) <= 2 && !has_stop(part))
}

/// Whether a line with commas is one sentence, such as `When in Rome, do as the Romans do`.
pub fn is_sentence(line: &str) -> bool {
    let (count, words) = (parts(line).count(), word_count(line.trim()));
    let first_is_capital = is_capitalised(line) || line.starts_with(['¿', '¡']);
    // A comma with no space after it parts the fields of a program's file, or stands in a number.
    let is_spaced = line
        .split([',', ';'])
        .skip(1)
        .all(|after| after.starts_with(|first: char| first == ' ' || first.is_ascii_digit()));
    if count < 2 || !is_spaced || line.contains(['\t', '|']) {
        false
    } else if has_stop(line) {
        // `Otter, badger, heron.` is a list.
        first_is_capital && (count == 2 || words >= count * 2 || !line.ends_with('.'))
    } else {
        count <= 3 && parts(line).all(|part| word_count(part) >= 2) && words >= count * 3
    }
}

/// Whether a line reads as one saying or title, rather than as several words.
pub fn is_saying(line: &str) -> bool {
    if parts(line).count() > 1 {
        return is_sentence(line);
    }
    let mut later = line.split(' ').skip(1);
    word_count(line) > 1
        && (has_stop(line)
            || line.split(' ').any(is_link)
            || (is_capitalised(line) && later.any(|word| !is_capitalised(word))))
}

/// `Treasure_Island` has, but `c_t` and `ele__ant` have blanks to fill in.
pub fn has_underscores_for_spaces(word: &str) -> bool {
    let is_word = |part: &str| part.starts_with(char::is_alphanumeric) && !part.ends_with(' ');
    word.contains('_') && word.split('_').all(is_word) && word.split('_').any(|part| part.len() > 2)
}
