//! A list and its alphabet, and the one way to build them.
//!
//! `collect` takes each `entry` and keeps those that are words. `alphabet` gives their letters keys,
//! and `contents` sorts them into a `pool` for each length. `written` is the text that a list is
//! written as, and the only text that this module reads.

mod alphabet;
mod batch;
mod cell;
pub(super) mod collect;
mod contents;
pub(super) mod entry;
pub(super) mod language;
pub(super) mod letters;
mod notes;
mod options;
mod pool;
pub(super) mod progress;
pub(super) mod report;
pub(super) mod script;
mod short_words;
mod size;
mod spare;
mod text;
pub(super) mod unicode;
mod word_list;
pub(super) mod written;

pub use alphabet::Alphabet;
pub(crate) use alphabet::Likeness;
pub use cell::{Cell, HIDDEN, HYPHEN, Letter, MAX_LETTERS, SPACE};
pub use language::LanguageTag;
pub use notes::Category;
pub use options::ListOptions;
pub use pool::{MAX_LENGTH, MAX_PHRASE, Pattern, Pool, WordId};
pub use report::{Choice, Columns, Example, Params, Report, Skipped, TableShape, Warning};
pub use size::{MAX_BYTES, check_size};
pub use unicode::Unicode;
pub use word_list::{Described, WordList};
