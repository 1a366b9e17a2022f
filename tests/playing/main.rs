//! Seeded property tests of the rules, against a plain model that works on strings.

mod options;
mod record;
mod review;
mod round;
mod rules;
mod series;
mod spelling;

use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use evil_hangman::{Game, Opponent, Options, WordList};
use std::rc::Rc;

fn list(text: &str) -> Rc<WordList> {
    Rc::new(WordList::parse(text.as_bytes(), &NativeUnicode).unwrap())
}

fn against(opponent: Opponent, lives: u32, seed: u32) -> Options {
    Options { opponent: Some(opponent), lives: Some(lives), seed: Some(seed), ..Options::default() }
}

/// A game on made-up words that share many letters, and guesses enough to end it.
struct Case {
    words: Vec<String>,
    list: Rc<WordList>,
    game: Game,
    opponent: Opponent,
    guesses: Vec<String>,
}

/// Cases for every opponent, on three alphabets and on lengths up to the greatest.
fn cases(count: u32) -> impl Iterator<Item = Case> {
    (0..count).map(|seed| {
        let mut random = Random::new(seed, 0);
        let mut below = |bound: usize| random.below(bound as u64) as usize;
        let letters: Vec<char> = ["abcdefg", "бвгджя", "añoüzk"][below(3)].chars().collect();
        let length = [2, 3, 4, 5, 8, 9, 13, 32][below(8)];
        let mut words: Vec<String> = (0..=below(40))
            .map(|_| (0..length).map(|_| letters[below(letters.len())]).collect())
            .collect();
        words.sort();
        words.dedup();
        let mut guesses: Vec<String> = letters.iter().map(char::to_string).collect();
        guesses.extend((0..3).map(|_| words[below(words.len())].clone()));
        for index in 0..guesses.len() {
            guesses.swap(index, below(index + 1));
        }
        let opponent = Opponent::ALL[seed as usize % Opponent::ALL.len()];
        let list = list(&words.join("\n"));
        let game = Game::new(list.clone(), &against(opponent, 1 + below(8) as u32, seed)).unwrap();
        Case { words, list, game, opponent, guesses }
    })
}

/// The game with every guess made.
fn played(case: &Case) -> Game {
    let mut game = case.game.clone();
    for guess in &case.guesses {
        game.guess(guess);
    }
    game
}
