//! Reads a word file, from its bytes to the finished list.

use super::collect::Collector;
use super::format::Plan;
use super::language::LanguageTag;
use super::unicode::Host;
use super::{Alphabet, Reading, Report, WordList, build, canonical, decode};
use crate::Error;
use crate::work::{self, Pace};
use std::borrow::Cow;

/// The size of the largest file that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// How to read a file. The default takes what the file itself suggests.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// One of the readings that a [`Report`] offers, in place of the likeliest.
    pub reading: Option<Reading>,
    /// A plain letter stands for its accented forms, except the language's own letters.
    pub plain_letters: bool,
    /// The list's language, in place of what its letters suggest.
    pub language: Option<LanguageTag>,
}

/// Refuses a file of `bytes` bytes if that is past [`MAX_BYTES`].
#[inline(never)]
pub fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes > MAX_BYTES as u64 {
        return Err(Error::new("too-large", "The list is larger than 64 MiB. Use a part of it."));
    }
    Ok(())
}

/// One step of reading, and the hundredths of the whole that it stands for.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pace: &'a Pace,
    from: usize,
    to: usize,
}

impl Stage<'_> {
    /// Says that `done` of this step's `total` parts are finished, and ends the slice.
    #[inline(never)]
    pub fn pause(self, done: usize, total: usize) -> impl Future<Output = ()> {
        let within = (self.to - self.from) as u64 * 100 * done.min(total) as u64;
        self.pace.report(self.from * 100 + (within / total.max(1) as u64) as usize, 100 * 100);
        self.pace.pause()
    }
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

    /// Reads a word file in slices. Owned bytes are freed as soon as they are decoded.
    pub async fn read(
        bytes: Cow<'_, [u8]>,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        let stage = |from, to| Stage { pace, from, to };
        check_size(bytes.len() as u64)?;
        let code_page = options.language.as_ref().and_then(|tag| tag.language().code_page());
        let (encoding, text) = decode::decode(&bytes, code_page, unicode, stage(0, 5)).await?;
        drop(bytes);

        let mut report = Report { encoding, ..Report::default() };
        let plan = Plan::choose(&text, options.reading, unicode, &mut report, stage(5, 5)).await;
        let mut collector = Collector::new(&text, plan.has_clues(), options.plain_letters, unicode);
        plan.run(&text, &mut collector, &mut report, stage(5, 55)).await?;
        let language = options.language.clone().or_else(|| canonical::stated_language(&text));
        drop(text);

        let words = collector.finish(&mut report)?;
        let alphabet = Alphabet::new(&words.symbols, language, options.plain_letters, unicode)?;
        let language_given = options.language.is_some();
        let shelves = build::shelve(words, &alphabet, &mut report, stage(55, 100)).await;
        pace.report(1, 1);
        Ok(Self { alphabet, shelves, report, language_given })
    }
}
