//! What the terminal says of word files, and the flags that change how they are read.

use crate::{finish, run, spawn, write};

/// Runs a command among the samples.
fn hangman(arguments: &str) -> (i32, String, String) {
    finish(spawn(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"), arguments), b"")
}

#[test]
fn words_lists_what_was_skipped_with_its_lines_and_no_control_codes() {
    let (status, out, notes) = hangman("words not-words.txt");
    assert_eq!((status, out.as_str()), (0, "yew\nmaple\n"));
    assert!(notes.contains("Skipped 2 entries. A digit cannot be guessed."));
    assert!(notes.contains("\n  line 3: catch 22\n") && notes.contains("add --punctuation"));
    assert!(notes.contains("line 6: \u{fffd}[31mred") && !notes.contains('\u{1b}'));
}

#[test]
fn words_offers_the_other_reading_and_takes_it() {
    assert!(hangman("words three-words.txt").2.contains("--reading phrases"));
    assert_eq!(hangman("words three-words.txt --reading phrases").1, "maple birch willow\n");
    assert_eq!(hangman("words categories.csv --clues").1, "fern\tplant\nmaple\ttree\n");
}

#[test]
fn play_counts_what_was_skipped() {
    assert!(hangman("play --json --words not-words.txt").2.contains("Skipped 8 entries."));
    assert_eq!(hangman("play --json --words lines.txt").2, "");
}

#[test]
fn play_and_solve_take_the_letter_flags() {
    for (flags, words) in [("--plain-letters", 2), ("--plain-letters --language en", 1)] {
        let run = |command| {
            hangman(&format!("{command} --json --words spanish.txt --length 4 {flags}")).1
        };
        let field =
            |line: String, name: &str| line.parse::<serde_json::Value>().unwrap()[name].as_u64();
        assert_eq!(field(run("play"), "candidates"), Some(words));
        assert_eq!(field(run("solve"), "words"), Some(words));
    }
}

#[test]
fn a_bad_file_exits_1_and_a_bad_flag_2() {
    for (arguments, wanted, cause) in [
        ("words dot.png", 1, "dot.png: This is a picture."),
        ("words absent.txt", 1, "absent.txt: "),
        ("words lines.txt --reading sideways", 2, "phrases"),
        ("words lines.txt --language Spanish", 2, "not a language tag"),
        ("play --plain-letters", 2, "--words"),
    ] {
        let (status, _, message) = hangman(arguments);
        assert!(status == wanted && message.contains(cause), "{arguments}: {status}, {message}");
    }
}

#[test]
fn a_guessed_encoding_is_warned_of_with_the_flag_that_names_one() {
    let (_, out, notes) = hangman("words windows-1251.txt");
    assert_eq!(out, "клён\nберёза\n");
    assert!(notes.contains("was read as Windows-1251") && notes.contains("--encoding"), "{notes}");
    let (_, named, notes) = hangman("words windows-1251.txt --encoding cp1251");
    assert!(named == out && !notes.contains("Warning"), "{notes}");
    let (status, _, notes) = hangman("words windows-1251.txt --encoding klingon");
    assert!(status == 2 && notes.contains("\"klingon\" is not an encoding"), "{notes}");
}

#[test]
fn json_has_the_entries_and_the_report() {
    write("whole.csv", "Dutch,English\nBeuk,beech\neik,oak\n3,three");
    let (status, output, _) = run("words whole.csv --json", "");
    let whole: serde_json::Value = output.parse().unwrap();
    let beech =
        serde_json::json!({"word": "beuk", "spelling": "Beuk", "clue": "beech", "category": null});
    assert_eq!((status, &whole["entries"][1]), (0, &beech));
    assert_eq!(whole["report"]["reading"]["params"]["language"], "nl");
    assert_eq!(whole["report"]["skipped"][0]["count"], 1);
}

#[test]
fn a_close_reading_is_named_with_its_flag() {
    write("close.txt", "great white shark\nred sea urchin\ngiant sea turtle\n");
    let (_, output, notes) = run("words close.txt", "");
    assert_eq!(output.lines().count(), 3);
    assert!(notes.contains("To read it the other way, add --reading words."), "{notes}");
    let (_, output, notes) = run("words close.txt --reading words", "");
    assert_eq!((output.lines().count(), notes.contains("other way")), (8, false));
}
