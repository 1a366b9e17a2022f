use crate::OTHERS;
use evil_hangman::arena::{Arena, Bot};
use evil_hangman::catalogue::Language;
use evil_hangman::level::Lives;
use evil_hangman::{Game, Level, Opponent, Options, Status, WordList, solver, work};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

fn at(level: &'static Level, length: Option<u32>) -> Options {
    Options { level: Some(level), length, ..Options::default() }
}

fn lengths(level: &Level) -> impl Iterator<Item = Option<u32>> {
    (level.min_length..=level.max_length()).map(Some)
}

fn arena(language: &Language, level: &Level) -> Arena {
    Arena::new(language.list(level.list).unwrap().into())
}

#[test]
fn the_human_like_bot_wins_a_quarter_to_a_half_of_default_games() {
    for language in OTHERS {
        let mut arena = arena(language, Level::DEFAULT);
        for length in lengths(Level::DEFAULT).chain([None]) {
            let wins = arena.play(Bot::Human, &at(Level::DEFAULT, length), 400).unwrap().wins / 4;
            // A single length may be easy with no spare life left to take away.
            let most = if length.is_some() { 55 } else { 50 };
            assert!((25..=most).contains(&wins), "{}, {length:?}: {wins}%", language.tag);
        }
    }
}

#[test]
fn each_level_is_clearly_harder_than_the_last() {
    for language in OTHERS {
        let wins = |level| arena(language, level).play(Bot::Human, &at(level, None), 250).unwrap();
        let wins: Vec<_> = Level::ALL[..5].iter().map(|&level| wins(level).wins).collect();
        assert!(wins.windows(2).all(|pair| pair[0] >= pair[1] + 20), "{}: {wins:?}", language.tag);
    }
}

#[test]
fn a_language_may_have_its_own_opponent_on_the_hard_level() {
    let hard = at(Level::named("hard").unwrap(), None);
    for (tag, opponent) in [("it", Opponent::Greedy), ("es", Opponent::Sly)] {
        let list = Rc::new(Language::named(tag).unwrap().list("standard").unwrap());
        assert_eq!(hard.plan(Some(&list)).opponent, opponent);
        assert_eq!(Game::new(list, &hard).unwrap().record().opponent, opponent);
    }
}

#[test]
fn perfect_play_wins_the_master_level_with_its_last_life() {
    let master = Level::named("master").unwrap();
    for language in OTHERS {
        let mut arena = arena(language, master);
        for length in lengths(master) {
            let score = arena.play(Bot::Perfect, &at(master, length), 1).unwrap();
            assert_eq!((score.wins, score.misses + 1), (1, score.lives), "{}", language.tag);
        }
    }
}

#[test]
fn a_list_of_ones_own_keeps_the_usual_lives_in_any_language() {
    for language in OTHERS {
        let own = Rc::new(language.read(&language.lists[0].1.replace('\n', "s\n")).unwrap());
        for length in 6..=9 {
            let game = Game::new(own.clone(), &at(Level::DEFAULT, Some(length))).unwrap();
            let par = work::finish(async |pace| solver::par(game.position(), pace).await).misses;
            assert_eq!(Lives::Spare(game.lives_left() - par - 1), Level::DEFAULT.lives(length));
        }
    }
}

const GAMES: u32 = 1_000;

/// The words that `sly` ends on against the list's letters from the commonest down, commonest first.
fn endings(list: &Rc<WordList>) -> Vec<(String, u32)> {
    let all: String = list.entries().map(|entry| entry.0).collect();
    let mut letters: Vec<char> = crate::keys(list).chars().collect();
    letters.sort_by_cached_key(|&letter| Reverse(all.matches(letter).count()));
    let mut counts = BTreeMap::new();
    for seed in 0..GAMES {
        let options = Options { seed: Some(seed), ..at(Level::DEFAULT, None) };
        let (mut game, mut letters) = (Game::new(list.clone(), &options).unwrap(), letters.iter());
        while game.status() == Status::Playing {
            game.guess(&letters.next().unwrap().to_string());
        }
        *counts.entry(game.word().unwrap()).or_default() += 1;
    }
    let mut endings: Vec<_> = counts.into_iter().collect();
    endings.sort_by_key(|&(_, count)| Reverse(count));
    endings
}

/// `--nocapture` prints the commonest endings.
#[test]
fn no_word_ends_more_than_one_default_game_in_twenty() {
    for language in OTHERS {
        let endings = endings(&Rc::new(language.list(Level::DEFAULT.list).unwrap()));
        println!("{}, {GAMES} games: {:?}", language.tag, &endings[..20]);
        assert!(endings[0].1 * 20 <= GAMES, "{}: {:?}", language.tag, endings[0]);
    }
}
