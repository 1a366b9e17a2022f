//! From a file to its entries.
//!
//! `file` runs the steps in order:
//!
//! 1. `office` turns a document into text, and `decode` does so for other bytes.
//! 2. `plan` works out the layout from a `sample` of the first rows. It asks `title` what stands
//!    above the entries, and `search` for a `table`, whose `columns` and `header` say what is where.
//! 3. A `cutter` takes the fields that `scan` finds and passes on entries: `items` for lists, `rows`
//!    for tables, `json` or `hunspell`. `glossary` parts a typed line into its word and its clue.
//! 4. `watch` looks the entries over for signs of a wrong reading.

mod anki;
mod code_page;
mod columns;
mod cutter;
mod decode;
mod file;
mod glossary;
mod header;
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
mod search;
mod table;
mod title;
mod watch;

pub use file::Row;
pub use reading::{ReadOptions, Reading};
