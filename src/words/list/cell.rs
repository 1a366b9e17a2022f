//! The small numbers that stand for letters and signs.

/// One place in a word or on the board: a [`Letter`], [`SPACE`], [`HYPHEN`] or [`HIDDEN`]. Those
/// above `HIDDEN` are the list's other signs and its digits, which show from the start too.
pub type Cell = u8;

/// The most letters that an alphabet can have, so that a set of letters fits a `u64`.
pub const MAX_LETTERS: usize = 64;
/// A space, shown from the start.
pub const SPACE: Cell = 64;
/// A hyphen, shown from the start.
pub const HYPHEN: Cell = 65;
/// A letter that the board does not show yet.
pub const HIDDEN: Cell = 66;
/// Every cell is below this.
pub(super) const CELLS: usize = 128;

/// A letter of an [`Alphabet`](super::Alphabet).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Letter(pub Cell);

impl Letter {
    /// The letter in a cell, if it holds one.
    pub fn in_cell(cell: Cell) -> Option<Self> {
        (usize::from(cell) < MAX_LETTERS).then_some(Self(cell))
    }
}
