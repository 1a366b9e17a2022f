//! What a character counts as in a word, whether it stands in a file or is typed.

use super::pool::{MAX_LENGTH, MAX_PHRASE};
use super::report::Cause;
use super::unicode::Host;

/// Whether a character ends a line.
pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Whether a character shows as nothing and means nothing, in a word or in a clue.
fn is_invisible(character: char) -> bool {
    matches!(character, '\0' | '\u{1a}' | '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'
        | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}'
        | '\u{3164}' | '\u{feff}')
}

/// Whether a word is the same word without this character: joiners, variation selectors, and the
/// optional vowel points of Hebrew and Arabic.
pub(super) fn is_optional(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}'
        | '\u{5c4}' | '\u{5c5}' | '\u{5c7}' | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}'
        | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Appends one character of running text. Spaces of all kinds become single and never lead, what is
/// invisible is dropped, and control codes become U+FFFD.
pub fn push_clean(text: &mut String, character: char) {
    if character.is_whitespace() {
        if !matches!(text.as_bytes().last(), None | Some(b' ')) {
            text.push(' ');
        }
    } else if !is_invisible(character) {
        text.push(if character.is_control() { char::REPLACEMENT_CHARACTER } else { character });
    }
}

/// Appends a word or phrase, clean and without what is optional.
pub fn push_word(text: &mut String, word: &str) {
    word.chars().filter(|&c| !is_optional(c)).for_each(|c| push_clean(text, c));
}

/// Text on one line, clean and trimmed.
pub fn clean(text: &str) -> String {
    let mut line = String::new();
    text.chars().for_each(|character| push_clean(&mut line, character));
    line.truncate(line.trim_end_matches(' ').len());
    line
}

/// The start of `text`, up to `bytes` long.
pub fn head(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// Whether a character may be a letter. A guess is enough for telling layouts apart.
pub fn is_letterlike(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, 'À'..'\u{2000}' | '\u{2c00}'..'\u{e000}')
}

/// Whether a character is a small picture, or something much like one.
pub fn is_emoji(character: char) -> bool {
    matches!(character, '\u{231a}'..'\u{2400}' | '\u{25a0}'..'\u{2c00}' | '\u{1f000}'..)
}

/// One place of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spelt {
    /// As the text has it.
    pub written: char,
    /// In lower case, and with one form for all hyphens and one for all apostrophes. `I` and `İ`
    /// stay, for the language to decide.
    pub lower: char,
    /// Whether it is a digit, or a sign other than a space, a hyphen or `*`.
    pub is_sign: bool,
}

impl Spelt {
    pub fn is_letter(self) -> bool {
        !self.is_sign && self.lower > '-'
    }
}

/// A character of a list's words, and how often they have it. Several may share a key.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub spelt: Spelt,
    pub uses: u32,
}

/// Turns composed text into letters, and remembers what the host said of each character.
pub struct Speller {
    unicode: Host,
    punctuation: bool,
    /// Characters and their lower case, or `'\0'` for no letter, by the low bits of the character.
    known: Vec<(char, char)>,
}

impl Speller {
    /// `room` is the number of characters to remember: a power of two.
    pub fn new(unicode: Host, punctuation: bool, room: usize) -> Self {
        Self { unicode, punctuation, known: vec![('\0', '\0'); room] }
    }

    /// The most places that a word can have.
    pub fn longest(&self) -> usize {
        if self.punctuation { MAX_PHRASE } else { MAX_LENGTH }
    }

    /// As [`Speller::spell`], for an entry that has to be a word.
    pub fn spell_word(&mut self, text: &str, places: &mut Vec<Spelt>) -> Result<(), Cause> {
        self.spell(text, places).map_err(|(_, cause)| cause)?;
        let (Some(first), Some(last)) = (places.first(), places.last()) else {
            return Err(Cause::NoWord);
        };
        if places.iter().any(|place| place.lower == '*') {
            Err(Cause::Markup)
        } else if !self.punctuation && (first.lower == '-' || last.lower == '-') {
            Err(Cause::Sign)
        } else if !places.iter().any(|place| place.is_letter()) {
            Err(Cause::NoLetter)
        } else if places.len() > self.longest() {
            Err(if self.punctuation { Cause::LongPhrase } else { Cause::LongWord })
        } else {
            Ok(())
        }
    }

    /// Fills `places` with letters, single inner spaces, hyphens, `*` and any signs that are
    /// allowed, or stops at the first character that is none of them.
    pub fn spell(&mut self, text: &str, places: &mut Vec<Spelt>) -> Result<(), (char, Cause)> {
        places.clear();
        for mut written in text.chars() {
            if matches!(written, 'Ａ'..='Ｚ' | 'ａ'..='ｚ') {
                written = char::from((written as u8) + 0x20);
            }
            let (last, mut is_sign) = (places.last().map_or(' ', |place| place.lower), false);
            let lower = match written {
                'a'..='z' | 'I' | 'İ' | '-' | '*' => written,
                'A'..='Z' => written.to_ascii_lowercase(),
                ' ' if last == ' ' => continue,
                ' ' => ' ',
                'ς' => 'σ',
                '\u{5be}' | '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
                // Ligatures come with text that was copied from a PDF file.
                'ﬀ'..='ﬄ' => {
                    let ligature = ["ff", "fi", "fl", "ffi", "ffl"][written as usize - 0xFB00];
                    places.extend(ligature.chars().map(|c| Spelt {
                        written: c,
                        lower: c,
                        is_sign,
                    }));
                    continue;
                }
                // Stress marks in a learner's Russian, and what careless lower-casing makes of İ.
                '\u{300}' | '\u{301}' if matches!(last, 'а'..='ӿ') => continue,
                '\u{307}' if last == 'i' => continue,
                _ if is_optional(written) => continue,
                _ => match self.letter(written) {
                    Ok(letter) => letter,
                    Err(cause @ (Cause::Apostrophe | Cause::Digit | Cause::Sign))
                        if self.punctuation =>
                    {
                        is_sign = true;
                        if cause == Cause::Apostrophe || written == '`' { '\'' } else { written }
                    }
                    Err(cause) => return Err((written, cause)),
                },
            };
            places.push(Spelt { written, lower, is_sign });
        }
        places.pop_if(|last| last.lower == ' ');
        Ok(())
    }

    fn letter(&mut self, character: char) -> Result<char, Cause> {
        match character {
            '0'..='9' | '٠'..='٩' => return Err(Cause::Digit),
            '\u{300}'..='\u{36f}' => return Err(Cause::LooseAccent),
            char::REPLACEMENT_CHARACTER => return Err(Cause::Unreadable),
            '\'' | '’' | '‘' | 'ʼ' | '´' | '′' | '׳' => return Err(Cause::Apostrophe),
            '<' | '>' | '[' | ']' | '{' | '}' | '\\' | '|' | '_' => return Err(Cause::Markup),
            _ if character.is_ascii() => return Err(Cause::Sign),
            _ => {}
        }
        let slot = character as usize & (self.known.len() - 1);
        if self.known[slot].0 != character {
            let mut lower = None;
            if self.unicode.is_letter(character) {
                lower = self.unicode.lower(character.encode_utf8(&mut [0; 4])).chars().next();
            }
            self.known[slot] = (character, lower.unwrap_or('\0'));
        }
        match self.known[slot].1 {
            '\0' if is_emoji(character) => Err(Cause::Markup),
            '\0' => Err(Cause::Sign),
            lower => Ok(lower),
        }
    }
}
