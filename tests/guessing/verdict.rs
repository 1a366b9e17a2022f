use crate::{list, played, truth};
use evil_hangman::guesser::{GuesserStatus as Status, GuesserView};
use evil_hangman::native::{NativeUnicode, shipped_list};
use evil_hangman::random::Random;
use evil_hangman::words::ReadOptions;
use evil_hangman::{Guesser, WordList};
use std::rc::Rc;

fn told(mut guesser: Guesser, word: &str) -> GuesserView {
    assert_eq!(guesser.status(), Status::Stumped, "{word}");
    guesser.reveal(word, &NativeUnicode).unwrap();
    guesser.view()
}

#[test]
fn an_honest_player_is_never_accused() {
    let (known, all) = (Rc::new(shipped_list("easy").unwrap()), shipped_list("large").unwrap());
    let (mut random, mut unknown) = (Random::new(1, 0), 0);
    for _ in 0..150 {
        let pool = all.pool(6 + random.below(3) as usize).unwrap();
        let word = all.spelling(pool, random.below(pool.count() as u64) as u32);
        let guesser = played(&known, &word);
        if guesser.status() == Status::Found {
            assert_eq!(guesser.view().word, Some(word));
        } else {
            let view = told(guesser, &format!(" {} ", word.to_uppercase()));
            assert_eq!((view.status, view.conflict), (Status::Unknown, None), "{word}");
            unknown += 1;
        }
    }
    assert!(unknown > 100);
}

#[test]
fn a_lie_is_pointed_to_and_can_be_taken_back() {
    let list = Rc::new(shipped_list("easy").unwrap());
    let (pool, mut random, mut caught) = (list.pool(7).unwrap(), Random::new(2, 0), 0);
    for _ in 0..100 {
        let word = list.spelling(pool, random.below(pool.count() as u64) as u32);
        let lie = random.below(played(&list, &word).view().answers.len() as u64) as usize;
        let mut guesser = Guesser::new(list.clone(), 7).unwrap();
        let mut expected = None;
        while let Some(actual) = truth(&guesser, &word) {
            let blanks = guesser.blanks();
            let mut said: Vec<u32> =
                actual.iter().copied().filter(|p| blanks.contains(p)).collect();
            if guesser.view().answers.len() == lie {
                said = if actual.is_empty() { vec![blanks[0]] } else { Vec::new() };
                expected = Some((lie as u32, said.clone(), actual));
            }
            guesser.answer(&said).unwrap();
        }
        if guesser.status() == Status::Stumped {
            let view = told(guesser.clone(), &word);
            assert_eq!(view.status, Status::Contradicted);
            assert_eq!(view.conflict.map(|found| (found.turn, found.said, found.actual)), expected);
            guesser.rewind(lie);
            while let Some(places) = truth(&guesser, &word) {
                guesser.answer(&places).unwrap();
            }
            assert_eq!(guesser.view().word, Some(word));
            caught += 1;
        }
    }
    assert!(caught > 80);
}

#[test]
fn accents_and_signs_may_be_counted_either_way() {
    let english = Rc::new(shipped_list("easy").unwrap());
    for (answered, typed) in [
        ("fiancé", "fiancé"),
        ("fiance", "Fiancé"),
        ("fiance", "fiance\u{301}"),
        ("straße", "Straße"),
        ("lodzer", "Łódźer"),
        ("oclock", "o'clock"),
        ("o'clock", "o’clock"),
        ("icecream", "ice cream"),
        ("привет", "привет"),
    ] {
        assert_eq!(told(played(&english, answered), typed).status, Status::Unknown, "{typed}");
    }
    // The accent was on the board, and left out in typing.
    assert_eq!(told(played(&list("aé éb éc"), "té"), "te").status, Status::Unknown);
}

#[test]
fn a_known_word_that_was_lost_to_an_accent_is_neither_unknown_nor_a_lie() {
    let words = list("año ano ajo amo");
    let mut guesser = played(&words, "ano");
    guesser.undo();
    guesser.answer(&[]).unwrap();
    assert_eq!(told(guesser.clone(), "año").status, Status::Accents);
    assert_eq!(told(guesser, "ano").status, Status::Contradicted);

    let options = ReadOptions { plain_letters: true, ..ReadOptions::default() };
    let plain = WordList::parse_with("thé\néxy".as_bytes(), &options, &NativeUnicode).unwrap();
    let mut guesser = Guesser::new(plain.into(), 3).unwrap();
    while guesser.view().guess.is_some() {
        guesser.answer(&[]).unwrap();
    }
    assert_eq!(told(guesser, "thé").status, Status::Accents);
}

#[test]
fn a_word_of_another_length_is_refused_and_may_be_typed_again() {
    let mut guesser = played(&list("cat cot"), "dog");
    for word in ["dogs", "", "123"] {
        assert_eq!(guesser.reveal(word, &NativeUnicode).unwrap_err().detail, "other-length");
    }
    assert_eq!(told(guesser, "dog").status, Status::Unknown);
}
