//! Writes the solver's book from the shipped lists: `cargo run --release --example make_book`.

use evil_hangman::native::{SHIPPED, shipped_list};
use evil_hangman::solver::book::{Lemma, author};
use std::fmt::Write;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/book/pages.rs");
/// The lists on which every answer must be exact and quick.
const UNBUDGETED: [&str; 2] = ["easy", "standard"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut text = "// Made by `cargo run --release --example make_book`.\n[\n".to_owned();
    for (name, _) in SHIPPED {
        for pool in shipped_list(name)?.pools() {
            eprintln!("{name}, length {}", pool.length());
            let (hint, unbudgeted) = (author::opening(pool), UNBUDGETED.contains(&name));
            let (par, letter) = (hint.par.misses, hint.letter.map(|letter| letter.0));
            writeln!(text, "    // {name}, length {}", pool.length())?;
            write!(
                text,
                "    Page {{ pool: {:#018x}, par: {par}, letter: {letter:?}, ",
                pool.hash()
            )?;
            write!(text, "unbudgeted: {unbudgeted}, lemmas: &[")?;
            let lemmas = if unbudgeted { author::lemmas(pool) } else { Vec::new() };
            for Lemma { board, barred, misses } in &lemmas {
                let board = board.escape_ascii();
                write!(
                    text,
                    "\n        Lemma {{ board: *b\"{board}\", barred: {barred:#09x}, misses: {misses} }},"
                )?;
            }
            text += if lemmas.is_empty() { "] },\n" } else { "\n    ] },\n" };
        }
    }
    Ok(std::fs::write(PATH, text + "]\n")?)
}
