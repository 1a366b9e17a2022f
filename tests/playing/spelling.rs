//! Signs, capitals and spare keys in a game.

use evil_hangman::game::Refusal;
use evil_hangman::native::NativeUnicode;
use evil_hangman::words::ReadOptions;
use evil_hangman::work::finish;
use evil_hangman::{Game, Opponent, Options, Outcome, Status, WordList};
use std::rc::Rc;

fn list(text: &str, language: &str) -> Rc<WordList> {
    let options = ReadOptions {
        punctuation: true,
        language: language.parse().ok(),
        ..ReadOptions::default()
    };
    WordList::parse_with(text.as_bytes(), &options, &NativeUnicode).unwrap().into()
}

fn game(text: &str) -> Game {
    Game::new(list(text, ""), &Options { seed: Some(1), ..Options::default() }).unwrap()
}

fn keys(text: &str, language: &str) -> String {
    let list = list(text, language);
    list.alphabet().letters().map(|letter| list.alphabet().show(&[letter.0])).collect()
}

#[test]
fn a_whole_word_may_have_its_signs_or_not() {
    assert_eq!(game("Mrs. O’Neill-Day 2").view().pattern, "***. *'*****-*** 2");
    for guess in ["Mrs. O'Neill-Day 2", "mrs. o’neill-day 2", "mrs oneill day", "MRSONEILLDAY2!"]
    {
        let mut game = game("Mrs. O’Neill-Day 2");
        assert_eq!((game.guess(guess), game.status()), (Outcome::Hit, Status::Won), "{guess}");
        assert_eq!(game.view().word.unwrap(), "mrs. o'neill-day 2");
        assert_eq!(game.view().spelling.unwrap(), "Mrs. O’Neill-Day 2");
    }
    let mut game = game("World War 2\nWorld Cup 2");
    for guess in ["world war 3", "world", "2", "'", "w2"] {
        assert!(matches!(game.guess(guess), Outcome::Invalid(_)), "{guess}");
    }
    assert_eq!(
        [game.guess("worldwar"), game.guess("World War 2")],
        [Outcome::Miss, Outcome::Repeat]
    );
    assert_eq!(game.view().spelling, None);
}

#[test]
fn without_the_option_a_guess_must_match_the_board() {
    let list = WordList::parse(b"red fir\ndon't", &NativeUnicode).unwrap();
    assert!(list.report().skipped[0].reason.contains("punctuation"));
    let mut game = Game::new(list.into(), &Options::default()).unwrap();
    assert_eq!(game.guess("redfir"), Outcome::Invalid(Refusal::WrongLength));
}

#[test]
fn the_candidates_have_the_signs_of_the_board_and_no_others() {
    let list = list("can't\nwon’t\nwon't\ncants\nab1cd\nab2cd\nab cd", "");
    for seed in 0..30 {
        let game =
            Game::new(list.clone(), &Options { seed: Some(seed), ..Options::default() }).unwrap();
        let wanted = if game.view().pattern == "***'*" { 2 } else { 1 };
        assert_eq!(game.candidates().len(), wanted, "{}", game.view().pattern);
    }
}

#[test]
fn every_opponent_plays_phrases_of_64_places_and_resumes_them() {
    let start = "When in Rome, do as the Romans do, and never ask them about ";
    let list =
        list(&["cat.", "dog.", "cow.", "hen."].map(|end| format!("{start}{end}\n")).concat(), "");
    assert_eq!(list.pools()[0].length(), 64);
    for opponent in Opponent::ALL {
        let options = Options {
            opponent: Some(opponent),
            spare: Some(0),
            seed: Some(2),
            ..Options::default()
        };
        let mut game = Game::new(list.clone(), &options).unwrap();
        while let Some(hint) = finish(async |pace| game.hint(pace).await) {
            game.guess(&hint.letter);
        }
        assert_eq!(game.status(), Status::Won);
        assert!(game.spelling().unwrap().starts_with(start));
        let resumed = finish(async |pace| Game::resume(list.clone(), &game.record(), pace).await);
        assert_eq!(resumed.unwrap().view(), game.view());
    }
}

#[test]
fn the_keys_do_not_give_a_word_away() {
    for (words, language) in [
        (["Bär", "Tür", "Fuß"], ""),
        (["Hund", "Bär", "Öl"], "de"),
        (["gato", "niño", "pingüino"], "es"),
        (["kot", "żółw", "gęś"], "pl"),
        (["pas", "čaša", "đak"], "sr-Latn"),
        (["ねこ", "いぬ", "さかな"], ""),
        (["고기", "나무", "바다"], ""),
        (["पीपल", "नीम", "आम"], ""),
    ] {
        let [first, second, third] = words.map(|word| keys(word, language));
        assert!(first == second && second == third, "{first} {second} {third}");
    }
    assert!(keys("Bär", "").ends_with("zäöüß"));
    for word in ["மரம்", "ዛፍ", "猫", "닭", "ŋa"] {
        assert!(keys(word, "").chars().count() >= 30, "{word}");
    }
    let mut game = game("Bär");
    assert_eq!([game.guess("ö"), game.guess("Ä")], [Outcome::Miss, Outcome::Hit]);
}

/// The hashes are those of version 0.1.0, whose saved games name them.
#[test]
fn spare_keys_and_capitals_leave_a_hash_as_it_was() {
    for (text, language, hash) in [
        ("Bär", "", "579cd91af1b9e0a4"),
        ("ねこ\nいぬ", "", "4e5cf7beaf8086b5"),
        ("niño\ncanción", "", "1c1446d5526317f5"),
        ("crème\nŒuf", "", "1bc96a427d31f65c"),
        ("čaša\nkuća", "bs", "19c04799755c1af8"),
        ("ćup\ncar", "sr-Latn", "479d5eccf5de58fe"),
        ("ΚΕΔΡΟΣ\nσυκιά", "", "fc36b6c6cd0690b0"),
        ("पीपल", "", "26ea54f85059deb7"),
        ("Hund", "de", "e7d2a8e9a601283f"),
    ] {
        assert_eq!(list(text, language).hash(), hash, "{text}");
    }
}

#[test]
fn a_hebrew_letter_has_the_form_that_the_word_gives_it() {
    for (word, board) in [("טלסקופ", "*****פ"), ("ינשוף", "****ף")] {
        let mut game = game(word);
        game.guess("פ");
        assert_eq!(
            (game.view().pattern, game.view().guesses[0].guess.as_str()),
            (board.into(), "פ")
        );
        game.guess(word);
        assert_eq!([&game.view().pattern, &game.view().guesses[1].guess], [word; 2]);
    }
}

#[test]
fn it_keeps_that_form_in_a_list_that_is_mostly_in_another_script() {
    let mixed = list("maple\nbirch\nסירופ", "und");
    assert!(mixed.entries().any(|(word, _)| word == "סירופ"));
}

#[test]
fn a_list_with_too_many_keys_is_told_why() {
    for (first, detail) in [('가', "korean"), ('一', "characters"), ('Ā', "alphabets")] {
        let text: String = (first..).take(200).flat_map(|letter| [letter, '\n']).collect();
        assert_eq!(WordList::parse(text.as_bytes(), &NativeUnicode).err().unwrap().detail, detail);
    }
}
