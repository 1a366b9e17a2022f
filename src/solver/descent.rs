//! Finding par and a best letter, by lowering an upper bound until it is proven.

use super::limits::Limits;
use super::position::{Hint, Par, Position};
use super::search::Search;
use crate::words::WordId;
use crate::work::Pace;

/// How far a search for par has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// Par is at least this.
    pub least: u32,
    /// The best letter so far, and what it concedes.
    pub hint: Hint,
    /// The work done, in the units of [`Limits::work`].
    pub work: u64,
}

/// Searches for par and a best letter, without the book. Tells `report` of each better bound.
pub async fn solve(
    position: Position<'_>,
    limits: Limits,
    report: &dyn Fn(Progress),
    pace: &Pace,
) -> Progress {
    descend(&mut limits.search(position.pool, &[], pace), position.candidates, report).await
}

/// Refuting is cheap and proving is dear, so par is approached from above, which takes one proof.
pub(super) async fn descend(
    search: &mut Search<'_>,
    candidates: &[WordId],
    report: &dyn Fn(Progress),
) -> Progress {
    let mut least = search.load(candidates).await;
    let mut misses = search.ceiling(least, if candidates.len() == 1 { 0 } else { u32::MAX }).await;
    let (mut letter, mut spent) = (search.refuter(), false);
    loop {
        let hint = Hint { letter, par: Par { misses, exact: least == misses } };
        let progress = Progress { least, hint, work: search.work() };
        if hint.par.exact || spent {
            return progress;
        }
        report(progress);
        match search.forces(misses).await {
            Some(true) => least = misses,
            Some(false) => (misses, letter) = (misses - 1, search.refuter()),
            None => spent = true,
        }
    }
}
