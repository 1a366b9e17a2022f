//! The words of a list, sorted into a pool for each length, and what a pool does not say of them.

use super::alphabet::{Alphabet, HEBREW_WITH_FINALS};
use super::batch::{BATCH_WORDS, SortedBatch, merged};
use super::cell::Cell;
use super::collect::Collected;
use super::letters::Spelt;
use super::notes::{Category, NoteId, Notes};
use super::pool::{LANES, Pool, WordId};
use super::progress::Progress;
use crate::random::{absorb, hash, mix};

/// The cells that are hashed in one slice.
const HASH_BLOCK: usize = 256 << 10;

/// The distinct words of a list.
pub struct Contents {
    pub pools: Vec<Pool>,
    /// By the length of the words.
    details: Vec<Details>,
    symbols: Vec<Spelt>,
    /// Whether any word is spelt otherwise than its cells show it, as with a capital.
    keeps_spelling: bool,
    notes: Notes,
    pub categories: Vec<Category>,
    /// Of every word's clue, in the order of the pools.
    pub clue_hash: u64,
    pub duplicates: u32,
}

/// The spellings and notes of a pool's words, in its order. Each is empty if the list needs none.
#[derive(Default)]
struct Details {
    symbols: Vec<u8>,
    notes: Vec<NoteId>,
}

impl Contents {
    /// Of words with the same cells the first is kept, with the first clue that any of them has.
    pub async fn new(collected: Collected, alphabet: &Alphabet, progress: Progress<'_>) -> Self {
        let Collected { symbols, batches, notes, categories, repeats } = collected;
        let symbols: Vec<Spelt> = symbols.iter().map(|symbol| symbol.spelt).collect();
        let cell_of: Vec<Cell> =
            symbols.iter().map(|&spelt| alphabet.cell_of(spelt).unwrap_or(0)).collect();
        let differs = |(spelt, &cell): (&Spelt, &Cell)| {
            let has_final_form = spelt.lower == 'σ' || HEBREW_WITH_FINALS.contains(spelt.lower);
            has_final_form || alphabet.character(cell) != spelt.written
        };
        let keeps_spelling = symbols.iter().zip(&cell_of).any(differs);
        let mut contents = Self {
            pools: Vec::new(),
            details: Vec::new(),
            symbols,
            keeps_spelling,
            notes,
            categories,
            clue_hash: 0,
            duplicates: repeats,
        };

        // Each batch is one step to sort and one to merge.
        let (mut done, steps) = (0, 2 * batches.iter().map(Vec::len).sum::<usize>());
        let mut pause = async |steps_taken: usize| {
            done += steps_taken;
            progress.pause(done, steps).await;
        };
        for (length, batches) in batches.into_iter().enumerate() {
            let count = batches.iter().map(|batch| batch.count).sum();
            let mut sorted = Vec::new();
            for batch in batches {
                sorted.push(batch.sort(&cell_of));
                pause(1).await;
            }
            let (cells, details) = contents.merge(sorted, length, count, &mut pause).await;
            if !cells.is_empty() {
                contents.add_pool(length, cells, &details.notes, &mut pause).await;
            }
            contents.details.push(details);
        }
        contents
    }

    /// The distinct words among the `count` that these batches have.
    async fn merge(
        &mut self,
        batches: Vec<SortedBatch>,
        length: usize,
        count: usize,
        pause: &mut impl AsyncFnMut(usize),
    ) -> (Vec<Cell>, Details) {
        let keeps_notes = !self.notes.is_empty();
        let mut cells = Vec::with_capacity(count * length + LANES);
        let mut symbols = Vec::with_capacity(if self.keeps_spelling { count * length } else { 0 });
        let mut notes = Vec::with_capacity(if keeps_notes { count } else { 0 });
        for (done, rank) in merged(&batches).enumerate() {
            let (batch, index) = (&batches[usize::from(rank.batch)], rank.index.into());
            if cells.ends_with(rank.cells) {
                self.duplicates += 1;
                let has_clue = |note| self.notes.get(note).0.is_some();
                if let Some(kept) = notes.last_mut()
                    && has_clue(batch.note(index))
                    && !has_clue(*kept)
                {
                    *kept = batch.note(index);
                }
            } else {
                cells.extend_from_slice(rank.cells);
                if self.keeps_spelling {
                    symbols.extend_from_slice(batch.symbols(index));
                }
                if keeps_notes {
                    notes.push(batch.note(index));
                }
            }
            if (done + 1) % BATCH_WORDS == 0 {
                pause(1).await;
            }
        }
        cells.shrink_to(cells.len() + LANES);
        symbols.shrink_to_fit();
        notes.shrink_to_fit();
        (cells, Details { symbols, notes })
    }

    /// Hashes sorted, distinct words and their clues, and makes them a pool.
    async fn add_pool(
        &mut self,
        length: usize,
        cells: Vec<Cell>,
        notes: &[NoteId],
        pause: &mut impl AsyncFnMut(usize),
    ) {
        for block in notes.chunks(BATCH_WORDS).take_while(|_| self.notes.has_clues) {
            for &note in block {
                let clue = self.notes.get(note).0.unwrap_or_default();
                self.clue_hash = hash(self.clue_hash.wrapping_add(1), clue.as_bytes());
            }
            pause(0).await;
        }
        let mut pool_hash = mix((length ^ cells.len()) as u64);
        for block in cells.chunks(HASH_BLOCK) {
            pool_hash = absorb(pool_hash, block);
            pause(0).await;
        }
        self.pools.push(Pool::new(length, cells, pool_hash));
    }

    /// Each place of a word as the list spells it, or `None` if its cells show just that.
    pub fn spelling(&self, pool: &Pool, id: WordId) -> Option<impl Iterator<Item = Spelt>> {
        let length = pool.length();
        let symbols = self.details[length].symbols.chunks_exact(length).nth(id as usize)?;
        Some(symbols.iter().map(|&symbol| self.symbols[usize::from(symbol)]))
    }

    /// The clue of a word, and the index of its category.
    pub fn note(&self, pool: &Pool, id: WordId) -> (Option<&str>, Option<usize>) {
        let note = self.details[pool.length()].notes.get(id as usize).copied();
        self.notes.get(note.unwrap_or(NoteId::NONE))
    }

    pub fn has_clues(&self) -> bool {
        self.notes.has_clues
    }
}
