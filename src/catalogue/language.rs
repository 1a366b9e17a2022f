//! A shipped language, with its words built in.

use crate::level::tuning::Tuning;
use crate::native_unicode::NativeUnicode;
use crate::words::ListOptions;
use crate::{Error, Level, Opponent, WordList};

/// The categories that every language has, by their English names.
pub const CATEGORIES: &[&str] = &include!(concat!(env!("OUT_DIR"), "/categories.rs"));

/// A language that has shipped lists.
#[derive(Debug)]
pub struct Language {
    /// Its BCP 47 tag.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// The names and texts of its lists, smallest first.
    pub lists: &'static [(&'static str, &'static str)],
    /// A line for each word: the word, its picture and its category, between tabs.
    categories: &'static str,
    /// Whether a plain letter finds its accented forms.
    pub plain_letters: bool,
}

impl Language {
    /// Every language, English first.
    pub const ALL: &'static [Self] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    /// The language of a game that names none.
    pub const ENGLISH: &'static Self = &Self::ALL[0];

    /// The language of a tag, such as `es` or `pt-BR`.
    pub fn named(tag: &str) -> Result<&'static Self, Error> {
        let primary = tag.split('-').next().unwrap_or_default();
        Self::ALL.iter().find(|own| own.tag.eq_ignore_ascii_case(primary)).ok_or_else(|| {
            let tags: Vec<_> = Self::ALL.iter().map(|own| own.tag).collect();
            Error::unknown_name("language", tag, &tags)
        })
    }

    /// The name of its largest list.
    pub fn largest(&self) -> &'static str {
        self.lists[self.lists.len() - 1].0
    }

    /// Who answers at a level, on this language's lists.
    pub fn opponent(&self, level: &Level) -> Opponent {
        level.tuned_opponent(Tuning::named(self.tag))
    }

    /// Its list of that name.
    pub fn list(&self, name: &str) -> Result<WordList, Error> {
        match self.lists.iter().find(|list| list.0 == name) {
            Some((_, text)) => self.read(text),
            None => {
                let names: Vec<_> = self.lists.iter().map(|list| list.0).collect();
                Err(Error::unknown_name("list", name, &names))
            }
        }
    }

    /// The words of a category, each with its picture as its clue.
    pub fn category(&self, name: &str) -> Result<WordList, Error> {
        if !CATEGORIES.contains(&name) {
            return Err(Error::unknown_name("category", name, CATEGORIES));
        }
        let options = ListOptions { category: Some(name.to_owned()), ..self.habits()? };
        WordList::from_lines(self.categories, &options, &NativeUnicode)
    }

    /// Reads a word on each line, by this language's habits.
    pub fn read(&self, text: &str) -> Result<WordList, Error> {
        WordList::from_lines(text, &self.habits()?, &NativeUnicode)
    }

    /// English lists state no language.
    fn habits(&self) -> Result<ListOptions, Error> {
        let language = (self.tag != Self::ENGLISH.tag).then(|| self.tag.parse()).transpose()?;
        Ok(ListOptions { plain_letters: self.plain_letters, language, ..Default::default() })
    }
}
