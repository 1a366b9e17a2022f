//! What parts a word from its clue where no usual separator does.

use crate::support::{expect, expect_with, with_signs};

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

#[test]
fn a_sign_in_the_clue_leaves_a_change_of_script_the_separator() {
    let korean =
        "due to=때문에 | as soon as=하자마자 | such as=같은 | instead of=대신에 | up to=까지";
    expect(&[(&lines(korean, " ~"), korean)]);
}

#[test]
fn a_space_may_part_what_underscores_keep_together() {
    let joined = "red_oak=tree | sea_lion=seal | snowy_owl=bird | sea_bass=fish | dog_rose=shrub";
    expect(&[(&lines(joined, " "), &joined.replace('_', " "))]);
}

#[test]
fn tabs_may_line_a_separator_up() {
    for separator in ["\t: ", "  \t\t- ", "\t= "] {
        expect(&[(&lines(PAIRS, separator), PAIRS)]);
    }
}

#[test]
fn a_level_before_the_word_is_dropped() {
    expect(&[(
        "easy:elm\neasy:oak\nhard:sycamore\nhard:hornbeam",
        "elm | oak | sycamore | hornbeam",
    )]);
}
