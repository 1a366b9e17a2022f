//! Sorts the collected words into pools.
//!
//! The words of one length are rows of one width: a symbol for each place and then, if the list has
//! clues or categories, where the word's note starts.

use super::alphabet::Alphabet;
use super::cell::CELLS;
use super::collect::{Category, FIRST_CATEGORY, NEW_NOTE, SAME_NOTE, Words};
use super::letters::{Spelt, Symbol};
use super::pool::{LANES, MAX_LENGTH, Pool, WordId};
use super::sort::{BLOCK, Keys, Sorter};
use super::stage::Stage;
use crate::random::{absorb, hash, mix};
use crate::work::Pace;

/// The bytes that say where a note starts, and their value if there is none.
const NO_NOTE: [u8; 4] = [0xFF; 4];

/// The words of a list.
pub(super) struct Shelves {
    pub pools: Vec<Pool>,
    /// By length, a row for each word of the pool. Empty where the cells say it all.
    rows: Vec<Vec<u8>>,
    pub symbols: Vec<Spelt>,
    notes: String,
    pub categories: Vec<Category>,
    pub has_clues: bool,
    /// Of every word's clue, in the order of the pools.
    pub clue_hash: u64,
    pub duplicates: u32,
}

/// The rows of one length that start with one cell, as they are dealt.
#[derive(Clone, Copy, Default)]
struct Bucket {
    start: usize,
    end: usize,
    unsorted: bool,
}

impl Shelves {
    pub fn empty(
        symbols: &[Symbol],
        notes: String,
        categories: Vec<Category>,
        has_clues: bool,
    ) -> Self {
        Self {
            pools: Vec::new(),
            rows: Vec::new(),
            symbols: symbols.iter().map(|symbol| symbol.spelt).collect(),
            notes,
            categories,
            has_clues,
            clue_hash: 0,
            duplicates: 0,
        }
    }

    /// The cell of each symbol, and whether rows say more than their cells.
    fn keys(&self, alphabet: &Alphabet) -> (Keys, bool) {
        let mut keys = Keys([0; 256]);
        let mut keep_rows = !self.notes.is_empty() || alphabet.is_right_to_left();
        for (&spelt, cell) in self.symbols.iter().zip(&mut keys.0) {
            *cell = alphabet.cell_of(spelt).unwrap_or(0);
            keep_rows |= alphabet.character(*cell) != spelt.written || spelt.lower == 'σ';
        }
        (keys, keep_rows)
    }

    /// Of words with the same cells the first is kept, with the first clue that any of them has.
    pub async fn new(words: Words, alphabet: &Alphabet, stage: Stage<'_>) -> Self {
        let Words { symbols, packed, notes, counts, categories, has_clues, repeats } = words;
        let mut shelves = Self::empty(&symbols, notes, categories, has_clues);
        shelves.duplicates = repeats;
        let (keys, keep_rows) = shelves.keys(alphabet);

        let total = packed.len();
        let mut buckets = vec![Bucket::default(); counts.len() * CELLS];
        for (length, (counts, buckets)) in counts.iter().zip(buckets.chunks_mut(CELLS)).enumerate()
        {
            for (&count, &cell) in counts.iter().zip(&keys.0) {
                buckets[usize::from(cell)].end += count as usize * shelves.row_width(length);
            }
            let mut size = 0;
            for bucket in buckets {
                let start = size;
                size += bucket.end;
                (bucket.start, bucket.end) = (start, start);
            }
            let mut rows = Vec::with_capacity(size + LANES);
            while rows.len() < size {
                rows.resize(size.min(rows.len() + BLOCK * 64), 0);
                stage.pause(0, total).await;
            }
            shelves.rows.push(rows);
        }
        let mut dealer = Dealer::default();
        while dealer.word < total {
            dealer.deal(&packed, &keys, &mut buckets, &mut shelves);
            stage.pause(dealer.word / 4, total).await;
        }
        drop(packed);

        let mut dealt = 0;
        for (length, buckets) in buckets.chunks(CELLS).enumerate() {
            let (mut rows, width) =
                (std::mem::take(&mut shelves.rows[length]), shelves.row_width(length));
            if rows.is_empty() {
                continue;
            }
            dealt += rows.len() / width * (length + 1);
            let pause = async |left: usize| {
                stage.pause((total + 3 * (dealt - left / width * (length + 1))) / 4, total).await;
            };
            let mut sorter = Sorter::new(&keys, length, width);
            for bucket in buckets.iter().filter(|bucket| bucket.unsorted) {
                sorter.add(bucket.start..bucket.end, 1);
            }
            sorter.sort(&mut rows, &pause).await;
            shelves.shelve(rows, length, &keys, keep_rows, &pause).await;
        }
        shelves
    }

    /// Fills empty shelves by insertion, which suits words that are nearly in order. `words` has
    /// the length of each word in `spelt`, and the start of its note.
    pub async fn insert_all(
        mut self,
        mut spelt: &[u8],
        words: &[(usize, u32)],
        alphabet: &Alphabet,
        pace: &Pace,
    ) -> Self {
        let (keys, keep_rows) = self.keys(alphabet);
        self.rows.resize(MAX_LENGTH + 1, Vec::new());
        for (index, &(length, note)) in words.iter().enumerate() {
            let (word, width) = (&spelt[..length], self.row_width(length));
            let rows = &mut self.rows[length];
            let mut place = rows.len();
            rows.extend_from_slice(word);
            rows.extend_from_slice(&note.to_le_bytes()[..width - length]);
            while place > 0 && keys.compare(&rows[place - width..], word).is_gt() {
                let (before, row) = rows[place - width..][..2 * width].split_at_mut(width);
                before.swap_with_slice(row);
                place -= width;
            }
            spelt = &spelt[length..];
            if index % BLOCK == 0 {
                pace.report(index, words.len());
                pace.pause().await;
            }
        }
        for length in 0..self.rows.len() {
            let rows = std::mem::take(&mut self.rows[length]);
            if !rows.is_empty() {
                self.shelve(rows, length, &keys, keep_rows, async |_| pace.pause().await).await;
            }
        }
        self
    }

    /// Makes a pool of sorted rows.
    async fn shelve(
        &mut self,
        mut rows: Vec<u8>,
        length: usize,
        keys: &Keys,
        keep_rows: bool,
        pause: impl AsyncFn(usize),
    ) {
        let (width, mut kept) = (self.row_width(length), 0);
        for first in (0..rows.len()).step_by(BLOCK * width) {
            for start in (first..rows.len().min(first + BLOCK * width)).step_by(width) {
                kept = self.keep_if_new(&mut rows, start, kept, length, keys);
            }
            pause(0).await;
        }
        self.duplicates += ((rows.len() - kept) / width) as u32;
        rows.truncate(kept);
        rows.shrink_to(kept + LANES);

        let mut cells = if keep_rows {
            let mut symbols = Vec::with_capacity(kept / width * length + LANES);
            for block in rows.chunks(BLOCK / 8 * width) {
                for row in block.chunks_exact(width) {
                    symbols.extend_from_slice(&row[..length]);
                    if self.has_clues {
                        let clue = self.note(&row[length..]).0.unwrap_or_default();
                        self.clue_hash = hash(self.clue_hash.wrapping_add(1), clue.as_bytes());
                    }
                }
                pause(0).await;
            }
            self.rows[length] = rows;
            symbols
        } else {
            rows
        };
        let mut pool_hash = mix((length ^ cells.len()) as u64);
        for block in cells.chunks_mut(BLOCK * 32) {
            block.iter_mut().for_each(|symbol| *symbol = keys.of(*symbol));
            pool_hash = absorb(pool_hash, block);
            pause(0).await;
        }
        self.pools.push(Pool::new(length, cells, pool_hash));
    }

    /// Moves the sorted row at `start` up behind the `kept` bytes, unless it repeats the last row
    /// of them. Gives the bytes that are kept then.
    fn keep_if_new(
        &self,
        rows: &mut [u8],
        start: usize,
        kept: usize,
        length: usize,
        keys: &Keys,
    ) -> usize {
        let width = self.row_width(length);
        if kept == 0 || keys.compare(&rows[kept - width..], &rows[start..][..length]).is_ne() {
            if start != kept {
                rows.copy_within(start..start + width, kept);
            }
            return kept + width;
        }
        let (own, first) = (start + length..start + width, kept - width + length..kept);
        let has_clue =
            |pointer: &std::ops::Range<usize>| self.note(&rows[pointer.clone()]).0.is_some();
        if self.has_clues && !has_clue(&first) && has_clue(&own) {
            rows.copy_within(own, first.start);
        }
        kept
    }

    fn row_width(&self, length: usize) -> usize {
        length + if self.notes.is_empty() { 0 } else { NO_NOTE.len() }
    }

    /// A word's symbols and what points to its note, where the cells do not say it all.
    pub fn row(&self, pool: &Pool, id: WordId) -> Option<(&[u8], &[u8])> {
        let width = self.row_width(pool.length());
        let row = self.rows[pool.length()].get(id as usize * width..)?.get(..width)?;
        Some(row.split_at(pool.length()))
    }

    /// The clue and the category that the end of a row points to.
    pub fn note(&self, pointer: &[u8]) -> (Option<&str>, Option<&Category>) {
        let start = pointer.try_into().map_or(u32::MAX, u32::from_le_bytes);
        let note = self.notes.get(start as usize..).unwrap_or_default();
        let end = note.bytes().position(|byte| byte <= b'\n').unwrap_or(0);
        let (clue, rest) = note.split_at_checked(end).unwrap_or_default();
        let mark = rest.strip_prefix('\t').and_then(|rest| rest.chars().next());
        let category = mark.map(|mark| &self.categories[(mark as u32 - FIRST_CATEGORY) as usize]);
        (Some(clue).filter(|clue| !clue.is_empty()), category)
    }
}

/// Deals the packed words out to their buckets.
#[derive(Default)]
struct Dealer {
    /// Where the next word starts, and where the last note starts and ends.
    word: usize,
    note: usize,
    note_end: usize,
}

impl Dealer {
    /// Deals one slice's worth.
    fn deal(&mut self, packed: &[u8], keys: &Keys, buckets: &mut [Bucket], shelves: &mut Shelves) {
        let end = self.word + self.note_end + BLOCK * 8;
        while self.word < packed.len() && self.word + self.note_end < end {
            let marks = packed[self.word] & (NEW_NOTE | SAME_NOTE);
            let length = usize::from(packed[self.word] - marks) + 1;
            let (word, width) = (&packed[self.word + 1..][..length], shelves.row_width(length));
            if marks == NEW_NOTE {
                self.note = self.note_end;
                self.note_end += shelves.notes[self.note..].find('\n').unwrap_or(0) + 1;
            }
            let bucket = &mut buckets[length * CELLS + usize::from(keys.of(word[0]))];
            let (before, row) = shelves.rows[length].split_at_mut(bucket.end);
            bucket.unsorted = bucket.unsorted
                || (bucket.end > bucket.start
                    && keys.compare(&before[bucket.end - width..], word).is_gt());
            row[..length].copy_from_slice(word);
            if width > length {
                let pointer = if marks == 0 { NO_NOTE } else { (self.note as u32).to_le_bytes() };
                row[length..width].copy_from_slice(&pointer);
            }
            bucket.end += width;
            self.word += 1 + length;
        }
    }
}
