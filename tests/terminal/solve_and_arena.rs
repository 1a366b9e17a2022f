//! `hangman solve` and `hangman arena`.

use crate::{run, write};
use serde_json::{Value, json};

/// These fields of each line that a command prints with `--json`.
fn rows(arguments: &str, fields: &[&str]) -> Value {
    let (status, text, message) = run(&format!("{arguments} --json"), "");
    assert_eq!(status, 0, "{message}");
    let pick = |row: Value| fields.iter().map(|&field| row[field].clone()).collect::<Value>();
    text.lines().map(|line| pick(line.parse().unwrap())).collect()
}

#[test]
fn solve_takes_the_hardest_layout_of_each_length() {
    // The words of five characters have three layouts; only the first forces 2 misses.
    let words = "bill\ndill\nfill\nx-ray\nq-ray\nz-ray\nwa-xy\nox\nbbbbb\nccccc\n";
    write("layouts.txt", words);
    assert_eq!(
        rows("solve --words layouts.txt", &["length", "words", "par", "exact"]),
        json!([[2, 1, 0, true], [4, 3, 2, true], [5, 6, 2, true]])
    );
}

#[test]
fn solve_finds_the_same_par_on_any_number_of_threads() {
    let pars =
        |threads| rows(&format!("solve --list easy --threads {threads}"), &["length", "par"]);
    assert_eq!(pars(1), pars(12));
}

#[test]
fn solve_says_when_its_budget_leaves_only_bounds() {
    let solve =
        |flags| rows(&format!("solve --list easy --length 5{flags}"), &["least", "par", "exact"]);
    let (bounds, par) = (&solve(" --budget 0")[0], solve("")[0][1].as_u64());
    assert!(bounds[0].as_u64() <= par && par <= bounds[1].as_u64());
    assert_eq!(bounds[2], false);
    let table = run("solve --list easy --length 5 --budget 0", "").1;
    assert!(table.contains("not exact"));
}

#[test]
fn arena_plays_every_bot_against_every_opponent_and_repeats() {
    let play = || rows("arena --games 3 --length 9", &["bot", "opponent", "wins", "misses"]);
    let scores = play();
    assert_eq!(scores, play());
    let scores = scores.as_array().unwrap();
    assert_eq!(scores.len(), 4 * 6);
    assert_eq!(scores.iter().filter(|row| row[0] == "perfect" && row[2] == 3).count(), 6);
}

#[test]
fn bad_requests_print_only_their_cause() {
    for (arguments, status, cause) in [
        ("solve --length 30", 1, "no word of length 30"),
        ("solve --threads 0", 2, "--threads"),
        ("solve --words absent.txt", 1, "absent.txt"),
        ("arena --length 30", 1, "no word of length 30"),
        ("arena --lives 3 --spare 1", 2, "not both"),
        ("arena --games 0", 2, "--games"),
    ] {
        let (code, output, message) = run(arguments, "");
        assert_eq!((code, output.len()), (status, 0), "{arguments}");
        assert!(message.contains(cause), "{message}");
    }
}
