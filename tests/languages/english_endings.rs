//! The words that games on the default list end on. `--nocapture` prints the commonest.

use evil_hangman::native::shipped_list;
use evil_hangman::{Game, Opponent, Options, Status, WordList};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

const GAMES: u32 = 1_000;
const VOWELS_FIRST: &str = "eaioutnsrhldcmfpgwybvkxjqz";

/// The words that `sly` ends on against the vowel opener, with their counts, commonest first.
fn endings(list: &Rc<WordList>, length: u32) -> Vec<(String, u32)> {
    let mut counts = BTreeMap::new();
    for seed in 0..GAMES {
        let options = Options {
            opponent: Some(Opponent::Sly),
            length: Some(length),
            seed: Some(seed),
            ..Options::default()
        };
        let mut game = Game::new(list.clone(), &options).unwrap();
        let mut letters = VOWELS_FIRST.chars();
        while game.status() == Status::Playing {
            game.guess(&letters.next().unwrap().to_string());
        }
        *counts.entry(game.word().unwrap()).or_default() += 1;
    }
    let mut endings: Vec<_> = counts.into_iter().collect();
    endings.sort_by_key(|&(_, count)| Reverse(count));
    endings
}

#[test]
fn no_word_ends_more_than_one_default_game_in_twenty() {
    let list = Rc::new(shipped_list("standard").unwrap());
    for length in 6..=9 {
        let endings = endings(&list, length);
        println!("{length} letters, {GAMES} games: {:?}", &endings[..endings.len().min(20)]);
        let (word, count) = &endings[0];
        assert!(count * 20 <= GAMES, "{word} ended {count} of {GAMES} games");
    }
}
