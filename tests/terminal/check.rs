//! `hangman check`, and the test cases that `play --json --xray` makes.

use crate::{SCRATCH, finish, run, spawn, write};
use evil_hangman::random::Random;
use serde_json::{Value, json};

const FIVE: &str = "boot boon pole bone hoot";

fn verdict(flags: &str, transcript: &str) -> (i32, Value) {
    let (status, out, _) = run(&format!("check --json {flags}"), transcript);
    (status, serde_json::from_str(&out).unwrap())
}

/// The exit status, the turn and the cause.
fn gist(flags: &str, transcript: &str) -> Value {
    let (status, verdict) = verdict(flags, transcript);
    assert_eq!(verdict["ok"], status == 0);
    json!([status, verdict["turn"], verdict["cause"]])
}

#[test]
fn every_tie_is_accepted_and_followed() {
    write("ties.txt", "bill fill bold fold");
    let gist = |transcript| gist("--words ties.txt", transcript);
    for right in ["b b***\ni bi**", "b b***\ni b***\no bo**", "b ****\ni *i**\nf fi**"] {
        assert_eq!(gist(right), json!([0, null, null]));
    }
    assert_eq!(gist("b b***\ni b***\nd b***"), json!([1, 3, "no-such-family"]));
}

#[test]
fn a_wrong_answer_shows_the_families_the_one_taken_and_the_right_ones() {
    write("five.txt", FIVE);
    let (status, out, _) = run("check --words five.txt", "z ****\n\no *o**\n");
    let expected = "\
The list has 5 words of 4 letters.
Wrong at turn 2 (line 3): o *o**. Another family is larger.

o splits 5 words into 2 families:
  right  *oo*      3  boon, boot, hoot
  taken  *o**      2  bone, pole
";
    assert_eq!((status, out.as_str()), (1, expected));
}

#[test]
fn a_transcript_is_taken_as_students_type_it() {
    write("course.txt", "Boot\nBOON\npole\nbone\nhoot\nboo's\nit's\nx-ray\nboot\n");
    let clean = verdict("--words course.txt", "o *oo*\nn *oo*\n");
    assert_eq!(clean.1, json!({ "ok": true, "guesses": 2, "length": 4, "words": 5 }));
    for typed in
        ["\u{feff}O _ O O _\r\n\r\n  n\t- o o -\r\n", "o -oo-\nN _OO*", "o – o o –\rn —oo—"]
    {
        assert_eq!(verdict("--words course.txt", typed), clean);
    }
    let marked = "\u{feff}o *oo*\r\nn *oo*\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let child = spawn(SCRATCH, "check --words course.txt");
    assert_eq!(finish(child, &Vec::from_iter(marked)).0, 0);
}

#[test]
fn a_repeated_letter_may_not_change_the_board_and_a_board_keeps_its_length() {
    write("repeats.txt", FIVE);
    let gist = |transcript| gist("--words repeats.txt", transcript);
    assert_eq!(gist("o *oo*\no *oo*"), json!([0, null, null]));
    for wrong in ["o *oo*\no *o**", "o *oo*\nz *oo", "o *oo*\nz ****", "n ****\nn ***n"] {
        assert_eq!(gist(wrong), json!([1, 2, "no-such-family"]), "{wrong}");
    }
    assert!(run("check --words repeats.txt", "o *oo*\nz *oo").1.contains("another length"));
}

#[test]
fn the_dodger_says_no_until_its_first_hit() {
    write("dodged.txt", FIVE);
    let gist = |transcript| gist("--words dodged.txt --opponent dodger", transcript);
    assert_eq!(gist("b b***"), json!([1, 1, "could-have-missed"]));
    assert_eq!(gist("b ****\no *o**"), json!([0, null, null]));
    assert_eq!(gist("o *o**\nb bo**"), json!([0, null, null]));
    assert_eq!(gist("o *o**\nt *o*t"), json!([1, 2, "no-such-family"]));
}

#[test]
fn what_cannot_be_read_is_named_and_exits_with_2() {
    write("unread.txt", FIVE);
    let long = "z ****\n".repeat(10_000);
    for (flags, transcript, cause) in [
        (
            "--words unread.txt",
            "o *oo*\nYou win!",
            "Line 2 cannot be read: \"You win!\". A line has",
        ),
        ("--words unread.txt", "o*oo*", "such as: e _e__e"),
        ("--words unread.txt", "_ _ _ _", "Line 1 cannot be read"),
        ("--words unread.txt", "o ?oo?", "Line 1 has \"?\""),
        ("--words unread.txt", "\n\n", "is empty"),
        ("--words unread.txt", "o *****", "no word of length 5"),
        ("--words unread.txt", &long, "at most 65536 bytes"),
        ("--words no-such-file.txt", "o *oo*", "no-such-file.txt"),
        ("", "o *oo*", "--words"),
    ] {
        let (status, out, error) = run(&format!("check --json {flags}"), transcript);
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn our_own_games_pass_and_a_smaller_family_is_caught_at_its_turn() {
    for (seed, opponent) in (0..12).zip(["greedy", "dodger"].into_iter().cycle()) {
        let (mut random, mut letters) = (Random::new(seed, 0), Vec::from_iter("eaiorstnl".chars()));
        let mut draw =
            |_| format!("{}\n", letters.remove(random.below(letters.len() as u64) as usize));
        let guesses: String = (0..5).map(&mut draw).collect();
        let flags = format!("--list easy --opponent {opponent}");
        let out = run(&format!("play --json --xray --length 5 --seed {seed} {flags}"), &guesses).1;
        let views: Vec<Value> =
            out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(views[0]["families"], json!([]));
        let line = |turn: usize, of: &Value| {
            format!("{} {}\n", &guesses[2 * turn - 2..][..1], of["pattern"].as_str().unwrap())
        };
        let up_to = |end: usize| (1..end).map(|turn| line(turn, &views[turn])).collect::<String>();
        assert_eq!(gist(&flags, &up_to(views.len())), json!([0, null, null]));
        if opponent == "greedy" {
            let smallest = views[2]["families"].as_array().unwrap().last().unwrap();
            assert_eq!(
                gist(&flags, &(up_to(2) + &line(2, smallest))),
                json!([1, 2, "not-largest"])
            );
        }
    }
}
