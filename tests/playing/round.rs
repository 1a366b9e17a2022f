//! Rounds: which words come up, what an edit keeps, second tries and teams.

use crate::{against, list};
use evil_hangman::game::Origin;
use evil_hangman::{Game, Opponent, Options, Round, Status, WordList};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Made-up words of three lengths.
fn words(count: usize) -> Rc<WordList> {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    let word = |index| format!("{}{}{}", letter(index), letter(index / 26), "o".repeat(index % 3));
    list(&(0..count).map(word).collect::<Vec<_>>().join("\n"))
}

/// Plays the round's next game, and returns its word.
fn play(round: &mut Round, list: &Rc<WordList>, seed: u32, win: bool) -> String {
    let dealt = round.deal(against(Opponent::Honest, 8, seed));
    let mut game = Game::new(list.clone(), &dealt).unwrap();
    let mut lost = game.clone();
    lost.give_up();
    let word = lost.word().unwrap();
    game.guess(&word);
    assert!(round.note(if win { &game } else { &lost }));
    word
}

#[test]
fn a_short_list_is_one_round_and_a_long_one_comes_in_tens() {
    for (count, sizes) in [(1, vec![1]), (20, vec![20]), (21, vec![10, 10, 1]), (30, vec![10; 3])] {
        let list = words(count);
        let mut round = Round::new(list.clone(), &Options::default());
        for _pass in 0..2 {
            let (mut seen, mut ended) = (BTreeSet::new(), Vec::new());
            for seed in 0..count as u32 {
                seen.insert(play(&mut round, &list, seed, seed % 2 == 0));
                let standing = round.standing(None);
                if standing.over {
                    assert_eq!(standing.later, count - seen.len());
                    ended.push(standing.size);
                }
            }
            assert_eq!((seen.len(), &ended), (count, &sizes));
        }
    }
}

#[test]
fn rounds_deal_the_very_games_of_a_series() {
    for seed in 0..12 {
        let list = words([4, 23][seed as usize % 2]);
        let opponent = Opponent::ALL[seed as usize % Opponent::ALL.len()];
        let mut options = Options { used: vec!["BAO".into()], ..against(opponent, 3, seed) };
        options.min_length = (seed % 3 == 0).then_some(3);
        let mut round = Round::new(list.clone(), &options);
        for turn in 0..60 {
            let mut game = Game::new(list.clone(), &options).unwrap();
            let mut twin = Game::new(list.clone(), &round.deal(options.clone())).unwrap();
            // Some games are left unfinished.
            if turn % 7 != 3 {
                game.give_up();
                twin.give_up();
            }
            assert_eq!(twin.view(), game.view());
            round.note(&twin);
            options = options.dealing(game.next(Origin::Own));
        }
    }
}

#[test]
fn a_second_try_has_exactly_the_missed_words() {
    let list = words(25);
    let mut round = Round::new(list.clone(), &Options::default());
    let first: Vec<String> = (0..10).map(|seed| play(&mut round, &list, seed, seed > 3)).collect();
    round.retry();
    let second: BTreeSet<String> = (0..4).map(|seed| play(&mut round, &list, seed, true)).collect();
    assert_eq!(second, first[..4].iter().cloned().collect());
    round.retry();
    let standing = round.standing(None);
    assert_eq!((standing.retry, standing.over, standing.later), (true, true, 15));
    assert!((0..15).all(|seed| !first.contains(&play(&mut round, &list, seed, true))));
}

#[test]
fn an_edit_keeps_the_progress_and_other_words_start_afresh() {
    let before = list("otter\nheron\nbadger\nstork");
    let options = Options::default();
    let mut round = Round::new(before.clone(), &options);
    let played: Vec<String> = (0..3).map(|seed| play(&mut round, &before, seed, true)).collect();
    let place = |text: String| {
        let standing =
            Round::resume(list(&text), &options, round.progress().clone()).standing(None);
        (standing.words.len(), standing.size)
    };
    assert_eq!(place("otter\nheron\nbadger\nstork\nzebra".into()), (3, 5));
    assert_eq!(place(format!("{}\n{}\nzebra", played[0], played[2])), (2, 3));
    assert_eq!(place(format!("{}\nzebra\nlion", played[0])), (0, 3));
}

#[test]
fn a_game_counts_once_and_only_when_it_is_over() {
    let list = list("word,clue\notter,swims\nheron,wades");
    let mut round = Round::new(list.clone(), &Options::default());
    let mut game = Game::new(list, &round.deal(against(Opponent::Honest, 8, 1))).unwrap();
    game.guess("q");
    game.undo();
    game.guess("z");
    assert!(!round.note(&game));
    game.give_up();
    assert!(round.note(&game) && !round.note(&game));
    let [line] = &round.standing(None).words[..] else { panic!("not one line") };
    assert!(line.helped);
    let clue = if line.word == "otter" { "swims" } else { "wades" };
    assert_eq!((line.status, line.misses, line.clue.as_deref()), (Status::Lost, 1, Some(clue)));
}

#[test]
fn teams_guess_in_turn_and_score_the_letters_that_they_uncover() {
    let list = list("banana");
    let mut round = Round::new(list.clone(), &Options::default());
    let mut game = Game::new(list, &round.deal(against(Opponent::Honest, 8, 1))).unwrap();
    game.guess("q");
    assert!(round.set_teams(1, None).is_err() && round.set_teams(5, None).is_err());
    round.set_teams(3, Some(&game)).unwrap();
    for guess in ["a", "a", "7", "z"] {
        game.guess(guess);
    }
    let board = round.standing(Some(&game)).teams.unwrap();
    assert_eq!((board.scores, board.turn, board.winners), (vec![3, 0, 0], 2, vec![]));
    game.guess("banana");
    round.note(&game);
    let board = round.standing(None).teams.unwrap();
    assert_eq!((board.scores, board.winners), (vec![3, 0, 3], vec![0, 2]));
    round.deal(Options::default());
    assert_eq!(round.standing(None).teams.unwrap().scores, [0; 3]);
}

#[test]
fn a_game_goes_on_alike_when_it_is_dealt_again_on_its_word_so_far() {
    let (list, longer) = (words(30), words(40));
    for seed in 0..20 {
        let options = against(Opponent::Greedy, 8, seed);
        let mut game = Game::new(list.clone(), &options).unwrap();
        let guesses = ["a", "o", "b"];
        guesses.iter().for_each(|guess| _ = game.guess(guess));
        let round = Round::new(longer.clone(), &Options::default());
        let dealt = round.deal_word(&game.word_so_far(), options.clone()).unwrap();
        let mut again = Game::new(longer.clone(), &dealt).unwrap();
        guesses.iter().for_each(|guess| _ = again.guess(guess));
        let (before, after) = (game.view(), again.view());
        assert_eq!((after.pattern, after.misses), (before.pattern, before.misses));
        assert!(round.deal_word("absent", options).is_none());
    }
}
