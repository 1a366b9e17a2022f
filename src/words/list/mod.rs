//! A list and its alphabet.
//!
//! `collect` takes entries and keeps those that are words, `alphabet` gives them keys, and
//! `shelves` sorts them into pools. `lines` is the one format that this module reads and writes.
//! `tidy` is a short way through it for the shipped files, which keeps the first load small.

mod alphabet;
mod cell;
pub(super) mod collect;
pub(super) mod language;
pub(super) mod letters;
pub(super) mod lines;
mod pool;
pub(super) mod report;
mod script;
mod shelves;
mod sort;
mod spare;
pub(super) mod stage;
mod tidy;
pub(super) mod unicode;
mod word_list;

pub use alphabet::Alphabet;
pub use cell::{Cell, HIDDEN, HYPHEN, Letter, MAX_LETTERS, SPACE};
pub use collect::{Category, ListOptions, MAX_BYTES, check_size};
pub use language::LanguageTag;
pub use pool::{MAX_LENGTH, MAX_PHRASE, Pattern, Pool, WordId};
pub use report::{Choice, Columns, Example, Params, Report, Skipped, TableShape, Warning};
pub use unicode::Unicode;
pub use word_list::WordList;
