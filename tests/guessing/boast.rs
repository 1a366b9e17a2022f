use crate::{list, places, played};
use evil_hangman::guesser::{GuesserRecord, GuesserStatus as Status, Reply};
use evil_hangman::native::{NativeUnicode, shipped_list};
use evil_hangman::{Error, Game, Guesser, Opponent, Options, WordList, work};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Plays every one of `words` honestly, sharing the guesses that they have in common. Returns the
/// most misses that any cost.
fn worst(guesser: &Guesser, words: &[String]) -> u32 {
    let view = guesser.view();
    assert_eq!(view.candidates as usize, words.len());
    let guess = view.guess.unwrap();
    if view.status == Status::Confirming {
        let mut done = guesser.clone();
        done.answer(&done.blanks()).unwrap();
        assert_eq!((done.status(), &guess), (Status::Found, &words[0]));
        return done.misses();
    }
    let mut families: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for word in words {
        families.entry(places(word, &guess)).or_default().push(word.clone());
    }
    let play = |(places, words): (&Vec<u32>, &Vec<String>)| {
        let mut next = guesser.clone();
        next.answer(places).unwrap();
        if next.status() == Status::Found {
            assert_eq!(next.view().word.as_slice(), words);
            return next.misses();
        }
        worst(&next, words)
    };
    families.iter().map(play).max().unwrap()
}

#[test]
fn no_word_of_standard_costs_more_than_the_boast_and_some_word_costs_that() {
    let list = Rc::new(shipped_list("standard").unwrap());
    for pool in list.pools() {
        let words: Vec<String> = pool.ids().map(|id| list.spelling(pool, id)).collect();
        let guesser = Guesser::new(list.clone(), pool.length() as u32).unwrap();
        assert_eq!(worst(&guesser, &words), guesser.view().par, "length {}", pool.length());
    }
}

#[test]
fn a_player_who_answers_as_perfect_forces_the_boast_and_no_more() {
    for name in ["standard", "large"] {
        let list = Rc::new(shipped_list(name).unwrap());
        for length in list.pools().iter().map(|pool| pool.length() as u32) {
            let (opponent, lives) = (Some(Opponent::Perfect), Some(64));
            let options = Options { opponent, lives, length: Some(length), ..Options::default() };
            let mut player = Game::new(list.clone(), &options).unwrap();
            let mut guesser = Guesser::new(list.clone(), length).unwrap();
            while let Some(guess) = guesser.view().guess {
                player.guess(&guess);
                let board = player.view().pattern;
                let whole = board == guess;
                let answer = if whole { guesser.blanks() } else { places(&board, &guess) };
                guesser.answer(&answer).unwrap();
            }
            let view = guesser.view();
            assert_eq!((view.status, view.misses), (Status::Found, view.par), "{name} {length}");
            assert_eq!(view.word, player.word());
        }
    }
}

#[test]
fn a_refused_answer_names_its_cause_and_changes_nothing() {
    let mut guesser = Guesser::new(list("ab ac db dc"), 2).unwrap();
    let first = if "ad".contains(&guesser.view().guess.unwrap()) { 1 } else { 2 };
    guesser.answer(&[first]).unwrap();
    let before = guesser.view();
    for (place, detail) in [(0, "no-such-place"), (3, "no-such-place"), (first, "place-taken")] {
        assert_eq!(guesser.answer(&[place]).unwrap_err().detail, detail);
    }
    assert_eq!(guesser.reveal("ab", &NativeUnicode).unwrap_err().detail, "not-stumped");
    assert_eq!(guesser.view(), before);

    let mut guesser = Guesser::new(list("otter"), 5).unwrap();
    assert_eq!(guesser.answer(&[1]).unwrap_err().detail, "part-of-word");
    guesser.answer(&guesser.blanks()).unwrap();
    assert_eq!(guesser.answer(&[]).unwrap_err().detail, "no-question");
}

#[test]
fn it_guesses_single_words_only() {
    let list = list("ice+cream hot+dog chocolate");
    assert_eq!(Guesser::new(list.clone(), 9).unwrap().view().candidates, 1);
    assert_eq!(Guesser::new(list.clone(), 7).err().unwrap().detail, "only-phrases");
    assert_eq!(Guesser::new(list, 4).err().unwrap().code, "no-such-length");
}

fn resume(list: &Rc<WordList>, record: &GuesserRecord) -> Result<Guesser, Error> {
    work::finish(async |pace| Guesser::resume(list.clone(), record, &NativeUnicode, pace).await)
}

#[test]
fn every_state_resumes_and_undo_walks_back_to_the_start() {
    let list = Rc::new(shipped_list("easy").unwrap());
    for word in ["garden", "zyzzyva"] {
        let mut guesser = played(&list, word);
        if guesser.status() == Status::Stumped {
            guesser.reveal(word, &NativeUnicode).unwrap();
        }
        for _ in 0..=guesser.view().answers.len() {
            assert_eq!(resume(&list, &guesser.record()).unwrap().view(), guesser.view());
            guesser.undo();
        }
        assert_eq!(guesser.view(), Guesser::new(list.clone(), word.len() as u32).unwrap().view());
    }
}

#[test]
fn a_record_of_other_words_or_impossible_moves_is_refused() {
    let words = list("cat cot cut");
    let record = played(&words, "cut").record();
    assert_eq!(resume(&list("cat cot"), &record).err().unwrap().code, "list-changed");
    let reply = |guess: &str, places: &[u32]| Reply { guess: guess.into(), places: places.into() };
    for answers in [
        vec![reply("a", &[]), reply("a", &[])],
        vec![reply("a", &[4])],
        vec![reply("cat", &[])],
        vec![reply("*", &[])],
        vec![reply("a", &[1]), reply("o", &[])],
    ] {
        let damaged = GuesserRecord { answers, ..record.clone() };
        assert_eq!(resume(&words, &damaged).err().unwrap().code, "bad-record");
    }
}
