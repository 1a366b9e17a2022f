//! Lines that start a category: `Animals:`, `Week 3`.

use super::glossary;
use super::marks::after_marker;
use super::prose::{has_letter, is_capitalised, word_count};

/// What a school numbers.
const NUMBERED: &str = "week wk unit lesson list chapter year grade term module part set group \
    woche lektion kapitel semaine leçon unité semana lección unidad lição unidade settimana \
    lezione tydzień lekcja hafta Ünite Урок урок Неделя неделя";
/// What a title speaks of, and what may follow that.
const SUBJECTS: &str = "spelling spellings vocabulary vocab sight word";
const COLLECTIONS: &str = "words list lists test homework for week practice";

fn is_among(word: &str, names: &str) -> bool {
    let word = word.trim_matches(['*', '(', ':', ',', '.']);
    word.len() <= 12 && names.split(' ').any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether two words are such as `Week 3`.
fn is_numbered(name: &str, number: &str) -> bool {
    let digits = number.trim_start_matches('#').bytes().take_while(u8::is_ascii_digit).count();
    (1..=3).contains(&digits) && !name.ends_with(':') && is_among(name, NUMBERED)
}

/// Whether a line has the words of a title somewhere, as `Animals, week 3` and `Spelling list` do.
pub fn sounds_like_title(line: &str) -> bool {
    line.split(' ').zip(line.split(' ').skip(1)).any(|(first, second)| {
        is_numbered(first, second) || (is_among(first, SUBJECTS) && is_among(second, COLLECTIONS))
    })
}

/// The name of the category that a line starts, if it does.
pub fn name(line: &str) -> Option<&str> {
    if let Some(name) = between_rules(line) {
        return Some(name);
    }
    // It has a digit or a colon, whose wide form starts with this byte.
    if !line.bytes().any(|byte| matches!(byte, b'0'..=b':' | 0xEF)) {
        return None;
    }
    let mut line = line.trim_matches([' ', '\t', ',', ';', '"', '*', '\u{a0}', '\u{feff}']);
    // Signs may set it off, as in `== Unit 2 ==`, but the last of `term 1 = 30%` belongs to the line.
    if line.starts_with('%') {
        line = line.trim_matches('%');
    }
    let line = line.trim_matches(['=', '*', ' ']);
    let bare = line.trim_end_matches([':', '：']).trim_end_matches([' ', '*', '\u{a0}']);
    let has_colon = line.ends_with([':', '：']);
    if !has_colon && !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if bare.contains(['\t', ',', ';', '|']) || bare.starts_with(['#', '/']) || !has_letter(bare) {
        return None;
    }
    let mut words = bare.split(' ');
    if is_numbered(words.next()?, words.next().unwrap_or("")) {
        return Some(bare);
    }
    let bare = after_marker(bare, false).unwrap_or(bare).trim_start_matches('*');
    (has_colon && glossary::separator(bare).is_none()).then_some(bare)
}

/// `Animals` of `--- Animals ---` or `== Animals ==`. Some editors highlight a word as `==otter==`.
fn between_rules(line: &str) -> Option<&str> {
    let line = line.trim_matches([' ', '\u{feff}']);
    let is_framed = |rule: &&str| line.starts_with(rule) && line.ends_with(&rule[..2]);
    let rule = ["---", "===", "-- ", "== "].into_iter().find(is_framed)?;
    Some(line.trim_matches(|c| " :*".contains(c) || rule.contains(c)))
        .filter(|name| has_letter(name))
}

/// `Animals` of `[Animals]`.
pub fn in_brackets(line: &str) -> Option<&str> {
    let name = line.trim_matches([' ', '\u{feff}']).strip_prefix('[')?.strip_suffix(']')?;
    Some(name.trim()).filter(|name| has_letter(name) && !name.contains([']', ',', '"', '\'']))
}

/// Whether a line without a bullet or a number heads the marked lines that follow in `below`.
pub fn heads_marked_lines(line: &str, below: &str) -> bool {
    let line = line.trim();
    after_marker(line, true).is_none()
        && is_capitalised(line)
        && word_count(line) <= 4
        && !line.contains(['\t', ',', ';', '|', '#'])
        && glossary::separator(line).is_none()
        && after_marker(below.trim_start(), false).is_some()
}
