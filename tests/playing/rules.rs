use crate::{against, cases, list, played};
use evil_hangman::game::Refusal;
use evil_hangman::{Game, Opponent, Outcome, Status, View};
use std::collections::BTreeMap;

/// Whether an honest player holding `word` would have given every answer in `view`.
fn fits(word: &str, view: &View) -> bool {
    let was = |guess: &str| view.guesses.iter().any(|made| made.guess == guess);
    let board: String =
        word.chars().map(|c| if was(&c.to_string()) || was(word) { c } else { '*' }).collect();
    board == view.pattern && view.guesses.iter().all(|made| made.hit == word.contains(&made.guess))
}

#[test]
fn no_opponent_ever_contradicts_an_earlier_answer() {
    for mut case in cases(1500) {
        for guess in &case.guesses {
            case.game.guess(guess);
            let view = case.game.view();
            let fitting: Vec<_> = case.words.iter().filter(|word| fits(word, &view)).collect();
            assert!(!fitting.is_empty(), "{view:?}");
            assert_eq!(fitting.len(), case.game.candidates().len(), "{view:?}");
            assert_eq!(view.word.is_some(), view.status != Status::Playing);
            assert!(view.word.iter().all(|word| fitting.contains(&word)), "{view:?}");
            assert_eq!(view.status == Status::Lost, view.misses == view.lives);
        }
        assert_ne!(case.game.status(), Status::Playing);
    }
}

#[test]
fn greedy_kind_and_dodger_choose_by_their_rules() {
    for mut case in cases(900) {
        for letter in case.guesses.iter().filter(|guess| guess.chars().count() == 1) {
            let before = case.game.view();
            let mut sizes = BTreeMap::new();
            for word in case.words.iter().filter(|word| fits(word, &before)) {
                let shown = |(c, old): (char, char)| if letter.contains(c) { c } else { old };
                *sizes
                    .entry(word.chars().zip(before.pattern.chars()).map(shown).collect::<String>())
                    .or_insert(0) += 1;
            }
            let mut ranked: Vec<&String> = sizes.keys().collect();
            ranked.sort_by_key(|&pattern| {
                std::cmp::Reverse((sizes[pattern], pattern.matches('*').count()))
            });
            let unsettled = before.guesses.iter().all(|made| !made.hit);
            let expected = match case.opponent {
                _ if before.status != Status::Playing => break,
                Opponent::Greedy => Some(ranked[0]),
                Opponent::Kind => {
                    ranked.iter().copied().min_by_key(|&pattern| *pattern == before.pattern)
                }
                Opponent::Dodger if unsettled => {
                    ranked.iter().copied().find(|&pattern| *pattern == before.pattern)
                }
                _ => None,
            };
            case.game.guess(letter);
            assert!(
                expected.is_none_or(|pattern| *pattern == case.game.view().pattern),
                "{before:?} {letter}"
            );
        }
    }
}

#[test]
fn the_honest_word_does_not_depend_on_the_guesses() {
    for case in cases(600).filter(|case| case.opponent == Opponent::Honest) {
        let mut untouched = case.game.clone();
        untouched.give_up();
        assert_eq!(untouched.word(), played(&case).word());
    }
}

#[test]
fn sly_weighs_families_by_the_square_of_their_size() {
    let words = list("ab ac ad xy");
    let misses = (0..4000).filter(|&seed| {
        Game::new(words.clone(), &against(Opponent::Sly, 5, seed)).unwrap().guess("a")
            == Outcome::Miss
    });
    // One in ten, where weighing by size would give one in four.
    assert!((330..470).contains(&misses.count()));
}

#[test]
fn a_whole_word_is_admitted_by_each_opponents_rule() {
    let first_try =
        |opponent| Game::new(list("cat\ncot"), &against(opponent, 5, 1)).unwrap().guess("cat");
    assert_eq!(first_try(Opponent::Kind), Outcome::Hit);
    for opponent in [Opponent::Dodger, Opponent::Greedy, Opponent::Sly, Opponent::Perfect] {
        let mut game = Game::new(list("cat\ncot"), &against(opponent, 5, 1)).unwrap();
        assert_eq!(
            ["cat", "dog", "COT"].map(|word| game.guess(word)),
            [Outcome::Miss, Outcome::Miss, Outcome::Hit]
        );
        assert_eq!((game.status(), game.misses()), (Status::Won, 2));
    }
}

#[test]
fn a_letter_that_puts_every_word_in_a_family_of_its_own_is_answered() {
    let word = |bits: u32| format!("{bits:017b}\n").replace('0', "a").replace('1', "b");
    let words = list(&(0..1 << 17).map(word).collect::<String>());
    let mut game = Game::new(words, &against(Opponent::Kind, 5, 1)).unwrap();
    game.guess("b");
    assert_eq!(game.view().pattern, "****************b");
}

#[test]
fn repeats_and_invalid_guesses_change_nothing() {
    let mut game =
        Game::new(list("boot boon hoot pole"), &against(Opponent::Greedy, 5, 1)).unwrap();
    assert_eq!(
        ["o", "z", "moon"].map(|guess| game.guess(guess)),
        [Outcome::Hit, Outcome::Miss, Outcome::Miss]
    );
    let record = game.record();
    let refused = [
        ("", Refusal::Empty),
        ("  ", Refusal::Empty),
        ("7", Refusal::NotALetter),
        ("é", Refusal::NotALetter),
        ("-", Refusal::NotALetter),
        ("*oo*", Refusal::NotALetter),
        ("boots", Refusal::WrongLength),
        ("pole", Refusal::ShownLetters),
        ("boo-", Refusal::ShownLetters),
        ("zoom", Refusal::MissedLetter),
        ("ooot", Refusal::ExtraLetter),
    ];
    for (guess, why) in refused {
        assert_eq!(game.guess(guess), Outcome::Invalid(why), "{guess}");
        assert!(game.view().reason.is_some());
    }
    assert_eq!(["O", " z ", "Moon"].map(|guess| game.guess(guess)), [Outcome::Repeat; 3]);
    assert_eq!(game.record(), record);

    game.give_up();
    assert_eq!(
        ["b", "o"].map(|guess| game.guess(guess)),
        [Outcome::Invalid(Refusal::Over), Outcome::Repeat]
    );
    assert_eq!((game.status(), game.view().pattern.as_str()), (Status::Lost, "*oo*"));
}
