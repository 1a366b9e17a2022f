//! A list from a tidy file, as the shipped ones are: no title, no entry to skip, and words that are
//! composed and nearly in order. It gives the list that any reader would, with a fraction of the code.

use super::alphabet::Alphabet;
use super::collect::{Category, FIRST_CATEGORY, ListOptions};
use super::letters::{Speller, Symbol};
use super::lines::EXACT_LINE;
use super::pool::MAX_LENGTH;
use super::shelves::Shelves;
use super::sort::BLOCK;
use super::spare;
use super::unicode::Host;
use super::word_list::WordList;
use crate::Error;
use crate::words::problems::EMPTY;
use crate::work::Pace;

/// The words of a tidy file, in its order.
#[derive(Default)]
struct Tidy {
    symbols: Vec<Symbol>,
    /// The symbols of each word, end to end.
    spelt: Vec<u8>,
    /// The length of each word, and where its note starts.
    words: Vec<(usize, u32)>,
    notes: String,
    categories: Vec<Category>,
    has_clues: bool,
}

impl WordList {
    /// Reads a word on each line, with any clue and category after tabs. Any other
    /// file counts as having no words. Time grows with the square of the words that are out of order.
    pub async fn read_tidy(
        text: &str,
        options: &ListOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        let (mut tidy, mut speller) = (Tidy::default(), Speller::new(unicode, false, 1));
        let mut known = [0; 2048];
        for (index, line) in text.split('\n').enumerate() {
            let line = line.strip_suffix('\r').unwrap_or(line);
            let mut fields = line.split('\t');
            let [word, clue, category] = [(); 3].map(|()| fields.next().unwrap_or(""));
            let counted = (!category.is_empty()).then(|| tidy.count(category));
            let is_picked = options.category.as_ref().is_none_or(|name| name == category);
            if is_picked && !line.is_empty() && line != EXACT_LINE {
                let length = tidy.spell(word, &mut speller, &mut known);
                let note = tidy.note(clue, counted);
                tidy.words.push((length.ok_or_else(|| EMPTY.error())?, note));
            }
            if index % BLOCK == 0 {
                pace.pause().await;
            }
        }
        if tidy.words.is_empty() {
            return Err(EMPTY.error());
        }
        let Tidy { symbols, spelt, words, notes, categories, has_clues } = tidy;
        let language = options.language.clone();
        let alphabet = Alphabet::with(&symbols, language, options, unicode, spare::OF_LANGUAGE)?;
        let shelves = Shelves::empty(&symbols, notes, categories, has_clues);
        let shelves = shelves.insert_all(&spelt, &words, &alphabet, pace).await;
        Ok(Self::of(alphabet, shelves, options))
    }
}

impl Tidy {
    /// Adds the symbols of a word, and gives its length. `known` has the index of a symbol by the
    /// low bits of its character.
    fn spell(&mut self, word: &str, speller: &mut Speller, known: &mut [u8]) -> Option<usize> {
        let (start, mut places) = (self.spelt.len(), Vec::new());
        for (place, written) in word.chars().enumerate() {
            let index = &mut known[written as usize % known.len()];
            if self.symbols.get(usize::from(*index)).is_none_or(|s| s.spelt.written != written) {
                speller.spell_word(word, &mut places).ok()?;
                *index = self.symbols.len().try_into().ok()?;
                let spelt = *places.get(place).filter(|spelt| spelt.written == written)?;
                self.symbols.push(Symbol { spelt, uses: 0 });
            }
            self.symbols[usize::from(*index)].uses += 1;
            self.spelt.push(*index);
        }
        Some(self.spelt.len() - start).filter(|length| (1..=MAX_LENGTH).contains(length))
    }

    /// Counts an entry in its category, and gives the index of that.
    fn count(&mut self, name: &str) -> usize {
        let known = self.categories.iter().position(|category| category.name == name);
        let index = known.unwrap_or(self.categories.len());
        if known.is_none() {
            self.categories.push(Category { name: name.to_owned(), count: 0 });
        }
        self.categories[index].count += 1;
        index
    }

    /// Writes a word's note, if it needs one, and gives its start.
    fn note(&mut self, clue: &str, category: Option<usize>) -> u32 {
        if clue.is_empty() && category.is_none() {
            return u32::MAX;
        }
        let start = self.notes.len() as u32;
        self.has_clues |= !clue.is_empty();
        self.notes.push_str(clue);
        if let Some(mark) = category.and_then(|at| char::from_u32(FIRST_CATEGORY + at as u32)) {
            self.notes.push('\t');
            self.notes.push(mark);
        }
        self.notes.push('\n');
        start
    }
}
