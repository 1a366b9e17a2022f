//! From options to the start of a game: its length, layout, clue and lives.

use super::{Game, MAX_LIVES, Options, Start, State};
use crate::error::excerpt;
use crate::level::Lives;
use crate::level::tuning::Tuning;
use crate::random::Random;
use crate::solver::{self, Position};
use crate::words::{Cell, HIDDEN, Letter, Pattern, Pool, WordId};
use crate::work::{self, Pace};
use crate::{Error, WordList, problems};
use std::rc::Rc;

impl Game {
    /// Starts a game.
    pub fn new(list: Rc<WordList>, options: &Options) -> Result<Self, Error> {
        work::finish(async |pace| Self::new_paced(list, options, pace).await)
    }

    /// [`Game::new`], in slices: finding par can take a while.
    pub async fn new_paced(
        list: Rc<WordList>,
        options: &Options,
        pace: &Pace,
    ) -> Result<Self, Error> {
        options.check()?;
        let seed = match options.seed {
            Some(seed) => seed,
            None => getrandom::u32().map_err(|_| problems::NO_RANDOMNESS.error())?,
        };
        let mut random = Random::new(seed, 0);
        let given =
            options.board.as_deref().map(|board| position_cells(&list, board)).transpose()?;
        let missed = position_cells(&list, &options.missed)?;
        let lengths = given
            .as_ref()
            .map_or(options.lengths(&list), |board| (board.len() as u32, board.len() as u32));
        let used = cells_of_each(&list, &options.used);
        let (mut index, mut left_out) = draw_pool(&list, lengths, &used, &[], &mut random)?;
        // A seed keeps the length that it draws first, unless every word of it has a missed letter.
        let may_redraw = given.is_none() && !missed.is_empty();
        if may_redraw && open_words(&list.pools()[index], left_out, &missed) == 0 {
            (index, left_out) = draw_pool(&list, lengths, left_out, &missed, &mut random)
                .map_err(|_| problems::NOTHING_FITS.error())?;
        }
        let pool = &list.pools()[index];

        let mut candidates = unused(pool, left_out);
        narrow(pool, &mut candidates, given.as_deref(), &missed, pace).await?;
        // A random word lends its layout and clue, so that each is as likely as it is common.
        let model = candidates[random.below(candidates.len() as u64) as usize];
        let hide = |&cell: &Cell| if Letter::in_cell(cell).is_some() { HIDDEN } else { cell };
        let board = given.unwrap_or_else(|| pool.word(model).iter().map(hide).collect());
        narrow(pool, &mut candidates, Some(&board), &[], pace).await?;
        let clue = list.clue(pool, model).filter(|_| options.clues);
        let keep_to_clue = |words: &mut Vec<WordId>| {
            if options.clues && list.has_clues() {
                words.retain(|&id| list.clue(pool, id) == clue);
            }
        };
        keep_to_clue(&mut candidates);

        let tuning = Tuning::of(&list);
        let (lives, exact) = match options.lives_at(tuning, pool.length() as u32) {
            Lives::Fixed(lives) => (lives, true),
            Lives::Spare(spare) => {
                let par = match candidates.len() {
                    solver::huge_list::MANY.. => {
                        let mut with_used = pool.ids().collect();
                        narrow(pool, &mut with_used, Some(&board), &missed, pace).await?;
                        keep_to_clue(&mut with_used);
                        let all = Position { pool, candidates: &with_used };
                        solver::huge_list::par(all, &candidates, pace).await
                    }
                    _ => solver::par(Position { pool, candidates: &candidates }, pace).await,
                };
                ((par.misses + 1 + spare).min(MAX_LIVES), par.exact)
            }
        };
        let start = Start {
            pool: index,
            opponent: options.opponent(tuning),
            lives,
            seed,
            clues: options.clues,
            clue: clue.map(str::to_owned),
            used: if left_out.len() < used.len() { Vec::new() } else { options.used.clone() },
            missed,
            state: State { board, candidates: Rc::new(candidates) },
            list,
        };
        Ok(Self::from_start(start, exact))
    }

    pub(super) fn from_start(start: Start, exact: bool) -> Self {
        Self {
            start: Rc::new(start),
            turns: Vec::new(),
            gave_up: false,
            helps: Vec::new(),
            outcome: None,
            exact,
        }
    }
}

/// The cells of a board, or of the letters missed in advance.
pub(super) fn position_cells(list: &WordList, text: &str) -> Result<Vec<Cell>, Error> {
    list.cells(text).map_err(|_| problems::FOREIGN_CHARACTER.with(&[("text", &excerpt(text))]))
}

/// The cells of those `words` that the list's alphabet can spell.
pub(super) fn cells_of_each(list: &WordList, words: &[String]) -> Vec<Vec<Cell>> {
    words.iter().filter_map(|word| list.cells(word).ok()).collect()
}

/// The words of `pool` that are not among `used`.
pub(super) fn unused(pool: &Pool, used: &[Vec<Cell>]) -> Vec<WordId> {
    let mut gone = vec![false; pool.count()];
    for id in used.iter().filter_map(|cells| pool.find(cells)) {
        gone[id as usize] = true;
    }
    pool.ids().filter(|&id| !gone[id as usize]).collect()
}

/// Keeps the candidates that fit `board` and have none of the `missed` letters.
pub(super) async fn narrow(
    pool: &Pool,
    candidates: &mut Vec<WordId>,
    board: Option<&[Cell]>,
    missed: &[Cell],
    pace: &Pace,
) -> Result<(), Error> {
    for cell in (0..=Cell::MAX).filter(|&cell| cell != HIDDEN) {
        let shown = board.map(|board| Pattern::of(board, cell)).filter(|pattern| pattern.is_hit());
        for pattern in shown.into_iter().chain(missed.contains(&cell).then_some(Pattern::MISS)) {
            candidates.retain(|&id| pool.pattern(id, cell) == pattern);
            pace.pause().await;
        }
    }
    if let Some(board) = board {
        // What the board hides are letters.
        let signs = |cells: &[Cell]| cells.iter().filter(|&&cell| is_sign(cell)).count();
        let shown = signs(board);
        candidates.retain(|&id| signs(pool.word(id)) == shown);
        pace.pause().await;
    }
    let open = board.is_none_or(|board| board.contains(&HIDDEN));
    if candidates.is_empty() || !open || missed.iter().any(|&cell| Letter::in_cell(cell).is_none())
    {
        return Err(problems::NOTHING_FITS.error());
    }
    Ok(())
}

/// Whether a cell shows from the start.
fn is_sign(cell: Cell) -> bool {
    cell != HIDDEN && Letter::in_cell(cell).is_none()
}

/// The number of a pool's words that are not `used` and have no `missed` letter.
fn open_words(pool: &Pool, used: &[Vec<Cell>], missed: &[Cell]) -> u64 {
    let is_open = |&id: &WordId| !missed.iter().any(|cell| pool.word(id).contains(cell));
    unused(pool, used).into_iter().filter(is_open).count() as u64
}

/// Draws a pool, weighted by its open words. Also returns the words that stay left out.
fn draw_pool<'a>(
    list: &WordList,
    (least, most): (u32, u32),
    used: &'a [Vec<Cell>],
    missed: &[Cell],
    random: &mut Random,
) -> Result<(usize, &'a [Vec<Cell>]), Error> {
    for used in [used, &[]] {
        let weight = |pool: &Pool| match (least..=most).contains(&(pool.length() as u32)) {
            true => open_words(pool, used, missed),
            false => 0,
        };
        let weights: Vec<u64> = list.pools().iter().map(weight).collect();
        if let Some(index) = random.weighted(&weights) {
            return Ok((index, used));
        }
    }
    Err(Error::no_such_length(list, least, most))
}

impl Error {
    /// The list has no word from `least` to `most` long. The message names the lengths that it has.
    pub fn no_such_length(list: &WordList, least: u32, most: u32) -> Self {
        let join_runs = |to: &str| {
            let runs = list.pools().chunk_by(|a, b| a.length() + 1 == b.length());
            let spans = runs.map(|run| match (run[0].length(), run[run.len() - 1].length()) {
                (first, last) if first == last => first.to_string(),
                (first, last) => format!("{first}{to}{last}"),
            });
            spans.collect::<Vec<_>>().join(", ")
        };
        // A translation quotes `spans`, which has no English in it.
        let (lengths, spans) = (join_runs(" to "), join_runs("–"));
        if least == most {
            return problems::NO_SUCH_LENGTH.with(&[
                ("length", &least),
                ("lengths", &lengths),
                ("spans", &spans),
            ]);
        }
        problems::NO_SUCH_LENGTHS.with(&[
            ("least", &least),
            ("most", &most),
            ("lengths", &lengths),
            ("spans", &spans),
        ])
    }
}
