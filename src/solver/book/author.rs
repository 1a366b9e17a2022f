//! Writing the book: playing through the openings, and keeping the proofs that took long.

use crate::family::Split;
use crate::solver::contest::Contest;
use crate::solver::descent::solve;
use crate::solver::lemma::Lemma;
use crate::solver::limits::Limits;
use crate::solver::position::{Hint, Position};
use crate::words::{Letter, Pool, WordId};
use crate::work::finish;
use std::collections::BTreeSet;

/// For the first, second and third guess, the work from which an answer earns a lemma. There are
/// more ways to reach a later guess, so each is met less often.
const TOO_LONG: [u64; 3] = [700_000, 2_000_000, 4_000_000];
/// The most work spent on trying a lemma with fewer words.
const TRIAL: Limits = Limits { work: 100_000_000, ..Limits::GAME };
/// The letters that a lemma can name.
const LETTERS: u8 = 26;

/// Par and a best first letter, by search alone.
pub fn opening(pool: &Pool) -> Hint {
    let position = Position { pool, candidates: &pool.ids().collect::<Vec<_>>() };
    finish(async |pace| solve(position, Limits::EXACT, &|_| {}, pace).await).hint
}

/// Whether a lemma is true, by search alone.
pub fn holds(lemma: &Lemma, pool: &Pool) -> bool {
    let position = Position { pool, candidates: &lemma.words(pool).collect::<Vec<_>>() };
    forces(position, lemma.misses.into(), Limits::EXACT)
}

/// Lemmas with which the perfect opponent answers every opening quickly. The pool's letters must be
/// a to z.
pub fn lemmas(pool: &Pool) -> Vec<Lemma> {
    let mut lemmas = Vec::new();
    let mut positions = BTreeSet::from([pool.ids().collect::<Vec<_>>()]);
    for too_long in TOO_LONG.into_iter().filter(|_| pool.length() <= Lemma::LONGEST) {
        let known = lemmas.len();
        for candidates in std::mem::take(&mut positions) {
            for letter in (0..LETTERS).map(Letter) {
                let split = Split::new(pool, &candidates, letter);
                let (pattern, (forced, work)) = finish(async |pace| {
                    let mut search = Limits::EXACT.search(pool, &lemmas, pace);
                    let mut contest = Contest::new(&split, u32::MAX, &mut search);
                    (contest.winner().await.pattern, contest.effort())
                });
                let family = split.members(pattern);
                let (position, goal) =
                    (Position { pool, candidates: &family }, forced - u32::from(!pattern.is_hit()));
                if work > too_long && !lemmas.iter().any(|lemma| lemma.proves(position, goal)) {
                    lemmas.push(describe(pool, &shrink(position, goal), goal));
                }
                positions.insert(family);
            }
        }
        if lemmas.len() == known && too_long > TOO_LONG[0] {
            break;
        }
    }
    lemmas
}

fn forces(position: Position<'_>, goal: u32, limits: Limits) -> bool {
    finish(async |pace| {
        let mut search = limits.search(position.pool, &[], pace);
        let least = search.load(position.candidates).await;
        least >= goal
            || search.ceiling(least, goal).await == goal && search.forces(goal).await == Some(true)
    })
}

/// Fewer words that still force `goal`, so that their lemma serves more positions.
fn shrink(position: Position<'_>, goal: u32) -> Vec<WordId> {
    let (pool, mut words) = (position.pool, position.candidates.to_vec());
    let mut letters: Vec<_> = (0..LETTERS).map(Letter).collect();
    let holders =
        |letter: &Letter| words.iter().filter(|&&id| pool.word(id).contains(&letter.0)).count();
    letters.sort_by_cached_key(holders);
    for letter in letters {
        let split = Split::new(pool, &words, letter);
        let mut families =
            split.families().iter().rev().map(|family| split.members(family.pattern));
        let suffices = |candidates: &Vec<WordId>| {
            candidates.len() < words.len() && forces(Position { pool, candidates }, goal, TRIAL)
        };
        if let Some(family) = families.find(suffices) {
            words = family;
        }
    }
    words
}

/// The narrowest lemma that covers `words`.
fn describe(pool: &Pool, words: &[WordId], misses: u32) -> Lemma {
    let mut lemma =
        Lemma { board: [b' '; Lemma::LONGEST], barred: (1 << LETTERS) - 1, misses: misses as u8 };
    for (place, &cell) in pool.word(words[0]).iter().enumerate() {
        let cells = words.iter().fold(0u32, |cells, &id| cells | 1 << pool.word(id)[place]);
        if cells.is_power_of_two() {
            lemma.board[place] = b'a' + cell;
        } else {
            lemma.board[place] = b'*';
            lemma.barred &= !cells;
        }
    }
    lemma
}
