use crate::{against, cases, list, played};
use evil_hangman::game::{Help, Record};
use evil_hangman::{Error, Game, Opponent, Status, WordList, work};
use std::rc::Rc;

fn resume(list: &Rc<WordList>, record: &Record) -> Result<Game, Error> {
    work::finish(async |pace| Game::resume(list.clone(), record, pace).await)
}

#[test]
fn a_game_resumed_after_every_guess_ends_the_same() {
    for case in cases(400) {
        let mut game = case.game.clone();
        for guess in &case.guesses {
            game = resume(&case.list, &game.record()).unwrap();
            game.guess(guess);
        }
        assert_eq!(game.view(), played(&case).view());
    }
}

#[test]
fn undoing_and_playing_again_gives_the_same_answers_and_is_marked() {
    for case in cases(300) {
        let first = played(&case);
        let mut game = first.clone();
        game.undo();
        assert_eq!(game.status(), Status::Playing);
        game.rewind(0);
        assert_eq!(game.candidates(), case.game.candidates());
        for guess in &case.guesses {
            game.guess(guess);
        }
        assert_eq!(game.record(), Record { helps: vec![Help::Undo], ..first.record() });
    }
}

#[test]
fn a_record_keeps_answers_that_the_opponent_would_not_give_now() {
    let words = list("boot boon hoot pole");
    let mut game = Game::new(words.clone(), &against(Opponent::Greedy, 5, 1)).unwrap();
    game.guess("o");
    let mut record = game.record();
    record.moves[0].pattern = "*o**".into();
    assert_eq!(resume(&words, &record).unwrap().inspect().samples, ["pole"]);
}

#[test]
fn a_changed_list_and_a_damaged_record_are_told_apart() {
    let words = list("boot boon hoot pole");
    let mut game = Game::new(words.clone(), &against(Opponent::Greedy, 2, 1)).unwrap();
    for guess in ["o", "z", "q"] {
        game.guess(guess);
    }
    assert!(resume(&list("POLE\nhoot\nboon\nboot"), &game.record()).is_ok());
    assert_eq!(
        resume(&list("boot boon hoot poll"), &game.record()).err().unwrap().code,
        "list-changed"
    );

    let damages: [fn(&mut Record); 8] = [
        |record| record.lives = 0,
        |record| record.lives = 1,
        |record| record.board = "*".repeat(40),
        |record| record.moves[0].pattern = "oo**".into(),
        |record| record.moves[0].pattern = "*oo".into(),
        |record| record.moves[1].pattern = "****".into(),
        |record| record.moves[1].guess = "o".into(),
        |record| record.used = vec!["boot".into(), "boon".into(), "hoot".into()],
    ];
    for damage in damages {
        let mut record = game.record();
        damage(&mut record);
        assert_eq!(
            resume(&words, &record).err().map(|error| error.code),
            Some("bad-record"),
            "{record:?}"
        );
    }
}
