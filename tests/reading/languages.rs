//! Two languages side by side or line by line, which only their spelling tells from a plain list.

use crate::support::{expect, read, with_signs};

/// Sixty words from all over a shipped list.
fn sample(language: &str, offset: usize) -> Vec<String> {
    let folder = if language == "en" { "" } else { language };
    let path = format!("{}/www/words/{folder}/standard.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let words: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
    (0..60).map(|at| words[(offset + at * 2777) % words.len()].to_owned()).collect()
}

fn pairs(languages: [&str; 2], offset: usize, between: &str) -> String {
    let pairs = sample(languages[0], offset).into_iter().zip(sample(languages[1], offset + 999));
    pairs.map(|(word, clue)| format!("{word}{between}{clue}\n")).collect()
}

/// The reading that was taken, and whether it is asked if the text is a table.
fn judged(text: &str) -> (&'static str, bool) {
    let list = read(text, &with_signs()).unwrap();
    let asks = list.report().warnings.iter().any(|warning| warning.detail == "maybe-table");
    (list.report().reading.id, asks)
}

fn offsets() -> impl Iterator<Item = usize> {
    (0..20).map(|at| at * 37)
}

#[test]
fn accents_on_one_side_alone_show_words_and_their_translations() {
    for (offset, between) in offsets().zip(["\n", ", ", " ; "].into_iter().cycle()) {
        for languages in [["en", "pl"], ["tr", "en"], ["en", "ru"]] {
            let text = pairs(languages, offset, between);
            assert_eq!(judged(&text), ("clues", false), "{text}");
        }
    }
}

#[test]
fn so_does_a_little_word() {
    for between in ["\n", ", "] {
        assert_eq!(judged(&pairs(["it", "en"], 0, &format!("{between}the "))), ("clues", false));
    }
}

#[test]
fn two_languages_without_such_a_sign_are_asked_about() {
    for offset in offsets() {
        for languages in [["es", "pl"], ["fr", "tr"]] {
            assert_eq!(judged(&pairs(languages, offset, "\n")), ("phrases", true), "{offset}");
        }
    }
    let german = sample("en", 0).into_iter().zip(sample("en", 999)).take(20).enumerate();
    let with_capitals = german.map(|(at, (word, clue))| match at % 4 {
        0 => format!("{word}\n{clue}\n"),
        _ => format!("{word}\nZ{clue}\n"),
    });
    assert_eq!(judged(&with_capitals.collect::<String>()), ("phrases", true));
}

#[test]
fn so_is_a_list_that_has_lost_a_line_or_two() {
    let text = pairs(["en", "pl"], 0, "\n") + &pairs(["en", "pl"], 37, "\n");
    for lost in [&[201][..], &[151, 221]] {
        let kept = text.lines().enumerate().filter(|(at, _)| !lost.contains(at));
        let text: String = kept.map(|(_, line)| format!("{line}\n")).collect();
        assert_eq!(judged(&text), ("phrases", true), "{lost:?}");
    }
}

#[test]
fn so_is_one_whose_last_words_have_no_translation_yet() {
    let text = pairs(["en", "ru"], 0, "\n") + "tree\nleaf";
    assert_eq!(judged(&text), ("phrases", true));
}

#[test]
fn one_language_is_a_plain_list() {
    for offset in offsets() {
        for own in ["es", "pl", "it", "ru", "tr"] {
            assert_eq!(
                judged(&pairs([own, own], offset, "\n")),
                ("phrases", false),
                "{own} {offset}"
            );
            assert_eq!(judged(&pairs([own, own], offset, ", ")).0, "phrases", "{own} {offset}");
        }
    }
}

#[test]
fn two_endings_are_not_two_languages() {
    let pairs = || sample("es", 0).into_iter().zip(sample("es", 999));
    let forms: String = pairs().map(|(stem, _)| format!("{stem}o\n{stem}á\n")).collect();
    let rhymes: String = pairs().map(|(one, other)| format!("{one}ight\n{other}ake\n")).collect();
    for text in [forms, rhymes] {
        assert_eq!(judged(&text), ("phrases", false));
    }
}

#[test]
fn two_articles_are_not_two_languages() {
    for between in ["\nla ", ", la "] {
        let text: String = pairs(["it", "it"], 0, between)
            .lines()
            .take(40)
            .map(|line| format!("{}{line}\n", if line.starts_with("la ") { "" } else { "il " }))
            .collect();
        assert_ne!(judged(&text).0, "clues");
    }
}

#[test]
fn the_forms_of_a_word_are_no_clue_to_it() {
    let rows = |language| sample("en", 0).into_iter().zip(sample(language, 999));
    let table = |language, sign| -> String {
        rows(language)
            .map(|(word, clue)| format!("{word},{word}ed,{word}ing{sign}{clue}\n"))
            .collect()
    };
    let wanted: Vec<_> = rows("pl").map(|(word, clue)| format!("{word}={clue}")).collect();
    for header in ["", "Base,Past,Participle,pl\n"] {
        expect(&[(&(header.to_owned() + &table("pl", ',')), &wanted.join(" | "))]);
    }
    assert_eq!(judged(&table("pl", ',')), ("clues", false));
    assert_eq!(judged(&table("it", ',')), ("clues", false));
    let grid: String = table("en", ',').split_inclusive('\n').take(20).collect();
    assert_eq!(judged(&grid), ("phrases", true));
    assert_eq!(judged(&table("pl", ';')), ("phrases", true));
}

#[test]
fn a_word_may_have_several_translations() {
    let pairs = sample("en", 0).into_iter().zip(sample("it", 0)).take(20).enumerate();
    let line =
        |(at, (word, clue))| format!("{word}: {clue}{}\n", ["", ", altro", ", altro"][at % 3]);
    let list = read(pairs.map(line).collect::<String>(), &with_signs()).unwrap();
    assert_eq!((list.report().reading.id, list.report().warnings.len()), ("clues", 0));
}
