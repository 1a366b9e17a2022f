//! The letters of a list, and the small numbers that stand for them.

/// One place in a word or on the board: a [`Letter`], [`SPACE`], [`HYPHEN`] or [`HIDDEN`].
pub type Cell = u8;

/// The most letters that an alphabet can have, so that a set of letters fits a `u64`.
pub const MAX_LETTERS: usize = 64;
/// A space, shown from the start.
pub const SPACE: Cell = 64;
/// A hyphen, shown from the start.
pub const HYPHEN: Cell = 65;
/// A letter that the board does not show yet.
pub const HIDDEN: Cell = 66;

/// A letter, by its place in the [`Alphabet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(pub Cell);

impl Letter {
    /// The letter in a cell, if it holds one.
    pub fn in_cell(cell: Cell) -> Option<Self> {
        (usize::from(cell) < MAX_LETTERS).then_some(Self(cell))
    }
}

/// The letters that can be guessed, in lower case.
#[derive(Clone, Debug)]
pub struct Alphabet {
    letters: Vec<char>,
}

impl Alphabet {
    pub(super) fn new(letters: Vec<char>) -> Self {
        Self { letters }
    }

    /// Every letter, in keyboard order.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = Letter> + use<> {
        (0..self.letters.len() as Cell).map(Letter)
    }

    /// The cell for a lower-case, composed character.
    pub(super) fn cell(&self, character: char) -> Option<Cell> {
        match character {
            ' ' => Some(SPACE),
            '-' => Some(HYPHEN),
            '*' => Some(HIDDEN),
            _ => self.letters.iter().position(|&c| c == character).map(|index| index as Cell),
        }
    }

    /// Cells as text, with `*` for each hidden one.
    pub fn show(&self, cells: &[Cell]) -> String {
        let character = |&cell| match cell {
            SPACE => ' ',
            HYPHEN => '-',
            _ => self.letters.get(usize::from(cell)).copied().unwrap_or('*'),
        };
        cells.iter().map(character).collect()
    }
}
