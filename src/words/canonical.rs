//! A list written out as a clean file, which reads back as the same list.

use super::text::{among, characters, push, push_str, split, trim_end, trim_start};
use super::{LanguageTag, WordList};

/// Starts a first line that names the file's language.
const LANGUAGE_LINE: &str = "# language:";
/// Above anything but single words, it leaves the reader nothing to guess.
const HEADER: &str = "word\tclue\n";

/// The language that the first line of a file names.
pub(super) fn stated_language(text: &str) -> Option<LanguageTag> {
    let rest = text.strip_prefix('\u{feff}').unwrap_or(text).strip_prefix(LANGUAGE_LINE)?;
    let end = rest.bytes().take(40).take_while(|byte| matches!(byte, b' '..=b'z')).count();
    trim_start(trim_end(split(rest, end).0, " ,;"), " ").parse().ok()
}

impl WordList {
    /// The list as a file of one word to a line, with any clue after a tab. Read with the same
    /// `plain_letters` and `language` and no `reading`, it gives the same hash and the same text.
    pub fn text(&self) -> String {
        let (mut body, mut plain_lines, mut ascii) = (String::new(), true, true);
        for (word, clue) in self.entries() {
            plain_lines &= clue.is_none() && !among(' ', &word);
            ascii &= word.is_ascii();
            push_str(&mut body, &word);
            if let Some(clue) = clue {
                push(&mut body, '\t');
                push_clue(&mut body, clue);
            }
            push(&mut body, '\n');
        }
        let mut top = String::new();
        // Without their capitals and duplicates, the words might suggest another language.
        if !self.language_given && (!ascii || self.alphabet.language().is_some()) {
            let tag = self.alphabet.language().unwrap_or(LanguageTag::UNDETERMINED);
            for part in [LANGUAGE_LINE, " ", tag, "\n"] {
                push_str(&mut top, part);
            }
        }
        push_str(&mut top, if plain_lines { "" } else { HEADER });
        push_str(&mut top, &body);
        top
    }
}

/// Writes a clue, in quotes if it would otherwise lose its own.
fn push_clue(out: &mut String, clue: &str) {
    if !clue.starts_with('"') {
        return push_str(out, clue);
    }
    push(out, '"');
    for character in characters(clue) {
        push(out, character);
        if character == '"' {
            push(out, '"');
        }
    }
    push(out, '"');
}
