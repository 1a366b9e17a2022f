//! The solver against a brute force, on seeded lists.
#![cfg(not(target_arch = "wasm32"))]

use evil_hangman::WordList;
use evil_hangman::family::Split;
use evil_hangman::native::{NativeUnicode, SHIPPED, shipped_list};
use evil_hangman::random::Random;
use evil_hangman::solver::book::{PAGES, author};
use evil_hangman::solver::{self, Limits, Par, Position};
use evil_hangman::words::{Letter, Pattern, Pool, WordId};
use evil_hangman::work::finish;
use std::collections::HashMap;

/// The value of a set by its definition, with no pruning.
struct BruteForce<'a> {
    pool: &'a Pool,
    letters: Vec<Letter>,
    known: HashMap<Vec<WordId>, u32>,
}

impl<'a> BruteForce<'a> {
    fn new(list: &'a WordList) -> Self {
        let letters = list.alphabet().letters().collect();
        Self { pool: &list.pools()[0], letters, known: HashMap::new() }
    }

    /// What each family costs, in the greedy opponent's order.
    fn costs(&mut self, words: &[WordId], letter: Letter) -> Vec<(Pattern, u32)> {
        let split = Split::new(self.pool, words, letter);
        let patterns = split.families().iter().map(|family| family.pattern);
        patterns.map(|p| (p, u32::from(!p.is_hit()) + self.value(&split.members(p)))).collect()
    }

    fn cost(&mut self, words: &[WordId], letter: Letter) -> u32 {
        self.costs(words, letter).iter().map(|cost| cost.1).max().unwrap()
    }

    fn splits(&self, words: &[WordId], letter: Letter) -> bool {
        let pattern = |id| self.pool.pattern(id, letter.0);
        words.iter().any(|&id| pattern(id) != pattern(words[0]))
    }

    fn value(&mut self, words: &[WordId]) -> u32 {
        if let Some(&value) = self.known.get(words) {
            return value;
        }
        let mut letters = self.letters.clone();
        letters.retain(|&letter| self.splits(words, letter));
        let value = letters.iter().map(|&letter| self.cost(words, letter)).min().unwrap_or(0);
        self.known.insert(words.to_vec(), value);
        value
    }
}

fn parse(words: &[String]) -> WordList {
    WordList::parse(words.join("\n").as_bytes(), &NativeUnicode).unwrap()
}

fn pick<T: Clone>(random: &mut Random, from: &[T]) -> T {
    from[random.below(from.len() as u64) as usize].clone()
}

/// Made-up words of one length, many of them a small change from another, so that rhymes abound.
fn invented(random: &mut Random) -> WordList {
    let script = pick(random, &["abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщыэюя"]);
    let script: Vec<char> = script.chars().collect();
    let letters: Vec<char> = (0..4 + random.below(11)).map(|_| pick(random, &script)).collect();
    let length = pick(random, &[1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 9, 17, 32]);
    let mut words: Vec<Vec<char>> = Vec::new();
    for _ in 0..2 + random.below(70) {
        let fresh = words.is_empty() || random.below(4) == 0;
        let mut word = match fresh {
            true => (0..length).map(|_| pick(random, &letters)).collect(),
            false => pick(random, &words),
        };
        let (old, new) = (pick(random, &word), pick(random, &letters));
        word.iter_mut().filter(|letter| **letter == old).for_each(|letter| *letter = new);
        words.push(word);
    }
    parse(&words.iter().map(|word| word.iter().collect()).collect::<Vec<String>>())
}

/// All the English words of one length that can be spelt with a dozen or so letters.
fn english(random: &mut Random, large: &WordList) -> WordList {
    loop {
        let pool = large.pool(3 + random.below(3) as usize).unwrap();
        let mut letters: Vec<u8> = (0..14).map(|_| pick(random, b"bcdfghklmnprstw")).collect();
        letters.extend([pick(random, b"aeiou"), pick(random, b"aeiou")]);
        let mut words: Vec<String> = pool.ids().map(|id| large.spelling(pool, id)).collect();
        words.retain(|word| word.bytes().all(|letter| letters.contains(&letter)));
        if !words.is_empty() {
            return parse(&words);
        }
    }
}

/// Seeded lists of both kinds, each with most of its words as the candidates.
fn for_each_position(count: u32, mut check: impl FnMut(Position, &mut BruteForce, &mut Random)) {
    let large = shipped_list("large").unwrap();
    for seed in 0..count {
        let random = &mut Random::new(seed, 0);
        let list = if seed % 4 == 0 { english(random, &large) } else { invented(random) };
        let pool = &list.pools()[0];
        let candidates: Vec<_> = pool.ids().filter(|&id| id == 0 || random.below(9) > 0).collect();
        check(Position { pool, candidates: &candidates }, &mut BruteForce::new(&list), random);
    }
}

#[test]
fn the_largest_family_is_not_always_the_best() {
    let list = parse(&["abbc abcb abcc dddd eeee".into()]);
    let position = Position { pool: &list.pools()[0], candidates: &[0, 1, 2, 3, 4] };
    let par = finish(async |pace| solver::par(position, pace).await);
    assert_eq!(par, Par { misses: 2, exact: true });
    let answer = finish(async |pace| solver::answer(position, Letter(0), 9, pace).await);
    assert_eq!(answer.pattern, Pattern::MISS);
}

#[test]
fn par_and_hints_match_the_brute_force() {
    for_each_position(800, |position, brute, _| {
        let words = position.candidates;
        let hint = finish(async |pace| solver::hint(position, pace).await);
        assert_eq!(hint.par, Par { misses: brute.value(words), exact: true });
        assert_eq!(hint.letter.is_none(), words.len() == 1);
        if let Some(letter) = hint.letter {
            assert!(brute.splits(words, letter));
            assert_eq!(brute.cost(words, letter), hint.par.misses);
        }
    });
}

#[test]
fn answers_and_costs_match_the_brute_force() {
    for_each_position(300, |position, brute, random| {
        for letter in brute.letters.clone() {
            let (costs, lives) =
                (brute.costs(position.candidates, letter), 1 + random.below(9) as u32);
            let best = costs.iter().rev().max_by_key(|(p, cost)| (lives.min(*cost), !p.is_hit()));
            let answer = finish(async |pace| solver::answer(position, letter, lives, pace).await);
            assert_eq!((answer.pattern, answer.exact), (best.unwrap().0, true));
            let cost = finish(async |pace| solver::cost(position, letter, pace).await);
            assert_eq!(cost, Par { misses: brute.cost(position.candidates, letter), exact: true });
        }
    });
}

#[test]
fn a_spent_budget_leaves_true_bounds() {
    let mut inexact = 0;
    for_each_position(200, |position, brute, random| {
        let limits = Limits { work: random.below(6000), table_bytes: 0 };
        let found = finish(async |pace| solver::solve(position, limits, &|_| {}, pace).await);
        let (par, value) = (found.hint.par, brute.value(position.candidates));
        assert!((found.least..=par.misses).contains(&value));
        assert_eq!(par.exact, found.least == par.misses);
        if let Some(letter) = found.hint.letter {
            assert!(brute.cost(position.candidates, letter) <= par.misses);
        }
        inexact += u32::from(!par.exact);
    });
    assert!(inexact > 20, "only {inexact} searches ran out of budget");
}

#[test]
fn the_book_is_true_of_the_shipped_lists() {
    let stale = "run `cargo run --release --example make_book`";
    let mut pages = PAGES.iter();
    for (name, _) in SHIPPED {
        for pool in shipped_list(name).unwrap().pools() {
            let (page, hint) = (pages.next().expect(stale), author::opening(pool));
            let letter = hint.letter.map(|letter| letter.0);
            let due = (pool.hash(), hint.par.misses, letter, name != "large");
            assert_eq!((page.pool, page.par.into(), page.letter, page.unbudgeted), due, "{stale}");
            for lemma in page.lemmas {
                assert!(author::holds(lemma, pool), "{name}: {lemma:?}");
            }
        }
    }
    assert!(pages.next().is_none(), "{stale}");
}

#[test]
fn the_book_is_not_used_once_a_word_is_ruled_out() {
    let list = shipped_list("standard").unwrap();
    let position = Position { pool: list.pool(5).unwrap(), candidates: &[7] };
    assert_eq!(finish(async |pace| solver::par(position, pace).await).misses, 0);
}

/// Checks `search` against par by the book, on a pool that takes thousands of nodes.
fn finds_par_of_easy_fives(search: impl Fn(Position) -> Par) {
    let list = shipped_list("easy").unwrap();
    let pool = list.pool(5).unwrap();
    let position = Position { pool, candidates: &pool.ids().collect::<Vec<_>>() };
    assert_eq!(search(position), finish(async |pace| solver::par(position, pace).await));
}

#[test]
fn a_full_table_changes_no_result() {
    finds_par_of_easy_fives(|position| {
        let within = |table_bytes| {
            let limits = Limits { table_bytes, ..Limits::EXACT };
            finish(async |pace| solver::solve(position, limits, &|_| {}, pace).await)
        };
        let (small, ample) = (within(0), within(1 << 30));
        // The cap alone differs, so the further work went to verdicts that were pushed out.
        assert!(small.work > ample.work, "the table never filled: {small:?}");
        assert_eq!((small.least, small.hint.par), (ample.least, ample.hint.par));
        small.hint.par
    });
}

#[test]
fn threads_that_share_a_table_agree() {
    finds_par_of_easy_fives(|position| {
        let team = solver::Team::new(1 << 24);
        let solve = || finish(async |pace| team.solve(position, &|_| {}, pace).await).hint.par;
        let pars = std::thread::scope(|scope| {
            [(); 3].map(|()| scope.spawn(solve)).map(|thread| thread.join().unwrap())
        });
        assert_eq!(pars, [pars[0]; 3]);
        pars[0]
    });
}

/// Random strings, in which the first of the `letters` are the commonest.
fn strings(random: &mut Random, letters: &[char], count: usize, length: usize) -> WordList {
    let mut letter = || {
        let among = 1 + random.below(letters.len() as u64) as usize;
        pick(random, &letters[..letters.len().min(2 * among)])
    };
    let words: Vec<String> = (0..count).map(|_| (0..length).map(|_| letter()).collect()).collect();
    parse(&words)
}

#[test]
fn short_words_in_which_anything_goes_are_solved_within_a_game_s_budget() {
    let letters: Vec<char> = ('a'..='z').chain("äöüß".chars()).collect();
    for (seed, count, length) in [(1, 120, 2), (2, 300, 2), (3, 600, 3), (4, 1500, 3)] {
        let list = strings(&mut Random::new(seed, 0), &letters, count, length);
        let pool = &list.pools()[0];
        let position = Position { pool, candidates: &pool.ids().collect::<Vec<_>>() };
        let hint = finish(async |pace| solver::hint(position, pace).await);
        assert!(hint.par.exact && hint.par.misses > 12, "{count} words: {hint:?}");
        let cost = finish(async |pace| solver::cost(position, hint.letter.unwrap(), pace).await);
        assert_eq!(cost, hint.par);
    }
}

#[test]
fn dense_lists_of_short_words_match_the_brute_force() {
    for seed in 0..120 {
        let random = &mut Random::new(seed, 0);
        let letters: Vec<char> = ('a'..='z').take(7 + random.below(6) as usize).collect();
        let (count, length) = (10 + random.below(110) as usize, 2 + seed as usize % 3);
        let list = strings(random, &letters, count, length);
        let pool = &list.pools()[0];
        let position = Position { pool, candidates: &pool.ids().collect::<Vec<_>>() };
        let value = BruteForce::new(&list).value(position.candidates);
        let par = finish(async |pace| solver::par(position, pace).await);
        assert_eq!(par, Par { misses: value, exact: true }, "seed {seed}");
    }
}
