use crate::{against, list};
use evil_hangman::{Game, Opponent, Options, Outcome};
use std::collections::BTreeSet;

fn refusal(options: Options) -> (&'static str, String) {
    let error = Game::new(list("ox cat bird walrus"), &options).err().unwrap();
    (error.code, error.message)
}

#[test]
fn a_length_that_the_list_lacks_names_those_it_has() {
    let message = "The list has no word of length 5. Its lengths are 2 to 4, 6.";
    assert_eq!(
        refusal(Options { length: Some(5), ..Options::default() }),
        ("no-such-length", message.into())
    );
    for length in [0, 33, u32::MAX] {
        assert_eq!(
            refusal(Options { length: Some(length), ..Options::default() }).0,
            "no-such-length"
        );
        assert_eq!(
            refusal(Options { min_length: Some(length.max(7)), ..Options::default() }).0,
            "no-such-length"
        );
    }
}

#[test]
fn bad_options_are_refused() {
    let board = |board: &str, missed: &str| Options {
        board: Some(board.into()),
        missed: missed.into(),
        ..Options::default()
    };
    let bad = [
        Options { lives: Some(0), ..Options::default() },
        Options { lives: Some(65), ..Options::default() },
        Options { spare: Some(u32::MAX), ..Options::default() },
        Options { lives: Some(3), spare: Some(1), ..Options::default() },
        Options { min_length: Some(4), max_length: Some(3), ..Options::default() },
        board("cat", ""),
        board("z**", ""),
        board("c**", "c"),
        board("c**", "*"),
        board("c*7", ""),
    ];
    for options in bad {
        assert_eq!(refusal(options.clone()).0, "bad-option", "{options:?}");
    }
}

#[test]
fn each_opponent_has_its_default_lives() {
    let lives = |opponent, spare| {
        let options = Options { opponent: Some(opponent), spare, ..Options::default() };
        Game::new(list("bill dill fill"), &options).unwrap().view().lives
    };
    assert_eq!(Opponent::ALL.map(|opponent| lives(opponent, None)), [6, 6, 10, 10, 10, 3]);
    assert_eq!(Opponent::ALL.map(|opponent| lives(opponent, Some(2))), [5; 6]);
    assert_eq!(lives(Opponent::Sly, Some(63)), 64);
}

#[test]
fn a_length_is_drawn_by_its_number_of_words_within_the_bounds() {
    let words = list("ox cat dog hen bird walrus");
    let length = |seed| {
        let options =
            Options { min_length: Some(3), max_length: Some(5), ..against(Opponent::Sly, 5, seed) };
        Game::new(words.clone(), &options).unwrap().board().len()
    };
    let lengths: Vec<usize> = (0..1000).map(length).collect();
    assert!(lengths.iter().all(|length| (3..=4).contains(length)));
    assert!((700..800).contains(&lengths.iter().filter(|&&length| length == 3).count()));
}

#[test]
fn candidates_share_their_spaces_and_hyphens() {
    let words = list("x-ray\nt-bar\nto do\notter\n");
    let start = |seed| {
        let game = Game::new(words.clone(), &against(Opponent::Greedy, 5, seed)).unwrap();
        (game.view().pattern, game.candidates().len())
    };
    let expected =
        [("*-***", 2), ("** **", 1), ("*****", 1)].map(|(board, count)| (board.to_owned(), count));
    assert_eq!((0..60).map(start).collect::<BTreeSet<_>>(), expected.into());
}

#[test]
fn a_game_with_a_clue_keeps_to_the_words_that_share_it() {
    let words = list("word,clue\notter,mammal\nshrew,mammal\nheron,bird\nplant,\n");
    let start = |seed, clues| {
        let game =
            Game::new(words.clone(), &Options { clues, ..against(Opponent::Greedy, 5, seed) })
                .unwrap();
        (game.view().clue.unwrap_or_default(), game.inspect().samples.join(" "))
    };
    let expected = [("mammal", "otter shrew"), ("bird", "heron"), ("", "plant")]
        .map(|(clue, words)| (clue.to_owned(), words.to_owned()));
    assert_eq!((0..60).map(|seed| start(seed, true)).collect::<BTreeSet<_>>(), expected.into());
    assert_eq!(start(1, false), (String::new(), "heron otter plant shrew".to_owned()));
}

#[test]
fn a_clue_does_not_spell_out_the_word() {
    let cases = [
        ("because", "Because I ran, because!", "___ I ran, ___!"),
        ("friend", "My friends are unfriendly.", "My ___s are unfriendly."),
        ("cat", "The “cat” has a category", "The “___” has a category"),
        ("ice cream", "I like ice cream", "I like ___"),
        ("niño", "¿NIÑO?", "¿___?"),
        ("ice cream", "Ice-cream, or icecream", "___, or ___"),
        ("x-ray", "An x ray", "An ___"),
        ("cat", "Cats scatter catkins", "___s scatter catkins"),
        ("a", "As a rule", "As ___ rule"),
        ("café", "A cafe", "A ___"),
        ("ёжик", "Ежик и ёжики", "___ и ___и"),
        ("кот", "Коты, ко\u{301}т и котёл", "___ы, ___ и котёл"),
        ("שלום", "אומרים שָׁלוֹם לכולם", "אומרים ___ לכולם"),
        ("around", "A rounder ball", "A rounder ball"),
        ("cœur", "Le coeur, un cœur", "Le ___, un ___"),
        ("strasse", "Die Straße, groß", "Die ___, groß"),
        ("baby", "Babies, not babish", "___es, not babish"),
        ("fly", "It flies", "It ___es"),
    ];
    for (word, clue, shown) in cases {
        let options = Options { clues: true, ..Options::default() };
        let game = Game::new(list(&format!("word\tclue\n{word}\t{clue}")), &options).unwrap();
        assert_eq!(game.view().clue.as_deref(), Some(shown));
    }
}

#[test]
fn missed_letters_without_a_board_get_a_length_that_has_a_word_left() {
    let words = list("cat\nhat\notter\nlynx\n");
    let start = |missed: &str, seed| {
        let options = Options { missed: missed.into(), seed: Some(seed), ..Options::default() };
        Game::new(words.clone(), &options)
            .map(|game| game.view().pattern)
            .map_err(|error| error.code)
    };
    for seed in 0..30 {
        assert_eq!(start("t", seed), Ok("****".into()));
        assert_eq!(start("tx", seed), Err("nothing-fits"));
    }
}

#[test]
fn no_word_comes_up_again_until_the_list_is_used_up() {
    let words = list("ox\ncat\ndog\nhen\nx-ray\ncrème\nice cream\notter\n");
    for opponent in Opponent::ALL {
        let mut used = Vec::new();
        let mut play = |seed| {
            let mut game = Game::new(
                words.clone(),
                &Options { used: used.clone(), ..against(opponent, 3, seed) },
            )
            .unwrap();
            game.guess("e");
            game.give_up();
            used = game.record().used;
            used.extend(game.word());
            game.word()
        };
        for round in [0..8, 8..16] {
            assert_eq!(round.map(&mut play).collect::<BTreeSet<_>>().len(), 8);
        }
    }
}

#[test]
fn a_short_list_or_one_with_clues_is_played_honestly_with_eight_lives() {
    let long: String = (b'a'..=b'z')
        .flat_map(|a| (b'a'..=b'j').map(move |b| format!("{}{}\n", a as char, b as char)))
        .collect();
    let start = |text: &str| {
        let words = list(text);
        let game = Game::new(words.clone(), &Options::default().suited_to(&words)).unwrap();
        (game.record().opponent, game.view().lives)
    };
    assert_eq!(start("otter heron badger"), (Opponent::Honest, 8));
    assert_eq!(start(&long.replace('\n', "\ttwo letters, no more\n")), (Opponent::Honest, 8));
    assert_eq!(start(&long).0, Opponent::Sly);
}

#[test]
fn letters_played_in_advance_cost_nothing_and_count_as_made() {
    let options = Options {
        board: Some("*oo*".into()),
        missed: "n".into(),
        ..against(Opponent::Greedy, 2, 1)
    };
    let mut game = Game::new(list("boot boon hoot pole oooo"), &options).unwrap();
    assert_eq!((game.candidates().len(), game.misses(), game.view().opening.len()), (2, 0, 2));
    assert_eq!(["o", "n"].map(|guess| game.guess(guess)), [Outcome::Repeat; 2]);
}
