//! Help with a position from a game that is played elsewhere.

use super::board::{Board, Part, fitting};
use super::problems;
use crate::solver::{self, Position};
use crate::words::{Cell, HIDDEN, Letter, MAX_LETTERS, Pool, WordId};
use crate::work::Pace;
use crate::{Error, WordList};
use serde::Serialize;

/// The candidates that are counted or spelt in one slice.
const SLICE_WORDS: usize = 1 << 12;

/// How likely a letter is to hit, if every candidate is as likely as any other.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Chance {
    /// A letter that has not been tried.
    pub letter: String,
    /// Above 0, and 1 only if the letter cannot miss.
    pub chance: f64,
}

/// One word of the board that has a blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct WordAdvice {
    /// The word, with `*` for each blank.
    pub pattern: String,
    /// The further misses that perfect play risks on this word alone.
    pub par: u32,
    /// False if the search ran out of budget, so that par is an upper bound.
    pub exact: bool,
    /// A best letter for it; `None` if no word fits.
    pub letter: Option<String>,
    /// The number of words that fit.
    pub count: u32,
    /// The first of them, in the order of the alphabet.
    pub candidates: Vec<String>,
}

/// What to do in a position. It leaves out of account any word of the board that nothing fits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// The further misses that are risked: the sum over the words, but fewer than the letters that
    /// can still hit.
    pub par: u32,
    /// False if par is only an upper bound. A miss in one word can be a hit in another.
    pub exact: bool,
    /// A best letter. For several words: one that cannot miss, or else a best one for the word that
    /// risks least.
    pub letter: String,
    /// The candidates of every word, one word after the other.
    pub candidates: Vec<String>,
    /// Each letter that can hit, likeliest first.
    pub chances: Vec<Chance>,
    /// The words that have a blank, in the order of the board.
    pub words: Vec<WordAdvice>,
}

/// A word of the board, and the words that fit it.
struct Fit<'a> {
    pattern: String,
    /// `None` if no word fits.
    found: Option<(&'a Pool, Vec<WordId>)>,
}

/// Solves a position. `_`, `?`, `.` and `*` are blanks, and a board of several words is solved word
/// by word, unless the list has phrases that fit it. At most `limit` candidates of each are spelt.
pub async fn advise(
    list: &WordList,
    board: &str,
    missed: &str,
    limit: usize,
    pace: &Pace,
) -> Result<Advice, Error> {
    let board = Board::read(list, board, missed)?;
    let tried = board.tried();
    let fits = fits(list, &board, pace).await;
    let (mut words, mut miss_chances) = (Vec::new(), [1.0; MAX_LETTERS]);
    for fit in fits {
        if let Some((pool, candidates)) = &fit.found {
            let counts = letter_counts(pool, candidates, pace).await;
            for (chance, count) in miss_chances.iter_mut().zip(counts) {
                *chance *= 1.0 - f64::from(count) / candidates.len() as f64;
            }
        }
        words.push(advise_on(list, fit, &tried, limit, pace).await);
    }
    let solved = words.iter().filter(|word| word.count > 0);
    let easiest = solved.clone().min_by_key(|word| (word.par, word.count));
    let Some(letter) = easiest.and_then(|word| word.letter.clone()) else {
        return Err(why_nothing_fits(list, &board, pace).await);
    };
    let chances = chances(list, &miss_chances, &tried);
    let free = chances.first().filter(|first| first.chance == 1.0 && words.len() > 1);
    let letter = free.map_or(letter, |free| free.letter.clone());
    // Only a letter that can hit is worth guessing, and at least one of them does.
    let most_misses = (chances.len() as u32).saturating_sub(1);
    let par = solved.clone().map(|word| word.par).sum::<u32>().min(most_misses);
    Ok(Advice {
        par,
        exact: solved.clone().all(|word| word.exact) && (par == 0 || words.len() == 1),
        letter,
        candidates: solved.flat_map(|word| word.candidates.clone()).collect(),
        chances,
        words,
    })
}

async fn fits<'a>(list: &'a WordList, board: &Board, pace: &Pace) -> Vec<Fit<'a>> {
    let tried = board.tried();
    if let Some(whole) = board.whole.as_ref().filter(|_| board.parts.len() > 1)
        && let found @ Some(_) = find(list, whole, &tried, pace).await
    {
        return vec![Fit { pattern: list.alphabet().show(whole), found }];
    }
    let mut fits = Vec::new();
    for Part { pattern, cells } in board.parts.iter().filter(|part| part.pattern.contains('*')) {
        let found = find(list, cells.as_deref().unwrap_or_default(), &tried, pace).await;
        fits.push(Fit { pattern: pattern.clone(), found });
    }
    fits
}

/// The words that fit `board`, if there are any.
async fn find<'a>(
    list: &'a WordList,
    board: &[Cell],
    barred: &[Cell],
    pace: &Pace,
) -> Option<(&'a Pool, Vec<WordId>)> {
    let pool = list.pool(board.len())?;
    let candidates = fitting(pool, board, barred, pace).await;
    (!candidates.is_empty()).then_some((pool, candidates))
}

async fn advise_on(
    list: &WordList,
    Fit { pattern, found }: Fit<'_>,
    tried: &[Cell],
    limit: usize,
    pace: &Pace,
) -> WordAdvice {
    let mut advice =
        WordAdvice { pattern, par: 0, exact: true, letter: None, count: 0, candidates: Vec::new() };
    let Some((pool, candidates)) = found else { return advice };
    let hint = solver::hint(Position { pool, candidates: &candidates }, pace).await;
    let mut letters = pool.word(candidates[0]).iter().copied().filter_map(Letter::in_cell);
    let letter = hint.letter.or_else(|| letters.find(|letter| !tried.contains(&letter.0)));
    advice.letter = letter.map(|letter| list.alphabet().show(&[letter.0]));
    (advice.par, advice.exact) = (hint.par.misses, hint.par.exact);
    advice.count = candidates.len() as u32;
    for slice in candidates[..limit.min(candidates.len())].chunks(SLICE_WORDS) {
        advice.candidates.extend(slice.iter().map(|&id| list.spelling(pool, id)));
        pace.pause().await;
    }
    advice
}

/// For each letter, the number of candidates that have it.
async fn letter_counts(pool: &Pool, candidates: &[WordId], pace: &Pace) -> [u32; MAX_LETTERS] {
    let mut counts = [0; MAX_LETTERS];
    for slice in candidates.chunks(SLICE_WORDS) {
        for &id in slice {
            let mut seen = 0_u64;
            for Letter(cell) in pool.word(id).iter().copied().filter_map(Letter::in_cell) {
                counts[usize::from(cell)] += u32::from(seen >> cell & 1 == 0);
                seen |= 1 << cell;
            }
        }
        pace.pause().await;
    }
    counts
}

fn chances(list: &WordList, miss_chances: &[f64], tried: &[Cell]) -> Vec<Chance> {
    let mut chances: Vec<Chance> = Vec::new();
    for Letter(cell) in list.alphabet().letters().filter(|letter| !tried.contains(&letter.0)) {
        let miss = miss_chances[usize::from(cell)];
        // The product over many words can round to a certainty that it is not.
        let chance = if miss > 0.0 { 1.0 - miss.max(f64::EPSILON) } else { 1.0 };
        if chance > 0.0 {
            let place = chances.partition_point(|other| other.chance >= chance);
            chances.insert(place, Chance { letter: list.alphabet().show(&[cell]), chance });
        }
    }
    chances
}

/// Names the likeliest slip: a word too long or too short, or a letter left out of one of its places.
async fn why_nothing_fits(list: &WordList, board: &Board, pace: &Pace) -> Error {
    let open = board.parts.iter().filter_map(|part| part.cells.as_deref());
    for cells in open.filter(|cells| cells.contains(&HIDDEN)) {
        let length = cells.len() as u32;
        if list.pool(cells.len()).is_none() {
            return Error::no_such_length(list, length, length);
        }
        if let Some((pool, near)) = find(list, cells, &board.missed, pace).await {
            let hidden = pool.word(near[0]).iter().zip(cells).filter(|pair| *pair.1 == HIDDEN);
            let again = hidden.map(|pair| *pair.0).find(|cell| board.shown.contains(cell));
            let letter = list.alphabet().show(again.as_slice());
            let word = list.spelling(pool, near[0]);
            return problems::SHOWN_IN_BLANK.with(&[("word", &word), ("letter", &letter)]);
        }
    }
    problems::NO_FIT.error()
}
