//! Reads a word file, from its bytes to the finished list or to its rows.

use super::decode::decode;
use super::plan::Plan;
use super::reading::ReadOptions;
use crate::Error;
use crate::words::list::collect::{Collector, Entry, Sink};
use crate::words::list::letters::{Speller, clean, push_word};
use crate::words::list::lines::{self, Preamble};
use crate::words::list::stage::Stage;
use crate::words::list::unicode::Host;
use crate::words::list::{LanguageTag, Report, WordList, check_size};
use crate::work::{self, Pace};
use std::borrow::Cow;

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

impl WordList {
    /// Reads a word file in one go, taking the likeliest reading.
    pub fn parse(bytes: &[u8], unicode: Host) -> Result<Self, Error> {
        Self::parse_with(bytes, &ReadOptions::default(), unicode)
    }

    /// Reads a word file in one go.
    pub fn parse_with(bytes: &[u8], options: &ReadOptions, unicode: Host) -> Result<Self, Error> {
        work::finish(async |pace| Self::read(bytes.into(), options, unicode, pace).await)
    }

    /// Reads a word file in slices. Owned bytes are freed as soon as they are decoded. Office and
    /// KVTML files are read in one step, and only outside WebAssembly.
    pub async fn read(
        bytes: Cow<'_, [u8]>,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        let mut report = Report::default();
        let (text, plan) = open(bytes, options, unicode, &mut report, pace).await?;
        let mut collector = Collector::new(text.len(), &options.for_list(), unicode);
        plan.run(&text, &mut collector, &mut report, Stage { pace, from: 5, to: 60 }).await?;
        let stated = Preamble::of(&text).language;
        drop(text);
        Self::build(collector, stated, &plan.section, report, Stage { pace, from: 60, to: 100 })
            .await
    }
}

impl Row {
    /// Every entry of a file in its order, of every category, with repeats and with those that are
    /// no words.
    pub async fn read(
        bytes: Cow<'_, [u8]>,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Vec<Self>, Error> {
        let mut report = Report::default();
        let (text, plan) = open(bytes, options, unicode, &mut report, pace).await?;
        let speller = Speller::new(unicode, options.punctuation, 2048);
        let mut table = Listing { rows: Vec::new(), speller, unicode };
        plan.run(&text, &mut table, &mut report, Stage { pace, from: 5, to: 100 }).await?;
        // A title that no other heading follows names no category.
        if table.rows.iter().all(|row| row.category.as_ref() == Some(&plan.section)) {
            table.rows.iter_mut().for_each(|row| row.category = None);
        }
        Ok(table.rows)
    }

    /// A file that reads back as these spellings, clues and categories, in this order.
    pub fn write(rows: &[Self], language: Option<&LanguageTag>) -> String {
        let tidy = |row: &Self| {
            let [clue, category] = [&row.clue, &row.category].map(|text| text.as_deref());
            [Some(&row.spelling[..]), clue, category].map(|text| clean(text.unwrap_or("")))
        };
        let rows: Vec<_> = rows.iter().map(tidy).collect();
        let filled = rows.iter().filter(|[word, clue, _]| !word.is_empty() || !clue.is_empty());
        let mut entries = filled.map(|[word, clue, group]| (word.into(), &clue[..], &group[..]));
        lines::write(&mut entries, language.map(LanguageTag::as_str))
    }
}

/// The text of a file, and how to cut it into entries.
async fn open(
    bytes: Cow<'_, [u8]>,
    options: &ReadOptions,
    unicode: Host,
    report: &mut Report,
    pace: &Pace,
) -> Result<(String, Plan), Error> {
    check_size(bytes.len() as u64)?;
    #[cfg(not(target_arch = "wasm32"))]
    let bytes = super::office::text(&bytes)?.map_or(bytes, |text| text.into_bytes().into());
    let stage = Stage { pace, from: 0, to: 5 };
    let text = decode(bytes, options.language.as_ref(), unicode, report, stage).await?;
    let plan = Plan::choose(&text, options, unicode, report, Stage { from: 5, ..stage }).await?;
    Ok((text, plan))
}

/// Keeps entries as rows.
struct Listing {
    rows: Vec<Row>,
    speller: Speller,
    unicode: Host,
}

impl Sink for Listing {
    fn push(&mut self, Entry { line, word, clue, category }: Entry<'_>) {
        if word.is_empty() && clue.is_empty() {
            return;
        }
        let mut letters = String::new();
        push_word(&mut letters, word);
        if !letters.is_ascii() {
            letters = self.unicode.compose(&letters);
        }
        let cause = self.speller.spell_word(&letters, &mut Vec::new()).err();
        let filled = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        self.rows.push(Row {
            line,
            spelling: word.to_owned(),
            clue: filled(clue),
            category: filled(category),
            skipped: cause.map(|cause| cause.explain().0),
        });
    }

    fn flush(&mut self) -> Result<(), Error> {
        Ok(())
    }
}
