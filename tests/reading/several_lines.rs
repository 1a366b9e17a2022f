//! Lists in which an entry takes two lines or more.

use crate::support::{expect, left_out, rows, shown, with_signs};

#[test]
fn each_clue_may_stand_on_the_line_below_its_word() {
    let wanted =
        "elm=a tall tree | oak=it bears acorns, too | red fir=it has long cones | yew=dark and old";
    let lines = wanted.replace(" | ", "\n").replace('=', "\n");
    expect(&[
        (&lines, wanted),
        (&lines.replace('\n', "\n\n"), wanted),
        (&format!("{lines}\nash"), &format!("{wanted} | ash")),
        (
            &format!("{lines}\nBirds:\nowl (n.)\nit hoots at night"),
            &format!("{wanted} | owl=it hoots at night@Birds"),
        ),
        (
            "elm\nred fir\noak\nsea pine\nyew\nbay tree\nash\nbox elder",
            "elm | red fir | oak | sea pine | yew | bay tree | ash | box elder",
        ),
    ]);
}

#[test]
fn a_line_too_many_does_not_turn_the_later_clues_into_words() {
    let text = "elm\na tall tree\n".repeat(20) + "it has rough leaves too\noak\nit bears acorns";
    let found = shown(&rows(text, &with_signs())[19..]);
    assert_eq!(found, "elm=a tall tree | it has rough leaves too | oak=it bears acorns");
}

#[test]
fn a_question_may_stand_above_its_answer_and_a_count_above_all() {
    let quiz =
        "Which is tall?\nelm\nWhich has acorns?\noak\nWhich is dark?\nyew\nWhich has cones?\nfir";
    let read =
        "elm=Which is tall? | oak=Which has acorns? | yew=Which is dark? | fir=Which has cones?";
    expect(&[
        (quiz, read),
        (&quiz.replace("oak", "the big old oak"), &read.replace("oak", "the big old oak")),
        (&format!("4\n{quiz}"), read),
        (&format!("{quiz}\nash"), &format!("{read} | ash")),
    ]);
}

#[test]
fn each_entry_may_be_filled_in_like_a_form() {
    let titled =
        "Our words\n\nWord: elm\nMeaning: tall\n\nWord: oak\nMeaning: old: very\n\nWord: yew";
    expect(&[
        (titled, "elm=tall | oak=old: very | yew"),
        ("- word: \"elm\"\n  hint: \"tall\"\n- word: oak\n  hint: old", "elm=tall | oak=old"),
        (
            "Topic: Trees\nClue: tall\nAnswer: elm\nClue: old\nAnswer: oak\nTopic: Birds\nClue: wise\nAnswer: owl",
            "elm=tall@Trees | oak=old@Trees | owl=wise@Birds",
        ),
        (
            "Week 1\nWord: elm\nHint: tall\nWeek 2\nWord: owl\nHint: wise",
            "elm=tall@Week 1 | owl=wise@Week 2",
        ),
        ("1. Word: elm\nHint: tall\nExample:\n2. Word: oak\nHint: old", "elm=tall | oak=old"),
        ("- word: elm\n  hint: >\n    tall\n- word: oak\n  hint: old", "elm=tall | oak=old"),
        (
            "Category: Trees\nWord: elm\nWord: oak\nCategory: Birds\nWord: owl",
            "elm=Trees@Trees | oak=Trees@Trees | owl=Birds@Birds",
        ),
        ("Word: elm\rHint: tall\rWord: oak\rHint: old", "elm=tall | oak=old"),
        ("word: a unit of speech\nhint: a small help", "word=a unit of speech | hint=a small help"),
    ]);
    assert_eq!(left_out(titled), "no-list 1");
    let handout =
        ["elm", "oak", "yew"].map(|word| format!("{word}\nMeaning: a tree\nWord origin: old\n"));
    assert_eq!(left_out(handout.concat()), "", "The line without a label has the word.");
}
