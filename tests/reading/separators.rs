//! What parts a word from its clue where no usual separator does.

use crate::support::{expect, expect_with, read, rows, with_signs};

const PAIRS: &str = "elm=olmo | oak=roble | weeping willow=sauce llorón | yew=tejo | fir=abeto";

fn lines(pairs: &str, separator: &str) -> String {
    pairs.replace(" | ", "\n").replace('=', separator)
}

#[test]
fn the_author_may_choose_any_sign() {
    for sign in [" ~ ", "~", " <> ", " <-> ", " > ", "@", "&", " * ", "$", "/", " / ", "\\"] {
        expect(&[(&lines(PAIRS, sign), PAIRS)]);
    }
}

#[test]
fn a_clue_may_start_where_the_script_changes() {
    let russian = "elm=вяз | oak=дуб | weeping willow=плакучая ива | yew=тис | fir=ель";
    let chinese = "elm=n. 榆树 | oak=橡树 | grow up=vi. 长大 | yew=红豆杉 | fir=冷杉";
    expect(&[
        (&lines(russian, " "), russian),
        (&lines(russian, "-"), russian),
        (&lines(russian, " - "), russian),
        (&lines(russian, ","), russian),
        (&lines(chinese, " "), chinese),
    ]);
}

#[test]
fn signs_within_the_entries_part_nothing() {
    for entries in [
        "Tom & Jerry | rock & roll | fish & chips | salt & pepper | bat & ball",
        "colour/color | centre/center | amigo/a | he/she/it | theatre/theater",
        "elm | oak | black/white | yew | fir",
    ] {
        expect_with(&[with_signs()], &[(&lines(entries, ""), entries)]);
    }
}

/// Sixty words from all over a shipped list.
fn sample(language: &str, offset: usize) -> Vec<String> {
    let path = format!("{}/www/words/{language}/standard.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let words: Vec<&str> = text.lines().filter(|line| !line.starts_with('#')).collect();
    (0..60).map(|at| words[(offset + at * 2777) % words.len()].to_owned()).collect()
}

#[test]
fn two_languages_side_by_side_or_line_by_line_are_words_and_clues() {
    let clued = |languages: [&str; 2], offset, separator| {
        let pairs =
            sample(languages[0], offset).into_iter().zip(sample(languages[1], offset + 999));
        let text: String = pairs.map(|(word, clue)| format!("{word}{separator}{clue}\n")).collect();
        rows(text, &with_signs()).iter().filter(|row| row.clue.is_some()).count()
    };
    for (offset, separator) in (0..20).flat_map(|at| [(at * 37, "\n"), (at * 37, ", ")]) {
        assert_eq!(clued(["es", "pl"], offset, separator), 60, "{offset} {separator:?}");
        assert_eq!(clued(["de", "it"], offset, separator), 60, "{offset} {separator:?}");
        for own in ["es", "pl", "de", "it", "ru", "tr"] {
            assert_eq!(clued([own, own], offset, separator), 0, "{own} {offset} {separator:?}");
        }
    }
}

#[test]
fn two_forms_of_each_word_are_not_two_languages() {
    let text: String = sample("es", 0).iter().map(|stem| format!("{stem}o\n{stem}a\n")).collect();
    assert_eq!(read(text, &with_signs()).unwrap().entries().count(), 120);
}
