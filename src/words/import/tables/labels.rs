//! The names that headers and JSON keys give to words, clues and categories.

use crate::words::list::unicode::Host;

/// Likeliest first. A plural in `s` counts too.
pub const WORD: &str = "word term answer entry phrase vocabulary vocab spelling headword \
    lemma front palabra término mot terme wort wörter begriff parola palavra woord kelime sözcük \
    слово слова λέξη מילה name text";
/// Those of them that are as likely to be the first word of a list.
pub const EVERYDAY: &str = "answer entry phrase name text front";
pub const CLUE: &str = "clue hint definition meaning description question translation back \
    pista definición significado indice définition hinweis tipp bedeutung indizio dica ipucu i\u{307}pucu \
    anlam подсказка значение определение ορισμός στοιχείο רמז הגדרה";
/// The first of these also names the clues where nothing else does.
pub const CATEGORY: &str = "category categories topic theme group section unit week lesson deck \
    categoría categoria tema catégorie thème kategorie thema gruppe categorie kategoria kategori \
    категория тема";

/// Where `label` stands among `names`. `Spelling word`, `Hint (optional)` and `Clue 1` count.
pub fn rank(label: &str, names: &str, unicode: Host) -> Option<usize> {
    if label.len() > 40 {
        return None;
    }
    let lower = if label.is_ascii() {
        label.to_ascii_lowercase()
    } else {
        unicode.compose(&unicode.lower(label))
    };
    let label = lower.split('(').next()?.trim_end_matches([' ', ':', '*', '1']);
    let label = label.trim_start_matches('*');
    let singular = label.strip_suffix('s').unwrap_or(label);
    let singular = if singular.ends_with(" word") { "word" } else { singular };
    names.split(' ').position(|name| name == label || name == singular)
}
