//! Keeps the entries that are words, packed at a byte for each letter, and counts the others.

use super::alphabet::too_many_letters;
use super::letters::{Speller, push_word};
use super::report::{Cause, Report, Skipped, push_cut};
use super::text::{characters, push_str, take_until};
use super::unicode::Host;
use super::{MAX_LENGTH, MAX_LETTERS};
use crate::Error;

/// The characters kept of a clue.
const MAX_CLUE: usize = 300;
/// Set in a word's length byte if it has a clue.
pub(super) const HAS_CLUE: u8 = 0x80;

/// A letter, space or hyphen as the list spells it. Several may come to share a key.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub character: char,
    pub uses: u32,
}

/// The words of a file in its own order, duplicates included.
pub(super) struct Words {
    /// The ASCII symbols, used or not, then the other symbols as they came up.
    pub symbols: Vec<Symbol>,
    /// For each word its length, then that many indices into `symbols`.
    pub packed: Vec<u8>,
    /// The clues of the words that have one, each ended by a line feed.
    pub clues: String,
    /// The number of words of each length.
    pub counts: [usize; MAX_LENGTH + 1],
}

/// Takes entries one by one, and has them composed a batch at a time.
pub(super) struct Collector {
    words: Words,
    /// The entries that wait, each as the word, a tab, the clue and a line feed; and their lines.
    batch: String,
    lines: Vec<u32>,
    skipped: Vec<Skipped>,
    speller: Speller,
    letters: Vec<char>,
    /// Indices into the symbols, by a character's low byte. A wrong one only costs a search.
    recent: [u8; 256],
    plain_letters: bool,
    unicode: Host,
    /// Whether any entry had a space in it.
    pub saw_phrase: bool,
}

/// The symbols that `Words::symbols` starts with: `a` to `z`, then these.
const ASCII_OTHERS: &str = " -I";
const ASCII_SYMBOLS: usize = 26 + ASCII_OTHERS.len();

impl Collector {
    /// Makes room for all that `text` can hold, so that nothing is copied in one long step.
    pub fn new(text: &str, has_clues: bool, plain_letters: bool, unicode: Host) -> Self {
        let mut symbols = Vec::new();
        for character in ('a'..='z').chain(characters(ASCII_OTHERS)) {
            symbols.push(Symbol { character, uses: 0 });
        }
        let words = Words {
            symbols,
            packed: Vec::with_capacity(text.len() + 1),
            clues: String::with_capacity(if has_clues { text.len() } else { 0 }),
            counts: [0; MAX_LENGTH + 1],
        };
        Self {
            words,
            batch: String::new(),
            lines: Vec::new(),
            skipped: Vec::new(),
            speller: Speller::new(unicode, 2048),
            letters: Vec::new(),
            recent: [0; 256],
            plain_letters,
            unicode,
            saw_phrase: false,
        }
    }

    /// Takes an entry. Both texts are clean, as `push_clean` leaves them, and either may be empty.
    pub fn push(&mut self, line: u32, word: &str, clue: &str) {
        if word.is_empty() && clue.is_empty() {
            return;
        }
        if word.is_ascii() {
            push_str(&mut self.batch, word);
        } else {
            push_word(&mut self.batch, word);
        }
        for part in ["\t", clue, "\n"] {
            push_str(&mut self.batch, part);
        }
        self.lines.push(line);
    }

    /// Works through the entries that wait.
    pub fn flush(&mut self) -> Result<(), Error> {
        let mut batch = std::mem::take(&mut self.batch);
        if !batch.is_ascii() {
            batch = self.unicode.compose(&batch);
        }
        let mut rest = batch.as_str();
        for index in 0..self.lines.len() {
            let (word, clue) = (take_until(&mut rest, b'\t'), take_until(&mut rest, b'\n'));
            match self.spell(word) {
                Ok(()) => self.keep(clue)?,
                Err(cause) => {
                    let shown = if word.is_empty() { clue } else { word };
                    cause.note(&mut self.skipped, self.lines[index], shown);
                }
            }
        }
        self.lines.clear();
        batch.clear();
        self.batch = batch;
        Ok(())
    }

    fn spell(&mut self, word: &str) -> Result<(), Cause> {
        self.saw_phrase = self.saw_phrase || word.bytes().any(|byte| byte == b' ');
        self.speller.spell(word, &mut self.letters).map_err(|(_, cause)| cause)?;
        match self.letters[..] {
            [] => Err(Cause::NoWord),
            ['-', ..] | [.., '-'] => Err(Cause::Sign),
            _ if self.letters.contains(&'*') => Err(Cause::Sign),
            _ if self.letters.len() > MAX_LENGTH => Err(Cause::TooLong),
            _ => Ok(()),
        }
    }

    /// Keeps the word that was last spelt.
    fn keep(&mut self, clue: &str) -> Result<(), Error> {
        let length = self.letters.len();
        self.words.counts[length] += 1;
        self.words.packed.push(length as u8 | if clue.is_empty() { 0 } else { HAS_CLUE });
        for place in 0..length {
            let character = self.letters[place];
            let mut index = self.recent[character as usize & 0xFF];
            if self.words.symbols[usize::from(index)].character != character {
                index = self.find_symbol(character)?;
                self.recent[character as usize & 0xFF] = index;
            }
            self.words.symbols[usize::from(index)].uses += 1;
            self.words.packed.push(index);
        }
        if !clue.is_empty() {
            push_cut(&mut self.words.clues, clue, MAX_CLUE);
            push_str(&mut self.words.clues, "\n");
        }
        Ok(())
    }

    /// The index of a symbol, new or not. Refuses as soon as no alphabet could hold them all.
    fn find_symbol(&mut self, character: char) -> Result<u8, Error> {
        /// `İ` and the five final forms of Hebrew need no key of their own.
        const SHARING_KEYS: usize = 6;
        let symbols = &mut self.words.symbols;
        let index = symbols.iter().position(|s| s.character == character).unwrap_or_else(|| {
            symbols.push(Symbol { character, uses: 0 });
            symbols.len() - 1
        });
        let fits = self.plain_letters || index < ASCII_SYMBOLS + MAX_LETTERS + SHARING_KEYS;
        u8::try_from(index).ok().filter(|_| fits).ok_or_else(too_many_letters)
    }

    /// The words, once everything is flushed. Refuses a list that has none.
    pub fn finish(mut self, report: &mut Report) -> Result<Words, Error> {
        report.skipped = self.skipped;
        if !self.words.packed.is_empty() {
            self.words.clues.shrink_to_fit();
            return Ok(self.words);
        }
        if report.skipped.is_empty() {
            let message = "The list has no words in it. Write one word on each line.";
            return Err(Error::new("empty-list", message));
        }
        let mut message = String::from("The list has no word that can be played.");
        for group in &report.skipped {
            let (example, count) = (&group.examples[0], group.count);
            message += &format!(
                " {} ({count} skipped, such as \"{}\" on line {}.)",
                group.reason, example.text, example.line
            );
        }
        Err(Error::new("no-usable-words", message + " Write one word on each line."))
    }
}
