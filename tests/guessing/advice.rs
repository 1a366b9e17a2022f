use crate::list;
use evil_hangman::guesser::{Advice, advise};
use evil_hangman::native::shipped_list;
use evil_hangman::random::Random;
use evil_hangman::{Error, Game, Options, WordList, work};
use std::rc::Rc;

const WORDS: &str = "cat cot cut dog dig banana cable table gable fable maple";

fn ask(list: &WordList, board: &str, missed: &str) -> Result<Advice, Error> {
    work::finish(async |pace| advise(list, board, missed, usize::MAX, pace).await)
}

#[test]
fn advice_agrees_with_a_game_in_the_same_position() {
    let (list, mut random) = (Rc::new(shipped_list("standard").unwrap()), Random::new(3, 0));
    for seed in 0..60 {
        let options = Options { seed: Some(seed), min_length: Some(6), ..Options::default() };
        let mut game = Game::new(list.clone(), &options).unwrap();
        for _ in 0..4 {
            game.guess(&char::from(b"etaoinsrl"[random.below(9) as usize]).to_string());
        }
        let view = game.view();
        let missed = view.guesses.iter().filter(|made| !made.hit).map(|made| &made.guess[..]);
        let advice = ask(&list, &view.pattern, &missed.collect::<String>()).unwrap();
        let words: Vec<String> =
            game.candidates().iter().map(|&id| list.spelling(game.pool(), id)).collect();
        let hint = work::finish(async |pace| game.hint(pace).await).unwrap();
        assert_eq!(
            (&advice.candidates, advice.par, advice.letter),
            (&words, hint.par, hint.letter)
        );
        assert!(advice.chances.is_sorted_by(|a, b| a.chance >= b.chance));
        for letter in ('a'..='z').filter(|&letter| !view.pattern.contains(letter)) {
            let share = words.iter().filter(|word| word.contains(letter)).count() as f64;
            let given = advice.chances.iter().find(|own| own.letter.starts_with(letter));
            assert_eq!(given.is_some(), share > 0.0);
            assert!(
                (given.map_or(0.0, |own| own.chance) - share / words.len() as f64).abs() < 1e-9
            );
        }
    }
}

#[test]
fn a_board_may_be_typed_in_many_ways() {
    let list = list(WORDS);
    let advice = ask(&list, "*a**e", "ct").unwrap();
    assert_eq!(advice.candidates, ["fable", "gable", "maple"]);
    for board in ["_a__e", "?A??E", ".a..e", " _ a _ _ e ", "_a.?e"] {
        assert_eq!(ask(&list, board, "C, t c").unwrap(), advice, "{board}");
    }
    assert_eq!(ask(&list, "…", "").unwrap(), ask(&list, "...", "").unwrap());
}

#[test]
fn several_words_share_their_shown_and_missed_letters() {
    let list = list(WORDS);
    let advice = ask(&list, "c_t d__ cat", "").unwrap();
    assert_eq!(advice.words.len(), 2);
    assert_eq!(advice.candidates, ["cot", "cut", "dig", "dog"]);
    assert_eq!((advice.par, advice.exact), (2, false));
    assert_eq!(advice.letter, "g", "it cannot miss");
    let chance = |letter| advice.chances.iter().find(|own| own.letter == letter).unwrap().chance;
    assert_eq!([chance("g"), chance("o"), chance("u")], [1.0, 0.75, 0.5]);
    for board in ["c _ t   d _ _   c a t", "c_t-d__, cat!", "c _ t / d _ _ / c a t"] {
        assert_eq!(ask(&list, board, "").unwrap(), advice, "{board}");
    }

    let advice = ask(&list, "___ q_'_ c__", "aou").map(|advice| advice.words).unwrap();
    assert_eq!(advice.iter().map(|word| word.count).collect::<Vec<_>>(), [1, 0, 0]);
}

#[test]
fn the_bound_for_several_words_stays_below_the_letters_that_can_hit() {
    let list = evil_hangman::native::shipped_list("large").unwrap();
    let advice = ask(&list, "_a_ _a_ _a_", "").unwrap();
    assert!(advice.words.iter().map(|word| word.par).sum::<u32>() > 26);
    assert_eq!((advice.par as usize, advice.exact), (advice.chances.len() - 1, false));
}

#[test]
fn a_list_of_phrases_is_searched_for_the_whole_board() {
    let advice = ask(&list("hot+dog ice+tea big red"), "___ ___", "").unwrap();
    assert_eq!(advice.candidates, ["hot dog", "ice tea"]);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let list = list(WORDS);
    for (board, missed, detail, quoted) in [
        ("c_t", "xT", "shown-and-missed", "\"t\""),
        ("cat d__", "c", "shown-and-missed", "\"c\""),
        ("cat", "", "no-blank", "blank"),
        (" ", "", "no-board", "board"),
        ("c-t", "", "dash-for-blank", "hyphen"),
        ("-a--_", "", "dash-for-blank", "hyphen"),
        ("c#_", "", "not-a-letter", "\"#\""),
        ("c__", "é", "not-a-letter", "\"é\""),
        ("c__", "*", "not-a-letter", "\"*\""),
        ("____", "", "single", "length 4"),
        ("b_nana", "", "shown-in-blank", "\"banana\" would, but \"a\""),
        ("c_t", "aou", "none", "No word"),
        (&"_".repeat(201), "", "too-long", "200"),
    ] {
        let error = ask(&list, board, missed).unwrap_err();
        assert_eq!(error.detail, detail, "{board}");
        assert!(error.message.contains(quoted), "{error}");
    }
}
