//! Words of one length, some thousands at a time.
//!
//! Sorting a million words at once would freeze the page. So each batch is sorted in a slice of its
//! own, and the sorted batches are then merged.

use super::cell::Cell;
use super::notes::NoteId;
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

/// The most words in a batch.
pub const BATCH_WORDS: usize = 16 << 10;

/// Words of one length, in the order of their file.
#[derive(Default)]
pub struct Batch {
    /// The words end to end, each place as an index into the list's symbols.
    symbols: Vec<u8>,
    /// The note of each word, up to the last word that has one.
    notes: Vec<NoteId>,
    pub count: usize,
}

impl Batch {
    pub fn push(&mut self, symbols: &[u8], note: NoteId) {
        self.symbols.extend_from_slice(symbols);
        if note != NoteId::NONE {
            self.notes.resize(self.count, NoteId::NONE);
            self.notes.push(note);
        }
        self.count += 1;
    }

    /// `cell_of` has the cell of each symbol.
    pub fn sort(self, cell_of: &[Cell]) -> SortedBatch {
        let length = self.symbols.len() / self.count;
        let cells: Vec<Cell> =
            self.symbols.iter().map(|&symbol| cell_of[usize::from(symbol)]).collect();
        let mut ranks: Vec<_> =
            (0..).zip(cells.chunks(length)).map(|(index, word)| Rank::of(word, 0, index)).collect();
        ranks.sort_unstable();
        let mut sorted = Vec::with_capacity(cells.len());
        for rank in &ranks {
            sorted.extend_from_slice(rank.cells);
        }
        let order = ranks.iter().map(|rank| rank.index).collect();
        SortedBatch { batch: self, length, cells: sorted, order }
    }
}

/// A batch that knows the order of its words.
pub struct SortedBatch {
    batch: Batch,
    length: usize,
    /// The words in that order, so that a merge reads memory straight through.
    cells: Vec<Cell>,
    /// The index of each in the batch.
    order: Vec<u16>,
}

/// Orders the words of all batches: by their cells, and equal ones as the file has them.
#[derive(PartialEq, Eq)]
pub struct Rank<'a> {
    /// The first cells as one number, which settles most comparisons at once.
    start: u64,
    pub cells: &'a [Cell],
    /// The number of the word's batch, and the word's index in it.
    pub batch: u16,
    pub index: u16,
}

impl<'a> Rank<'a> {
    const START: usize = size_of::<u64>();

    fn of(cells: &'a [Cell], batch: u16, index: u16) -> Self {
        let start =
            cells.iter().take(Self::START).fold(0, |start, &cell| start << 8 | u64::from(cell));
        Self { start, cells, batch, index }
    }

    /// The order of two words that start alike. It stands apart to keep `cmp` small, which is
    /// inlined in many places.
    #[inline(never)]
    fn settle_tie(&self, other: &Self) -> Ordering {
        let rest = match self.cells.len() {
            ..=Self::START => Ordering::Equal,
            _ => self.cells.cmp(other.cells),
        };
        rest.then((self.batch, self.index).cmp(&(other.batch, other.index)))
    }
}

impl Ord for Rank<'_> {
    // A merge spends most of its time here, and the WebAssembly is otherwise compiled for size.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.start == other.start {
            self.settle_tie(other)
        } else {
            self.start.cmp(&other.start)
        }
    }
}

impl PartialOrd for Rank<'_> {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl SortedBatch {
    /// The words in order. `number` counts the batches that come before this one in the file.
    fn ranks(&self, number: u16) -> impl Iterator<Item = Rank<'_>> {
        let words = self.cells.chunks(self.length).zip(&self.order);
        words.map(move |(word, &index)| Rank::of(word, number, index))
    }

    pub fn symbols(&self, index: usize) -> &[u8] {
        &self.batch.symbols[index * self.length..][..self.length]
    }

    pub fn note(&self, index: usize) -> NoteId {
        self.batch.notes.get(index).copied().unwrap_or(NoteId::NONE)
    }
}

/// The words of all these batches, in order.
pub fn merged(batches: &[SortedBatch]) -> impl Iterator<Item = Rank<'_>> {
    let mut rest: Vec<_> = (0..).zip(batches).map(|(number, own)| own.ranks(number)).collect();
    let mut firsts: BinaryHeap<_> =
        rest.iter_mut().filter_map(Iterator::next).map(Reverse).collect();
    std::iter::from_fn(move || {
        let mut first = firsts.peek_mut()?;
        Some(match rest[usize::from(first.0.batch)].next() {
            Some(next) => std::mem::replace(&mut first.0, next),
            None => PeekMut::pop(first).0,
        })
    })
}
