//! Where a command's words come from: a built-in list or a file.

use crate::console::{Failure, counted, printable};
use crate::progress;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use evil_hangman::catalogue::Language;
use evil_hangman::game::Origin;
use evil_hangman::native::{NativeUnicode, SHIPPED};
use evil_hangman::words::problems::GUESSED_ENCODING;
use evil_hangman::words::{
    Columns, Encoding, Importer, LanguageTag, MAX_BYTES, ReadOptions, Reading, Report, Skipped,
    check_size,
};
use evil_hangman::{Level, Opponent, WordList};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Clone)]
pub struct Source {
    /// Use the words in this file
    #[arg(long, value_name = "FILE", id = "words")]
    pub words: Option<PathBuf>,
    /// Use this built-in list
    #[arg(long, value_name = "NAME", conflicts_with_all = ["words", "category"], value_parser = PossibleValuesParser::new(SHIPPED.map(|list| list.0)))]
    pub list: Option<String>,
    #[command(flatten)]
    flags: FileFlags,
}

impl Source {
    /// The built-in category asked for.
    pub fn category(&self) -> Option<&str> {
        self.flags.category.as_deref().filter(|_| self.words.is_none())
    }

    pub fn origin(&self) -> Origin {
        match (&self.words, self.category()) {
            (Some(_), _) => Origin::Own,
            (None, Some(_)) => Origin::Category,
            (None, None) => Origin::Shipped,
        }
    }

    /// The language of the built-in words.
    pub fn language(&self) -> Result<&'static Language, Failure> {
        let tag = self.flags.language.as_ref();
        Ok(tag.map_or(Ok(Language::ENGLISH), |tag| Language::named(tag.as_str()))?)
    }

    /// Who answers at a level.
    pub fn opponent(&self, level: &Level) -> Opponent {
        let tuned = self.language().ok().filter(|_| self.origin() == Origin::Shipped);
        tuned.map_or(level.opponent, |language| language.opponent(level))
    }

    fn built_in(&self, default: &str) -> Result<WordList, Failure> {
        let language = self.language()?;
        let offered = language.lists.iter().any(|list| list.0 == default);
        let default = if offered { default } else { language.largest() };
        Ok(match self.category() {
            Some(category) => language.category(category)?,
            None => language.list(self.list.as_deref().unwrap_or(default))?,
        })
    }

    /// The list asked for, or else the built-in list named `default`, or the language's largest.
    pub fn load(&self, default: &str) -> Result<WordList, Failure> {
        let Some(path) = &self.words else {
            return self.built_in(default);
        };
        let list = self.flags.read(path)?;
        let (report, path) = (list.report(), path.display());
        if report.skipped_count() > 0 {
            let skipped = counted(report.skipped_count(), "entry", "entries");
            note(&format!("Skipped {skipped}. To see why: hangman words {path}"));
        }
        warn(report);
        if !report.other_readings.is_empty() {
            let taken = &report.reading.description;
            note(&format!("{taken} For other readings: hangman words {path}"));
        }
        Ok(list)
    }
}

/// How to read a word file.
#[derive(clap::Args, Clone)]
pub struct FileFlags {
    /// Read the file this way; `hangman words FILE` shows the readings that fit it
    #[arg(long, value_name = "ID", requires = "words", value_parser = PossibleValuesParser::new(Reading::ids()).try_map(|id| id.parse::<Reading>()))]
    reading: Option<Reading>,
    /// Let a plain letter stand for its accented forms
    #[arg(long, requires = "words")]
    plain_letters: bool,
    /// The language of the words, such as es or tr [default: en, or what a file's letters suggest]
    #[arg(long, value_name = "TAG")]
    language: Option<LanguageTag>,
    /// Keep apostrophes, digits and other signs, and show them from the start
    #[arg(long, requires = "words")]
    punctuation: bool,
    /// Keep to a section of the file, or use a built-in category; `hangman lists` shows those
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// The columns of the words, the clues and the categories, such as 2,1
    #[arg(long, value_name = "W,C,G", requires = "words")]
    columns: Option<Columns>,
    /// The file's encoding, such as windows-1251 [default: UTF-8, or else a guess]
    #[arg(long, value_name = "LABEL", requires = "words")]
    encoding: Option<Encoding>,
}

impl FileFlags {
    pub fn read(&self, path: &Path) -> Result<WordList, Failure> {
        let Self { reading, plain_letters, language, punctuation, category, columns, encoding } =
            self.clone();
        let options =
            ReadOptions { reading, plain_letters, language, punctuation, category, columns };
        read_file(path, &Importer::new(options, &NativeUnicode).encoding(encoding)).map_err(
            |cause| Failure::Refused { status: 1, message: format!("{}: {cause}", path.display()) },
        )
    }
}

fn read_file(path: &Path, importer: &Importer) -> Result<WordList, Box<dyn std::error::Error>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    // A pipe or a device has no size, and may have no end.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(progress::finish("Reading the words", async |pace| importer.list(bytes.into(), pace).await)?)
}

/// Says what looks wrong with a file, and which flag would keep more of it.
pub fn warn(report: &Report) {
    if report.skipped.iter().any(Skipped::needs_punctuation) {
        note("To play words with signs or digits, and long phrases, add --punctuation.");
    }
    for warning in &report.warnings {
        note(&format!("Warning: {}", warning.message));
        if warning.detail == GUESSED_ENCODING.detail {
            note("To choose one, add --encoding and its name.");
        }
        let flag = |(name, value): &(&str, String)| match *name {
            "reading" | "columns" => Some(format!("--{name} {value}")),
            "punctuation" => Some("--punctuation".to_owned()),
            _ => None,
        };
        let flags: Vec<String> = warning.params.0.iter().filter_map(flag).collect();
        if !flags.is_empty() {
            note(&format!("To read it the other way, add {}.", flags.join(" ")));
        }
    }
}

/// Writes a line to standard error. If that is closed, the command goes on without it.
pub fn note(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}
