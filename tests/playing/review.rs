use crate::{against, cases, list, played};
use evil_hangman::game::Review;
use evil_hangman::words::Letter;
use evil_hangman::{Game, Opponent, solver, work};
use std::cell::RefCell;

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

#[test]
fn each_row_has_what_a_search_of_its_own_finds() {
    for case in cases(300) {
        let mut game = played(&case);
        for (index, made) in review(&game).unwrap().guesses.iter().enumerate().rev() {
            game.rewind(index);
            let (position, cells) = (game.position(), game.list().cells(&made.guess).unwrap());
            let cost =
                |cell| work::finish(async |pace| solver::cost(position, Letter(cell), pace).await);
            assert_eq!(made.par, work::finish(async |pace| game.outlook(pace).await).par);
            if let ([cell], true) = (&cells[..], game.board().len() > 1) {
                assert_eq!(made.cost, cost(*cell).misses, "{made:?}");
            }
            if let Some(better) = &made.better {
                assert_eq!(
                    cost(game.list().cells(better).unwrap()[0]).misses,
                    made.par,
                    "{made:?}"
                );
            }
        }
    }
}

#[test]
fn its_rows_come_one_by_one_and_stay_as_they_came() {
    for case in cases(60) {
        let (game, seen) = (played(&case), RefCell::new(Vec::new()));
        let keep = |so_far: &Review| seen.borrow_mut().push(so_far.clone());
        let whole = work::finish(async |pace| game.review_by_rows(&keep, pace).await).unwrap();
        let seen = seen.into_inner();
        assert_eq!(seen.last(), Some(&whole));
        for (rows, so_far) in seen.into_iter().enumerate() {
            let (guesses, slipped_after) = (whole.guesses[..rows].to_vec(), so_far.slipped_after);
            assert_eq!(so_far, Review { guesses, slipped_after, ..whole.clone() });
        }
    }
}
