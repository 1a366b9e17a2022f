//! The search for whether the opponent can force a number of misses.
//!
//! A set forces its goal if one hit family of some letter does, or if the miss of every letter
//! forces one fewer. So the first letter whose miss falls short decides: its hit families either
//! hold a proof, or the letter refutes the goal. The line being searched is an explicit stack, which
//! lets the search stop between any two steps.

use super::cover::Covers;
use super::lemma::Lemma;
use super::memory::Memory;
use super::position::Position;
use super::proof::{Letters, Proof, Verdict};
use super::sets::{HitFamily, Set, Sets};
use super::shelf::{LOSSES, Label};
use super::tally::Tally;
use crate::random::mix;
use crate::words::{Cell, Letter, MAX_LETTERS, Pool, WordId};
use crate::work::Pace;

/// The work that a step counts for, besides the words and rhymes that it handles.
const STEP_WORK: u64 = 24;
/// The work of one slice.
const SLICE_WORK: u64 = 1 << 18;
/// About the work that an upper bound takes for each candidate, whatever the budget.
const CEILING_WORK: u64 = 200;

/// Down to this depth, searches that share a table keep out of each other's way.
const CLAIMED_DEPTH: usize = 7;

/// Who guesses.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Player {
    /// Tries every letter that matters.
    Perfect,
    /// Tries only the most promising letter. What it refutes is refuted, but what the opponent
    /// forces on it proves nothing.
    Hasty,
}

/// A set being searched.
#[derive(Clone, Default)]
struct Node {
    set: Set,
    goal: u32,
    tally: Tally,
    /// The letter being tried.
    cell: Cell,
    miss_tried: bool,
    hits_found: bool,
    /// Where its untried hit families begin in the stack of families.
    families: usize,
    /// Where the proofs that fall one miss short of its goal begin in the stack of those.
    near_proofs: usize,
    /// The splitting letters that every proof of a miss so far has used.
    unanswered: Letters,
    /// The union of those proofs.
    proof: Proof,
}

impl Node {
    /// Takes in the proof for the current letter's miss, and returns the letters that still need
    /// one. With none, `self.proof` is complete.
    fn absorb(&mut self, proof: Proof, sets: &mut Sets) -> Letters {
        self.unanswered &= proof.zone & !(1 << self.cell);
        self.proof.core |= proof.core;
        self.proof.zone |= proof.zone;
        // The miss of a letter in no core costs each proof one miss and the player one life, so it
        // needs no search, unless such letters could use up all the words.
        let open = self.unanswered & self.proof.core;
        if open != 0 || self.unanswered.count_ones() < self.goal {
            return open;
        }
        // They cannot once one word has none of them.
        let word = sets.poorest_in(&self.set, self.unanswered);
        self.proof.zone |= word;
        self.unanswered & word
    }

    /// Turns to the most promising of `open` that no other search is at, if there is one.
    fn claim_letter(&mut self, mut open: Letters, depth: usize, memory: &mut dyn Memory) {
        while open != 0 {
            let cell = self.tally.highest(open);
            if memory.claim(depth, self.set.board ^ mix(self.set.missed | 1 << cell)) {
                self.cell = cell;
                return;
            }
            open &= !(1 << cell);
        }
    }
}

/// A search of one pool. Its memory and budget last over all the positions loaded into it.
pub(super) struct Search<'a> {
    sets: Sets<'a>,
    memory: Box<dyn Memory + 'a>,
    covers: Covers,
    lemmas: &'a [Lemma],
    pool: &'a Pool,
    candidates: Vec<WordId>,
    root: Set,
    /// The first `depth` are the line being searched.
    nodes: Vec<Node>,
    depth: usize,
    families: Vec<HitFamily>,
    near_proofs: Vec<Proof>,
    player: Player,
    /// The letters of the words that prove the most that the root is known to force.
    zone: Letters,
    /// The work that is allowed since the budget was last set.
    allowance: u64,
    /// The work at which [`Search::forces`] gives up.
    budget: u64,
    slice_end: u64,
    pace: &'a Pace,
}

impl<'a> Search<'a> {
    pub fn new(
        pool: &'a Pool,
        memory: Box<dyn Memory + 'a>,
        lemmas: &'a [Lemma],
        budget: u64,
        pace: &'a Pace,
    ) -> Self {
        Self {
            sets: Sets::new(pool),
            memory,
            covers: Covers::default(),
            lemmas,
            pool,
            candidates: Vec::new(),
            root: Set::default(),
            nodes: Vec::new(),
            depth: 0,
            families: Vec::new(),
            near_proofs: Vec::new(),
            player: Player::Perfect,
            zone: 0,
            allowance: budget,
            budget,
            slice_end: SLICE_WORK,
            pace,
        }
    }

    /// Turns to these candidates. Returns a number of misses that they are known to force.
    pub async fn load(&mut self, candidates: &[WordId]) -> u32 {
        self.candidates = candidates.to_vec();
        self.root = self.sets.load(candidates, self.pace).await;
        let Proof { zone, misses, .. } = self.sets.best_rhyme(&self.root);
        self.zone = zone;
        misses
    }

    /// The letters of the words that prove what was last shown to be forced.
    pub fn zone(&self) -> Letters {
        self.zone
    }

    /// The work done so far.
    pub fn work(&self) -> u64 {
        self.sets.work
    }

    /// Counts `work` as done, and ends the slice if it is full. False once the budget is spent.
    pub async fn spend(&mut self, work: usize) -> bool {
        self.sets.work += work as u64;
        if self.work() >= self.slice_end {
            self.slice_end = self.work() + SLICE_WORK;
            self.pace.report_part(self.progress());
            self.pace.pause().await;
        }
        self.work() < self.budget
    }

    /// How much of the work that it may come to is done.
    fn progress(&self) -> f32 {
        let ceiling = CEILING_WORK * self.candidates.len() as u64;
        let done = self.work() - self.budget.saturating_sub(self.allowance);
        done as f32 / self.allowance.max(ceiling) as f32
    }

    /// Sets the budget to `work` from now on.
    pub fn allow(&mut self, work: u64) {
        (self.allowance, self.budget) = (work, self.work().saturating_add(work));
    }

    /// Allows a quarter as much work again.
    pub fn extend_budget(&mut self) {
        self.allow(self.allowance / 4);
    }

    /// The letter that refuted the goal, if the latest search of two or more words did so.
    pub fn refuter(&self) -> Option<Letter> {
        self.nodes.first().filter(|_| self.candidates.len() > 1).map(|root| Letter(root.cell))
    }

    /// An upper bound on the value, or `most` if none below that is found. `least` is what
    /// [`Search::load`] returned. It follows one letter from each set, so it needs no budget.
    pub async fn ceiling(&mut self, mut least: u32, most: u32) -> u32 {
        self.player = Player::Hasty;
        while least < most && self.run(least + 1, u64::MAX).await.flatten().is_some() {
            least += 1;
        }
        least.min(most)
    }

    /// Whether the opponent forces `goal` misses, which is more than [`Search::load`] returned.
    /// `None` if the budget runs out.
    pub async fn forces(&mut self, goal: u32) -> Option<bool> {
        let position = Position { pool: self.pool, candidates: &self.candidates };
        if self.lemmas.iter().any(|lemma| lemma.proves(position, goal)) {
            self.zone = !0;
            return Some(true);
        }
        self.player = Player::Perfect;
        let verdict = match self.memory.recall(self.root.key, goal) {
            // A refutation is made again, for its letter.
            Some(None) | None => self.run(goal, self.budget).await?,
            Some(proof) => proof,
        };
        self.zone = verdict.map_or(self.zone, |proof| proof.zone);
        Some(verdict.is_some())
    }

    async fn run(&mut self, goal: u32, budget: u64) -> Option<Verdict> {
        self.depth = 0;
        self.families.clear();
        self.near_proofs.clear();
        let mut verdict = self.open(self.root, goal);
        while self.depth > 0 {
            if self.work() >= budget {
                return None;
            }
            self.spend(0).await;
            verdict = self.run_until(self.slice_end.min(budget), verdict);
        }
        Some(verdict)
    }

    /// Takes steps until the search ends or the work reaches `end`.
    #[inline(never)]
    fn run_until(&mut self, end: u64, mut verdict: Verdict) -> Verdict {
        while self.depth > 0 && self.sets.work < end {
            self.sets.work += STEP_WORK;
            verdict = self.step(verdict);
        }
        verdict
    }

    /// Moves the deepest node on, given the proof that its latest child found, if any. Returns the
    /// same for the node that is then deepest.
    #[inline(always)]
    fn step(&mut self, child: Verdict) -> Verdict {
        let node = &mut self.nodes[self.depth - 1];
        if let Some(proof) = child {
            if proof.misses >= node.goal || self.player == Player::Hasty {
                return self.close(child);
            }
            let open = node.absorb(proof, &mut self.sets);
            if open == 0 {
                let proof = node.proof;
                return self.close(Some(proof));
            }
            (node.cell, node.miss_tried, node.hits_found) =
                (node.tally.highest(open), false, false);
            if cfg!(not(target_arch = "wasm32")) && self.depth <= CLAIMED_DEPTH {
                node.claim_letter(open, self.depth, &mut *self.memory);
            }
        }
        if node.miss_tried && !node.hits_found {
            node.hits_found = true;
            self.sets.split(&mut node.set, node.cell, node.goal, &mut self.families);
        }
        if self.families.len() > node.families {
            self.try_hit()
        } else if !node.miss_tried {
            node.miss_tried = true;
            self.try_miss()
        } else {
            self.close(None)
        }
    }

    #[inline(always)]
    fn try_miss(&mut self) -> Verdict {
        let Node { set, cell, goal, near_proofs, .. } = self.nodes[self.depth - 1];
        let goal = goal - 1;
        let known = self.sets.plain_proof(&set, cell, goal);
        if known.is_some() || goal == 0 {
            return known;
        }
        let near = &self.near_proofs[near_proofs..];
        self.sets.work += near.len() as u64;
        if let Some(proof) = leanest(near, goal, 1 << cell) {
            return Some(proof);
        }
        let mut miss = self.sets.miss(&set, cell);
        if miss.members.len() <= goal as usize {
            return None;
        }
        self.settle(&miss, goal).unwrap_or_else(|| {
            self.sets.keep_rhymes_without(&mut miss, cell);
            self.open(miss, goal)
        })
    }

    #[inline(always)]
    fn try_hit(&mut self) -> Verdict {
        let Node { set, cell, goal, .. } = self.nodes[self.depth - 1];
        let family = self.families.pop()?;
        let mut hit = self.sets.hit(&set, cell, family);
        self.settle(&hit, goal).unwrap_or_else(|| {
            self.sets.keep_rhymes_of(&mut hit, cell, family);
            self.open(hit, goal)
        })
    }

    /// Whether a set forces `goal`, if that can be told without a node.
    fn settle(&mut self, set: &Set, goal: u32) -> Option<Verdict> {
        let thorough = self.player == Player::Perfect;
        let settled = if thorough { self.sets.settle_as_graph(set, goal) } else { None };
        settled.or_else(|| self.memory.recall(set.key, goal))
    }

    /// Pushes a node for a set of two or more words, none of whose rhymes reaches `goal`. If a proof
    /// is at hand, pops it again and returns that.
    fn open(&mut self, set: Set, goal: u32) -> Verdict {
        debug_assert!(self.depth <= MAX_LETTERS, "each node uses up a letter");
        if self.nodes.len() == self.depth {
            self.nodes.push(Node::default());
        }
        let node = &mut self.nodes[self.depth];
        self.depth += 1;
        (node.set, node.goal) = (set, goal);
        (node.families, node.near_proofs) = (self.families.len(), self.near_proofs.len());
        let survey = self.sets.survey(&mut node.set, goal, &mut node.tally);
        node.unanswered = survey.splitting;
        node.proof = Proof { core: node.set.shown, zone: node.set.shown, misses: goal };
        // A letter that cannot miss never hurts.
        node.cell =
            node.tally.highest(if survey.free != 0 { survey.free } else { survey.splitting });
        // The last letter that splits a set is never a miss, so too few refute the goal at once.
        let refuted = survey.splitting.count_ones() <= goal;
        node.miss_tried = refuted || survey.free != 0;
        node.hits_found = refuted;
        if node.miss_tried || self.player == Player::Hasty {
            return None;
        }
        if let Some(proof) = self.sets.uncovered(&node.set, goal, &mut self.covers) {
            return self.close(Some(proof));
        }
        for spare in 0..LOSSES {
            let label = Label { board: set.board, misses: goal - 1 + spare as u32 };
            self.sets.work += self.memory.gather(label, set.missed, spare, &mut self.near_proofs);
        }
        if let Some(proof) = leanest(&self.near_proofs[node.near_proofs..], goal, 0) {
            self.pop();
            return Some(proof);
        }
        // The hit families of the first letter come before any miss: a proof within one has fewer
        // letters to answer, and serves more positions.
        node.hits_found = true;
        self.sets.split(&mut node.set, node.cell, goal, &mut self.families);
        None
    }

    /// Pops the deepest node, and records its verdict.
    fn close(&mut self, verdict: Verdict) -> Verdict {
        self.pop();
        let Node { set, goal, .. } = self.nodes[self.depth];
        if verdict.is_none() || self.player == Player::Perfect {
            self.memory.record(set.key, goal, verdict);
            if let Some(proof) = verdict {
                self.memory.shelve(Label { board: set.board, misses: proof.misses }, proof);
            }
        }
        verdict
    }

    fn pop(&mut self) {
        self.depth -= 1;
        let node = &self.nodes[self.depth];
        self.families.truncate(node.families);
        self.near_proofs.truncate(node.near_proofs);
    }
}

/// Of the proofs that reach `goal` without the `barred` letters, the one with the smallest core,
/// which leaves the fewest letters to search.
fn leanest(proofs: &[Proof], goal: u32, barred: Letters) -> Verdict {
    let fit = proofs.iter().filter(|proof| proof.misses >= goal && proof.zone & barred == 0);
    fit.min_by_key(|proof| proof.core.count_ones()).copied()
}
