//! The sets of words along the line being searched, stacked so that no step allocates.

use super::cover::Covers;
use super::graph;
use super::proof::{Letters, Proof, Verdict, ones};
use super::rhyme::{self, LEAST_MISSES, Rhyme};
use super::tally::Tally;
use super::word::Word;
use crate::random::{GOLDEN, mix};
use crate::words::{Cell, Letter, Pool, WordId};
use crate::work::Pace;

/// The words prepared in one slice.
const SLICE: usize = 1 << 15;

/// A stretch of one of the stacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn len(self) -> usize {
        self.end - self.start
    }
}

/// Some candidates. It stays valid until a set is made from one of those that it came from.
#[derive(Clone, Copy, Default)]
pub(super) struct Set {
    pub members: Span,
    pub rhymes: Span,
    /// Where the member stack is free.
    pub top: usize,
    /// The hash of the members.
    pub key: u64,
    /// The hash of the loaded position and of the hits since.
    pub board: u64,
    /// The letters missed since the loaded position.
    pub missed: Letters,
    /// Letters known to stand in the same places in every member.
    pub shown: Letters,
}

/// The letters of a set.
pub(super) struct Survey {
    /// Those that split it.
    pub splitting: Letters,
    /// Those among them that cannot miss.
    pub free: Letters,
}

/// The members of a set that have a letter in the same places.
#[derive(Clone, Copy, Default)]
pub(super) struct HitFamily {
    pattern: u64,
    members: Span,
}

/// A pattern, with first the size of its family and then the place for its next member.
#[derive(Clone, Copy, Default)]
struct Bin {
    pattern: u64,
    next: u32,
}

/// The place for the members of a family that is too small to matter.
const NOWHERE: u32 = u32::MAX;

pub(super) struct Sets<'a> {
    pool: &'a Pool,
    words: Vec<Word>,
    /// Indexes into `words`.
    members: Vec<u32>,
    rhymes: Vec<Rhyme>,
    bins: Vec<Bin>,
    /// The words being split, each with its bin.
    hits: Vec<(u32, u32)>,
    /// The words and rhymes handled so far.
    pub work: u64,
}

/// The part of a stack in `span`, and as much room from `top`.
#[inline(always)]
fn with_room<T: Copy + Default>(stack: &mut Vec<T>, span: Span, top: usize) -> (&[T], &mut [T]) {
    if stack.len() < top + span.len() {
        stack.resize(top + span.len(), T::default());
    }
    let (used, room) = stack.split_at_mut(top);
    (&used[span.start..span.end], &mut room[..span.len()])
}

impl<'a> Sets<'a> {
    pub fn new(pool: &'a Pool) -> Self {
        let (words, members, rhymes) = (Vec::new(), Vec::new(), Vec::new());
        Self { pool, words, members, rhymes, bins: Vec::new(), hits: Vec::new(), work: 0 }
    }

    /// Drops every set, and starts again from these candidates.
    pub async fn load(&mut self, candidates: &[WordId], pace: &Pace) -> Set {
        self.words.clear();
        self.members.clear();
        let mut sum = 0u64;
        for (index, &id) in candidates.iter().enumerate() {
            if (index + 1) % SLICE == 0 {
                pace.pause().await;
            }
            let word = Word::new(self.pool, id);
            sum = sum.wrapping_add(word.key);
            self.words.push(word);
            self.members.push(index as u32);
        }
        self.rhymes = rhyme::find(self.pool, &self.words, pace).await;
        self.work += (4 * candidates.len() * self.pool.length()) as u64;
        Set {
            members: Span { start: 0, end: candidates.len() },
            rhymes: Span { start: 0, end: self.rhymes.len() },
            top: candidates.len(),
            key: sum,
            board: sum,
            missed: 0,
            shown: 0,
        }
    }

    /// The members of a set.
    #[inline(always)]
    pub fn words(&self, set: &Set) -> impl Iterator<Item = &Word> {
        let members = &self.members[set.members.start..set.members.end];
        members.iter().map(
            #[inline(always)]
            |&member| &self.words[member as usize],
        )
    }

    /// The letters of the member that has the fewest of `letters`.
    pub fn poorest_in(&mut self, set: &Set, letters: Letters) -> Letters {
        self.work += set.members.len() as u64;
        let words = self.words(set).map(|word| word.letters);
        words.min_by_key(|own| (own & letters).count_ones()).unwrap_or(0)
    }

    /// Whether a set forces `goal` misses, if it has two hidden places and [`graph`] can tell.
    pub fn settle_as_graph(&mut self, set: &Set, goal: u32) -> Option<Verdict> {
        let model = self.pool.word(self.words(set).next()?.id);
        let is_hidden = |cell| Letter::in_cell(cell).is_some() && set.shown >> cell & 1 == 0;
        let mut hidden = (0..model.len()).filter(|&place| is_hidden(model[place]));
        let (first, second, None) = (hidden.next()?, hidden.next()?, hidden.next()) else {
            return None;
        };
        let words = self.words(set).map(|word| self.pool.word(word.id));
        let edges = words.map(|cells| [cells[first], cells[second]]);
        let (verdict, work) = graph::settle(edges, set.shown, goal);
        self.work += work;
        verdict
    }

    /// A proof of `goal` misses, if the set is shown to have no cover of that many letters.
    pub fn uncovered(&mut self, set: &Set, goal: u32, covers: &mut Covers) -> Verdict {
        if covers.knows(set.board, set.missed, goal) {
            return None;
        }
        let (found, work) = covers.find(self.words(set).map(|word| word.letters), set.shown, goal);
        self.work += work;
        found.map(|cover| covers.remember(set.board, cover | set.missed)).err()
    }

    /// The proof of the rhyme that forces most; one of no misses and no letters if there is none.
    pub fn best_rhyme(&self, set: &Set) -> Proof {
        let rhymes = &self.rhymes[set.rhymes.start..set.rhymes.end];
        rhymes.iter().max_by_key(|rhyme| rhyme.misses).map_or(Proof::default(), Rhyme::proof)
    }

    /// Finds the letters that split a set, and scores them in `tally` as guesses for a player who
    /// must concede fewer than `goal` misses: by the words that have them, and by the rhymes that
    /// they break. No rhyme of the set may reach `goal`.
    pub fn survey(&mut self, set: &mut Set, goal: u32, tally: &mut Tally) -> Survey {
        let members = &self.members[set.members.start..set.members.end];
        let rhymes = &self.rhymes[set.rhymes.start..set.rhymes.end];
        self.work += (members.len() + rhymes.len()) as u64;
        tally.reset(members.len().saturating_mul(rhymes.len() + 1));
        let (mut in_any, mut in_all) = (0, !0);
        let mut batch = [0; 64];
        for members in members.chunks(batch.len()) {
            for (letters, &member) in batch.iter_mut().zip(members) {
                *letters = self.words[member as usize].letters;
                (in_any, in_all) = (in_any | *letters, in_all & *letters);
            }
            tally.add_all(&batch[..members.len()]);
        }
        // A rhyme one miss short of the goal counts as a quarter of the words, and half as much for
        // each further miss.
        for rhyme in rhymes {
            if let Some(plane) = (members.len().ilog2() + rhyme.misses).checked_sub(goal + 1) {
                tally.add(rhyme.core, plane as usize);
            }
        }
        for cell in ones(in_all & !set.shown).map(|letter| letter as Cell) {
            let pattern = |member: u32| self.pool.pattern(self.words[member as usize].id, cell);
            let first = pattern(members[0]);
            if members.iter().all(|&member| pattern(member) == first) {
                set.shown |= 1 << cell;
            }
        }
        Survey { splitting: in_any & !set.shown, free: in_all & !set.shown }
    }

    /// A proof of `goal` misses from what the miss of `cell` leaves, if one word or rhyme gives it.
    pub fn plain_proof(&self, set: &Set, cell: Cell, goal: u32) -> Option<Proof> {
        if goal == 0 {
            let word = self.words(set).find(|word| word.letters >> cell & 1 == 0);
            return word.map(|word| Proof { zone: word.letters, ..Proof::default() });
        }
        let proves = |rhyme: &&Rhyme| {
            (rhyme.misses >= goal) & ((rhyme.core | rhyme.variants) >> cell & 1 == 0)
        };
        self.rhymes[set.rhymes.start..set.rhymes.end].iter().find(proves).map(Rhyme::proof)
    }

    /// The members that lack `cell`. Its rhymes are left to [`Sets::keep_rhymes_without`].
    pub fn miss(&mut self, set: &Set, cell: Cell) -> Set {
        self.work += set.members.len() as u64;
        let (members, room) = with_room(&mut self.members, set.members, set.top);
        let (mut kept, mut key) = (0, 0u64);
        // Writing every word and advancing only past those kept avoids an unpredictable branch.
        for &member in members {
            let word = &self.words[member as usize];
            let lacks = !word.letters >> cell & 1;
            room[kept] = member;
            kept += lacks as usize;
            key = key.wrapping_add(word.key & lacks.wrapping_neg());
        }
        let members = Span { start: set.top, end: set.top + kept };
        Set { members, top: members.end, key, missed: set.missed | 1 << cell, ..*set }
    }

    /// Narrows the rhymes of a set to what the miss of `cell` leaves of them.
    pub fn keep_rhymes_without(&mut self, set: &mut Set, cell: Cell) {
        self.work += set.rhymes.len() as u64;
        let (rhymes, room) = with_room(&mut self.rhymes, set.rhymes, set.rhymes.end);
        let mut kept = 0;
        for rhyme in rhymes {
            let misses = rhyme.misses - (rhyme.variants >> cell & 1) as u32;
            room[kept] = Rhyme { variants: rhyme.variants & !(1 << cell), misses, ..*rhyme };
            kept += usize::from((rhyme.core >> cell & 1 == 0) & (misses >= LEAST_MISSES));
        }
        set.rhymes = Span { start: set.rhymes.end, end: set.rhymes.end + kept };
    }

    /// Pushes the hit families of `cell` that have more than `goal` words, the largest last.
    pub fn split(&mut self, set: &mut Set, cell: Cell, goal: u32, families: &mut Vec<HitFamily>) {
        self.work += 3 * set.members.len() as u64;
        let members = &self.members[set.members.start..set.members.end];
        if self.hits.len() < members.len() {
            self.hits.resize(members.len(), (0, 0));
        }
        let mut count = 0;
        for &member in members {
            self.hits[count].0 = member;
            count += (self.words[member as usize].letters >> cell & 1) as usize;
        }
        if count <= goal as usize {
            return;
        }
        let bits = (count.ilog2() + 2).min(self.pool.length() as u32 + 1);
        if self.bins.len() < 1 << bits {
            self.bins.resize(1 << bits, Bin::default());
        }
        let (hits, bins) = (&mut self.hits[..count], &mut self.bins[..1 << bits]);
        for (member, own_bin) in hits.iter_mut() {
            let pattern = self.pool.pattern(self.words[*member as usize].id, cell).0;
            let mut bin = (pattern.wrapping_mul(GOLDEN) >> (u64::BITS - bits)) as usize;
            while (bins[bin].pattern != pattern) & (bins[bin].pattern != 0) {
                bin = (bin + 1) & (bins.len() - 1);
            }
            bins[bin] = Bin { pattern, next: bins[bin].next + 1 };
            *own_bin = bin as u32;
        }
        if self.members.len() < set.top + count {
            self.members.resize(set.top + count, 0);
        }
        let first = families.len();
        for &(member, bin) in hits.iter() {
            let bin = &mut bins[bin as usize];
            // A family is laid out when its first member comes up.
            if bin.pattern != 0 {
                let (pattern, size) = (std::mem::take(&mut bin.pattern), bin.next);
                bin.next = NOWHERE;
                if size > goal {
                    let members = Span { start: set.top, end: set.top + size as usize };
                    (bin.next, set.top) = (members.start as u32, members.end);
                    let last = families.len();
                    families.push(HitFamily { pattern, members });
                    if last > first && families[last - 1].members.len() > members.len() {
                        families.swap(last - 1, last);
                    }
                }
            }
            if bin.next != NOWHERE {
                self.members[bin.next as usize] = member;
                bin.next += 1;
            }
        }
        for &(_, bin) in hits.iter() {
            bins[bin as usize].next = 0;
        }
    }

    /// One of the families that [`Sets::split`] found. Its rhymes are left to
    /// [`Sets::keep_rhymes_of`].
    pub fn hit(&self, set: &Set, cell: Cell, family: HitFamily) -> Set {
        let members = &self.members[family.members.start..family.members.end];
        let add = |key: u64, &member: &u32| key.wrapping_add(self.words[member as usize].key);
        Set {
            members: family.members,
            key: members.iter().fold(0, add),
            board: set.board.wrapping_add(mix(family.pattern.rotate_left(8) ^ u64::from(cell))),
            shown: set.shown | 1 << cell,
            ..*set
        }
    }

    /// Narrows the rhymes of a set to those within a hit family.
    pub fn keep_rhymes_of(&mut self, set: &mut Set, cell: Cell, family: HitFamily) {
        self.work += set.rhymes.len() as u64;
        let (rhymes, room) = with_room(&mut self.rhymes, set.rhymes, set.rhymes.end);
        let mut kept = 0;
        for rhyme in rhymes {
            room[kept] = *rhyme;
            let fits = self.pool.pattern(rhyme.model, cell).0 == family.pattern;
            kept += usize::from((rhyme.core >> cell & 1 == 1) & fits);
        }
        set.rhymes = Span { start: set.rhymes.end, end: set.rhymes.end + kept };
    }
}
