use evil_hangman::arena::{Arena, Bot};
use evil_hangman::catalogue::{CATEGORIES, Language};
use evil_hangman::game::Origin;
use evil_hangman::{Game, Level, Opponent, Options, WordList};
use std::collections::BTreeSet;
use std::rc::Rc;

fn every_category() -> impl Iterator<Item = (String, Rc<WordList>)> {
    Language::ALL.iter().flat_map(|language| {
        let read = move |name: &&str| {
            (format!("{} {name}", language.tag), Rc::new(language.category(name).unwrap()))
        };
        CATEGORIES.iter().map(read)
    })
}

fn at(level: &str) -> Options {
    let level = Some(Level::named(level).unwrap());
    Options { level, clues: true, seed: Some(0), ..Options::default() }.suited_to_category()
}

#[test]
fn each_has_thirty_words_with_pictures_of_their_own() {
    assert!(CATEGORIES.len() >= 8);
    for (name, list) in every_category() {
        let pictures: BTreeSet<_> = list.entries().map(|entry| entry.1.unwrap()).collect();
        assert!(list.count() >= 30 && pictures.len() == list.count(), "{name}");
        assert!(pictures.iter().all(|picture| !picture.contains(char::is_alphanumeric)), "{name}");
        assert_eq!((list.report().skipped_count(), list.report().duplicates), (0, 0), "{name}");
    }
}

#[test]
fn only_a_child_sees_the_picture_and_without_it_there_is_room_to_cheat() {
    for (name, list) in every_category() {
        let child = Game::new(list.clone(), &at("child")).unwrap();
        assert!(child.view().clue.is_some() && child.lives_left() == 12, "{name}");
        let mut candidates = 0;
        for seed in 0..20 {
            let game =
                Game::new(list.clone(), &Options { seed: Some(seed), ..at("normal") }).unwrap();
            assert_eq!((game.view().clue, game.record().opponent), (None, Opponent::Sly));
            candidates += game.candidates().len();
        }
        assert!(candidates >= 3 * 20, "{name}: {candidates}");
    }
}

#[test]
fn the_lives_follow_par() {
    for (name, list) in every_category() {
        let score = Arena::new(list).play(Bot::Perfect, &at("master"), 10).unwrap();
        assert_eq!((score.wins, score.lives), (10, score.misses + 10), "{name}");
    }
}

#[test]
fn given_lives_stand_and_the_classic_game_keeps_its_six() {
    let list = Rc::new(Language::ENGLISH.category("food").unwrap());
    let lives = |options: &Options| Game::new(list.clone(), options).unwrap().lives_left();
    assert_eq!(lives(&Options { lives: Some(3), ..Options::default() }.suited_to_category()), 3);
    assert_eq!(lives(&at("classic")), 6);
}

#[test]
fn every_word_comes_up_before_any_comes_again() {
    let list = Rc::new(Language::named("fr").unwrap().category("nature").unwrap());
    let (mut options, mut seen) = (at("normal"), BTreeSet::new());
    for _ in 0..list.count() {
        let mut game = Game::new(list.clone(), &options).unwrap();
        game.give_up();
        assert!(seen.insert(game.word()));
        options = options.dealing(game.next(Origin::Category));
    }
}
