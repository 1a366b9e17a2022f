//! Reading word files.

mod any_file;
mod documents;
mod encodings;
mod json;
mod languages;
mod markup;
mod office;
mod questions;
mod remarks;
mod samples;
mod separators;
mod several_lines;
mod support;
mod tables;
mod typed_lists;
