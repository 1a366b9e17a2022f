//! A word that one player sets for another.

use evil_hangman::friend::{Score, secret, secret_with_letters};
use evil_hangman::native::NativeUnicode;
use evil_hangman::words::ListOptions;
use evil_hangman::{Error, Game, Options, Status, WordList};

fn set(word: &str, clue: &str, language: &str) -> Result<WordList, Error> {
    secret(word, clue, language.parse().ok(), &NativeUnicode)
}

fn keys(word: &str, language: &str) -> Vec<String> {
    let list = set(word, "", language).unwrap();
    list.alphabet().letters().map(|letter| list.alphabet().show(&[letter.0])).collect()
}

#[test]
fn the_keys_are_the_same_whatever_the_word() {
    for (language, words) in [
        ("", ["cat", "mañana", "Crème brûlée"]),
        ("en", ["cat", "mañana", "Łódź"]),
        ("es", ["gato", "mañana", "pingüino"]),
        ("de", ["Hund", "Bär", "Straße"]),
        ("tr", ["kedi", "Işık", "çiğ"]),
        ("en", ["και", "γάτα", "προϊόν"]),
        ("", ["кот", "ёжик", "йод"]),
    ] {
        for word in words {
            assert_eq!(keys(word, language), keys(words[0], language), "{word}");
        }
    }
    assert!(keys("ねこ", "").len() > 40);
}

#[test]
fn with_the_rule_of_a_language_the_keys_are_still_the_same() {
    for (language, plain, words, key, has_key) in [
        ("de", false, ["Hund", "Bär", "Straße"], 'ä', true),
        ("pl", false, ["kot", "żółw", "gęś"], 'ó', true),
        ("ru", true, ["кот", "ёжик", "йод"], 'ё', false),
    ] {
        let keys = words.map(|word| {
            let list =
                secret_with_letters(word, "", language.parse().ok(), Some(plain), &NativeUnicode)
                    .unwrap();
            list.alphabet()
                .show(&list.alphabet().letters().map(|letter| letter.0).collect::<Vec<_>>())
        });
        assert!(keys.iter().all(|own| *own == keys[0] && own.contains(key) == has_key), "{keys:?}");
    }
}

#[test]
fn a_letter_that_is_no_accented_form_has_company() {
    for (word, language) in [("Straße", "en"), ("cœur", "fr"), ("Straße", "es"), ("þorn", "")] {
        let keys = keys(word, language).concat();
        assert!("ßæœðþ".chars().filter(|&letter| keys.contains(letter)).count() >= 3, "{keys}");
    }
    let options = ListOptions { plain_letters: true, ..ListOptions::default() };
    let own = WordList::from_lines("cœur\nfête", &options, &NativeUnicode).unwrap();
    assert_eq!(own.alphabet().letters().len(), 26 + 5);
}

#[test]
fn whatever_is_typed_is_one_word_that_the_keys_can_win() {
    for word in ["word", "# language: es", "1. cat, dog", "Don't panic!", "a\tb\nc", "\"Yes\""] {
        let list = set(word, "a\tclue\nin lines", "").unwrap();
        assert_eq!(list.count(), 1);
        let options = Options { clues: true, lives: Some(64), ..Options::default() };
        let mut game = Game::new(list.into(), &options).unwrap();
        assert_eq!(game.view().clue.unwrap(), "a clue in lines");
        for key in keys(word, "") {
            game.guess(&key);
        }
        assert_eq!(game.status(), Status::Won);
        assert_eq!(game.spelling().unwrap(), word.replace(['\t', '\n'], " "));
    }
}

#[test]
fn a_refusal_names_the_cause_but_not_the_word() {
    for (word, clue, detail) in [
        (" ", "", "no-letter"),
        ("1984", "", "no-letter"),
        (&"otter ".repeat(11), "", "too-long"),
        ("otter\u{7}", "", "unplayable"),
        ("otter", &"x".repeat(121), "clue-too-long"),
    ] {
        let error = set(word, clue, "").err().unwrap();
        assert_eq!(error.detail, detail);
        assert!(!error.message.contains("otter"));
    }
}

#[test]
fn the_winner_scores_and_the_seats_swap() {
    let first = Score::default().after(true);
    assert_eq!(first, Score { setter: 1, points: [0, 1] });
    assert_eq!(first.after(false), Score { setter: 0, points: [0, 2] });
    assert_eq!(first.after(true), Score { setter: 0, points: [1, 1] });
}
