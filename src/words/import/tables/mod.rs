//! From the first rows of a file to the tables that they could be, and to what stands above them.

pub mod anki;
pub mod format;
pub mod forms;
pub mod labels;
mod languages;
pub mod list_title;
pub mod records;
pub mod table;
