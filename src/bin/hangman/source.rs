//! Where a command's words come from: a built-in list or a file.

use crate::console::Failure;
use clap::builder::PossibleValuesParser;
use evil_hangman::WordList;
use evil_hangman::native::{NativeUnicode, SHIPPED, shipped_list};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Clone)]
pub struct Source {
    /// Use the words in this file
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    /// Use this built-in list
    #[arg(long, value_name = "NAME", conflicts_with = "words", value_parser = PossibleValuesParser::new(SHIPPED.map(|list| list.0)))]
    pub list: Option<String>,
}

impl Source {
    /// The list asked for, or else the built-in list named `default`.
    pub fn load(&self, default: &str) -> Result<WordList, Failure> {
        match &self.words {
            Some(path) => read(path),
            None => Ok(shipped_list(self.list.as_deref().unwrap_or(default))?),
        }
    }
}

pub fn read(path: &Path) -> Result<WordList, Failure> {
    let refuse = |cause: String| Failure::Refused {
        status: 1,
        message: format!("{}: {cause}", path.display()),
    };
    let bytes = std::fs::read(path).map_err(|error| refuse(error.to_string()))?;
    WordList::parse(&bytes, &NativeUnicode).map_err(|error| refuse(error.message))
}
