//! Keeps the entries that are words, packed at a byte for each place, and counts the others.

use super::cell::MAX_LETTERS;
use super::language::LanguageTag;
use super::letters::{Speller, Spelt, Symbol, push_word};
use super::pool::MAX_PHRASE;
use super::report::{Report, Skipped};
use super::unicode::Host;
use crate::Error;
use crate::error::excerpt;
use crate::words::problems::*;

/// The size of the largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// The characters kept of a clue.
const MAX_CLUE: usize = 300;
/// Words of any further category have none, unless theirs is the one that is picked.
const MAX_CATEGORIES: usize = 500;

/// The characters whose symbols are remembered.
const RECENT: usize = 2048;

/// Set in a word's first byte if it has the next note, or the same one as the last word with one.
pub(super) const NEW_NOTE: u8 = 0x80;
pub(super) const SAME_NOTE: u8 = 0x40;
/// A note names a category by the character that is its index above this one.
pub(super) const FIRST_CATEGORY: u32 = ' ' as u32;

/// Refuses a file of `bytes` bytes if that is past [`MAX_BYTES`].
pub fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES as u64 { Err(TOO_LARGE.error()) } else { Ok(()) }
}

/// How entries become words, whatever file they come from.
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    /// A plain letter stands for its accented forms, except the language's own letters.
    pub plain_letters: bool,
    /// The list's language, in place of what its letters suggest.
    pub language: Option<LanguageTag>,
    /// Signs and digits stay in a word and show from the start, and a word may be longer.
    pub punctuation: bool,
    /// Keeps to the words of this category, in any letter case.
    pub category: Option<String>,
}

/// A named group of words.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Category {
    /// As the list first writes it.
    pub name: String,
    /// Its entries.
    pub count: u32,
}

/// What a file says of one word. Each text is clean and trimmed, and may be empty.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub line: u32,
    pub word: &'a str,
    pub clue: &'a str,
    pub category: &'a str,
}

/// Takes the entries of a file, in its order.
pub trait Sink {
    fn push(&mut self, entry: Entry<'_>);
    /// Ends a slice.
    fn flush(&mut self) -> Result<(), Error>;
}

/// The words of a file in its own order, duplicates included.
pub(super) struct Words {
    /// In the order in which they came up.
    pub symbols: Vec<Symbol>,
    /// For each word its length less one, with any mark of a note, then indices into `symbols`.
    pub packed: Vec<u8>,
    /// A line for each note: a clue, and then a tab and a category if the word has one.
    pub notes: String,
    /// The number of words of each length, by their first symbol.
    pub counts: Vec<[u32; 256]>,
    pub categories: Vec<Category>,
    pub has_clues: bool,
    /// The short words that were left out as repeats.
    pub repeats: u32,
}

/// Takes entries one by one. Those that need it are composed a batch at a time.
pub struct Collector {
    words: Words,
    /// The entries that wait, each as its word, clue and category with a tab after each; and their lines.
    batch: String,
    lines: Vec<u32>,
    skipped: Vec<Skipped>,
    speller: Speller,
    places: Vec<Spelt>,
    /// Characters and their indices into the symbols, by their low bits. A miss only costs a search.
    recent: Vec<(char, u8)>,
    /// The same for letters alone.
    recent_letters: Vec<(char, u8)>,
    /// For each word of one or two symbols: 1 once it has come up, and 2 once with a clue.
    short_words: Vec<u8>,
    last_note: usize,
    /// The lower-case name of each category, and the last name that came up with its index.
    category_keys: Vec<String>,
    last_category: (String, Option<usize>),
    picked: Option<String>,
    failure: Option<Error>,
    pub(super) options: ListOptions,
    pub(super) unicode: Host,
}

/// The refusal that suits a list with these letters.
pub(super) fn too_many_letters(letters: &[char]) -> Error {
    let most = |range: std::ops::RangeInclusive<char>| {
        letters.iter().filter(|letter| range.contains(letter)).count() * 2 > letters.len()
    };
    if most('가'..='힣') {
        TOO_MANY_SYLLABLES.error()
    } else if most('ぁ'..='龥') {
        TOO_MANY_CHARACTERS.error()
    } else {
        TOO_MANY_LETTERS.error()
    }
}

/// Whether text is surely composed and has nothing optional: it is Latin or plain Cyrillic.
fn is_settled(text: &str) -> bool {
    text.bytes().all(|byte| byte < 0xCC || byte & 0xFE == 0xD0)
}

impl Collector {
    /// Makes room for the words of `bytes` bytes of text, so that none is copied in one long step.
    pub fn new(bytes: usize, options: &ListOptions, unicode: Host) -> Self {
        let words = Words {
            symbols: Vec::new(),
            packed: Vec::with_capacity(bytes + 1),
            notes: String::new(),
            counts: vec![[0; 256]; MAX_PHRASE + 1],
            categories: Vec::new(),
            has_clues: false,
            repeats: 0,
        };
        let key = |name: &String| unicode.lower(&unicode.compose(&excerpt(name.trim())));
        Self {
            words,
            batch: String::new(),
            lines: Vec::new(),
            skipped: Vec::new(),
            speller: Speller::new(unicode, options.punctuation, 2048),
            places: Vec::new(),
            recent: vec![('\0', 0); RECENT],
            recent_letters: vec![('\0', 0); RECENT],
            short_words: vec![0; 257 << 8],
            last_note: 0,
            category_keys: Vec::new(),
            last_category: (String::new(), None),
            picked: options.category.as_ref().map(key).filter(|name| !name.is_empty()),
            failure: None,
            options: options.clone(),
            unicode,
        }
    }

    /// Takes an entry that is composed.
    fn take(&mut self, entry: Entry<'_>) {
        let category = self.category(entry.category);
        if let Some(index) = category {
            self.words.categories[index].count += 1;
        }
        let key = category.map(|index| &self.category_keys[index]);
        if self.failure.is_some() || (self.picked.is_some() && key != self.picked.as_ref()) {
            return;
        }
        let start = self.words.packed.len();
        self.words.packed.push(0);
        if !self.pack_known(entry.word) {
            self.words.packed.truncate(start + 1);
            if let Err(cause) = self.speller.spell_word(entry.word, &mut self.places) {
                self.words.packed.pop();
                let shown = if entry.word.is_empty() { entry.clue } else { entry.word };
                return cause.note(&mut self.skipped, entry.line, shown);
            }
            self.failure = self.pack_places().err();
        }
        if self.failure.is_none() {
            self.keep(start, entry.clue, category);
        }
    }

    /// A short cut for most words: packs one whose letters have all come up before.
    fn pack_known(&mut self, word: &str) -> bool {
        let (mut indices, mut length) = ([0; MAX_PHRASE], 0);
        let letters = &self.recent_letters[..RECENT];
        for (character, index) in word.chars().zip(&mut indices) {
            let known = letters[character as usize % RECENT];
            if known.0 != character {
                return false;
            }
            (*index, length) = (known.1, length + 1);
        }
        self.words.packed.extend_from_slice(&indices[..length]);
        (1..self.speller.longest()).contains(&length)
    }

    /// Packs the word that was last spelt.
    fn pack_places(&mut self) -> Result<(), Error> {
        for place in 0..self.places.len() {
            let spelt = self.places[place];
            let slot = spelt.written as usize % RECENT;
            if self.recent[slot].0 != spelt.written {
                self.recent[slot] = (spelt.written, self.find_symbol(spelt)?);
                if spelt.is_letter() {
                    self.recent_letters[slot] = self.recent[slot];
                }
            }
            self.words.packed.push(self.recent[slot].1);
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

    /// Keeps the word that is packed from `start`.
    fn keep(&mut self, start: usize, clue: &str, category: Option<usize>) {
        let Words { packed, symbols, counts, repeats, .. } = &mut self.words;
        let word = &packed[start + 1..];
        word.iter().for_each(|&index| symbols[usize::from(index)].uses += 1);
        // A file of tiny words would else take more memory for its rows than it has bytes.
        if word.len() <= 2 {
            let second = word.get(1).map_or(256, |&index| usize::from(index));
            let seen = &mut self.short_words[second << 8 | usize::from(word[0])];
            let worth = 1 + u8::from(!clue.is_empty());
            if *seen >= worth {
                *repeats += 1;
                return packed.truncate(start);
            }
            *seen = worth;
        }
        counts[word.len()][usize::from(word[0])] += 1;
        let length = word.len() as u8;
        self.words.packed[start] = (length - 1) | self.note(clue, category);
    }

    /// Writes a word's note, and gives the mark for it.
    fn note(&mut self, clue: &str, category: Option<usize>) -> u8 {
        if clue.is_empty() && category.is_none() {
            return 0;
        }
        let Words { notes, packed, has_clues, .. } = &mut self.words;
        if !clue.is_empty() && !std::mem::replace(has_clues, true) {
            notes.reserve_exact(packed.capacity());
        }
        let start = notes.len();
        match clue.len() > MAX_CLUE && clue.chars().count() > MAX_CLUE {
            true => notes.extend(clue.chars().take(MAX_CLUE - 1).chain(['…'])),
            false => notes.push_str(clue),
        }
        if let Some(index) = category {
            notes.push('\t');
            notes.extend(char::from_u32(FIRST_CATEGORY + index as u32));
        }
        notes.push('\n');
        if notes[self.last_note..start] == notes[start..] {
            notes.truncate(start);
            return SAME_NOTE;
        }
        self.last_note = start;
        NEW_NOTE
    }

    /// The index of a category, new or not.
    fn category(&mut self, name: &str) -> Option<usize> {
        if name.is_empty() {
            return None;
        }
        if name != self.last_category.0 {
            let short = excerpt(name);
            let key = match short.is_ascii() {
                true => short.to_ascii_lowercase(),
                false => self.unicode.lower(&short),
            };
            let keys = &mut self.category_keys;
            let mut index = keys.iter().position(|known| *known == key);
            let has_room = keys.len() < MAX_CATEGORIES || self.picked.as_ref() == Some(&key);
            if index.is_none() && has_room {
                index = Some(keys.len());
                keys.push(key);
                self.words.categories.push(Category { name: short, count: 0 });
            }
            self.last_category = (name.to_owned(), index);
        }
        self.last_category.1
    }

    /// The words, once everything is flushed. Refuses a list that has none.
    pub(super) fn finish(mut self, report: &mut Report) -> Result<Words, Error> {
        report.skipped = self.skipped;
        if !self.words.packed.is_empty() {
            self.words.notes.shrink_to_fit();
            self.words.packed.shrink_to_fit();
            return Ok(self.words);
        }
        if let Some(group) = report.skipped.iter().rev().max_by_key(|group| group.count) {
            let example = &group.examples[0];
            return Err(NO_USABLE_WORDS.with(&[
                ("reason", &group.reason),
                ("reasonKey", &["error.skipped.", group.detail].concat()),
                ("count", &group.count),
                ("example", &example.text),
                ("line", &example.line),
            ]));
        }
        let (Some(_), Some(name)) = (self.picked, &self.options.category) else {
            return Err(EMPTY.error());
        };
        let names: Vec<_> = self.words.categories.iter().take(20).map(|c| &c.name[..]).collect();
        let problem = if names.is_empty() { NO_CATEGORIES } else { NO_SUCH_CATEGORY };
        Err(problem.with(&[("name", &excerpt(name)), ("choices", &names.join(", "))]))
    }
}

impl Sink for Collector {
    fn push(&mut self, entry: Entry<'_>) {
        let Entry { line, word, clue, category } = entry;
        if word.is_empty() && clue.is_empty() {
            return;
        }
        if self.lines.is_empty() && is_settled(word) && is_settled(clue) && is_settled(category) {
            return self.take(entry);
        }
        push_word(&mut self.batch, word);
        self.batch.extend(["\t", clue, "\t", category, "\t"]);
        self.lines.push(line);
    }

    fn flush(&mut self) -> Result<(), Error> {
        if !self.lines.is_empty() {
            let batch = self.unicode.compose(&self.batch);
            let mut texts = batch.split('\t');
            for line in std::mem::take(&mut self.lines) {
                let [word, clue, category] = [(); 3].map(|()| texts.next().unwrap_or(""));
                self.take(Entry { line, word, clue, category });
            }
            self.batch.clear();
        }
        self.failure.take().map_or(Ok(()), Err)
    }
}
