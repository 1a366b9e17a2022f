//! The importer: from any file that people have to the entries of a list.
//!
//! It is a line of stages. Each imports only from those above it here, and hands on one type.
//!
//! | Stage | Finds | Hands on |
//! |---|---|---|
//! | `container` | The text in a zip archive, XML, HTML, Markdown or bytes of some encoding, and its sheets and tables | `Text` of `Region`s |
//! | `cells` | The rows of that text, and the cells of each | `Line`s of `Field`s |
//! | `tables` | The title, and the table that each delimiter would make of the first rows | `Table`s |
//! | `roles` | For each region: whether it is a list, its best table, and which column has words, clues or categories | `Plans` |
//! | `entries` | Every entry of the file, by those plans | `Entry`s, to a `Sink` |
//!
//! `importer` runs the stages, `report` says what they decided, and `question` what else was close.
//! The `list` module is the last
//! stage: its collector is the sink that makes a [`WordList`](super::WordList).

mod cells;
mod container;
mod entries;
mod importer;
mod options;
mod question;
mod report;
mod roles;
mod row;
mod tables;

pub use container::Encoding;
pub use importer::{Converted, Importer};
pub use options::{ReadOptions, Reading};
pub use row::Row;
