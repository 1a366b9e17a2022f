//! The entries of a file as an editor shows them: all of them, in the file's order.

use crate::Error;
use crate::words::list::LanguageTag;
use crate::words::list::entry::{Entry, Sink};
use crate::words::list::letters::{Speller, clean, push_word};
use crate::words::list::unicode::Host;
use crate::words::list::written::Writer;

/// An entry of a file, whether or not it is a word.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Row {
    /// Counted from 1.
    pub line: u32,
    /// The word as the file has it.
    pub spelling: String,
    /// Its clue.
    pub clue: Option<String>,
    /// The name of its category.
    pub category: Option<String>,
    /// The code of the cause for which a list leaves it out.
    pub skipped: Option<&'static str>,
}

impl Row {
    /// A file that reads back as these spellings, clues and categories, in this order.
    pub fn write(rows: &[Self], language: Option<&LanguageTag>) -> String {
        let mut writer = Writer::default();
        for row in rows {
            let texts = [Some(&row.spelling), row.clue.as_ref(), row.category.as_ref()];
            let [word, clue, category] = &texts.map(|text| clean(text.map_or("", |text| text)));
            writer.push(Entry { line: row.line, word, clue, category });
        }
        writer.finish(language.map(LanguageTag::as_str))
    }
}

/// Keeps entries as rows.
pub struct Listing {
    pub rows: Vec<Row>,
    speller: Speller,
    unicode: Host,
}

impl Listing {
    pub fn new(punctuation: bool, unicode: Host) -> Self {
        Self { rows: Vec::new(), speller: Speller::new(unicode, punctuation, 2048), unicode }
    }
}

impl Sink for Listing {
    fn push(&mut self, entry: Entry<'_>) {
        if entry.is_blank() {
            return;
        }
        let mut letters = String::new();
        push_word(&mut letters, entry.word);
        if !letters.is_ascii() {
            letters = self.unicode.compose(&letters);
        }
        let cause = self.speller.spell_word(&letters, &mut Vec::new()).err();
        let filled = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        self.rows.push(Row {
            line: entry.line,
            spelling: entry.word.to_owned(),
            clue: filled(entry.clue),
            category: filled(entry.category),
            skipped: cause.map(|cause| cause.explain().0),
        });
    }

    fn flush(&mut self) -> Result<(), Error> {
        Ok(())
    }
}
