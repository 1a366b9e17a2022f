//! Reading word files.

mod any_file;
mod encodings;
mod office;
mod samples;
mod typed_lists;
