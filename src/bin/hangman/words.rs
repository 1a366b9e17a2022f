//! `hangman words`: shows what is read from a file.

use crate::console::{Failure, counted, printable};
use crate::source::{FileFlags, note, warn};
use evil_hangman::WordList;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A word file
    #[arg(id = "words", value_name = "FILE")]
    file: PathBuf,
    #[command(flatten)]
    flags: FileFlags,
    /// Print each word's clue after a tab
    #[arg(long)]
    clues: bool,
    /// Print the words with their capitals, as the file has them
    #[arg(long)]
    spelling: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let list = arguments.flags.read(&arguments.file)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    for (pool, id) in list.words() {
        let word =
            if arguments.spelling { list.written(pool, id) } else { list.spelling(pool, id) };
        match list.clue(pool, id).filter(|_| arguments.clues) {
            Some(clue) => writeln!(out, "{word}\t{}", printable(clue))?,
            None => writeln!(out, "{word}")?,
        }
    }
    out.flush()?;
    describe(&list);
    Ok(())
}

/// Says on standard error how the file was read, and what was left out.
fn describe(list: &WordList) {
    let report = list.report();
    let words = counted(list.count() as u32, "word", "words");
    let clues = if list.has_clues() { " with clues" } else { "" };
    let language = list.alphabet().language().map(|tag| format!(", language {tag}"));
    note(&format!("Read {words}{clues} ({}{}).", report.encoding, language.unwrap_or_default()));
    if !report.other_readings.is_empty() {
        note(&format!("{} Or choose:", report.reading.description));
    }
    for other in &report.other_readings {
        note(&format!("  --reading {:<14}  {}", other.id, other.description));
    }
    for (kind, text) in [("title", &report.title), ("header", &report.header)] {
        if let Some(text) = text {
            note(&format!("Passed over the {kind} \"{text}\"."));
        }
    }
    if !list.categories().is_empty() {
        let each =
            list.categories().iter().map(|group| format!("{} ({})", group.name, group.count));
        note(&format!("For --category: {}.", each.collect::<Vec<_>>().join(", ")));
    }
    if report.duplicates > 0 {
        note(&format!("Left out {}.", counted(report.duplicates, "duplicate", "duplicates")));
    }
    for skipped in &report.skipped {
        let count = counted(skipped.count, "entry", "entries");
        note(&format!("Skipped {count}. {}", skipped.reason));
        for example in &skipped.examples {
            note(&format!("  line {}: {}", example.line, example.text));
        }
    }
    warn(report);
}
