//! Reads words that stand on lines or between spaces.

use super::{Alphabet, MAX_LENGTH, MAX_LETTERS, Pool, Unicode, WordList};
use crate::Error;

impl WordList {
    /// Reads a word file in one go, taking the likeliest reading.
    pub fn parse(bytes: &[u8], unicode: &'static (dyn Unicode + Sync)) -> Result<Self, Error> {
        let text = unicode.compose(&unicode.lower(&unicode.decode("utf-8", bytes)));
        let usable = |word: &&str| {
            word.chars().all(char::is_alphabetic) && word.chars().count() <= MAX_LENGTH
        };
        let words: Vec<&str> = text.split_whitespace().filter(usable).collect();
        if words.is_empty() {
            return Err(Error::new("empty-list", "The list has no words in it."));
        }
        let mut letters: Vec<char> =
            ('a'..='z').chain(words.iter().flat_map(|word| word.chars())).collect();
        letters.sort_unstable();
        letters.dedup();
        if letters.len() > MAX_LETTERS {
            return Err(Error::new(
                "too-many-letters",
                "The list uses more than 64 different letters.",
            ));
        }
        let alphabet = Alphabet::new(letters);
        let mut rows: Vec<Vec<u8>> = words
            .iter()
            .map(|word| word.chars().filter_map(|c| alphabet.cell(c)).collect())
            .collect();
        rows.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        rows.dedup();
        let pools = rows
            .chunk_by(|a, b| a.len() == b.len())
            .map(|rows| Pool::new(rows[0].len(), rows.concat()))
            .collect();
        Ok(Self { alphabet, pools, unicode })
    }
}
