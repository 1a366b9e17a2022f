//! Sorts the collected words into pools, in time that grows linearly.
//!
//! The words of one length are rows of one width: a symbol for each place and then, if the list has
//! clues, where the word's clue starts.

use super::collect::{HAS_CLUE, Words};
use super::pool::LANES;
use super::read::Stage;
use super::text::take_until;
use super::{Alphabet, Cell, HIDDEN, Pool, Report};
use crate::random::{absorb, hash, mix};

/// The rows of one slice.
const BLOCK: usize = 8 << 10;
/// The bytes that say where a clue starts, and their value if there is none.
const NO_CLUE: [u8; 4] = [0xFF; 4];

/// The words of a list.
pub(super) struct Shelves {
    pub pools: Vec<Pool>,
    /// By length, a row for each word of the pool. Empty where the cells say it all.
    pub rows: Vec<Vec<u8>>,
    /// The lower-case character of each symbol.
    pub characters: Vec<char>,
    /// Clues, each ended by a line feed.
    pub clues: String,
    /// Of every word's clue, in the order of the pools.
    pub clue_hash: u64,
}

impl Shelves {
    pub fn row_width(&self, length: usize) -> usize {
        length + if self.clues.is_empty() { 0 } else { NO_CLUE.len() }
    }

    /// The clue that the end of a row points to.
    #[inline(never)]
    pub fn clue(&self, pointer: &[u8]) -> Option<&str> {
        let start = u32::from_le_bytes(pointer.try_into().ok()?);
        Some(take_until(&mut self.clues.get(start as usize..)?, b'\n'))
    }
}

/// The cell of each symbol.
struct Keys([Cell; 256]);

impl Keys {
    fn of(&self, symbol: u8) -> Cell {
        self.0[usize::from(symbol)]
    }

    fn compare(&self, a: &[u8], b: &[u8]) -> std::cmp::Ordering {
        let first = a.iter().zip(b).find(|&(&a, &b)| self.of(a) != self.of(b));
        first.map_or(std::cmp::Ordering::Equal, |(&a, &b)| self.of(a).cmp(&self.of(b)))
    }
}

/// Of words with the same cells the first is kept, with the first clue that any of them has.
pub(super) async fn shelve(
    words: Words,
    alphabet: &Alphabet,
    report: &mut Report,
    stage: Stage<'_>,
) -> Shelves {
    let Words { symbols, packed, clues, counts } = words;
    let mut shelves = Shelves {
        pools: Vec::new(),
        rows: Vec::new(),
        characters: Vec::new(),
        clues,
        clue_hash: 0,
    };
    let (mut keys, mut keep_rows) = (Keys([0; 256]), !shelves.clues.is_empty());
    for (symbol, cell) in symbols.iter().zip(&mut keys.0) {
        let letter = alphabet.lower(symbol.character);
        let key = alphabet.key(letter);
        *cell = alphabet.cell(key).unwrap_or(0);
        keep_rows |= key != letter || alphabet.is_right_to_left();
        shelves.characters.push(letter);
    }
    for (length, count) in counts.iter().enumerate() {
        shelves.rows.push(Vec::with_capacity(count * shelves.row_width(length)));
    }

    let (mut dealer, total) = (Dealer::default(), packed.len());
    while dealer.word < total {
        dealer.deal(&packed, &keys, &mut shelves);
        stage.pause(dealer.word / 8, total).await;
    }
    drop(packed);

    let mut done = total / 8;
    for (length, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
        let (mut rows, width) =
            (std::mem::take(&mut shelves.rows[length]), shelves.row_width(length));
        // A radix sort, from the last place to the first. It keeps equal rows in their order.
        let mut spare = Vec::new();
        for place in (0..length).rev() {
            done += count * 7 / 8;
            if dealer.unsorted >> length & 1 == 0 {
                continue;
            }
            spare.reserve_exact(rows.len() - spare.len());
            let mut starts = [0; HIDDEN as usize + 1];
            for (index, block) in rows.chunks(BLOCK * width).enumerate() {
                spare.resize(spare.len().max(index * BLOCK * width + block.len()), 0);
                for row in block.chunks(width) {
                    starts[usize::from(keys.of(row[place])) + 1] += width;
                }
                stage.pause(done, total).await;
            }
            (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
            for block in rows.chunks(BLOCK * width) {
                for row in block.chunks(width) {
                    let start = &mut starts[usize::from(keys.of(row[place]))];
                    spare[*start..][..width].copy_from_slice(row);
                    *start += width;
                }
                stage.pause(done, total).await;
            }
            std::mem::swap(&mut rows, &mut spare);
        }
        drop(spare);

        let mut cells = Vec::with_capacity(count * length + LANES);
        for first in (0..count).step_by(BLOCK) {
            for index in first..count.min(first + BLOCK) {
                keep_if_new(&mut rows, index * width, (length, width), &keys, &mut cells);
            }
            stage.pause(done, total).await;
        }
        let kept = cells.len() / length;
        report.duplicates += (count - kept) as u32;
        rows.truncate(if keep_rows { kept * width } else { 0 });
        rows.shrink_to_fit();
        cells.shrink_to(cells.len() + LANES);

        let mut pool_hash = mix((length ^ cells.len()) as u64);
        for block in cells.chunks(BLOCK * 32) {
            pool_hash = absorb(pool_hash, block);
            stage.pause(done, total).await;
        }
        for block in rows.chunks(BLOCK / 8 * width).filter(|_| width > length) {
            for row in block.chunks(width) {
                let clue = shelves.clue(&row[length..]).unwrap_or_default();
                shelves.clue_hash = hash(shelves.clue_hash.wrapping_add(1), clue.as_bytes());
            }
            stage.pause(done, total).await;
        }
        shelves.pools.push(Pool::new(length, cells, pool_hash));
        shelves.rows[length] = rows;
    }
    shelves
}

/// Deals the packed words out to the rows of their length.
#[derive(Default)]
struct Dealer {
    /// Where the next word and the next clue start.
    word: usize,
    clue: usize,
    /// A bit for each length whose words came out of order.
    unsorted: u64,
}

impl Dealer {
    /// Deals one slice's worth.
    fn deal(&mut self, packed: &[u8], keys: &Keys, shelves: &mut Shelves) {
        let end = self.word + self.clue + BLOCK * 8;
        while self.word < packed.len() && self.word + self.clue < end {
            let length = usize::from(packed[self.word] & !HAS_CLUE);
            let (word, width) = (&packed[self.word + 1..][..length], shelves.row_width(length));
            let mut pointer = NO_CLUE;
            if packed[self.word] & HAS_CLUE != 0 {
                pointer = (self.clue as u32).to_le_bytes();
                self.clue += shelves.clue(&pointer).map_or(0, str::len) + 1;
            }
            let rows = &mut shelves.rows[length];
            if keys.compare(&rows[rows.len().saturating_sub(width)..], word).is_gt() {
                self.unsorted |= 1 << length;
            }
            rows.extend_from_slice(word);
            if width > length {
                rows.extend_from_slice(&pointer);
            }
            self.word += 1 + length;
        }
    }
}

/// Moves the sorted row at `start` up behind those kept so far and appends its cells, unless it
/// repeats the last of them.
fn keep_if_new(
    rows: &mut [u8],
    start: usize,
    (length, width): (usize, usize),
    keys: &Keys,
    cells: &mut Vec<Cell>,
) {
    let (end, word) = (cells.len() / length * width, &rows[start..start + length]);
    if end == 0 || keys.compare(&rows[end - width..], word).is_ne() {
        cells.extend(word.iter().map(|&symbol| keys.of(symbol)));
        if start != end {
            rows.copy_within(start..start + width, end);
        }
    } else if rows[end - width + length..end] == NO_CLUE {
        rows.copy_within(start + length..start + width, end - NO_CLUE.len());
    }
}
