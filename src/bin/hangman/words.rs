//! `hangman words`: shows what is read from a file.

use crate::console::{Failure, counted, printable};
use crate::source::{FileFlags, note, warn};
use evil_hangman::WordList;
use evil_hangman::words::{Described, Report, TableShape};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

/// The most unused columns that are named.
const SHOWN_COLUMNS: usize = 12;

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
    /// Print one object for a program, with the entries and the report
    #[arg(long, conflicts_with_all = ["clues", "spelling"])]
    json: bool,
}

#[derive(serde::Serialize)]
struct Whole<'a> {
    entries: Vec<Described<'a>>,
    report: &'a Report,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let list = arguments.flags.read(&arguments.file)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    if arguments.json {
        let whole = Whole { entries: list.described().collect(), report: list.report() };
        serde_json::to_writer(&mut out, &whole).map_err(std::io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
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
    if let Some(TableShape { word, clue, category, samples }) = &report.columns {
        let is_unused = |&(number, sample): &(u32, &String)| {
            !sample.is_empty() && ![Some(*word), *clue, *category].contains(&Some(number))
        };
        let unused = (1..)
            .zip(samples)
            .filter(is_unused)
            .map(|(number, sample)| format!("{number} ({sample})"));
        let unused: Vec<_> = unused.take(SHOWN_COLUMNS).collect();
        if !unused.is_empty() && !report.reading.id.starts_with("groups") {
            note(&format!("Other columns, for --columns: {}.", unused.join(", ")));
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
