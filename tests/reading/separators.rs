//! What parts a word from its clue where no usual separator does.

use crate::support::{expect, expect_with, read, with_signs};

const PAIRS: &str = "elm=olmo | oak=roble | weeping willow=sauce llorón | yew=tejo | fir=abeto";

fn lines(pairs: &str, separator: &str) -> String {
    pairs.replace(" | ", "\n").replace('=', separator)
}

#[test]
fn the_author_may_choose_any_sign() {
    for sign in [" ~ ", "~", " <> ", " <-> ", " > ", "@", " * ", "$"] {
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
        (&lines(russian, "- "), russian),
        (&lines(russian, " • "), russian),
        (&lines(russian, "..."), russian),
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
        "el/la estudiante | el/la artista | el/la dentista | el/la turista | el/la joven",
        "IT-отдел | SMS-код | PR-агент | USB-кабель | VIP-зал",
        "Пётр I | Екатерина II | Иван IV | витамин C | Павел I",
        "amig@s | tod@s | niñ@s | but~ter~fly | el~e~phant",
        "R&B | Q&A | B&B | Tom&Jerry | AT&T",
        "elm | oak | black~white | yew | fir",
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
fn two_languages_line_by_line_may_be_words_and_clues() {
    let judged = |languages: [&str; 2], offset| {
        let pairs =
            sample(languages[0], offset).into_iter().zip(sample(languages[1], offset + 999));
        let text: String = pairs.map(|(word, clue)| format!("{word}\n{clue}\n")).collect();
        let list = read(text, &with_signs()).unwrap();
        let asks = list.report().warnings.iter().any(|warning| warning.detail == "maybe-table");
        (list.report().reading.id, asks)
    };
    for offset in (0..20).map(|at| at * 37) {
        for languages in [["es", "pl"], ["fr", "tr"]] {
            assert_eq!(judged(languages, offset), ("phrases", true), "{offset}");
        }
        for own in ["es", "pl", "it", "ru", "tr"] {
            assert_eq!(judged([own, own], offset), ("phrases", false), "{own} {offset}");
        }
    }
}

#[test]
fn two_endings_are_not_two_languages() {
    let pairs = || sample("es", 0).into_iter().zip(sample("es", 999));
    let forms: String = pairs().map(|(stem, _)| format!("{stem}o\n{stem}a\n")).collect();
    let rhymes: String = pairs().map(|(one, other)| format!("{one}ight\n{other}ake\n")).collect();
    for text in [forms, rhymes] {
        assert!(read(text, &with_signs()).unwrap().report().warnings.is_empty());
    }
}
