//! `hangman friend`.

use crate::run;

#[test]
fn two_players_swap_seats_and_keep_a_score() {
    let input =
        "12\nSea otter\nA sea otter swims\n/hint\n/xray\nt\nsea otter\ny\nyak\n\n/giveup\nn\n";
    let (status, output, _) = run("friend", input);
    assert_eq!(status, 0);
    let (before, after) = output.split_once("Yes: sea otter").unwrap();
    assert!(before.contains("a letter to guess") && before.contains("*** *tt**"), "{output}");
    assert!(!before.to_lowercase().contains("otter") && !before.contains("Try"), "{output}");
    assert!(after.contains("Player 1: 0. Player 2: 1.") && after.contains("Player 2, set a word"));
    assert!(after.contains("Player 1: 0. Player 2: 2."), "{output}");
}

#[cfg(unix)]
#[test]
fn a_terminal_does_not_echo_the_word_and_asks_for_it_twice() {
    use rustix::termios::{LocalModes, tcgetattr};
    use std::io::{Read, Write};

    let (mut terminal, side) = pty_process::blocking::open().unwrap();
    let command = pty_process::blocking::Command::new(env!("CARGO_BIN_EXE_hangman"));
    let mut child = command.arg("friend").spawn(side).unwrap();
    let mut screen = Vec::new();
    for (prompt, echoes, reply) in [
        ("Word: ", false, "walrus"),
        ("Once more: ", false, "walrsu"),
        ("Word: ", false, "walrus"),
        ("Once more: ", false, "walrus"),
        ("like: ", true, "tusks"),
        ("Guess: ", true, "/quit"),
    ] {
        let mut byte = [0];
        while terminal.read_exact(&mut byte).is_ok() {
            screen.extend(byte);
            if screen.ends_with(prompt.as_bytes()) {
                break;
            }
        }
        // The prompt is written a moment before the echo is turned off.
        let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
        while tcgetattr(&terminal).unwrap().local_modes.contains(LocalModes::ECHO) != echoes {
            assert!(std::time::Instant::now() < deadline, "the echo is wrong at {prompt}");
            std::thread::yield_now();
        }
        writeln!(terminal, "{reply}").unwrap();
    }
    assert!(child.wait().unwrap().success());
    let screen = String::from_utf8(screen).unwrap();
    assert!(screen.contains("The two differ") && screen.contains("like: tusks"), "{screen}");
    assert!(screen.contains("******  (6)") && !screen.contains("walr"), "{screen}");
}
