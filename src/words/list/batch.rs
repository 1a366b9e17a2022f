//! Words of one length, a few thousand at a time.
//!
//! Sorting a million words at once would freeze the page. So each batch is sorted in a slice of its
//! own, and the sorted batches are then merged.

use super::cell::Cell;
use super::notes::NoteId;

/// The most words in a batch.
pub const BATCH_WORDS: usize = 8 << 10;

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
        let cells = self.symbols.iter().map(|&symbol| cell_of[usize::from(symbol)]).collect();
        let mut sorted = SortedBatch { batch: self, length, cells, order: Vec::new() };
        let mut ranks: Vec<_> = (0..sorted.batch.count).map(|at| sorted.rank(0, at)).collect();
        ranks.sort_unstable();
        sorted.order = ranks.iter().map(|rank| rank.index as u16).collect();
        sorted
    }
}

/// A batch that knows the order of its words.
pub struct SortedBatch {
    batch: Batch,
    length: usize,
    cells: Vec<Cell>,
    order: Vec<u16>,
}

/// Orders the words of all batches: by their cells, and equal ones as the file has them.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank<'a> {
    /// The first cells as one number, which settles most comparisons at once.
    start: u64,
    pub cells: &'a [Cell],
    /// The number of the word's batch, and the word's index in it.
    pub batch: usize,
    pub index: usize,
}

impl SortedBatch {
    /// The words in order. `number` counts the batches that come before this one in the file.
    pub fn ranks(&self, number: usize) -> impl Iterator<Item = Rank<'_>> {
        self.order.iter().map(move |&index| self.rank(number, index.into()))
    }

    fn rank(&self, batch: usize, index: usize) -> Rank<'_> {
        let cells = &self.cells[index * self.length..][..self.length];
        let start = cells.iter().take(8).fold(0, |start, &cell| start << 8 | u64::from(cell));
        Rank { start, cells, batch, index }
    }

    pub fn symbols(&self, index: usize) -> &[u8] {
        &self.batch.symbols[index * self.length..][..self.length]
    }

    pub fn note(&self, index: usize) -> NoteId {
        self.batch.notes.get(index).copied().unwrap_or(NoteId::NONE)
    }
}
