//! The `hangman` binary, as a person and as a program use it.

mod check;
mod credits;
mod friend;
mod guess;
mod languages;
mod play;
mod solve_and_arena;
mod word_files;

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// Where commands run, unless they need the samples.
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn spawn(folder: &str, arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hangman"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &[u8]) -> (i32, String, String) {
    // The game may end before it has read all of its input.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    finish(spawn(SCRATCH, arguments), input.as_bytes())
}

fn write(name: &str, text: &str) {
    std::fs::write(format!("{SCRATCH}/{name}"), text).unwrap();
}
