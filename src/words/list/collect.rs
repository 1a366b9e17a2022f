//! Keeps the entries that are words, packed at a byte for each place, and counts the others.

use super::batch::{BATCH_WORDS, Batch};
use super::cell::MAX_LETTERS;
use super::entry::{Entry, Sink};
use super::letters::{Speller, Spelt, Symbol, push_word};
use super::notes::{Categories, Category, Notes};
use super::options::ListOptions;
use super::pool::MAX_PHRASE;
use super::report::{Report, Skipped};
use super::script::too_many_letters;
use super::short_words::ShortWords;
use super::unicode::Host;
use crate::Error;
use crate::error::excerpt;
use crate::words::problems::*;

/// The characters whose symbols are remembered.
const RECENT: usize = 2048;

/// The words of a file, duplicates included.
pub(super) struct Collected {
    /// The characters of the words, in the order in which they came up.
    pub symbols: Vec<Symbol>,
    /// By the length of their words.
    pub batches: Vec<Vec<Batch>>,
    pub notes: Notes,
    pub categories: Vec<Category>,
    /// The short words that were left out as repeats.
    pub repeats: u32,
}

/// Takes entries one by one.
pub struct Collector {
    words: Collected,
    categories: Categories,
    /// The entries that wait to be composed, as one call to the host serves many: the word, clue
    /// and category of each with a tab after each, and their lines.
    uncomposed: String,
    lines: Vec<u32>,
    skipped: Vec<Skipped>,
    speller: Speller,
    /// The word in hand: as it is spelt, and as indices into the symbols.
    places: Vec<Spelt>,
    packed: Vec<u8>,
    /// Characters and their indices into the symbols, by their low bits. A miss only costs a search.
    recent: Vec<(char, u8)>,
    /// The same for letters alone.
    recent_letters: Vec<(char, u8)>,
    short_words: ShortWords,
    failure: Option<Error>,
    pub(super) options: ListOptions,
    /// Whether the list is so short that its keys must not depend on its accents.
    pub(super) is_discreet: bool,
    pub(super) unicode: Host,
}

/// Whether text is surely composed and has nothing optional: it is Latin or plain Cyrillic.
fn is_settled(text: &str) -> bool {
    text.bytes().all(|byte| byte < 0xCC || byte & 0xFE == 0xD0)
}

impl Collector {
    /// A collector for the entries of a text of `bytes` bytes.
    pub fn new(bytes: usize, options: &ListOptions, unicode: Host) -> Self {
        let words = Collected {
            symbols: Vec::new(),
            batches: (0..=MAX_PHRASE).map(|_| Vec::new()).collect(),
            notes: Notes::for_file_of(bytes),
            categories: Vec::new(),
            repeats: 0,
        };
        Self {
            words,
            categories: Categories::new(options.category.as_deref(), unicode),
            uncomposed: String::new(),
            lines: Vec::new(),
            skipped: Vec::new(),
            speller: Speller::new(unicode, options.punctuation, RECENT),
            places: Vec::new(),
            packed: Vec::new(),
            recent: vec![('\0', 0); RECENT],
            recent_letters: vec![('\0', 0); RECENT],
            short_words: ShortWords::for_file_of(bytes),
            failure: None,
            options: options.clone(),
            is_discreet: options.category.is_some(),
            unicode,
        }
    }

    /// Takes an entry that is composed.
    fn take(&mut self, entry: Entry<'_>) {
        let category = self.categories.count(entry.category);
        if self.failure.is_some() || !self.categories.admits(category) {
            return;
        }
        if !self.pack_known(entry.word) {
            if let Err(cause) = self.speller.spell_word(entry.word, &mut self.places) {
                let shown = if entry.word.is_empty() { entry.clue } else { entry.word };
                return cause.note(&mut self.skipped, entry.line, shown);
            }
            self.failure = self.pack_places().err();
        }
        if self.failure.is_none() {
            self.keep(entry.clue, category);
        }
    }

    /// A short cut for most words: packs one whose letters have all come up before.
    fn pack_known(&mut self, word: &str) -> bool {
        self.packed.clear();
        for character in word.chars() {
            let (known, index) = self.recent_letters[character as usize % RECENT];
            if known != character {
                return false;
            }
            self.packed.push(index);
        }
        (1..=self.speller.longest()).contains(&self.packed.len())
    }

    /// Packs the word that was last spelt.
    fn pack_places(&mut self) -> Result<(), Error> {
        self.packed.clear();
        for place in 0..self.places.len() {
            let spelt = self.places[place];
            let slot = spelt.written as usize % RECENT;
            if self.recent[slot].0 != spelt.written {
                self.recent[slot] = (spelt.written, self.find_symbol(spelt)?);
                if spelt.is_letter() {
                    self.recent_letters[slot] = self.recent[slot];
                }
            }
            self.packed.push(self.recent[slot].1);
        }
        Ok(())
    }

    /// The index of a symbol, new or not. Refuses as soon as no alphabet could hold them all.
    fn find_symbol(&mut self, spelt: Spelt) -> Result<u8, Error> {
        /// `I`, `İ` and the five final forms of Hebrew need no key of their own.
        const SHARING_KEYS: usize = 7;
        let symbols = &mut self.words.symbols;
        if let Some(index) = symbols.iter().position(|symbol| symbol.spelt == spelt) {
            return Ok(index as u8);
        }
        symbols.push(Symbol { spelt, uses: 0 });
        let mut letters = Vec::new();
        for Symbol { spelt, .. } in symbols.iter() {
            if spelt.is_letter() && !letters.contains(&spelt.lower) {
                letters.push(spelt.lower);
            }
        }
        let fits = self.options.plain_letters || letters.len() <= MAX_LETTERS + SHARING_KEYS;
        let index = u8::try_from(symbols.len() - 1).ok().filter(|_| fits);
        index.ok_or_else(|| too_many_letters(&letters))
    }

    /// Keeps the word that was last packed.
    fn keep(&mut self, clue: &str, category: Option<usize>) {
        let Collected { symbols, batches, notes, repeats, .. } = &mut self.words;
        let word = &self.packed[..];
        word.iter().for_each(|&index| symbols[usize::from(index)].uses += 1);
        if self.short_words.is_repeat(word, !clue.is_empty()) {
            *repeats += 1;
            return;
        }
        let batches = &mut batches[word.len()];
        if batches.last().is_none_or(|batch| batch.count == BATCH_WORDS) {
            batches.push(Batch::default());
        }
        if let Some(batch) = batches.last_mut() {
            batch.push(word, notes.add(clue, category));
        }
    }

    /// The words, once everything is flushed. Refuses a list that has none.
    pub(super) fn finish(mut self, report: &mut Report) -> Result<Collected, Error> {
        report.skipped.splice(..0, self.skipped);
        if self.words.batches.iter().any(|batches| !batches.is_empty()) {
            self.words.notes.shrink_to_fit();
            return Ok(Collected { categories: self.categories.all, ..self.words });
        }
        if let Some(group) = report.skipped.iter().rev().max_by_key(|group| group.count) {
            let example = &group.examples[0];
            return Err(NO_USABLE_WORDS.with(&[
                ("reason", &group.reason),
                ("reasonKey", &format!("error.skipped.{}", group.detail)),
                ("count", &group.count),
                ("example", &example.text),
                ("line", &example.line),
            ]));
        }
        let Some(name) = self.options.category.filter(|_| self.categories.has_pick()) else {
            return Err(EMPTY.error());
        };
        let names: Vec<_> = self.categories.all.iter().take(20).map(|c| &c.name[..]).collect();
        let problem = if names.is_empty() { NO_CATEGORIES } else { NO_SUCH_CATEGORY };
        Err(problem.with(&[("name", &excerpt(&name)), ("choices", &names.join(", "))]))
    }
}

impl Sink for Collector {
    fn push(&mut self, entry: Entry<'_>) {
        let Entry { line, word, clue, category } = entry;
        if entry.is_blank() {
            return;
        }
        if self.lines.is_empty() && is_settled(word) && is_settled(clue) && is_settled(category) {
            return self.take(entry);
        }
        push_word(&mut self.uncomposed, word);
        self.uncomposed.extend(["\t", clue, "\t", category, "\t"]);
        self.lines.push(line);
    }

    fn flush(&mut self) -> Result<(), Error> {
        if !self.lines.is_empty() {
            let composed = self.unicode.compose(&self.uncomposed);
            let mut texts = composed.split('\t');
            for line in std::mem::take(&mut self.lines) {
                let [word, clue, category] = [(); 3].map(|()| texts.next().unwrap_or(""));
                self.take(Entry { line, word, clue, category });
            }
            self.uncomposed.clear();
        }
        self.failure.take().map_or(Ok(()), Err)
    }
}
