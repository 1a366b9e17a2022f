//! Comparing the families of one letter, with no more search than the comparison needs.

use super::position::{Answer, Par};
use super::search::Search;
use crate::family::Split;
use crate::words::{MAX_LETTERS, Pattern};

/// A family, and bounds on what it costs the player, its own miss included.
struct Contender {
    pattern: Pattern,
    low: u32,
    high: u32,
    /// Whether the bounds come from its words, and not just from their number.
    sized_up: bool,
}

/// The families of a letter, in the order in which they win ties.
pub(super) struct Contest<'a, 'pool> {
    split: &'a Split<'a>,
    /// The work of picking out one family: a pass over all the candidates and contenders.
    pick_work: usize,
    contenders: Vec<Contender>,
    search: &'a mut Search<'pool>,
    /// The contender whose words the search holds.
    loaded: Option<usize>,
}

impl<'a, 'pool> Contest<'a, 'pool> {
    /// Costs from `most` upward count as equal.
    pub fn new(split: &'a Split<'a>, most: u32, search: &'a mut Search<'pool>) -> Self {
        let mut contenders = Vec::new();
        for hits in [false, true] {
            for family in split.families().iter().filter(|family| family.pattern.is_hit() == hits) {
                let own = u32::from(!hits);
                let high = (own + family.size - 1).min(most).min(MAX_LETTERS as u32);
                let (pattern, low) = (family.pattern, own.min(high));
                contenders.push(Contender { pattern, low, high, sized_up: false });
            }
        }
        let pick_work = split.families().iter().map(|family| family.size as usize + 1).sum();
        Self { split, pick_work, contenders, search, loaded: None }
    }

    /// The family that costs most. Only the last search made is a proof, and it asks for no more
    /// than it takes to beat the runner-up.
    pub async fn winner(&mut self) -> Answer {
        let mut exact = true;
        loop {
            let leader = self.first_by(|contender| contender.high, None).unwrap_or(0);
            // Once the budget is spent, a last share of it goes to raising the best proven cost.
            let bound = if exact { |c: &Contender| c.high } else { |c: &Contender| c.low };
            let Some(rival) = self.first_by(bound, exact.then_some(leader)) else { break };
            let needed = bound(&self.contenders[rival]) + u32::from(rival < leader || !exact);
            let Contender { low, high, sized_up, .. } = self.contenders[leader];
            if low >= needed || high < needed {
                break;
            }
            let next =
                if exact && sized_up && !self.contenders[rival].sized_up { rival } else { leader };
            if !self.tighten(next, needed).await {
                if !std::mem::take(&mut exact) {
                    break;
                }
                self.search.extend_budget();
            }
        }
        let best = self.first_by(|contender| contender.low, None).unwrap_or(0);
        Answer { pattern: self.contenders[best].pattern, exact }
    }

    /// The highest cost that has been proven, and the work done.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn effort(&self) -> (u32, u64) {
        (
            self.contenders.iter().fold(0, |most, contender| most.max(contender.low)),
            self.search.work(),
        )
    }

    /// What the worst family costs, which is known to be `least` or more. Without that, it makes
    /// no proof, and so mostly finds an upper bound alone.
    pub async fn worst_cost(&mut self, least: Option<u32>) -> Par {
        let mut exact = true;
        loop {
            let leader = self.first_by(|contender| contender.high, None).unwrap_or(0);
            let Contender { high: misses, sized_up, .. } = self.contenders[leader];
            let proven = self.contenders.iter().any(|contender| contender.low == misses);
            if !exact || proven || least == Some(misses) {
                return Par { misses, exact };
            }
            exact = (least.is_some() || !sized_up) && self.tighten(leader, misses).await;
        }
    }

    /// The first contender with the highest `bound`, leaving one out.
    fn first_by(&self, bound: fn(&Contender) -> u32, except: Option<usize>) -> Option<usize> {
        let indexes = (0..self.contenders.len()).rev().filter(|&index| Some(index) != except);
        indexes.max_by_key(|&index| bound(&self.contenders[index]))
    }

    /// Sizes a contender up or, if that has been done, settles whether it costs `goal`. False if
    /// the budget runs out.
    async fn tighten(&mut self, index: usize, goal: u32) -> bool {
        if !self.search.spend(self.pick_work).await {
            return false;
        }
        let contender = &mut self.contenders[index];
        let own = u32::from(!contender.pattern.is_hit());
        if contender.low == contender.high {
            contender.sized_up = true;
            return true;
        }
        if self.loaded.replace(index) != Some(index) {
            let floor = self.search.load(&self.split.members(contender.pattern)).await;
            contender.low = contender.low.max(own + floor).min(contender.high);
        }
        if !std::mem::replace(&mut contender.sized_up, true) {
            contender.high =
                own + self.search.ceiling(contender.low - own, contender.high - own).await;
            return true;
        }
        match self.search.forces(goal - own).await {
            Some(true) => contender.low = goal,
            Some(false) => contender.high = goal - 1,
            None => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::native::shipped_list;
    use crate::solver::limits::Limits;
    use crate::work::finish;

    #[test]
    fn past_the_budget_the_answer_is_the_best_proven_and_the_cost_an_upper_bound() {
        let list = shipped_list("easy").unwrap();
        let pool = list.pool(5).unwrap();
        let candidates: Vec<_> = pool.ids().collect();
        let mut inexact = 0;
        for letter in list.alphabet().letters() {
            let split = Split::new(pool, &candidates, letter);
            let within = |work| {
                finish(async |pace| {
                    let search = || Limits { work, ..Limits::GAME }.search(pool, &[], pace);
                    let mut own = search();
                    let mut contest = Contest::new(&split, u32::MAX, &mut own);
                    let answer = contest.winner().await;
                    let chosen = contest.contenders.iter().find(|c| c.pattern == answer.pattern);
                    assert_eq!(chosen.unwrap().low, contest.effort().0);
                    let cost =
                        Contest::new(&split, u32::MAX, &mut search()).worst_cost(Some(0)).await;
                    (answer, contest.effort().0, cost)
                })
            };
            let (best, _, true_cost) = within(u64::MAX);
            for work in [0, 20_000, 100_000] {
                let (answer, proven, cost) = within(work);
                assert!((proven..=cost.misses).contains(&true_cost.misses));
                assert!(!answer.exact || answer == best);
                assert!(!cost.exact || cost == true_cost);
                inexact += u32::from(!answer.exact);
            }
        }
        assert!(inexact > 26, "only {inexact} answers ran out of budget");
    }
}
