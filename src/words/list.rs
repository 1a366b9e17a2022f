//! A word list, read once and shared by many games.

use super::alphabet::write_word;
use super::build::Shelves;
use super::{Alphabet, Cell, Pool, Report, WordId};
use crate::random::hash;

/// Distinct words by length, with their alphabet. It holds at least one word.
pub struct WordList {
    pub(super) alphabet: Alphabet,
    pub(super) shelves: Shelves,
    pub(super) report: Report,
    /// Whether the language came as an option, rather than from the file.
    pub(super) language_given: bool,
}

impl WordList {
    /// The letters that can be guessed.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How the file was read, and what was left out.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// One pool for each length that the list has, shortest first.
    pub fn pools(&self) -> &[Pool] {
        &self.shelves.pools
    }

    /// The words of one length.
    pub fn pool(&self, length: usize) -> Option<&Pool> {
        self.pools().iter().find(|pool| pool.length() == length)
    }

    /// The number of words.
    pub fn count(&self) -> usize {
        self.pools().iter().map(Pool::count).sum()
    }

    /// Names the list by its keys, words and clues, whatever their order or file format: 16
    /// hexadecimal digits.
    pub fn hash(&self) -> String {
        let letters: Vec<Cell> = self.alphabet.letters().map(|letter| letter.0).collect();
        let start = hash(self.shelves.clue_hash, self.alphabet.show(&letters).as_bytes());
        let all =
            self.pools().iter().fold(start, |state, pool| hash(state, &pool.hash().to_le_bytes()));
        format!("{all:016x}")
    }

    /// The cells of a guess, a word or a board, or the first character that has none. The text may
    /// be in any letter case and normalisation form, with stray spaces.
    pub fn cells(&self, text: &str) -> Result<Vec<Cell>, char> {
        self.alphabet.cells(text)
    }

    /// A word as the list spells it, in lower case.
    #[inline(never)]
    pub fn spelling(&self, pool: &Pool, id: WordId) -> String {
        let character = |symbol| self.shelves.characters[usize::from(symbol)];
        match self.row(pool, id) {
            // Hebrew stays as it was written: some loanwords end without a final form.
            Some((symbols, _)) => write_word(symbols, &character, ""),
            None => self.alphabet.show(pool.word(id)),
        }
    }

    /// Whether any word has a clue.
    pub fn has_clues(&self) -> bool {
        !self.shelves.clues.is_empty()
    }

    /// The clue of a word: one line of text, never empty.
    #[inline(never)]
    pub fn clue(&self, pool: &Pool, id: WordId) -> Option<&str> {
        self.shelves.clue(self.row(pool, id)?.1)
    }

    /// Every word's spelling and clue: shortest first, then in the order of the alphabet.
    pub fn entries(&self) -> impl Iterator<Item = (String, Option<&str>)> {
        self.pools().iter().flat_map(move |pool| {
            pool.ids().map(move |id| (self.spelling(pool, id), self.clue(pool, id)))
        })
    }

    /// A word's symbols, and what points to its clue.
    #[inline(never)]
    fn row(&self, pool: &Pool, id: WordId) -> Option<(&[u8], &[u8])> {
        let width = self.shelves.row_width(pool.length());
        let row = self.shelves.rows[pool.length()].get(id as usize * width..)?.get(..width)?;
        Some(row.split_at(pool.length()))
    }
}
