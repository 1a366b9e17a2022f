//! The shipped word lists: their form, their sizes, and what they keep and leave out.

use std::collections::BTreeSet;

const EASY: &str = include_str!("../../www/words/easy.txt");
const STANDARD: &str = include_str!("../../www/words/standard.txt");
const LARGE: &str = include_str!("../../www/words/large.txt");

const BLOCKED: &str = include_str!("../../scripts/words/labels/blocked.txt");
const INNOCENT: &str = include_str!("../../scripts/words/labels/innocent.txt");
const MATURE: &str = include_str!("../../scripts/words/labels/mature.txt");
const UNFAIR: &str = include_str!("../../scripts/words/labels/unfair.txt");

/// The words of a list, a label file or a sample.
fn words(text: &str) -> BTreeSet<&str> {
    text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace).collect()
}

#[track_caller]
fn assert_has(list: &str, wanted: &str) {
    let missing = &words(wanted) - &words(list);
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[track_caller]
fn assert_lacks(list: &str, unwanted: &str) {
    let present = &words(unwanted) & &words(list);
    assert!(present.is_empty(), "present: {present:?}");
}

/// Every regular form that `word` could take. The lists are made by stripping endings, so adding
/// them is an independent check.
fn inflections(word: &str) -> Vec<String> {
    let (front, last) = word.split_at(word.len() - 1);
    let mut stems = vec![word.to_owned(), format!("{word}{last}")];
    match last {
        "e" => stems.push(front.to_owned()),
        "y" => stems.push(format!("{front}i")),
        _ => {}
    }
    stems
        .iter()
        .flat_map(|stem| ["es", "ed", "ing", "er", "ers", "est"].map(|end| format!("{stem}{end}")))
        .chain([format!("{word}s")])
        .collect()
}

#[test]
fn each_list_is_sorted_lines_of_three_or_more_letters() {
    for list in [EASY, STANDARD, LARGE] {
        let lines: Vec<_> = list.split_terminator('\n').collect();
        for word in &lines {
            let lower_case = word.bytes().all(|byte| byte.is_ascii_lowercase());
            assert!(lower_case && word.len() >= 3, "{word:?}");
        }
        for pair in lines.windows(2) {
            assert!(pair[0] < pair[1], "out of order or repeated: {pair:?}");
        }
    }
}

#[test]
fn each_list_has_its_promised_size() {
    for (list, range) in [(EASY, 2_000..3_500), (STANDARD, 15_000..16_500), (LARGE, 58_000..63_000)]
    {
        let size = list.lines().count();
        assert!(range.contains(&size), "{size} is outside {range:?}");
    }
}

#[test]
fn each_list_is_within_the_next() {
    assert_has(STANDARD, EASY);
    assert_has(LARGE, STANDARD);
}

#[test]
fn easy_has_a_childs_words_and_no_office_words() {
    assert_has(EASY, "cat dinosaur giraffe pancake rainbow xylophone");
    assert_lacks(EASY, "algorithm compiler database invoice mortgage");
    assert_eq!(EASY.lines().map(str::len).max(), Some(9));
}

#[test]
fn standard_has_american_base_forms() {
    assert_has(STANDARD, "color center building clothing news scissors");
    assert_lacks(STANDARD, "colour centre dinnering");
    assert_lacks(STANDARD, "cats geese women walked went walking bigger");
}

#[test]
fn standard_has_no_mature_or_unfair_word() {
    assert_lacks(STANDARD, MATURE);
    assert_lacks(STANDARD, UNFAIR);
}

#[test]
fn no_list_has_a_blocked_word_or_a_form_of_one() {
    let innocent = words(INNOCENT);
    let forms: Vec<_> = words(BLOCKED)
        .into_iter()
        .flat_map(inflections)
        .filter(|form| !innocent.contains(form.as_str()))
        .collect();
    assert!(forms.iter().any(|form| form == "bitches"));
    for list in [EASY, STANDARD, LARGE] {
        assert_lacks(list, BLOCKED);
        assert_lacks(list, &forms.join(" "));
    }
}

#[test]
fn no_compound_hides_an_obscenity() {
    for part in ["bitch", "cunt", "fuck", "nigg", "piss", "shit", "whore"] {
        assert_eq!(LARGE.lines().find(|word| word.contains(part)), None);
    }
}

#[test]
fn innocent_look_alikes_are_kept() {
    assert_has(EASY, "butcher butter church class grape peacock spice");
    assert_has(STANDARD, "assess cocktail cumin therapist title welfare");
    assert_has(LARGE, "assesses spiced spices");
    assert_has(LARGE, INNOCENT);
}
