//! Games in which a player has the word: the computer's boast, verdict and advice, and a friend.

mod advice;
mod boast;
mod friend;
mod verdict;

use evil_hangman::guesser::GuesserStatus;
use evil_hangman::native::NativeUnicode;
use evil_hangman::{Guesser, WordList};
use std::rc::Rc;

fn list(words: &str) -> Rc<WordList> {
    WordList::parse(words.replace(' ', "\n").replace('+', " ").as_bytes(), &NativeUnicode)
        .unwrap()
        .into()
}

/// Where `letter` stands in `word`, counted from 1.
fn places(word: &str, letter: &str) -> Vec<u32> {
    (1..).zip(word.chars()).filter(|(_, own)| own.to_string() == letter).map(|at| at.0).collect()
}

/// The true answer about `word`, if a guess is waiting.
fn truth(guesser: &Guesser, word: &str) -> Option<Vec<u32>> {
    let guess = guesser.view().guess?;
    Some(match guesser.status() {
        GuesserStatus::Confirming if guess == word => guesser.blanks(),
        GuesserStatus::Confirming => Vec::new(),
        _ => places(word, &guess),
    })
}

/// A game in which every answer is true of `word`.
fn played(list: &Rc<WordList>, word: &str) -> Guesser {
    let mut guesser = Guesser::new(list.clone(), word.chars().count() as u32).unwrap();
    while let Some(places) = truth(&guesser, word) {
        guesser.answer(&places).unwrap();
    }
    guesser
}
