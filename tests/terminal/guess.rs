//! `hangman guess` and `hangman solve --board`.

use crate::{SCRATCH, run, spawn, write};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_program_answers_line_by_line_until_the_word_is_found() {
    let word = "lighthouse";
    let mut child = spawn(SCRATCH, "guess --json --length 10");
    let mut input = child.stdin.take().unwrap();
    let mut last = Value::Null;
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        last = serde_json::from_str(&line.unwrap()).unwrap();
        assert_eq!(last["reason"], Value::Null);
        match last["guess"].as_str() {
            Some(guess) if guess == word => writeln!(input, "yes").unwrap(),
            Some(guess) => {
                let places: Vec<_> = word.match_indices(guess).map(|at| at.0 + 1).collect();
                writeln!(input, "{}", json!(places)).unwrap();
            }
            None => {}
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!((&last["status"], &last["word"]), (&json!("found"), &json!(word)));
    assert!(last["misses"].as_u64() <= last["par"].as_u64());
}

#[test]
fn a_program_is_told_why_an_answer_was_refused() {
    write("guess-refused.txt", "cat\ncot\ncut\n");
    let input = "7\n\nwhat\n99999999999\nno\n/undo\n";
    let (status, output, _) = run("guess --json --length 3 --words guess-refused.txt", input);
    let lines = lines(&output);
    assert_eq!((status, lines.len()), (0, 7));
    assert!(lines[1]["reason"].as_str().unwrap().contains("no place 7"));
    assert!(lines[1..5].iter().all(|line| line["reasonCode"] == "bad-answer"));
    assert_eq!((&lines[5]["misses"], &lines[6]), (&json!(1), &lines[0]));
    assert_eq!(run("guess --json", "").0, 2);
    assert_eq!(run("guess --length 40", "").0, 1);
}

#[test]
fn a_person_hears_the_boast_the_verdict_and_the_score() {
    write("guess-person.txt", "cat\ncot\ncut\n");
    let input = "cat\n9\n3\nno\nno\nno\ndogs\ncat\nu\nfig\ny\n3\nno\nno\nyes\nn\n";
    let (status, output, _) = run("guess --words guess-person.txt", input);
    assert_eq!(status, 0);
    for said in [
        "keep the word to yourself",
        "no word of length 9",
        "I will miss at most 2 times.",
        "No word that I know fits.",
        "length of 4",
        "Answer 1 does not fit cat: you said that a is not there, but it is at 2.",
        "I did not know fig",
        "Your word is cut. You forced 2 misses, against a par of 2.",
    ] {
        assert!(output.contains(said), "{said}\n{output}");
    }
}

#[test]
fn solve_takes_a_position() {
    write("position.txt", "cat\ncot\ncut\ndog\n");
    let (_, output, _) = run("solve --words position.txt --board c_? --missed u --json", "");
    let [advice] = &lines(&output)[..] else { panic!("{output}") };
    assert_eq!(advice["candidates"], json!(["cat", "cot"]));
    assert_eq!((&advice["par"], &advice["exact"]), (&json!(1), &json!(true)));

    let (_, output, _) = run("solve --words position.txt --board c__ --missed", "");
    assert!(output.contains("t 100%  a 33%") && output.contains("3 words fit c**"), "{output}");

    let (status, _, error) = run("solve --board c_t --missed t", "");
    assert!(status == 1 && error.contains("\"t\" is on the board"), "{error}");
    assert_eq!(run("solve --missed t", "").0, 2);
    assert_eq!(run("solve --board c_t --length 3", "").0, 2);
}
