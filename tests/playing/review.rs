use crate::{against, cases, list, played};
use evil_hangman::game::Review;
use evil_hangman::{Game, Opponent, work};

fn review(game: &Game) -> Option<Review> {
    work::finish(async |pace| game.review(pace).await)
}

#[test]
fn every_review_adds_up_and_proves_the_word() {
    for case in cases(600) {
        assert_eq!(review(&case.game), None);
        let review = review(&played(&case)).unwrap();
        let mut before = review.candidates;
        for made in &review.guesses {
            let taken: Vec<_> = made.families.iter().filter(|family| family.taken).collect();
            assert_eq!((taken.len(), taken[0].size, taken[0].hit), (1, made.candidates, made.hit));
            assert_eq!(made.families.iter().map(|family| family.size).sum::<u32>(), before);
            assert!(made.fits && made.cost >= made.par, "{made:?}");
            assert_eq!(made.best, Some(made.better.is_none()), "{made:?}");
            before = made.candidates;
        }
        if case.opponent == Opponent::Honest {
            assert_eq!(review.settled_after, Some(0));
        }
    }
}

#[test]
fn it_names_the_guess_that_threw_the_win_away_and_where_the_opponent_settled() {
    let mut game = Game::new(list("bill dill fill"), &against(Opponent::Perfect, 3, 1)).unwrap();
    for guess in ["l", "z", "b", "d"] {
        game.guess(guess);
    }
    let review = review(&game).unwrap();
    assert_eq!((review.start.par, review.start.winnable), (2, Some(true)));
    assert_eq!((review.slipped_after, review.settled_after), (Some(2), Some(4)));
    let grades: Vec<_> = review.guesses.iter().map(|made| (made.best, made.cost)).collect();
    assert_eq!(grades, [(Some(true), 2), (Some(false), 3), (Some(true), 2), (Some(true), 1)]);
    assert_eq!(review.word, "fill");
}

#[test]
fn a_hint_is_the_same_whatever_word_the_opponent_holds() {
    let hint = |seed| {
        let mut game =
            Game::new(list("boot boon hoot pole bone"), &against(Opponent::Honest, 6, seed))
                .unwrap();
        work::finish(async |pace| game.hint(pace).await)
    };
    assert!(hint(0).is_some() && (1..20).all(|seed| hint(seed) == hint(0)));
}
