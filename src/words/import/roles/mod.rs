//! Decides how a file is to be read.
//!
//! `by_content` and `by_header` give the columns of each possible table their `column_roles`, and
//! `best_table` keeps the table that fits best. `plain_list` judges a file that is no table. `plan`
//! puts these together with what the caller asked for.

mod best_table;
mod by_content;
mod by_header;
pub mod column_roles;
mod plain_list;
pub mod plan;
