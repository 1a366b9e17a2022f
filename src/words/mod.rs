//! Word lists.
//!
//! `list` holds a list and its alphabet, and builds one from entries. `import` finds the entries in
//! any file. `list` needs nothing of `import`, so a build that only plays can leave that out.

mod import;
mod list;
pub mod problems;

pub use import::{Converted, Encoding, Importer, ReadOptions, Reading, Row};
pub(crate) use list::Likeness;
pub use list::{
    Alphabet, Category, Cell, Choice, Columns, Described, Example, HIDDEN, HYPHEN, LanguageTag,
    Letter, ListOptions, MAX_BYTES, MAX_LENGTH, MAX_LETTERS, MAX_PHRASE, Params, Pattern, Pool,
    Report, SPACE, Skipped, TableShape, Unicode, Warning, WordId, WordList, check_size,
};
