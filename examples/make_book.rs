//! Writes the solver's book from the shipped lists: `cargo run --release --example make_book`.

use evil_hangman::solver::book::{self, Page};
use std::fmt::Write;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/book_pages.rs");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = "// Made by `cargo run --release --example make_book`.\n[\n".to_owned();
    for (list, length, Page { pool, par, letter, unbudgeted }) in book::compile()? {
        writeln!(
            text,
            "    entry({pool:#018x}, {par}, {letter:?}, {unbudgeted}), // {list} {length}"
        )?;
    }
    Ok(std::fs::write(PATH, text + "]\n")?)
}
