//! What a character counts as in a word, whether it stands in a file or is typed.

use super::report::Cause;
use super::text::{among, characters, lone, push};
use super::unicode::Host;

/// Whether a character ends a line.
pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether a character shows as nothing and means nothing, in a word or in a clue.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\0' | '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'
        | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
        | '\u{3164}' | '\u{feff}')
}

/// Whether a word is the same word without this character: joiners, variation selectors, and the
/// optional vowel points of Hebrew and Arabic.
#[inline(never)]
fn is_optional(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}'
        | '\u{5c4}' | '\u{5c5}' | '\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}'
        | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Appends one character of running text. Spaces of all kinds become single and never lead, what is
/// invisible is dropped, and control codes become U+FFFD.
pub(super) fn push_clean(text: &mut String, character: char) {
    if character.is_whitespace() {
        if !matches!(text.as_bytes().last(), None | Some(b' ')) {
            push(text, ' ');
        }
    } else if !is_invisible(character) {
        push(text, if character.is_control() { char::REPLACEMENT_CHARACTER } else { character });
    }
}

/// Appends a word or phrase, clean and without what is optional.
#[inline(never)]
pub(super) fn push_word(text: &mut String, word: &str) {
    characters(word).filter(|&c| !is_optional(c)).for_each(|c| push_clean(text, c));
}

/// Turns composed text into letters, and remembers what the host said of each character.
pub(super) struct Speller {
    unicode: Host,
    /// Characters and their lower case, or `'\0'` for no letter, by the low bits of the character.
    known: Vec<(char, char)>,
}

impl Speller {
    /// `room` is the number of characters to remember: a power of two.
    pub fn new(unicode: Host, room: usize) -> Self {
        Self { unicode, known: vec![('\0', '\0'); room] }
    }

    /// Fills `letters` with lower-case letters, single inner spaces, hyphens and `*`, or stops at
    /// the first character that is none of them. `I` and `İ` stay, for the language to decide.
    pub fn spell(&mut self, text: &str, letters: &mut Vec<char>) -> Result<(), (char, Cause)> {
        letters.clear();
        for character in text.chars() {
            let last = letters.last().copied().unwrap_or(' ');
            let letter = match character {
                'a'..='z' | 'I' | 'İ' | '-' | '*' => character,
                'A'..='Z' => character.to_ascii_lowercase(),
                ' ' if last == ' ' => continue,
                ' ' => ' ',
                'ς' => 'σ',
                'Ａ'..='Ｚ' | 'ａ'..='ｚ' => char::from(0x60 | character as u8 & 0x1F),
                '\u{5be}' | '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
                // Ligatures come with text that was copied from a PDF file.
                'ﬀ'..='ﬄ' => {
                    let ligature = ["ff", "fi", "fl", "ffi", "ffl"][character as usize - 0xFB00];
                    ligature.bytes().for_each(|letter| letters.push(letter.into()));
                    continue;
                }
                // Stress marks in a learner's Russian, and what careless lower-casing makes of İ.
                '\u{300}' | '\u{301}' if matches!(last, 'а'..='ӿ') => continue,
                '\u{307}' if last == 'i' => continue,
                _ if is_optional(character) => continue,
                _ => self.letter(character).map_err(|cause| (character, cause))?,
            };
            letters.push(letter);
        }
        letters.pop_if(|last| *last == ' ');
        Ok(())
    }

    fn letter(&mut self, character: char) -> Result<char, Cause> {
        match character {
            '0'..='9' | '٠'..='٩' => return Err(Cause::Digit),
            '\u{300}'..='\u{36f}' => return Err(Cause::LooseAccent),
            char::REPLACEMENT_CHARACTER => return Err(Cause::Unreadable),
            _ if character.is_ascii() && character != '\'' => return Err(Cause::Sign),
            _ => {}
        }
        let slot = character as usize & (self.known.len() - 1);
        if self.known[slot].0 != character {
            if among(character, "'’‘ʼ´′׳") {
                return Err(Cause::Apostrophe);
            }
            let mut lower = None;
            if self.unicode.is_letter(character) {
                lower = characters(&self.unicode.lower(&lone(character))).next();
            }
            self.known[slot] = (character, lower.unwrap_or('\0'));
        }
        Some(self.known[slot].1).filter(|&lower| lower != '\0').ok_or(Cause::Sign)
    }
}
