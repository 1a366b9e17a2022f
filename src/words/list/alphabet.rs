//! The letters and signs of a list, and the cells that stand for them.

use super::cell::{CELLS, Cell, HIDDEN, HYPHEN, Letter, MAX_LETTERS, SPACE};
use super::language::{Language, LanguageTag};
use super::letters::{Speller, Spelt, Symbol, is_optional, push_word};
use super::options::ListOptions;
use super::script::{Script, too_many_letters};
use super::spare;
use super::unicode::Host;
use crate::Error;
use crate::words::problems::TOO_MANY_SIGNS;

/// The Hebrew letters with a final form. Each final form has the code point before its letter's.
pub(super) const HEBREW_WITH_FINALS: &str = "כמנפצ";
const FIRST_SIGN: Cell = HIDDEN + 1;

/// The letters that can be guessed, in lower case, and the signs that show from the start.
#[derive(Clone)]
pub struct Alphabet {
    /// By cell: the basic letters of the script with those of the list, and then the spare keys.
    letters: Vec<char>,
    /// How many of them are not spare. The hash covers these alone.
    needed: usize,
    keyboard: Vec<Letter>,
    /// By cell from `FIRST_SIGN`, in the order of Unicode.
    signs: Vec<char>,
    tag: Option<LanguageTag>,
    language: Language,
    script: Script,
    plain_letters: bool,
    punctuation: bool,
    accents: bool,
    unicode: Host,
}

/// What a character counts as where near spellings are to be alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Likeness {
    /// A plain letter in lower case, or a digit.
    Letter(char),
    /// A vowel point or a stress mark, which belongs to the letter before it.
    Mark,
    /// A space or a sign.
    Gap,
}

/// Adds a character that is new, keeping the characters in order of `rank`.
fn insert(characters: &mut Vec<char>, character: char, rank: &dyn Fn(char) -> u64) {
    if !characters.contains(&character) {
        let own = rank(character);
        let place = characters.iter().rposition(|&other| rank(other) < own);
        characters.insert(place.map_or(0, |place| place + 1), character);
    }
}

impl Alphabet {
    /// The alphabet for the words that use `symbols`. Without a `tag`, they suggest the language. If
    /// the keys are to be `discreet`, they do not depend on whether a word has an accent.
    pub(super) fn new(
        symbols: &[Symbol],
        tag: Option<LanguageTag>,
        options: &ListOptions,
        discreet: bool,
        unicode: Host,
    ) -> Result<Self, Error> {
        let tag = tag.or_else(|| Language::suggested_by(symbols));
        let mut alphabet = Self {
            letters: Vec::new(),
            needed: 0,
            keyboard: Vec::new(),
            signs: Vec::new(),
            language: tag.as_ref().map(LanguageTag::language).unwrap_or_default(),
            tag: tag.filter(|tag| tag.as_str() != LanguageTag::UNDETERMINED),
            script: Script::Latin,
            plain_letters: options.plain_letters,
            punctuation: options.punctuation,
            accents: false,
            unicode,
        };
        let (mut used, mut uses) = (Vec::new(), 0);
        for symbol in symbols.iter().filter(|symbol| symbol.uses > 0) {
            if symbol.spelt.is_sign {
                insert(&mut alphabet.signs, symbol.spelt.lower, &u64::from);
            } else if symbol.spelt.is_letter() {
                let letter = alphabet.lower(symbol.spelt.lower);
                alphabet.accents |= alphabet.plain(letter) != letter;
                insert(&mut used, alphabet.key(letter), &u64::from);
                uses += symbol.uses as usize;
            }
        }
        if usize::from(FIRST_SIGN) + alphabet.signs.len() > CELLS {
            return Err(TOO_MANY_SIGNS.error());
        }
        alphabet.script = Script::of_most(&used);
        alphabet.letters = alphabet.needed_letters(&used, alphabet.accents || discreet)?;
        alphabet.needed = alphabet.letters.len();
        alphabet.fill_keyboard(&used, uses);
        Ok(alphabet)
    }

    /// With `folds`, a basic letter that a plain one stands for (Russian ё) has no key.
    fn needed_letters(&self, used: &[char], folds: bool) -> Result<Vec<char>, Error> {
        let basic = self.language.basic_letters(self.script).chars();
        let basic = basic.filter(|&letter| !folds || self.key(letter) == letter);
        let mut letters = Vec::new();
        for letter in basic.chain(used.iter().copied()) {
            insert(&mut letters, letter, &|letter| self.rank(letter, self.language));
            if letters.len() > MAX_LETTERS {
                return Err(too_many_letters(used));
            }
        }
        Ok(letters)
    }

    /// Adds spare keys, so that the keyboard does not give the words away, and orders all keys.
    fn fill_keyboard(&mut self, used: &[char], uses: usize) {
        let known = self.tag.as_ref().and_then(LanguageTag::keyboard);
        let known = known.filter(|language| language.script() == self.script);
        let language = known.unwrap_or(self.language);
        let basic = language.basic_letters(self.script);
        for letter in spare::letters(used, uses, basic, known, self.unicode) {
            let is_new = !self.letters.contains(&letter) && self.letters.len() < MAX_LETTERS;
            // Where plain letters will do, œ is played as its two letters unless a word has it.
            let is_plain = !(self.plain_letters && letter == 'œ');
            if is_new && is_plain && self.key(self.lower(letter)) == letter {
                self.letters.push(letter);
            }
        }
        if self.plain_letters && self.script == Script::Latin {
            let company = spare::company(&self.letters, used, uses, language);
            self.letters.extend(company.into_iter().take(MAX_LETTERS - self.letters.len()));
        }
        let mut ordered = Vec::new();
        for &letter in &self.letters {
            insert(&mut ordered, letter, &|letter| self.rank(letter, language));
        }
        self.keyboard =
            ordered.iter().filter_map(|&letter| self.cell(letter)).map(Letter).collect();
    }

    /// Keyboard order: the basic letters with the language's own among them, then the others by
    /// their plain letter.
    fn rank(&self, letter: char, language: Language) -> u64 {
        let basic = language.basic_letters(self.script);
        let place = |letter| basic.find(letter).map(|at| (at as u64) << 8);
        let mut follows = None;
        let own = || {
            language.alphabet.chars().find_map(|own| {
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
    pub(super) fn lower(&self, letter: char) -> char {
        match letter {
            'I' if self.language.has_dotless_i() => 'ı',
            'I' | 'İ' => 'i',
            _ => letter,
        }
    }

    /// The letter on the key for a lower-case letter.
    fn key(&self, letter: char) -> char {
        match HEBREW_WITH_FINALS.chars().find(|&key| key as u32 == letter as u32 + 1) {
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
        let parts = self.unicode.decompose(&letter.to_string());
        let mut parts = parts.chars();
        let base = parts.next().unwrap_or(letter);
        for accent in parts {
            if !matches!(u32::from(accent), 0x300..0x370 | 0x653..0x656 | 0x3099 | 0x309A) {
                return letter;
            }
            // Vietnamese ấ is its own letter â, with a tone mark.
            let pair = String::from_iter([base, accent]);
            let composed = self.unicode.compose(&pair).chars().next();
            if let Some(own) = composed.filter(|&c| c != base && self.language.keeps_apart(c)) {
                return own;
            }
        }
        if base == letter { base } else { self.plain(base) }
    }

    pub(crate) fn likeness(&self, character: char) -> Likeness {
        if is_optional(character) || ('\u{300}'..'\u{370}').contains(&character) {
            return Likeness::Mark;
        } else if !character.is_ascii_digit() && !self.unicode.is_letter(character) {
            return Likeness::Gap;
        }
        let lower = match character {
            'I' | 'İ' => self.lower(character),
            'ς' => 'σ',
            _ => self.unicode.lower(&character.to_string()).chars().next().unwrap_or(character),
        };
        Likeness::Letter(self.plain(self.key(lower)))
    }

    /// The likeness of each cell.
    pub(crate) fn likenesses(&self) -> Vec<Likeness> {
        (0..CELLS).map(|cell| self.likeness(self.character(cell as Cell))).collect()
    }

    /// Every letter, in keyboard order. Spare keys, which no word has, are among them.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = Letter> + use<> {
        self.keyboard.clone().into_iter()
    }

    /// The keys that are not spare and the signs, as the list's hash takes them.
    pub(super) fn signature(&self) -> String {
        let mut text = self.show(&Vec::from_iter(0..self.needed as Cell));
        text.extend(&self.signs);
        text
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

    /// The cell for the letter on a key, a sign, a space, a hyphen or `*`.
    fn cell(&self, character: char) -> Option<Cell> {
        let place = |all: &[char]| all.iter().position(|&c| c == character).map(|at| at as Cell);
        match character {
            ' ' => Some(SPACE),
            '-' => Some(HYPHEN),
            '*' => Some(HIDDEN),
            _ => place(&self.letters).or_else(|| Some(FIRST_SIGN + place(&self.signs)?)),
        }
    }

    /// The cell for one place of a word of the list.
    pub(super) fn cell_of(&self, spelt: Spelt) -> Option<Cell> {
        self.cell(if spelt.is_sign { spelt.lower } else { self.key(self.lower(spelt.lower)) })
    }

    /// The character of a cell, never in a final form.
    pub(super) fn character(&self, cell: Cell) -> char {
        let found = match cell {
            SPACE => return ' ',
            HYPHEN => return '-',
            FIRST_SIGN.. => self.signs.get(usize::from(cell - FIRST_SIGN)),
            _ => self.letters.get(usize::from(cell)),
        };
        found.copied().unwrap_or('*')
    }

    fn spell(&self, text: &str) -> Result<Vec<Spelt>, char> {
        let mut clean = String::new();
        push_word(&mut clean, text);
        // Keys that stand side by side are not composed: in some scripts two would become one.
        if !clean.chars().all(|c| c.is_ascii() || self.cell(c).is_some()) {
            clean = self.unicode.compose(&clean);
        }
        let mut places = Vec::new();
        let mut speller = Speller::new(self.unicode, self.punctuation, 1);
        speller.spell(&clean, &mut places).map_err(|(bad, _)| bad)?;
        Ok(places)
    }

    fn typed_cell(&self, spelt: Spelt) -> Result<Cell, char> {
        self.cell(self.lower(spelt.lower)).or_else(|| self.cell_of(spelt)).ok_or(spelt.lower)
    }

    /// The cells of typed or shown text, or the first character that has none.
    pub(super) fn cells(&self, text: &str) -> Result<Vec<Cell>, char> {
        self.spell(text)?.into_iter().map(|spelt| self.typed_cell(spelt)).collect()
    }

    /// The cells of a guess at `board`. With `punctuation`, a whole word needs only its letters:
    /// the board supplies the rest, unless the guess has other digits.
    pub(crate) fn guessed_cells(&self, text: &str, board: &[Cell]) -> Result<Vec<Cell>, char> {
        let strict = self.cells(text);
        if !self.punctuation || text.contains('*') {
            return strict;
        }
        let (mut letters, mut digits) = (Vec::new(), Vec::new());
        for spelt in self.spell(text)? {
            if spelt.is_letter() {
                letters.push(self.typed_cell(spelt)?);
            } else if spelt.lower.is_ascii_digit() {
                digits.push(spelt.lower);
            }
        }
        if letters.len() < 2 {
            return strict;
        }
        let shown = board.iter().map(|&cell| self.character(cell)).filter(char::is_ascii_digit);
        let fits = board.iter().filter(|&&cell| holds_letter(cell)).count() == letters.len()
            && (digits.is_empty() || shown.eq(digits));
        if !fits {
            return strict.or(Ok(letters));
        }
        let mut letters = letters.into_iter();
        let fill = |&cell: &Cell| if holds_letter(cell) { letters.next() } else { Some(cell) };
        Ok(board.iter().filter_map(fill).collect())
    }

    /// Cells as text, with `*` for each hidden one. A letter that ends a word takes its final form.
    pub fn show(&self, cells: &[Cell]) -> String {
        let character = |place| self.shape(self.character(cells[place]), cells, place, true);
        (0..cells.len()).map(character).collect()
    }

    /// The form of a letter at a place of a word: σ, and a `hebrew` letter, is final at its end.
    pub(super) fn shape(&self, letter: char, cells: &[Cell], place: usize, hebrew: bool) -> char {
        let has_final = letter == 'σ' || (hebrew && HEBREW_WITH_FINALS.contains(letter));
        let in_word = |place: usize| {
            cells.get(place).is_some_and(|&c| holds_letter(c) || self.character(c) == '\'')
        };
        let is_final = has_final && in_word(place.wrapping_sub(1)) && !in_word(place + 1);
        char::from_u32(u32::from(letter) - u32::from(is_final)).unwrap_or(letter)
    }
}

/// Whether a place of a board has a letter, shown or not.
fn holds_letter(cell: Cell) -> bool {
    cell == HIDDEN || Letter::in_cell(cell).is_some()
}
