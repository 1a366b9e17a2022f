//! What follows a game, and its gist.

use crate::{cases, played};
use evil_hangman::game::Origin;
use evil_hangman::native::shipped_list;
use evil_hangman::{Game, Level, Opponent, Options, Status, work};
use std::collections::HashSet;
use std::rc::Rc;

#[test]
fn master_cannot_be_learnt_by_heart_and_each_game_can_be_passed_on() {
    let list = Rc::new(shipped_list("standard").unwrap());
    let level = Some(Level::named("master").unwrap());
    let first = Options {
        level,
        seed: Some(u32::MAX),
        min_length: Some(8),
        max_length: Some(9),
        ..Options::default()
    };
    let (mut options, mut endings) = (first.clone(), Vec::new());
    for _ in 0..110 {
        let mut game = Game::new(list.clone(), &options).unwrap();
        let mut friends = Game::new(list.clone(), &first.clone().dealing(game.rematch())).unwrap();
        while let Some(hint) = work::finish(async |pace| game.clone().hint(pace).await) {
            game.guess(&hint.letter);
            friends.guess(&hint.letter);
        }
        assert_eq!((game.status(), game.view()), (Status::Won, friends.view()));
        endings.extend(game.word());
        options = options.dealing(game.next(Origin::Shipped));
    }
    assert_eq!(endings[..100].iter().collect::<HashSet<_>>().len(), 100);
    assert_eq!((options.seed, &options.used[..]), (Some(109), &endings[10..]));
}

#[test]
fn the_gist_is_true_of_the_game() {
    let mut told = 0;
    for case in cases(600) {
        assert_eq!(case.game.reveal(), None);
        let game = played(&case);
        let (reveal, view) = (game.reveal().unwrap(), game.view());
        let review = work::finish(async |pace| game.review(pace).await).unwrap();
        assert_eq!(reveal.settled_after, review.settled_after);
        let free = review.guesses.iter().take(review.settled_after.unwrap_or(99) as usize);
        let dodged = free.filter(|made| !made.hit && made.families.len() > 1);
        assert_eq!(reveal.dodges.len(), dodged.count());
        assert!(reveal.favours.is_empty() || case.opponent == Opponent::Kind);
        for swerve in reveal.dodges.iter().chain(&reveal.favours) {
            let (earlier, made) = view.guesses.split_at(swerve.turn as usize - 1);
            // A whole word is as long as the word, so it is a part of it only if it is all of it.
            let is_hit = |guess: &str| swerve.word.contains(guess);
            assert!(case.words.contains(&swerve.word));
            assert!(earlier.iter().all(|made| is_hit(&made.guess) == made.hit));
            assert_eq!((&made[0].guess, made[0].hit), (&swerve.guess, !is_hit(&swerve.guess)));
            told += 1;
        }
    }
    assert!(told > 200);
}

#[test]
fn an_error_names_its_cause_in_parameters_and_cuts_long_values() {
    let error = Options { lives: Some(65), ..Options::default() }.check().unwrap_err();
    assert_eq!((error.code, error.detail), ("bad-option", "out-of-range"));
    assert!(error.params.contains(&("most", "64".to_owned())));
    let error = Level::named(&"{kind}".repeat(1000)).unwrap_err();
    assert!(error.message.contains("called \"{kind}{kind}") && error.message.len() < 200);
}
