//! Runs the stages, from the bytes of a file to a list, to its rows, or to a text for the player.

use super::container::{self, Encoding, Text};
use super::options::ReadOptions;
use super::roles::regions::Plans;
use super::row::{Listing, Row};
use super::tables::forms;
use super::{entries, report};
use crate::Error;
use crate::words::list::collect::Collector;
use crate::words::list::entry::{Entry, Sink};
use crate::words::list::progress::Progress;
use crate::words::list::unicode::Host;
use crate::words::list::written::{Form, Preamble, Writer};
use crate::words::list::{LanguageTag, MAX_BYTES, Report, WordList};
use crate::words::problems::{NO_USABLE_WORDS, TOO_LARGE_UNPACKED, UNKNOWN_ENCODING};
use crate::work::{self, Pace};
use std::borrow::Cow;

/// A converted list names the category on every line, so it can be far larger than its file.
const MAX_CONVERTED: usize = 4 * MAX_BYTES;

/// Reads word files in slices. Owned bytes are freed as soon as they are decoded.
///
/// ```
/// use evil_hangman::native::NativeUnicode;
/// use evil_hangman::words::{Importer, ReadOptions};
/// use evil_hangman::work::finish;
///
/// let importer = Importer::new(ReadOptions::default(), &NativeUnicode);
/// let importer = importer.encoding("koi8-r".parse().ok());
/// let list = finish(async |pace| importer.list(b"\xC4\xD5\xC2".into(), pace).await)?;
/// assert_eq!(list.entries().next(), Some(("дуб".to_owned(), None)));
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Importer {
    options: ReadOptions,
    encoding: Option<Encoding>,
    locale: Option<LanguageTag>,
    unicode: Host,
}

/// A file in the form that a build without the importer reads.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Converted {
    /// Every entry of the file in its order, for [`WordList::read_written`].
    pub text: String,
    /// How the file was read, with the numbers of its own lines.
    pub report: Report,
}

impl Importer {
    /// An importer that guesses the encoding.
    pub fn new(options: ReadOptions, unicode: Host) -> Self {
        Self { options, encoding: None, locale: None, unicode }
    }

    /// Takes this encoding in place of the guess, unless a file has a byte-order mark.
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// The language of the interface. It helps to guess the encoding of a list that names none.
    #[must_use]
    pub fn locale(self, locale: Option<LanguageTag>) -> Self {
        Self { locale, ..self }
    }

    /// The list in a file.
    pub async fn list(&self, bytes: Cow<'_, [u8]>, pace: &Pace) -> Result<WordList, Error> {
        let (text, plans) = self.open(bytes, pace).await?;
        self.build(text, &plans, None, pace).await
    }

    /// Every entry of a file in its order, of every category, with repeats and with those that are
    /// no words.
    pub async fn rows(&self, bytes: Cow<'_, [u8]>, pace: &Pace) -> Result<Vec<Row>, Error> {
        let (text, plans) = self.open(bytes, pace).await?;
        let mut listing = Listing::new(self.options.punctuation, self.unicode);
        let progress = Progress { pace, from: 5, to: 100 };
        entries::read(&text, &plans, &mut listing, progress).await?;
        let mut rows = listing.rows;
        // A title that no category line follows names no category.
        if rows.iter().all(|row| row.category.as_deref() == Some(plans.top_category())) {
            rows.iter_mut().for_each(|row| row.category = None);
        }
        Ok(rows)
    }

    /// A text from which [`WordList::read_written`], given the same [`ReadOptions::for_list`], builds
    /// just what [`Importer::list`] does. Unlike [`WordList::text`] it keeps the repeats and the other
    /// categories, as the keys and the choice of categories depend on them.
    pub async fn convert(&self, bytes: Cow<'_, [u8]>, pace: &Pace) -> Result<Converted, Error> {
        let (text, plans) = self.open(bytes, pace).await?;
        let stated = Preamble::of(&text.content).language;
        let mut writer = Writer::in_form(Form::Exact);
        let list = self.build(text, &plans, Some(&mut writer), pace).await?;
        let mut text = writer.finish(stated.as_ref().map(LanguageTag::as_str));
        if list.is_only_titled() {
            text = text.replace(&format!("\t{}\n", plans.top_category()), "\n");
        }
        Ok(Converted { text, report: list.report().clone() })
    }

    /// The text that would be pasted from an office file, a KVTML file or a web page. `None` for any
    /// other file. The file itself reads better, as that text does not say where its tables end.
    pub async fn document(&self, bytes: &[u8], pace: &Pace) -> Result<Option<String>, Error> {
        if !container::is_document(bytes) {
            return Ok(None);
        }
        let text = self.text(bytes, pace).await?;
        if text.may_be_no_list {
            Plans::choose(&text, &self.options, self.unicode, pace).await?;
        }
        Ok(Some(text.content))
    }

    async fn text(&self, bytes: &[u8], pace: &Pace) -> Result<Text, Error> {
        let languages = [self.options.language.as_ref(), self.locale.as_ref()];
        container::open(bytes, self.encoding, languages, Progress { pace, from: 0, to: 5 }).await
    }

    /// The text of a file, and how to cut it into entries.
    async fn open(&self, bytes: Cow<'_, [u8]>, pace: &Pace) -> Result<(Text, Plans), Error> {
        let mut text = self.text(&bytes, pace).await?;
        if self.options.reading.is_none_or(|reading| reading.layout.has_columns()) {
            text = forms::to_table(text, self.unicode, pace).await?;
        }
        let plans = Plans::choose(&text, &self.options, self.unicode, pace).await?;
        Ok((text, plans))
    }

    /// The list of a text's entries. A `writer` gets each of them too.
    async fn build(
        &self,
        text: Text,
        plans: &Plans,
        writer: Option<&mut Writer>,
        pace: &Pace,
    ) -> Result<WordList, Error> {
        let collector = Collector::new(text.content.len(), &self.options.for_list(), self.unicode);
        let mut sinks = Sinks { collector, writer };
        let progress = Progress { pace, from: 5, to: 60 };
        let seen = entries::read(&text, plans, &mut sinks, progress).await?;
        let (report, stated) =
            (report::of(&text, plans, seen), Preamble::of(&text.content).language);
        let is_guess = text.is_guess;
        drop(text);
        let progress = Progress { pace, from: 60, to: 100 };
        let built =
            WordList::build(sinks.collector, stated, plans.top_category(), report, progress).await;
        // A wrong guess turns letters into signs. If it leaves no word, it is the likelier cause.
        built.map_err(|error| {
            if is_guess && error.code == NO_USABLE_WORDS.code {
                UNKNOWN_ENCODING.error()
            } else {
                error
            }
        })
    }
}

struct Sinks<'a> {
    collector: Collector,
    writer: Option<&'a mut Writer>,
}

impl Sink for Sinks<'_> {
    fn push(&mut self, entry: Entry<'_>) {
        self.collector.push(entry);
        if let Some(writer) = &mut self.writer {
            writer.push(entry);
        }
    }

    fn flush(&mut self) -> Result<(), Error> {
        if self.writer.as_ref().is_some_and(|writer| writer.size() > MAX_CONVERTED) {
            return Err(TOO_LARGE_UNPACKED.error());
        }
        self.collector.flush()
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

    /// [`Importer::list`], with the encoding guessed.
    pub async fn read(
        bytes: Cow<'_, [u8]>,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        Importer::new(options.clone(), unicode).list(bytes, pace).await
    }
}

impl Row {
    /// [`Importer::rows`], with the encoding guessed.
    pub async fn read(
        bytes: Cow<'_, [u8]>,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Vec<Self>, Error> {
        Importer::new(options.clone(), unicode).rows(bytes, pace).await
    }
}
