//! Headings and examples among words with clues are left out, and counted.

use crate::support::{expect, expect_with, left_out, with_signs};

const TREES: &str = "elm=a tall tree | oak=it bears acorns | yew=dark and old | fir=it has cones | \
    ash=it has black buds | box=good for hedges";
const IN_RUSSIAN: &str = "elm=вяз | oak=дуб | yew=тис | fir=ель | ash=ясень | box=самшит";

fn typed(pairs: &str) -> String {
    pairs.replace(" | ", "\n").replace('=', " - ")
}

#[test]
fn a_line_that_can_be_no_word_of_the_list_is_left_out() {
    for (pairs, line) in [
        (TREES, "B"),
        (TREES, "Table 2"),
        (TREES, "We sat under it, and had our lunch."),
        (IN_RUSSIAN, "хвойные деревья"),
        (IN_RUSSIAN, "it grows by the river."),
    ] {
        let text = typed(pairs).replace("\nfir", &format!("\n{line}\nfir"));
        expect(&[(&text, pairs)]);
        assert_eq!(left_out(&text), "no-list 1", "{line}");
    }
    let sheet = format!("\"Table 2\"\n{}", typed(IN_RUSSIAN).replace(" - ", "\t"));
    expect(&[(&sheet, IN_RUSSIAN)]);
}

#[test]
fn each_word_may_have_an_example_below_it() {
    for pairs in [TREES, &TREES.to_uppercase()] {
        let with_example = |line: &str| format!("{line}\nLast year, our {} fell.\n", &line[..3]);
        let text: String = typed(pairs).lines().map(with_example).collect();
        expect(&[(&text, pairs)]);
        assert_eq!(left_out(&text), "no-list 6");
    }
}

#[test]
fn a_word_that_lacks_its_clue_or_its_separator_stays() {
    for (line, wanted) in [
        ("red cedar", "red cedar"),
        ("London", "London"),
        ("a", "a"),
        ("bay has leaves for the soup.", "bay=has leaves for the soup."),
    ] {
        expect(&[(&format!("{}\n{line}", typed(TREES)), &format!("{TREES} | {wanted}"))]);
    }
    let phrases = "How are you?=a greeting | See you all soon.=a farewell | Where is the bus?=a question | \
        I am very sorry.=an apology | Thank you very much.=thanks | What time is it?";
    expect_with(&[with_signs()], &[(&typed(phrases), phrases)]);
}
