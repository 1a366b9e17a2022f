//! What a file says of one word: the type between reading a file and building a list.

use crate::Error;

/// The most bytes that are read of one word, clue or category.
pub const FIELD_BYTES: usize = 2048;

/// A word with its clue and category. Each text is clean and trimmed, and may be empty.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: u32,
    pub word: &'a str,
    pub clue: &'a str,
    pub category: &'a str,
}

impl Entry<'_> {
    /// Whether it stands for an empty row, which no list counts.
    pub fn is_blank(self) -> bool {
        self.word.is_empty() && self.clue.is_empty()
    }
}

/// Takes the entries of a file, in its order.
pub trait Sink {
    fn push(&mut self, entry: Entry<'_>);
    /// Ends a slice.
    fn flush(&mut self) -> Result<(), Error>;
}
