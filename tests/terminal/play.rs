//! `hangman play`.

use crate::{SCRATCH, finish, run, spawn, write};

#[test]
fn json_prints_a_view_for_each_line_until_the_game_ends() {
    write("json.txt", "boot boon hoot pole bone");
    let (status, output, _) = run("play --json --words json.txt", "o\n7\nn\nt\nb\nh\nx\n");
    let views: Vec<serde_json::Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    let column = |name: &str| {
        views
            .iter()
            .map(|view| view[name].to_string().replace('"', ""))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(status, 0);
    assert_eq!(column("outcome"), "null hit invalid miss hit miss hit");
    assert_eq!(column("candidates"), "5 3 3 2 2 1 1");
    assert_eq!(column("pattern"), "**** *oo* *oo* *oo* *oot *oot hoot");
    assert_eq!((&views[6]["status"], &views[6]["lives"]), (&"won".into(), &10.into()));
}

#[test]
fn built_in_games_have_six_to_nine_letters() {
    for seed in 0..8 {
        let view: serde_json::Value = run(&format!("--json --seed {seed}"), "").1.parse().unwrap();
        assert!((6..=9).contains(&view["pattern"].as_str().unwrap().len()));
    }
}

#[test]
fn the_menu_leads_to_the_classic_game_and_to_another() {
    let (status, output, _) = run("--seed 1", "9\nclassic\n/giveup\ny\n/giveup\nn\n");
    assert_eq!(status, 0);
    assert!(output.contains("Type a number from 1 to 7") && output.contains("Lives:  6 of 6"));
    assert_eq!(output.matches("You gave up. The word was").count(), 2);
}

#[test]
fn a_game_shows_its_board_and_then_its_review() {
    write("review.txt", "bill dill fill");
    let (_, output, _) = run(
        "--words review.txt --opponent perfect",
        "l\nl\n/hint\nz\n/undo\n/xray\nb\nd\nfill\nw\n",
    );
    let expected = [
        "Word:   **ll",
        "tried that already",
        "still force a win",
        "X-ray: 3 words fit",
        "Misses: b d",
        "You win, with 2 misses",
        "hint, undo, xray",
        "settle on fill",
        "fill fits: 4 of 4",
    ];
    for text in expected {
        assert!(output.contains(text), "{text} is not in {output}");
    }
}

#[test]
fn a_bad_file_exits_1_and_bad_usage_2() {
    write("empty.txt", "");
    let cases = [
        ("--words missing.txt", 1, "missing.txt"),
        ("--words empty.txt", 1, "no words"),
        ("--words .", 1, "hangman: ."),
        ("--length 31", 1, "Its lengths are 3 to"),
        ("--lives 0", 2, "from 1 to 64"),
        ("--lives 3 --spare 1", 2, "not both"),
        ("--opponent nice", 2, "greedy"),
        ("--seed 4294967296", 2, "--seed"),
    ];
    for (arguments, expected, cause) in cases {
        for json in ["", "--json"] {
            let (status, output, message) = run(&format!("play {arguments} {json}"), "");
            assert_eq!((status, output.as_str()), (expected, ""), "{arguments}");
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[test]
fn the_end_of_input_odd_bytes_and_a_closed_pipe_are_quiet() {
    for arguments in ["", "--json", "--level classic"] {
        let odd = [b"\xff\xfe\0\n".as_slice(), &[b'a'; 20_000], b"\n"].concat();
        let (status, _, message) = finish(spawn(SCRATCH, arguments), &odd);
        assert_eq!((status, message.as_str()), (0, ""));

        let mut child = spawn(SCRATCH, arguments);
        drop(child.stdout.take());
        assert_eq!(finish(child, b"1\na\nb\n"), (0, String::new(), String::new()));
    }
}

#[test]
fn a_clue_cannot_send_escape_codes() {
    write("clue.csv", "word,clue\notter,\"swims \x1b[2J\u{9b}31m\u{202e}\"\n");
    let (_, output, _) = run("--words clue.csv", "");
    assert!(output.contains("Clue:   swims"));
    assert!(!output.contains(['\x1b', '\u{9b}', '\u{202e}']));
}

#[test]
fn a_round_ends_on_a_summary_and_its_missed_words_come_again() {
    write("round.csv", "word,clue\notter,swims \x1b[2J\nbadger,digs\n");
    // A word of the wrong length is no guess, so only the otter is won.
    let input = "z\notter\n/giveup\ny\notter\n/giveup\nr\nbadger\nn\n";
    let (status, output, _) = run("--words round.csv --seed 1", input);
    assert_eq!(status, 0);
    let expected = [
        "Word 1 of 2",
        "Word 2 of 2",
        "You got 1 of 2.",
        "got     otter ",
        "missed  badger",
        "digs",
        "Second try: word 1 of 1",
        "You got 1 of 1.",
    ];
    for text in expected {
        assert!(output.contains(text), "{text} is not in {output}");
    }
    assert!(!output.contains('\x1b'));
}
