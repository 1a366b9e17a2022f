//! A word list, read once and shared by many games.

use super::alphabet::{Alphabet, HEBREW_WITH_FINALS};
use super::cell::Cell;
use super::collect::Collector;
use super::contents::Contents;
use super::language::LanguageTag;
use super::letters::Spelt;
use super::notes::Category;
use super::pool::{Pool, WordId};
use super::progress::Progress;
use super::report::Report;
use crate::Error;
use crate::error::excerpt;
use crate::random::hash;

/// Distinct words by length, with their alphabet. It holds at least one word.
pub struct WordList {
    alphabet: Alphabet,
    contents: Contents,
    report: Report,
    /// Whether the language came as an option, rather than from the file.
    pub(super) language_given: bool,
    /// Whether its one category is only the file's title.
    only_titled: bool,
}

/// A word with all that its list says of it.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Described<'a> {
    /// As [`WordList::spelling`] gives it.
    pub word: String,
    /// As [`WordList::written`] gives it.
    pub spelling: String,
    /// Its clue.
    pub clue: Option<&'a str>,
    /// The name of its category.
    pub category: Option<&'a str>,
}

impl WordList {
    /// The list of all that `collector` took. `stated` is the language that the file names, and
    /// `top_category` the category that its title starts.
    pub(in crate::words) async fn build(
        collector: Collector,
        stated: Option<LanguageTag>,
        top_category: &str,
        mut report: Report,
        progress: Progress<'_>,
    ) -> Result<Self, Error> {
        let (options, unicode) = (collector.options.clone(), collector.unicode);
        let is_discreet = collector.is_discreet;
        let words = collector.finish(&mut report)?;
        let language = options.language.clone().or(stated);
        let alphabet = Alphabet::new(&words.symbols, language, &options, is_discreet, unicode)?;
        let contents = Contents::new(words, &alphabet, progress).await;
        report.duplicates = contents.duplicates;
        let heads_first =
            contents.categories.first().is_some_and(|c| c.name == excerpt(top_category));
        let only_titled =
            heads_first && contents.categories.len() == 1 && options.category.is_none();
        let is_heading = |title: &String| title.trim_end_matches(':') == top_category;
        if heads_first && !only_titled && report.title.as_ref().is_some_and(is_heading) {
            report.title = None;
        }
        progress.pace.report(1, 1);
        let language_given = options.language.is_some();
        Ok(Self { alphabet, contents, report, language_given, only_titled })
    }

    /// The letters that can be guessed.
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// How the file was read, and what was left out.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// One pool for each length that the list has, shortest first.
    pub fn pools(&self) -> &[Pool] {
        &self.contents.pools
    }

    /// The words of one length.
    pub fn pool(&self, length: usize) -> Option<&Pool> {
        self.pools().iter().find(|pool| pool.length() == length)
    }

    /// The number of words.
    pub fn count(&self) -> usize {
        self.pools().iter().map(Pool::count).sum()
    }

    /// Names the list by its words and clues, whatever their order, capitals, categories or file
    /// format: 16 hexadecimal digits.
    pub fn hash(&self) -> String {
        let start = hash(self.contents.clue_hash, self.alphabet.signature().as_bytes());
        let all =
            self.pools().iter().fold(start, |state, pool| hash(state, &pool.hash().to_le_bytes()));
        format!("{all:016x}")
    }

    /// The cells of a guess, a word or a board, or the first character that has none. The text may
    /// be in any letter case and normalisation form, with stray spaces.
    pub fn cells(&self, text: &str) -> Result<Vec<Cell>, char> {
        self.alphabet.cells(text)
    }

    /// A word with its true accents, in lower case.
    pub fn spelling(&self, pool: &Pool, id: WordId) -> String {
        let cells = pool.word(id);
        let Some(places) = self.contents.spelling(pool, id) else {
            return self.alphabet.show(cells);
        };
        // Hebrew stays as it was written: some loanwords end without a final form.
        let character = |(place, spelt): (usize, Spelt)| {
            let letter = self.alphabet.lower(spelt.lower);
            self.alphabet.shape(letter, cells, place, false)
        };
        places.enumerate().map(character).collect()
    }

    /// A word with its capitals, accents and signs, as the list has it.
    pub fn written(&self, pool: &Pool, id: WordId) -> String {
        match self.contents.spelling(pool, id) {
            Some(places) => places.map(|spelt| spelt.written).collect(),
            None => self.alphabet.show(pool.word(id)),
        }
    }

    /// A board or a guess as [`Alphabet::show`] gives it, except that a Hebrew letter has the form
    /// that all the `candidates` with that letter there give it.
    pub fn show_among(&self, pool: &Pool, candidates: &[WordId], cells: &[Cell]) -> String {
        let shown = self.alphabet.show(cells);
        if !self.alphabet.is_right_to_left() || cells.len() != pool.length() {
            return shown;
        }
        let shape = |(place, usual): (usize, char)| {
            if !HEBREW_WITH_FINALS.contains(self.alphabet.character(cells[place])) {
                return usual;
            }
            let alike = candidates.iter().filter(|&&id| pool.word(id)[place] == cells[place]);
            let mut forms =
                alike.filter_map(|&id| Some(self.contents.spelling(pool, id)?.nth(place)?.lower));
            forms.next().filter(|&first| forms.all(|form| form == first)).unwrap_or(usual)
        };
        shown.chars().enumerate().map(shape).collect()
    }

    /// Whether any word has a clue.
    pub fn has_clues(&self) -> bool {
        self.contents.has_clues()
    }

    /// The clue of a word: one line of text, never empty.
    pub fn clue(&self, pool: &Pool, id: WordId) -> Option<&str> {
        self.contents.note(pool, id).0
    }

    /// Every category of the file in its order, also where the list keeps to one of them.
    pub fn categories(&self) -> &[Category] {
        if self.only_titled { &[] } else { &self.contents.categories }
    }

    /// Whether all its words stand under one title, which is then no category.
    pub(in crate::words) fn is_only_titled(&self) -> bool {
        self.only_titled
    }

    /// The category of a word, or one of them if it is in several.
    pub fn category(&self, pool: &Pool, id: WordId) -> Option<&str> {
        Some(&self.categories().get(self.category_index(pool, id)?)?.name)
    }

    pub(super) fn category_index(&self, pool: &Pool, id: WordId) -> Option<usize> {
        self.contents.note(pool, id).1
    }

    /// Every word: shortest first, then in the order of the alphabet.
    pub fn words(&self) -> impl Iterator<Item = (&Pool, WordId)> {
        self.pools().iter().flat_map(|pool| pool.ids().map(move |id| (pool, id)))
    }

    /// Each of [`WordList::words`] in full.
    pub fn described(&self) -> impl Iterator<Item = Described<'_>> {
        self.words().map(|(pool, id)| Described {
            word: self.spelling(pool, id),
            spelling: self.written(pool, id),
            clue: self.clue(pool, id),
            category: self.category(pool, id),
        })
    }

    /// The [`spelling`](Self::spelling) and clue of each of [`WordList::words`].
    pub fn entries(&self) -> impl Iterator<Item = (String, Option<&str>)> {
        self.words().map(|(pool, id)| (self.spelling(pool, id), self.clue(pool, id)))
    }
}
