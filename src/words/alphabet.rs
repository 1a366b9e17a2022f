//! The letters of a list, and the small numbers that stand for them.

use super::collect::Symbol;
use super::language::{Language, LanguageTag, Script};
use super::letters::{Speller, push_word};
use super::text::{among, characters, lone, place_in, push};
use super::unicode::Host;
use crate::Error;

/// One place in a word or on the board: a [`Letter`], [`SPACE`], [`HYPHEN`] or [`HIDDEN`].
pub type Cell = u8;

/// The most letters that an alphabet can have, so that a set of letters fits a `u64`.
pub const MAX_LETTERS: usize = 64;
/// A space, shown from the start.
pub const SPACE: Cell = 64;
/// A hyphen, shown from the start.
pub const HYPHEN: Cell = 65;
/// A letter that the board does not show yet.
pub const HIDDEN: Cell = 66;

/// A letter, by its place in the [`Alphabet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(pub Cell);

impl Letter {
    /// The letter in a cell, if it holds one.
    pub fn in_cell(cell: Cell) -> Option<Self> {
        (usize::from(cell) < MAX_LETTERS).then_some(Self(cell))
    }
}

/// The Hebrew letters with a final form. Each final form has the code point before its letter's.
const HEBREW_WITH_FINALS: &str = "כמנפצ";

/// The letters that can be guessed, in lower case: the basic letters of the list's script, and any
/// others in the list.
#[derive(Clone)]
pub struct Alphabet {
    letters: Vec<char>,
    tag: Option<LanguageTag>,
    language: Language,
    script: Script,
    plain_letters: bool,
    accents: bool,
    unicode: Host,
}

#[inline(never)]
pub(super) fn too_many_letters() -> Error {
    Error::new(
        "too-many-letters",
        "The list needs a keyboard of more than 64 letters. Keep to one alphabet, or let plain \
         letters stand for accented ones.",
    )
}

impl Alphabet {
    /// The alphabet for the words that use `symbols`. Without a `tag`, they suggest the language.
    pub(super) fn new(
        symbols: &[Symbol],
        tag: Option<LanguageTag>,
        plain_letters: bool,
        unicode: Host,
    ) -> Result<Self, Error> {
        let tag = tag.or_else(|| Language::suggested_by(symbols));
        let mut alphabet = Self {
            letters: Vec::new(),
            language: tag.as_ref().map(LanguageTag::language).unwrap_or_default(),
            tag: tag.filter(|tag| tag.as_str() != LanguageTag::UNDETERMINED),
            script: Script::Latin,
            plain_letters,
            accents: false,
            unicode,
        };
        for symbol in symbols.iter().filter(|symbol| symbol.uses > 0 && symbol.character > '-') {
            let letter = alphabet.lower(symbol.character);
            alphabet.accents |= alphabet.plain(letter) != letter;
            alphabet.add(alphabet.key(letter), &u64::from);
        }
        let used = std::mem::take(&mut alphabet.letters);
        alphabet.script = Script::of_most(&used);

        let (model, basic) = (alphabet.clone(), alphabet.script.basic_letters(alphabet.language));
        let rank = |letter| model.rank(letter, basic);

        for letter in characters(basic) {
            if !model.accents || model.key(letter) == letter {
                alphabet.add(letter, &rank);
            }
        }
        for letter in used {
            alphabet.add(letter, &rank);
            if alphabet.letters.len() > MAX_LETTERS {
                return Err(too_many_letters());
            }
        }
        Ok(alphabet)
    }

    /// Adds a letter that is new, keeping the letters in order of `rank`.
    #[inline(never)]
    fn add(&mut self, letter: char, rank: &dyn Fn(char) -> u64) {
        if self.cell(letter).is_none() {
            let own = rank(letter);
            let place = self.letters.iter().rposition(|&other| rank(other) < own);
            self.letters.insert(place.map_or(0, |place| place + 1), letter);
        }
    }

    /// Keyboard order: the basic letters with the language's own among them, then the others by
    /// their plain letter.
    fn rank(&self, letter: char, basic: &str) -> u64 {
        let place = |letter| place_in(letter, basic).map(|at| (at as u64) << 8);
        let mut follows = None;
        let own = || {
            characters(self.language.alphabet).find_map(|own| {
                follows = place(own).or(follows.map(|rank| rank + 1));
                follows.filter(|_| own == letter)
            })
        };
        place(letter).or_else(own).unwrap_or_else(|| {
            let plain =
                if Script::of(letter) == Script::Other { letter } else { self.plain(letter) };
            u64::from(plain) << 32 | u64::from(letter)
        })
    }

    /// Settles the two capitals whose lower case depends on the language.
    #[inline(never)]
    pub(super) fn lower(&self, letter: char) -> char {
        match letter {
            'I' if self.language.has_dotless_i() => 'ı',
            'I' | 'İ' => 'i',
            _ => letter,
        }
    }

    /// The letter on the key for a lower-case letter.
    #[inline(never)]
    pub(super) fn key(&self, letter: char) -> char {
        match characters(HEBREW_WITH_FINALS).find(|&key| key as u32 == letter as u32 + 1) {
            Some(key) => key,
            None if self.plain_letters => self.plain(letter),
            None => letter,
        }
    }

    /// A letter without the accents that its language does not count as part of it.
    fn plain(&self, letter: char) -> char {
        match letter {
            _ if letter.is_ascii() || self.language.keeps_apart(letter) => return letter,
            'đ' => return 'd',
            'ħ' => return 'h',
            'ı' => return 'i',
            'ł' => return 'l',
            'ø' => return 'o',
            _ => {}
        }
        let parts = self.unicode.decompose(&lone(letter));
        let mut parts = characters(&parts);
        let base = parts.next().unwrap_or(letter);
        for accent in parts {
            if !matches!(u32::from(accent), 0x300..0x370 | 0x653..0x656 | 0x3099 | 0x309A) {
                return letter;
            }
            // Vietnamese ấ is its own letter â, with a tone mark.
            let mut pair = lone(base);
            push(&mut pair, accent);
            let composed = characters(&self.unicode.compose(&pair)).next();
            if let Some(own) = composed.filter(|&c| c != base && self.language.keeps_apart(c)) {
                return own;
            }
        }
        if base == letter { base } else { self.plain(base) }
    }

    /// Every letter, in keyboard order.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = Letter> + use<> {
        (0..self.letters.len() as Cell).map(Letter)
    }

    /// The BCP 47 tag of the list's language, where it was given or the letters tell.
    pub fn language(&self) -> Option<&str> {
        self.tag.as_ref().map(LanguageTag::as_str)
    }

    /// Whether the words run from right to left.
    pub fn is_right_to_left(&self) -> bool {
        self.script.is_right_to_left()
    }

    /// Whether the list has accented letters that plain ones could stand for, or do.
    pub fn has_accents(&self) -> bool {
        self.accents
    }

    /// The cell for the letter on a key, a space, a hyphen or `*`.
    #[inline(never)]
    pub(super) fn cell(&self, character: char) -> Option<Cell> {
        match character {
            ' ' => Some(SPACE),
            '-' => Some(HYPHEN),
            '*' => Some(HIDDEN),
            _ => self.letters.iter().position(|&c| c == character).map(|index| index as Cell),
        }
    }

    /// The cells of typed or shown text, or the first character that has none.
    pub(super) fn cells(&self, text: &str) -> Result<Vec<Cell>, char> {
        let mut clean = String::new();
        push_word(&mut clean, text);
        // Keys that stand side by side are not composed: in some scripts two would become one.
        if !characters(&clean).all(|c| c.is_ascii() || self.cell(c).is_some()) {
            clean = self.unicode.compose(&clean);
        }
        let (mut letters, mut cells) = (Vec::new(), Vec::new());
        Speller::new(self.unicode, 1).spell(&clean, &mut letters).map_err(|(bad, _)| bad)?;
        for letter in letters {
            let lower = self.lower(letter);
            cells.push(self.cell(lower).or_else(|| self.cell(self.key(lower))).ok_or(letter)?);
        }
        Ok(cells)
    }

    /// Cells as text, with `*` for each hidden one. A letter that ends a word takes its final form.
    #[inline(never)]
    pub fn show(&self, cells: &[Cell]) -> String {
        let character = |cell| match cell {
            SPACE => ' ',
            HYPHEN => '-',
            _ => self.letters.get(usize::from(cell)).copied().unwrap_or('*'),
        };
        write_word(cells, &character, HEBREW_WITH_FINALS)
    }
}

/// The `character` of each code. At the end of a word σ, and any of the `hebrew` letters, is final.
#[inline(never)]
pub(super) fn write_word(codes: &[u8], character: &dyn Fn(u8) -> char, hebrew: &str) -> String {
    let in_word =
        |place: usize| codes.get(place).is_some_and(|&c| !matches!(character(c), ' ' | '-'));
    let mut word = String::new();
    for (place, &code) in codes.iter().enumerate() {
        let letter = character(code);
        let has_final = !letter.is_ascii() && (letter == 'σ' || among(letter, hebrew));
        let is_final = has_final && in_word(place.wrapping_sub(1)) && !in_word(place + 1);
        push(&mut word, char::from_u32(u32::from(letter) - u32::from(is_final)).unwrap_or(letter));
    }
    word
}
