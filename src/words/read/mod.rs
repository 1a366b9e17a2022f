//! From a file to its entries.
//!
//! `file` runs the steps in order: `office` turns a document into text, `decode` does so for other
//! bytes, `plan` works out the layout from a `sample`, and a `cutter` passes on the entries, which
//! `watch` looks over for signs of a wrong reading.

mod anki;
mod code_page;
mod cutter;
mod decode;
mod file;
mod glossary;
mod heading;
mod hunspell;
mod items;
mod json;
mod marks;
mod names;
#[cfg(not(target_arch = "wasm32"))]
mod office;
mod plan;
mod prose;
mod reading;
mod rows;
mod sample;
mod scan;
mod table;
mod title;
mod watch;

pub use file::Row;
pub use reading::{ReadOptions, Reading};
