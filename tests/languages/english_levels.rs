//! Games with spare lives can be won, and the levels rise evenly.

use evil_hangman::arena::{Arena, Bot};
use evil_hangman::native::{SHIPPED, shipped_list};
use evil_hangman::{Game, Level, Opponent, Options};
use std::rc::Rc;

#[test]
fn the_perfect_bot_needs_exactly_par_plus_one_lives() {
    for (name, _) in SHIPPED {
        let list = Rc::new(shipped_list(name).unwrap());
        let mut arena = Arena::new(list.clone());
        for pool in list.pools() {
            let length = Some(pool.length() as u32);
            for opponent in Opponent::ALL {
                let options = Options {
                    opponent: Some(opponent),
                    length,
                    spare: Some(0),
                    ..Options::default()
                };
                let score = arena.play(Bot::Perfect, &options, 4).unwrap();
                assert_eq!(score.wins, 4, "{name}, {length:?}, {opponent:?}");
            }
            let perfect =
                Options { opponent: Some(Opponent::Perfect), length, ..Options::default() };
            let par = Game::new(list.clone(), &perfect).unwrap().lives_left() - 1;
            if par > 0 {
                let score = arena.play(Bot::Perfect, &Options { lives: Some(par), ..perfect }, 1);
                assert_eq!(score.unwrap().wins, 0, "{name}, {length:?}");
            }
        }
    }
}

/// The games in a hundred that the human-like bot wins.
fn human_wins(level: &'static Level, length: Option<u32>, games: u32) -> u32 {
    let mut arena = Arena::new(Rc::new(shipped_list(level.list).unwrap()));
    let options = Options { level: Some(level), length, ..Options::default() };
    100 * arena.play(Bot::Human, &options, games).unwrap().wins / games
}

#[test]
fn the_human_like_bot_wins_a_quarter_to_a_half_of_default_games_at_each_length() {
    for length in Level::DEFAULT.min_length..=Level::DEFAULT.max_length() {
        let wins = human_wins(Level::DEFAULT, Some(length), 1000);
        assert!((25..=50).contains(&wins), "{wins}% at length {length}");
    }
}

#[test]
fn each_level_is_about_as_much_harder_than_the_last() {
    let graded = Level::ALL.into_iter().filter(|level| level.name != "classic");
    let wins: Vec<u32> = graded.map(|level| human_wins(level, None, 300)).collect();
    for pair in wins.windows(2) {
        assert!((14..=35).contains(&pair[0].saturating_sub(pair[1])), "{wins:?}");
    }
}
