//! A list from the text that it is written as, and that text from a list.

use super::collect::Collector;
use super::entry::Entry;
use super::language::LanguageTag;
use super::options::ListOptions;
use super::pool::{Pool, WordId};
use super::progress::Progress;
use super::report::{Choice, Report};
use super::size::check_size;
use super::unicode::Host;
use super::word_list::WordList;
use super::written::{self, Preamble, Writer};
use crate::Error;
use crate::words::problems::READ_EXACT;
use crate::work::{self, Pace};

impl WordList {
    /// The list as a file of one word to a line, with its capitals, and with any clue and category
    /// after tabs. Read with the same [`ListOptions`], it gives the same hash and the same text.
    pub fn text(&self) -> String {
        let (mut writer, mut is_ascii) = (Writer::default(), true);
        for (pool, id) in self.words_in_written_order() {
            let word = &self.written(pool, id);
            let [clue, category] =
                [self.clue(pool, id), self.category(pool, id)].map(Option::unwrap_or_default);
            is_ascii &= word.is_ascii();
            writer.push(Entry { line: 0, word, clue, category });
        }
        // Without their duplicates, the words might suggest another language.
        let tag = self.alphabet().language();
        let states_language = !self.language_given && (tag.is_some() || !is_ascii);
        writer.finish(states_language.then(|| tag.unwrap_or(LanguageTag::UNDETERMINED)))
    }

    /// Shortest first. Where the categories would then come up out of their order, each comes whole.
    fn words_in_written_order(&self) -> Box<dyn Iterator<Item = (&Pool, WordId)> + '_> {
        let mut by_category = vec![Vec::new(); self.categories().len() + 1];
        let (mut latest, mut is_in_order) = (0, true);
        for (pool, id) in self.words().take_while(|_| self.categories().len() > 1) {
            let number = self.category_index(pool, id).map_or(0, |index| index + 1);
            if number > 0 && by_category[number].is_empty() {
                (latest, is_in_order) = (number, is_in_order && number > latest);
            }
            by_category[number].push((pool, id));
        }
        if is_in_order {
            Box::new(self.words())
        } else {
            Box::new(by_category.into_iter().flatten())
        }
    }

    /// The list of one word that is to stay secret, with its clue.
    pub(crate) fn of_secret(
        word: &str,
        clue: &str,
        options: &ListOptions,
        unicode: Host,
    ) -> Result<Self, Error> {
        let mut collector = Collector::new(clue.len(), options, unicode);
        collector.is_discreet = true;
        // A first line could be taken to name the language.
        let text = format!("\n{word}\t{clue}");
        work::finish(async |pace| {
            Self::read_below(Preamble::of(&text), &text, collector, pace).await
        })
    }

    /// Whether a text is in one of the forms that [`WordList::text`] writes, which is so if writing
    /// its entries again gives the same text. Such a text needs no importer.
    pub async fn is_written(text: &str, pace: &Pace) -> bool {
        written::is_written(text, pace).await
    }

    /// Reads a text that [`WordList::is_written`] accepts, or that
    /// [`Importer::convert`](crate::words::Importer::convert) made. It gives the list that the
    /// importer would. The caller sees to the limit on the size.
    pub async fn read_written(
        text: &str,
        options: &ListOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        let collector = Collector::new(text.len(), options, unicode);
        Self::read_below(Preamble::of_written(text), text, collector, pace).await
    }

    /// Reads text of one word to a line, with any clue and category after tabs. Nothing is taken
    /// for a title, a header, a comment or a separator. A first line may name the language.
    pub fn from_lines(text: &str, options: &ListOptions, unicode: Host) -> Result<Self, Error> {
        work::finish(async |pace| Self::read_lines(text, options, unicode, pace).await)
    }

    /// [`WordList::from_lines`], in slices.
    pub async fn read_lines(
        text: &str,
        options: &ListOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        check_size(text.len() as u64)?;
        let collector = Collector::new(text.len(), options, unicode);
        Self::read_below(Preamble::of(text), text, collector, pace).await
    }

    /// The same as [`WordList::read_lines`].
    #[deprecated(since = "0.2.0", note = "use `read_lines`")]
    pub async fn read_tidy(
        text: &str,
        options: &ListOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        Self::read_lines(text, options, unicode, pace).await
    }

    async fn read_below(
        preamble: Preamble,
        text: &str,
        mut collector: Collector,
        pace: &Pace,
    ) -> Result<Self, Error> {
        preamble.read_entries(text, &mut collector, Progress { pace, from: 0, to: 55 }).await?;
        let (detail, description) = (READ_EXACT.detail, READ_EXACT.template.to_owned());
        let reading = Choice { id: "exact", description, detail, ..Choice::default() };
        let report = Report { encoding: "UTF-8", format: "list", reading, ..Report::default() };
        let progress = Progress { pace, from: 55, to: 100 };
        Self::build(collector, preamble.language, "", report, progress).await
    }
}
