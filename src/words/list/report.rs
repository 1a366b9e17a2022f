//! How a file was read, and what was left out.

use crate::error::{Error, Problem, excerpt};
use crate::words::problems::*;
use serde::ser::{Serialize, SerializeStruct, Serializer};

/// The examples kept for each cause.
const EXAMPLES: usize = 5;

/// How a file was read, and what was left out. Excerpts are users' text: show them as text.
#[derive(Clone, Debug, Default, serde::Serialize)]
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
    /// What the columns were taken to hold, if the file was read as a table.
    pub columns: Option<TableShape>,
    /// Signs that the file was not read as it was meant.
    pub warnings: Vec<Warning>,
}

impl Report {
    /// The number of entries that were skipped, duplicates aside.
    pub fn skipped_count(&self) -> u32 {
        self.skipped.iter().map(|skipped| skipped.count).sum()
    }
}

/// A reading of a file.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Choice {
    /// What selects it. It parses as a [`Reading`](crate::words::Reading).
    pub id: &'static str,
    /// What it does, in a sentence or two.
    pub description: String,
    /// The detail of the `reading` problem that gives its first sentence.
    pub detail: &'static str,
    /// What that sentence quotes.
    pub params: Params,
}

/// What a sentence quotes, by name. It is serialised as an object.
#[derive(Clone, Debug, Default)]
pub struct Params(pub Vec<(&'static str, String)>);

impl Serialize for Params {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Params", self.0.len())?;
        self.0.iter().try_for_each(|(name, value)| fields.serialize_field(name, value))?;
        fields.end()
    }
}

/// Something that looks wrong, though the list can be played. Its fields are those of an [`Error`].
#[derive(Clone, Debug, serde::Serialize)]
pub struct Warning {
    /// Always `warning`.
    pub code: &'static str,
    /// Which warning it is.
    pub detail: &'static str,
    /// What the sentence quotes.
    pub params: Params,
    /// The warning in English.
    pub message: String,
}

impl From<Error> for Warning {
    fn from(Error { code, detail, params, message }: Error) -> Self {
        Self { code, detail, params: Params(params), message }
    }
}

/// Which columns hold what, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Columns {
    /// The words.
    pub word: u32,
    /// Their clues.
    pub clue: Option<u32>,
    /// The names of their categories.
    pub category: Option<u32>,
}

/// The columns of a file.
#[derive(Clone, Debug, serde::Serialize)]
pub struct TableShape {
    /// As in [`Columns`].
    pub word: u32,
    /// As in [`Columns`].
    pub clue: Option<u32>,
    /// As in [`Columns`].
    pub category: Option<u32>,
    /// The header of each column, or else its first text.
    pub samples: Vec<String>,
}

/// The entries that were skipped for one cause.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Skipped {
    /// Never changes between releases.
    pub code: &'static str,
    /// The cause, as a sentence.
    pub reason: &'static str,
    /// The detail of the `skipped` problem that gives that sentence.
    pub detail: &'static str,
    /// How many entries there were.
    pub count: u32,
    /// The first few.
    pub examples: Vec<Example>,
}

impl Skipped {
    /// Counts something that the importer leaves out. The problem's detail serves as its code.
    pub(in crate::words) fn note(all: &mut Vec<Self>, problem: &Problem, line: u32, text: &str) {
        Self::count(all, problem.detail, problem, line, text);
    }

    /// Adds one to the group with this code, which is new if `all` has none.
    fn count<'a>(
        all: &'a mut Vec<Self>,
        code: &'static str,
        &Problem { detail, template: reason, .. }: &Problem,
        line: u32,
        text: &str,
    ) -> &'a mut Self {
        let index = all.iter().position(|group| group.code == code).unwrap_or_else(|| {
            all.push(Self { code, reason, detail, count: 0, examples: Vec::new() });
            all.len() - 1
        });
        let group = &mut all[index];
        group.count += 1;
        if group.examples.len() < EXAMPLES {
            group.examples.push(Example { line, text: excerpt(text) });
        }
        group
    }

    /// Whether the `punctuation` option may keep some of them.
    pub fn needs_punctuation(&self) -> bool {
        let causes = [SKIPPED_APOSTROPHE, SKIPPED_DIGIT, SKIPPED_SIGN, SKIPPED_LONG_WORD];
        causes.iter().any(|cause| cause.detail == self.detail)
    }
}

/// An entry that was skipped.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Example {
    /// Counted from 1.
    pub line: u32,
    /// The start of the entry.
    pub text: String,
}

/// Why an entry is not a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Apostrophe,
    Digit,
    Sign,
    Markup,
    NoLetter,
    LooseAccent,
    LongWord,
    LongPhrase,
    Unreadable,
    NoWord,
}

impl Cause {
    /// Its code in a report, and its sentence.
    pub fn explain(self) -> (&'static str, &'static Problem) {
        match self {
            Self::Apostrophe => ("apostrophe", &SKIPPED_APOSTROPHE),
            Self::Digit => ("digit", &SKIPPED_DIGIT),
            Self::Sign => ("sign", &SKIPPED_SIGN),
            Self::Markup => ("sign", &SKIPPED_MARKUP),
            Self::NoLetter => ("no-letter", &SKIPPED_NO_LETTER),
            Self::LooseAccent => ("loose-accent", &SKIPPED_ACCENT),
            Self::LongWord => ("too-long", &SKIPPED_LONG_WORD),
            Self::LongPhrase => ("too-long", &SKIPPED_LONG_PHRASE),
            Self::Unreadable => ("unreadable", &SKIPPED_UNREADABLE),
            Self::NoWord => ("no-word", &SKIPPED_NO_WORD),
        }
    }

    /// Counts an entry that was skipped for this cause.
    pub fn note(self, skipped: &mut Vec<Skipped>, line: u32, text: &str) {
        let (code, problem) = self.explain();
        let group = Skipped::count(skipped, code, problem, line, text);
        // One code covers markup and other signs. The reason that names a remedy stands for both.
        if self == Self::Sign {
            (group.reason, group.detail) = (problem.template, problem.detail);
        }
    }
}
