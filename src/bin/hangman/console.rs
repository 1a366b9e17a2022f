//! Lines in and out, and the ways in which a command can stop.

use evil_hangman::Error;
use std::io::{self, BufRead, ErrorKind, IsTerminal, Read, Write};

/// Why a command stopped early.
pub enum Failure {
    /// The input ended or the output was closed, which is a quiet way to leave.
    Closed,
    /// A check has found a fault, and has said so.
    Verdict,
    /// Something was wrong: status 2 for the usage, 1 for a file.
    Refused { status: u8, message: String },
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = if error.code == Error::BAD_OPTION { 2 } else { 1 };
        Self::Refused { status, message: error.message }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::Closed,
            _ => Self::Refused { status: 1, message: error.to_string() },
        }
    }
}

/// Writes a line to standard output and flushes it. `println!` would panic on a closed pipe.
pub fn say(line: impl std::fmt::Display) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    Ok(out.flush()?)
}

/// The next line of input, trimmed. What is past its first few thousand bytes is dropped.
pub fn read_line() -> Result<String, Failure> {
    const LONGEST: u64 = 4096;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST).read_until(b'\n', &mut line)? == 0 {
        return Err(Failure::Closed);
    }
    if line.len() as u64 == LONGEST && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(String::from_utf8_lossy(&line).trim().to_owned())
}

/// Shows a prompt and reads the reply.
pub fn ask(prompt: &str) -> Result<String, Failure> {
    write!(io::stdout(), "{prompt} ")?;
    io::stdout().flush()?;
    let reply = read_line();
    // A terminal echoes the Enter key; a pipe and the end of input leave the line open.
    if reply.is_err() || !io::stdin().is_terminal() {
        say("")?;
    }
    reply
}

/// Users' text, with whatever could move the cursor or reorder the line replaced.
pub fn printable(text: &str) -> String {
    let is_unsafe =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_unsafe, "\u{fffd}")
}

/// `1 life`, `2 lives`.
pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
