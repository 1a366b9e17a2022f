//! The names that headers and JSON keys give to words and to clues.

use crate::words::text::{take_until, trim_end};
use crate::words::unicode::Host;

/// Likeliest first. A plural in `s` counts too.
pub(super) const WORD: &str = "word term answer entry phrase vocabulary vocab spelling headword \
    lemma front palabra término mot terme wort wörter begriff parola palavra woord kelime sözcük \
    слово слова λέξη מילה name text";
pub(super) const CLUE: &str = "clue hint definition meaning description question translation back \
    pista definición significado indice définition hinweis tipp bedeutung indizio dica ipucu i\u{307}pucu \
    anlam подсказка значение определение ορισμός στοιχείο רמז הגדרה category";

/// Where `label` stands among `names`. `Spelling word`, `Hint (optional)` and `Clue 1` count.
pub(super) fn rank(label: &str, mut names: &str, unicode: Host) -> Option<usize> {
    if label.len() > 40 {
        return None;
    }
    let lower = if label.is_ascii() {
        label.to_ascii_lowercase()
    } else {
        unicode.compose(&unicode.lower(label))
    };
    let label = trim_end(take_until(&mut lower.as_str(), b'('), " :*1");
    let singular = label.strip_suffix('s').unwrap_or(label);
    let singular = if singular.ends_with(" word") { "word" } else { singular };
    std::iter::repeat_with(|| take_until(&mut names, b' '))
        .take_while(|name| !name.is_empty())
        .position(|name| name == label || name == singular)
}
