//! The formats that are no tables, and that a file's first lines give away: JSON and Hunspell.

use crate::words::import::cells::json::{after_declaration, is_in_tuple};
use crate::words::import::cells::line::{Line, Place, count};
use crate::words::import::cells::preview;
use crate::words::import::cells::splitter::{Habits, Separators};
use crate::words::list::letters::head;

const BLANK: [char; 5] = [' ', '\t', '\r', '\n', '\u{feff}'];

/// The first few thousand bytes from `top`, less leading space.
fn opening(text: &str, top: Place) -> &str {
    head(text.get(top.at..).unwrap_or(""), preview::BYTES).trim_start_matches(BLANK)
}

/// The same, less any declaration of a variable.
pub fn json_head(text: &str, top: Place) -> &str {
    let opening = opening(text, top);
    after_declaration(opening).unwrap_or(opening)
}

/// Whether the text from `top` is meant as JSON.
pub fn is_json(text: &str, top: Place) -> bool {
    let mut head = json_head(text, top).trim_end_matches(BLANK).chars();
    let Some(first @ ('[' | '{' | '(')) = head.next() else { return false };
    let rest = head.as_str().trim_start_matches(BLANK);
    let is_declared = after_declaration(opening(text, top)).is_some();
    if first == '(' {
        // `otter = ("the swimmer", noun)` is a word and its clue.
        let has_second = rest.split_once(',').is_some_and(|(_, second)| is_in_tuple(second));
        return is_declared && is_in_tuple(rest) && has_second;
    } else if rest.strip_prefix('(').is_some_and(is_in_tuple) {
        return true;
    }
    // `otter = [ˈɒtə]` is a word and its clue.
    if is_declared {
        // So is `otter = ['ɒtə]`, whose stress mark opens no text.
        let text = rest.strip_prefix(['"', '\'']).and_then(|text| text.split(['"', '\'']).next());
        let opens_text = text.is_some_and(|text| !text.contains(']'));
        return opens_text
            || rest.starts_with(['[', '{'])
            || head.as_str().starts_with(['\r', '\n']);
    }
    let closes_last =
        rest.bytes().position(|byte| byte == b']').map(|at| at + 1) == Some(rest.len());
    rest.starts_with(['"', '\'', '[', '{', '}', '/', '#']) || (first == '[' && closes_last)
}

/// Where the stems start, if the text from `top` is a dictionary.
pub fn hunspell_start(text: &str, top: Place) -> Option<Place> {
    let lines = preview::all_rows(text, top, Separators::Table('\t'), Habits::default());
    let [first, below @ ..] = &lines[..] else { return None };
    let Ok(stated) = first.text(0).split(' ').next()?.parse::<usize>() else {
        // Without its count, it takes many flags that are plainly no second spelling.
        let has_flags = |line: &Line| {
            let flags = line.text(0).split_once('/').map_or("", |(_, flags)| flags);
            !flags.is_empty()
                && flags.bytes().filter(u8::is_ascii_lowercase).count() * 2 < flags.len()
                && flags.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        return (lines.len() > 10 && count(&lines, &has_flags) * 3 > lines.len()).then_some(top);
    };
    let is_flagged = |entry: &str| {
        entry
            .split_once('/')
            .is_some_and(|(stem, flags)| !stem.is_empty() && !flags.starts_with(' '))
    };
    let flagged = count(below, &|line| is_flagged(line.text(0)));
    // A long dictionary may start with a licence, or with many words that take no ending.
    let is_long = stated >= 1000 && (stated / 2..stated * 100).contains(&(text.len() / 4));
    let is_count = first.text(0).bytes().all(|byte| byte.is_ascii_digit());
    let is_whole = is_count && stated == below.len() && stated > 1;
    (is_count && flagged > 0 || is_long || is_whole).then_some(below.first()?.start)
}
