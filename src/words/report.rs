//! How a file was read, and what was left out.

use super::text::{characters, push, push_str};
use serde::Serialize;

/// The examples kept for each cause.
const EXAMPLES: usize = 5;
/// The characters kept of an example, a title or a header.
const EXCERPT: usize = 60;

/// How a file was read, and what was left out. Excerpts are users' text: show them as text.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// `UTF-8`, `UTF-16LE`, `UTF-16BE`, or a code page such as `Windows-1252`.
    pub encoding: &'static str,
    /// `list`, `table` or `json`.
    pub format: &'static str,
    /// The reading that was taken.
    pub reading: Choice,
    /// The other readings that make sense for this file.
    pub other_readings: Vec<Choice>,
    /// The title that was passed over.
    pub title: Option<String>,
    /// The header row that was passed over.
    pub header: Option<String>,
    /// The entries that repeat an earlier word.
    pub duplicates: u32,
    /// The entries that are not words, by cause, in the order in which the causes first came up.
    pub skipped: Vec<Skipped>,
}

impl Report {
    /// The number of entries that were skipped, duplicates aside.
    pub fn skipped_count(&self) -> u32 {
        self.skipped.iter().map(|skipped| skipped.count).sum()
    }
}

/// A reading of a file.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Choice {
    /// What selects it. It parses as a [`Reading`](super::Reading).
    pub id: &'static str,
    /// What it does, in a sentence or two.
    pub description: String,
}

/// The entries that were skipped for one cause.
#[derive(Clone, Debug, Serialize)]
pub struct Skipped {
    /// Never changes between releases.
    pub code: &'static str,
    /// The cause, as a sentence.
    pub reason: &'static str,
    /// How many entries there were.
    pub count: u32,
    /// The first few.
    pub examples: Vec<Example>,
}

/// An entry that was skipped.
#[derive(Clone, Debug, Serialize)]
pub struct Example {
    /// Counted from 1.
    pub line: u32,
    /// The start of the entry.
    pub text: String,
}

/// Why an entry is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Apostrophe,
    Digit,
    Sign,
    LooseAccent,
    TooLong,
    Unreadable,
    NoWord,
}

impl Cause {
    fn explain(self) -> (&'static str, &'static str) {
        match self {
            Self::Apostrophe => ("apostrophe", "An apostrophe cannot be guessed."),
            Self::Digit => ("digit", "A digit cannot be guessed."),
            Self::Sign => {
                ("sign", "Only letters, with spaces or hyphens between them, can be played.")
            }
            Self::LooseAccent => {
                ("loose-accent", "An accent does not make one letter with its base.")
            }
            Self::TooLong => ("too-long", "A word can be at most 32 letters long."),
            Self::Unreadable => ("unreadable", "A character is damaged, or is a control code."),
            Self::NoWord => ("no-word", "The place for the word is empty."),
        }
    }

    /// Counts an entry that was skipped for this cause.
    pub fn note(self, skipped: &mut Vec<Skipped>, line: u32, text: &str) {
        let (code, reason) = self.explain();
        let index = skipped.iter().position(|group| group.code == code).unwrap_or_else(|| {
            skipped.push(Skipped { code, reason, count: 0, examples: Vec::new() });
            skipped.len() - 1
        });
        let group = &mut skipped[index];
        group.count += 1;
        if group.examples.len() < EXAMPLES {
            group.examples.push(Example { line, text: excerpt(text) });
        }
    }
}

/// The start of some text, short enough to quote.
#[inline(never)]
pub(super) fn excerpt(text: &str) -> String {
    let mut excerpt = String::new();
    push_cut(&mut excerpt, text, EXCERPT);
    excerpt
}

/// Appends at most `most` characters of `text`, the last an ellipsis if there are more.
pub(super) fn push_cut(out: &mut String, text: &str, most: usize) {
    if text.len() <= most || characters(text).count() <= most {
        return push_str(out, text);
    }
    characters(text).take(most - 1).for_each(|character| push(out, character));
    push(out, '…');
}
