//! Separators that are none of the usual ones: a sign that the author chose, or the place where
//! another script starts. Any line may have those by chance, so `glossary` uses them only where
//! nearly every line of a list does.

use super::grammar::is_part_of_speech;
use super::prose::{has_letter, quotes, script};
use crate::words::list::letters::is_letterlike;
use crate::words::list::script::Script;
use itertools::Itertools;

const SIGNS: [char; 10] = ['~', '@', '&', '*', '$', '%', '^', '<', '>', '\\'];
const DELIMITERS: [char; 3] = [',', ';', '|'];

/// The word and the clue of a line, parted at a sign or a new script, or else at a stroke.
pub fn part(text: &str) -> Option<(&str, &str)> {
    let own = script(text)?;
    let ends_word = |c: char| SIGNS.contains(&c) || (is_letterlike(c) && Script::of(c) != own);
    let (word, clue) = match text.find(ends_word).map(|at| text.split_at(at)) {
        Some((before, after)) if after.starts_with(SIGNS) => at_sign(before, after),
        Some((before, _)) => at_script(text, before),
        None => at_stroke(text),
    }?;
    let is_in_brackets = word.matches(['(', '[']).count() > word.matches([')', ']']).count();
    (word.chars().count() > 1 && has_letter(word) && has_letter(clue) && !is_in_brackets)
        .then_some((word, clue))
}

/// `otter ~ swims`, `otter <-> swims`, `otter&swims`
fn at_sign<'a>(before: &'a str, after: &'a str) -> Option<(&'a str, &'a str)> {
    let rest = after.trim_start_matches(|c| SIGNS.contains(&c) || matches!(c, '-' | '='));
    let (word, clue) = (before.trim_end(), rest.trim_start());
    let is_spaced = before.ends_with(' ') && rest.starts_with(' ');
    let is_tight = word == before && clue == rest && !word.contains(DELIMITERS);
    let is_separator = match &after[..after.len() - rest.len()] {
        // `Tom & Jerry` is one name, and `<br>` a tag.
        "&" => is_tight,
        "<" => is_spaced,
        _ => is_spaced || is_tight,
    };
    (is_separator && !word.ends_with(['-', '='])).then_some((word, clue))
}

/// `otter/swims`, but not the forms of one word: `colour/color`, `amigo/a` or `he/she/it`.
fn at_stroke(text: &str) -> Option<(&str, &str)> {
    let (word, clue) = text.split('/').map(str::trim).collect_tuple()?;
    (!word.contains(DELIMITERS) && clue.len() > 3 && !quotes(clue, word)).then_some((word, clue))
}

/// `otter выдра`, `otter-выдра`, `otter n. 水獭`. A part of speech goes with the clue.
fn at_script<'a>(text: &'a str, before: &'a str) -> Option<(&'a str, &'a str)> {
    let mut clue = &text[before.len()..];
    // A letter of a similar alphabet in the middle of a word is a slip of the keyboard.
    let is_slip = before.ends_with(is_letterlike) && script(clue) != Some(Script::Other);
    let mut word = before.strip_suffix('-').filter(|word| !word.ends_with(' ')).unwrap_or(before);
    word = word.trim_end_matches([' ', '/']);
    while let Some((start, last)) = word.rsplit_once(' ')
        && last.ends_with('.')
        && is_part_of_speech(last)
    {
        (word, clue) = (start, &text[start.len() + 1..]);
    }
    (!is_slip && !word.contains(DELIMITERS)).then_some((word, clue))
}
