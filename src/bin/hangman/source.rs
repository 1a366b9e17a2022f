//! Where a command's words come from: a built-in list or a file.

use crate::console::{Failure, counted, printable};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use evil_hangman::WordList;
use evil_hangman::native::{NativeUnicode, SHIPPED, shipped_list};
use evil_hangman::words::{LanguageTag, MAX_BYTES, ReadOptions, Reading, check_size};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Clone)]
pub struct Source {
    /// Use the words in this file
    #[arg(long, value_name = "FILE", id = "words")]
    pub words: Option<PathBuf>,
    /// Use this built-in list
    #[arg(long, value_name = "NAME", conflicts_with = "words", value_parser = PossibleValuesParser::new(SHIPPED.map(|list| list.0)))]
    pub list: Option<String>,
    #[command(flatten)]
    flags: FileFlags,
}

impl Source {
    /// The list asked for, or else the built-in list named `default`.
    pub fn load(&self, default: &str) -> Result<WordList, Failure> {
        let Some(path) = &self.words else {
            return Ok(shipped_list(self.list.as_deref().unwrap_or(default))?);
        };
        let list = self.flags.read(path)?;
        let (report, path) = (list.report(), path.display());
        if report.skipped_count() > 0 {
            let skipped = counted(report.skipped_count(), "entry", "entries");
            note(&format!("Skipped {skipped}. To see why: hangman words {path}"));
        }
        if !report.other_readings.is_empty() {
            let taken = &report.reading.description;
            note(&format!("{taken} For other readings: hangman words {path}"));
        }
        Ok(list)
    }
}

/// How to read a word file.
#[derive(clap::Args, Clone)]
#[group(requires = "words")]
pub struct FileFlags {
    /// Read the file this way; `hangman words FILE` shows the readings that fit it
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(Reading::IDS).try_map(|id| id.parse::<Reading>()))]
    reading: Option<Reading>,
    /// Let a plain letter stand for its accented forms
    #[arg(long)]
    plain_letters: bool,
    /// The file's language, such as es or tr [default: what its letters suggest]
    #[arg(long, value_name = "TAG")]
    language: Option<LanguageTag>,
}

impl FileFlags {
    pub fn read(&self, path: &Path) -> Result<WordList, Failure> {
        let Self { reading, plain_letters, language } = self.clone();
        read_file(path, &ReadOptions { reading, plain_letters, language }).map_err(|cause| {
            Failure::Refused { status: 1, message: format!("{}: {cause}", path.display()) }
        })
    }
}

fn read_file(path: &Path, options: &ReadOptions) -> Result<WordList, Box<dyn std::error::Error>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    // A pipe or a device has no size, and may have no end.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(WordList::parse_with(&bytes, options, &NativeUnicode)?)
}

/// Writes a line to standard error. If that is closed, the command goes on without it.
pub fn note(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}
