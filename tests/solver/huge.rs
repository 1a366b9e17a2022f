//! Starting games on a list of very many words.

use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use evil_hangman::work::Work;
use evil_hangman::{Game, Options, WordList};
use std::rc::Rc;

/// The words that differ in their first letter alone, and so force twelve misses.
fn rhyme() -> impl Iterator<Item = String> {
    ('a'..='m').map(|first| format!("{first}zzzzzzzzzzz"))
}

/// The rhyme among 30,000 random words of its length, which are easy to tell apart.
fn list() -> Rc<WordList> {
    let mut random = Random::new(1, 0);
    let mut letter = || char::from(b'n' + random.below(12) as u8);
    let words = (0..30_000).map(|_| (0..12).map(|_| letter()).collect()).chain(rhyme());
    let text = words.collect::<Vec<String>>().join("\n");
    Rc::new(WordList::parse(text.as_bytes(), &NativeUnicode).unwrap())
}

/// The lives of a game with none to spare, and each progress that its start showed.
fn start(list: &Rc<WordList>, used: Vec<String>) -> (u32, Vec<f32>) {
    let options = Options { spare: Some(0), seed: Some(1), used, ..Options::default() };
    let mut work = Work::new(async |pace| Game::new_paced(list.clone(), &options, pace).await);
    let mut shown = Vec::new();
    loop {
        if let Some(game) = work.step() {
            return (game.unwrap().lives_left(), shown);
        }
        shown.extend(Some(work.progress()).filter(|&progress| progress > 0.0));
    }
}

#[test]
fn the_first_start_shows_progress_and_the_next_ones_make_no_search() {
    let list = list();
    let (lives, shown) = start(&list, Vec::new());
    assert_eq!(lives, 13);
    assert!(shown.len() > 1 && shown.is_sorted() && shown.last() < Some(&1.0), "{shown:?}");
    assert_eq!(start(&list, Vec::new()), (13, Vec::new()));
    let other_word = list.spelling(&list.pools()[0], 20_000);
    assert_eq!(start(&list, vec![other_word]), (13, Vec::new()));
}

#[test]
fn a_used_word_that_par_rested_on_lowers_the_lives() {
    let list = list();
    assert_eq!(start(&list, Vec::new()).0, 13);
    assert_eq!(start(&list, rhyme().take(1).collect()).0, 12);
}
