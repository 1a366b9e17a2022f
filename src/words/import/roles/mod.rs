//! Decides how each region of a file is to be read.
//!
//! `profile` describes a column, `contrast` compares two, and `header` and `groups` tell what a first
//! row may be. From those, `assign` gives the columns of each possible table their `column_roles`,
//! and `best_table` keeps the table that fits best. `keys` does the same for JSON, and `line_pairs`
//! for entries of two lines. `remarks` tells which lines of a list with clues are no entries, and
//! `plain_list` judges a text that is no table. `plan` puts these together with what the caller asked
//! for, and `regions` chooses the regions that are part of the list.

mod assign;
mod best_table;
pub mod column_roles;
mod contrast;
mod groups;
mod header;
pub mod keys;
pub mod line_pairs;
mod plain_list;
pub mod plan;
pub mod profile;
pub mod regions;
mod remarks;
