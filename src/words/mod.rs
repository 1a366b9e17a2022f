//! Word lists.
//!
//! `list` holds a list and its alphabet, and builds one from entries. `read` finds the entries in
//! a file. `list` needs nothing of `read`, so a build for the shipped lists can leave that out.

mod list;
pub mod problems;
mod read;

pub use list::{
    Alphabet, Category, Cell, Choice, Columns, Example, HIDDEN, HYPHEN, LanguageTag, Letter,
    ListOptions, MAX_BYTES, MAX_LENGTH, MAX_LETTERS, MAX_PHRASE, Params, Pattern, Pool, Report,
    SPACE, Skipped, TableShape, Unicode, Warning, WordId, WordList, check_size,
};
pub use read::{ReadOptions, Reading, Row};
