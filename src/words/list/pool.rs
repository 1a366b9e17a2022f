//! The words of one length, packed for fast splitting.

use super::cell::Cell;

/// The longest word, spaces and hyphens included, of a list that is read without `punctuation`.
pub const MAX_LENGTH: usize = 32;
/// The longest word of any list, so that a [`Pattern`] fits a `u64`.
pub const MAX_PHRASE: usize = 64;

/// A word, by its place in a [`Pool`].
pub type WordId = u32;

/// The places at which a letter stands in a word: bit 0 is the first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub u64);

impl Pattern {
    /// The letter is not in the word.
    pub const MISS: Self = Self(0);

    /// Where `cell` stands in `cells`.
    pub fn of(cells: &[Cell], cell: Cell) -> Self {
        Self(cells.iter().rev().fold(0, |bits, &c| bits << 1 | u64::from(c == cell)))
    }

    /// Whether it shows any letter.
    pub fn is_hit(self) -> bool {
        self != Self::MISS
    }

    /// Writes `cell` at these places of `board`.
    pub fn reveal(self, cell: Cell, board: &mut [Cell]) {
        for (place, shown) in board.iter_mut().enumerate() {
            if self.0 >> place & 1 == 1 {
                *shown = cell;
            }
        }
    }
}

/// Places are compared this many at a time.
pub(super) const LANES: usize = 8;

/// The words of one length: sorted by their cells, with no duplicates, never empty.
#[derive(Debug)]
pub struct Pool {
    length: usize,
    count: usize,
    /// The words end to end, then padding so that the last can be read `LANES` cells at a time.
    cells: Vec<Cell>,
    hash: u64,
}

impl Pool {
    /// `cells` holds sorted, distinct words of `length` cells each, end to end, and `hash` is
    /// `random::hash(length, cells)`.
    pub(super) fn new(length: usize, mut cells: Vec<Cell>, hash: u64) -> Self {
        let count = cells.len() / length;
        cells.reserve_exact(LANES);
        cells.extend([0; LANES]);
        Self { length, count, cells, hash }
    }

    /// The number of cells in each word.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The number of words.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Every word.
    pub fn ids(&self) -> std::ops::Range<WordId> {
        0..self.count as WordId
    }

    /// The same for pools with the same cells, on any platform.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The cells of a word.
    pub fn word(&self, id: WordId) -> &[Cell] {
        &self.cells[id as usize * self.length..][..self.length]
    }

    /// The word with these cells.
    pub fn find(&self, cells: &[Cell]) -> Option<WordId> {
        let mut range = self.ids();
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            match self.word(middle).cmp(cells) {
                std::cmp::Ordering::Less => range.start = middle + 1,
                std::cmp::Ordering::Greater => range.end = middle,
                std::cmp::Ordering::Equal => return Some(middle),
            }
        }
        None
    }

    /// Where `cell` stands in a word: [`Pattern::of`], eight places at a time.
    #[inline(always)]
    pub fn pattern(&self, id: WordId, cell: Cell) -> Pattern {
        let start = id as usize * self.length;
        let mut bits = self.matches(start, cell);
        let mut place = LANES;
        while place < self.length {
            bits |= self.matches(start + place, cell) << place;
            place += LANES;
        }
        Pattern(bits & u64::MAX >> (MAX_PHRASE - self.length))
    }

    /// One bit for each of the `LANES` cells from `start` that equals `cell`.
    #[inline(always)]
    fn matches(&self, start: usize, cell: Cell) -> u64 {
        const ONES: u64 = u64::MAX / 0xFF;
        let lanes = self.cells[start..start + LANES].try_into().map_or(0, u64::from_le_bytes);
        // Cells are below 128, so the subtraction keeps a byte's top bit only where the byte is 0.
        let equal = (ONES * 0x80 - (lanes ^ (ONES * u64::from(cell)))) & (ONES * 0x80);
        // The product gathers the eight top bits into the highest byte.
        equal.wrapping_mul(0x0002_0408_1020_4081) >> 56
    }
}
