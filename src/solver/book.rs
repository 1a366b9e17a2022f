//! Par and a best first letter for each length of the shipped lists, so that their games start
//! without a search. A page is found by the hash of its words: it applies however they were loaded,
//! and to no list that has changed.

use super::{Hint, Par, Position};
use crate::words::{Cell, Letter, Pool};

/// What the book says of one pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page {
    /// [`Pool::hash`].
    pub pool: u64,
    /// Par of all its words.
    pub par: u8,
    /// A best first letter; `None` for a single word.
    pub letter: Option<Cell>,
    /// Whether its positions are easy enough that par and answers need no budget.
    pub unbudgeted: bool,
}

const fn entry(pool: u64, par: u8, letter: Option<Cell>, unbudgeted: bool) -> Page {
    Page { pool, par, letter, unbudgeted }
}

/// Every page.
pub const PAGES: &[Page] = &include!("book_pages.rs");

pub(super) fn page(pool: &Pool) -> Option<&'static Page> {
    PAGES.iter().find(|page| page.pool == pool.hash())
}

/// The book's letter, if every word of its pool is still a candidate.
pub(super) fn opening(position: Position<'_>) -> Option<Hint> {
    let page =
        page(position.pool).filter(|_| position.candidates.len() == position.pool.count())?;
    Some(Hint {
        letter: page.letter.map(Letter),
        par: Par { misses: page.par.into(), exact: true },
    })
}

/// What the pages should be, by solving the shipped lists: each with its list's name and length.
#[cfg(not(target_arch = "wasm32"))]
pub fn compile() -> Result<Vec<(&'static str, usize, Page)>, crate::Error> {
    let mut pages = Vec::new();
    for (name, _) in crate::native::SHIPPED {
        for pool in crate::native::shipped_list(name)?.pools() {
            let position = Position { pool, candidates: &pool.ids().collect::<Vec<_>>() };
            let solve =
                async |pace: &_| super::solve(position, super::Limits::EXACT, &|_| {}, pace).await;
            let Hint { letter, par } = crate::work::finish(solve).hint;
            let letter = letter.map(|letter| letter.0);
            let page = entry(pool.hash(), par.misses as u8, letter, name != "large");
            pages.push((name, pool.length(), page));
        }
    }
    Ok(pages)
}
