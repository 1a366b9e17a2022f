//! `--language`, `--category` and `hangman lists`.

use crate::run;
use serde_json::Value;

fn lines(arguments: &str, input: &str) -> Vec<Value> {
    let (status, out, errors) = run(arguments, input);
    assert_eq!(status, 0, "{errors}");
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn lists_shows_every_language_and_category() {
    let all = lines("lists --json", "");
    assert_eq!(all.len(), 10);
    assert_eq!((&all[0]["language"], &all[0]["lists"]["easy"]), (&"en".into(), &3136.into()));
    let out = run("lists", "").1;
    assert!(out.contains("ru  Русский") && out.contains("animals, food"), "{out}");
    let out = run("lists --language de", "").1;
    assert!(out.contains("animals (") && !out.contains("English"), "{out}");
}

#[test]
fn play_takes_a_language() {
    let views = lines("play --json --language ru --lives 1 --length 6", "q\nъ\n");
    assert_eq!((&views[1]["outcome"], &views[2]["status"]), (&"invalid".into(), &"lost".into()));
    assert!(!views[2]["word"].as_str().unwrap().is_ascii());
}

#[test]
fn a_category_is_named_and_ends_with_its_picture() {
    let out = run("--language es --category animals --length 11 --seed 1", "/giveup\nn\n").1;
    assert!(out.contains("Category: animals") && !out.contains("Clue:"), "{out}");
    assert!(out.contains("rinoceronte.\n🦏"), "{out}");
    let out = run("--language es --category animals --length 11 --level child", "").1;
    assert!(out.contains("Clue:   🦏"), "{out}");
}

#[test]
fn solve_guess_and_arena_take_both() {
    let position = &lines("solve --language es --category animals --board pe*** --json", "")[0];
    assert_eq!(position["candidates"], serde_json::json!(["perro"]));
    let position = &lines("solve --language de --board gr*ße* --json", "")[0];
    assert!(position["candidates"].as_array().unwrap().contains(&"grüßen".into()));
    let score = &lines(
        "arena --language pl --category food --level hard --bot perfect --games 9 --json",
        "",
    )[0];
    assert_eq!(score["wins"], 9);
    let out = run("guess --language ru --category animals", "5\n").1;
    assert!(
        out.contains(|letter| ('а'..='я').contains(&letter) || ('А'..='Я').contains(&letter)),
        "{out}"
    );
}

#[test]
fn what_is_not_built_in_is_refused_with_the_choices() {
    for (arguments, cause) in [
        ("--language sv", "Choose one of: en, es, fr"),
        ("lists --language sv", "Choose one of: en, es, fr"),
        ("--category planets", "Choose one of: animals, food"),
        ("solve --language tr --list large", "Choose one of: easy, standard."),
        ("--category food --list easy", "cannot be used with"),
        ("--language es --plain-letters", "--words"),
    ] {
        let (status, out, errors) = run(arguments, "");
        assert!(status == 2 && out.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}
