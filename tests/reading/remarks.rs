//! Headings and examples among words with clues are left out, and counted.

use crate::support::{expect, expect_with, left_out, with_signs};

const TREES: &str = "elm=a tall tree | oak=it bears acorns | yew=dark and old | fir=it has cones | \
    ash=it has black buds | box=good for hedges";
const IN_RUSSIAN: &str = "elm=вяз | oak=дуб | yew=тис | fir=ель | ash=ясень | box=самшит";

fn typed(pairs: &str) -> String {
    pairs.replace(" | ", "\n").replace('=', " - ")
}

#[test]
fn a_line_in_the_script_of_the_clues_is_left_out() {
    for separator in [" - ", "\t"] {
        let text =
            typed(IN_RUSSIAN).replace(" - ", separator).replace("\nfir", "\nхвойные деревья\nfir");
        expect(&[(&text, IN_RUSSIAN)]);
        assert_eq!(left_out(&text), "no-list 1");
    }
    assert_eq!(left_out(typed(IN_RUSSIAN) + "\nкедр, cedar"), "");
}

#[test]
fn the_letters_of_the_alphabet_may_head_their_words() {
    let pairs = "ash=grey | alder=wet | bay=green | box=dense | elm=tall | elder=white";
    let text = format!("A\n{}", typed(pairs).replace("bay", "B\nbay").replace("elm", "E\nelm"));
    expect(&[(&text, pairs)]);
    assert_eq!(left_out(&text), "no-list 3");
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
        ("I", "I"),
        ("Apollo 13", "Apollo 13"),
        ("The early bird gets the worm.", "The early bird gets the worm."),
        ("bay has leaves for the soup.", "bay=has leaves for the soup."),
    ] {
        let text = format!("{}\n{line}", typed(TREES));
        expect_with(&[with_signs()], &[(&text, &format!("{TREES} | {wanted}"))]);
    }
    let phrases = "How are you?=a greeting | See you all soon.=a farewell | Where is the bus?=a question | \
        I am very sorry.=an apology | Thank you very much.=thanks | What time is it?";
    expect_with(&[with_signs()], &[(&typed(phrases), phrases)]);
}
