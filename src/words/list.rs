//! A word list, read once and shared by many games.

use super::{Alphabet, Cell, Pool, Unicode, WordId};
use crate::random::hash;

/// Distinct words by length, with their alphabet. It holds at least one word.
pub struct WordList {
    pub(super) alphabet: Alphabet,
    pub(super) pools: Vec<Pool>,
    pub(super) unicode: &'static (dyn Unicode + Sync),
}

impl WordList {
    /// The letters that can be guessed.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// One pool for each length that the list has, shortest first.
    pub fn pools(&self) -> &[Pool] {
        &self.pools
    }

    /// The words of one length.
    pub fn pool(&self, length: usize) -> Option<&Pool> {
        self.pools.iter().find(|pool| pool.length() == length)
    }

    /// The number of words.
    pub fn count(&self) -> usize {
        self.pools.iter().map(Pool::count).sum()
    }

    /// Names the list by its words, whatever their order or file format: 16 hexadecimal digits.
    pub fn hash(&self) -> String {
        let letters: Vec<Cell> = self.alphabet.letters().map(|letter| letter.0).collect();
        let start = hash(0, self.alphabet.show(&letters).as_bytes());
        let all =
            self.pools.iter().fold(start, |state, pool| hash(state, &pool.hash().to_le_bytes()));
        format!("{all:016x}")
    }

    /// Typed text as it is compared: trimmed, composed, in lower case, with single spaces.
    pub fn normalise(&self, text: &str) -> String {
        let text = self.unicode.compose(&self.unicode.lower(text));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The cells of a guess, a word or a board, or the first character that has none.
    pub fn cells(&self, text: &str) -> Result<Vec<Cell>, char> {
        self.normalise(text).chars().map(|c| self.alphabet.cell(c).ok_or(c)).collect()
    }

    /// A word as the list spells it, in lower case.
    pub fn spelling(&self, pool: &Pool, id: WordId) -> String {
        self.alphabet.show(pool.word(id))
    }

    /// Whether any word has a clue.
    pub fn has_clues(&self) -> bool {
        false
    }

    /// The clue of a word.
    pub fn clue(&self, _pool: &Pool, _id: WordId) -> Option<&str> {
        None
    }
}
