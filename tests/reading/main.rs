//! Reading word files.

mod any_file;
mod documents;
mod encodings;
mod markup;
mod office;
mod questions;
mod samples;
mod support;
mod tables;
mod typed_lists;
