//! From bytes to a word list: decoding, formats and the alphabet.

mod alphabet;
mod list;
mod pool;
mod read;
mod unicode;

pub use alphabet::{Alphabet, Cell, HIDDEN, HYPHEN, Letter, MAX_LETTERS, SPACE};
pub use list::WordList;
pub use pool::{MAX_LENGTH, Pattern, Pool, WordId};
pub use unicode::Unicode;
