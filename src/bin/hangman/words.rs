//! `hangman words`: shows what is read from a file.

use crate::console::{Failure, say};
use crate::source;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A word file
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let list = source::read(&arguments.file)?;
    list.pools()
        .iter()
        .try_for_each(|pool| pool.ids().try_for_each(|id| say(list.spelling(pool, id))))
}
