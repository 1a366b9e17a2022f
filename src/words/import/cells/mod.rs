//! From text to rows of cells. A cell of a table is a `Field` here, as `Cell` is a place in a word.
//!
//! `splitter` cuts the text up, and `preview` keeps its first rows for the later stages to judge.
//! The other files tell what one cell or line holds.

pub mod category_line;
pub mod glossary;
pub mod grammar;
pub mod json;
pub mod line;
pub mod marks;
pub mod preview;
pub mod prose;
mod rare_separators;
pub mod splitter;
