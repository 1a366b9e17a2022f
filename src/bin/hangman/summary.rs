//! Where a round stands, and its summary.

use crate::console::{counted, printable};
use evil_hangman::Status;
use evil_hangman::round::{Line, Standing};

/// The line over a game that has just been dealt.
pub fn place(standing: &Standing) -> String {
    let lead = if standing.retry { "Second try: word" } else { "Word" };
    format!("{lead} {} of {}", standing.words.len() + 1, standing.size)
}

/// Whether there is anything to try again.
pub fn has_missed(standing: &Standing) -> bool {
    standing.over && standing.words.iter().any(|line| line.status == Status::Lost)
}

/// Each word of a round, with how it went and its clue.
pub fn table(standing: &Standing) -> String {
    let words = &standing.words;
    let width = words.iter().map(|line| line.spelling.chars().count()).max().unwrap_or(0);
    let row = |line: &Line| {
        let verdict = if line.status == Status::Won { "got" } else { "missed" };
        let (word, misses) = (printable(&line.spelling), counted(line.misses, "miss", "misses"));
        let clue = printable(line.clue.as_deref().unwrap_or_default());
        format!("  {verdict:6}  {word:width$}  {misses:9}  {clue}").trim_end().to_owned()
    };
    let won = words.iter().filter(|line| line.status == Status::Won).count();
    let mut lines = vec![format!("\nThe round is over. You got {won} of {}.", words.len())];
    lines.extend(words.iter().map(row));
    if standing.later > 0 {
        lines.push(format!("{} to go.", counted(standing.later as u32, "word", "words")));
    }
    lines.join("\n")
}
