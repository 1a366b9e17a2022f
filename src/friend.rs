//! A word that one player sets for another, and the score between the two.

use crate::words::{LanguageTag, ListOptions, MAX_PHRASE, Unicode};
use crate::{Error, WordList};
use serde::Serialize;

/// The most characters in a clue, which has to fit a phone's screen and a link.
pub const LONGEST_CLUE: usize = 120;

/// Why a word or a clue can be refused. No message quotes the word: the friend may be looking.
pub mod problems {
    crate::problems! {
        NO_LETTER = "bad-secret" "no-letter" "Type a word or phrase with a letter to guess in it.";
        TOO_LONG = "bad-secret" "too-long" "A word or phrase can have at most {most} characters.";
        UNPLAYABLE = "bad-secret" "unplayable"
            "Something in it cannot be played. Keep to letters, digits and ordinary punctuation.";
        CLUE_TOO_LONG = "bad-secret" "clue-too-long" "A clue can have at most {most} characters.";
    }
}

/// A list of just this word or phrase, with its clue unless that is empty.
///
/// Its keys depend on `language` and on the word's script, not on the word's letters: a plain letter
/// stands for its accented forms, and no language is guessed from them. Its one candidate is the
/// word, so a front end must offer no hint and no X-ray.
pub fn secret(
    word: &str,
    clue: &str,
    language: Option<LanguageTag>,
    unicode: &'static (dyn Unicode + Sync),
) -> Result<WordList, Error> {
    secret_with_letters(word, clue, language, None, unicode)
}

/// As [`secret`], but `plain_letters` says whether a plain letter stands for its accented forms.
/// Give what the language's shipped lists do. With `None` it does, except in a Cyrillic word.
pub fn secret_with_letters(
    word: &str,
    clue: &str,
    language: Option<LanguageTag>,
    plain_letters: Option<bool>,
    unicode: &'static (dyn Unicode + Sync),
) -> Result<WordList, Error> {
    let [word, clue] = [word, clue].map(|text| unicode.compose(&one_line(text)));
    if !word.chars().any(|character| unicode.is_letter(character)) {
        return Err(problems::NO_LETTER.error());
    }
    if word.chars().count() > MAX_PHRASE {
        return Err(problems::TOO_LONG.with(&[("most", &MAX_PHRASE)]));
    }
    if clue.chars().count() > LONGEST_CLUE {
        return Err(problems::CLUE_TOO_LONG.with(&[("most", &LONGEST_CLUE)]));
    }
    let language = language.or_else(|| "und".parse().ok());
    let is_cyrillic = word.chars().any(|letter| ('Ѐ'..='ӿ').contains(&letter));
    let plain_letters = plain_letters.unwrap_or(!is_cyrillic);
    let options = ListOptions { language, plain_letters, punctuation: true, category: None };
    WordList::of_secret(&word, &clue, &options, unicode).map_err(|_| problems::UNPLAYABLE.error())
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The score of two players, numbered 0 and 1, who take turns to set the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    /// The player whose word is next, or in play.
    pub setter: usize,
    /// The games that each has won.
    pub points: [u32; 2],
}

impl Score {
    /// The player who is not the setter.
    pub fn guesser(self) -> usize {
        usize::from(self.setter == 0)
    }

    /// The score after a game: a point to the guesser if the word was `found`, or else to the
    /// setter. Then the two swap seats.
    #[must_use]
    pub fn after(mut self, found: bool) -> Self {
        let winner = if found { self.guesser() } else { 1 - self.guesser() };
        self.points[winner] = self.points[winner].saturating_add(1);
        Self { setter: self.guesser(), ..self }
    }
}
