//! From bytes to a word list: decoding, formats and the alphabet.
//!
//! `read` runs the steps in order: `decode` gives text, `format` cuts it into entries, `collect`
//! keeps those that are words, `language` and `alphabet` give them keys, and `build` sorts them.

mod alphabet;
mod build;
mod canonical;
mod collect;
mod decode;
mod format;
mod language;
mod letters;
mod list;
mod pool;
mod read;
mod report;
mod text;
mod unicode;

pub use alphabet::{Alphabet, Cell, HIDDEN, HYPHEN, Letter, MAX_LETTERS, SPACE};
pub use format::Reading;
pub use language::LanguageTag;
pub use list::WordList;
pub use pool::{MAX_LENGTH, MAX_PHRASE, Pattern, Pool, WordId};
pub use read::{MAX_BYTES, ReadOptions, check_size};
pub use report::{Choice, Example, Report, Skipped};
pub use unicode::Unicode;
