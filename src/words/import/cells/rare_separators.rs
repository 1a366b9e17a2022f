//! Separators that are none of the usual ones: a sign that the author chose, or the place where
//! another script starts. Any line may have those by chance, so `glossary` uses them only where
//! nearly every line of a list does.

use super::grammar::is_part_of_speech;
use super::prose::{has_letter, has_underscores_for_spaces, script, word_count};
use crate::words::list::letters::is_letterlike;
use crate::words::list::script::Script;

/// A stroke is not among them, as it mostly joins two forms of a word: `el/la estudiante`.
const SIGNS: [char; 9] = ['~', '@', '&', '*', '$', '%', '^', '<', '>'];
const DELIMITERS: [char; 3] = [',', ';', '|'];

/// The word and the clue of a line.
pub fn part(text: &str) -> Option<(&str, &str)> {
    let own = script(text)?;
    let other_script = text.find(|c| is_letterlike(c) && Script::of(c) != own);
    let sign = text[..other_script.unwrap_or(text.len())].find(SIGNS);
    let (word, clue) = sign
        .and_then(|at| at_sign(&text[..at], &text[at..]))
        .or_else(|| at_script(text, &text[..other_script?]))
        .or_else(|| at_space(text))?;
    let is_in_brackets = word.matches(['(', '[']).count() > word.matches([')', ']']).count();
    (has_letter(word) && has_letter(clue) && !is_in_brackets).then_some((word, clue))
}

/// `otter ~ swims`, `otter <> swims`, `otter@swims`
fn at_sign<'a>(before: &'a str, after: &'a str) -> Option<(&'a str, &'a str)> {
    let rest = after.trim_start_matches(SIGNS);
    let (word, clue) = (before.trim_end(), rest.trim_start());
    let is_spaced = before.ends_with(' ') && rest.starts_with(' ');
    let is_tight = word == before && clue == rest && !word.contains(DELIMITERS);
    let sign = &after[..after.len() - rest.len()];
    let is_separator = match sign {
        // `Tom & Jerry`, `R&B`, `rab*bit` and `Lehrer*innen` are whole, and `<br>` is a tag.
        "&" => is_tight && word_count(clue) > 2,
        "*" => is_spaced || (is_tight && word_count(clue) > 2),
        "<" => is_spaced,
        _ => is_spaced || is_tight,
    };
    // `otter * heron * badger` is a row of words, and `amig@s` is one.
    (is_separator && !clue.contains(sign) && clue.len() > 1).then_some((word, clue))
}

/// `otter выдра`, `otter-выдра`, `otter n. 水獭`. A part of speech goes with the clue.
fn at_script<'a>(text: &'a str, before: &'a str) -> Option<(&'a str, &'a str)> {
    // A letter of a similar alphabet within a word is a slip.
    let is_slip =
        before.ends_with(is_letterlike) && script(&text[before.len()..]) != Some(Script::Other);
    if is_slip || before.contains(DELIMITERS) {
        return None;
    }
    let mut word = before.trim_end();
    while let Some((start, last)) = word.rsplit_once(' ')
        && last.ends_with('.')
        && is_part_of_speech(last)
    {
        word = start;
    }
    word = word
        .trim_end_matches(|c: char| !(is_letterlike(c) || c.is_numeric() || ")]?!".contains(c)));
    let opens_clue = |c: char| is_letterlike(c) || c.is_numeric() || "([（\"«“„".contains(c);
    let clue = text[word.len()..].trim_start_matches(|c| !opens_clue(c));
    // `IT-отдел`, `Пётр I` and `витамин C` are whole.
    let is_short_form =
        |part: &str| part.len() <= 4 && part.bytes().all(|b| b.is_ascii_uppercase());
    (!is_short_form(word) && !is_short_form(clue)).then_some((word, clue))
}

/// `sea_lion barks`, whose only space is the one that no underscore replaces.
fn at_space(text: &str) -> Option<(&str, &str)> {
    let (word, clue) = text.split_once(' ').filter(|_| word_count(text) == 2)?;
    let has_underscores = has_underscores_for_spaces(word) || has_underscores_for_spaces(clue);
    (has_underscores && !text.contains(DELIMITERS)).then_some((word, clue))
}
