//! Writes the solver's book from the shipped lists: `cargo run --release --example make_book`.
//! With `english` or `others` after it, only that part is written.

use evil_hangman::catalogue::Language;
use evil_hangman::solver::book::{Lemma, ShortPage, author};
use std::error::Error;
use std::fmt::Write;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/book");
/// The English lists on which every answer must be exact and quick.
const UNBUDGETED: [&str; 2] = ["easy", "standard"];

fn main() -> Result<(), Box<dyn Error>> {
    let write = |file, pages| {
        let notice = "// Made by `cargo run --release --example make_book`.";
        std::fs::write(format!("{FOLDER}/{file}"), format!("{notice}\n[\n{pages}]\n"))
    };
    let part = std::env::args().nth(1);
    if !matches!(part.as_deref(), None | Some("english" | "others")) {
        return Err("usage: make_book [english | others]".into());
    }
    if part.as_deref() != Some("others") {
        write("pages.rs", pages()?)?;
    }
    if part.as_deref() != Some("english") {
        write("short_pages.rs", short_pages()?)?;
    }
    Ok(())
}

fn pages() -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    for (name, _) in Language::ENGLISH.lists {
        for pool in Language::ENGLISH.list(name)?.pools() {
            eprintln!("{name}, length {}", pool.length());
            let (hint, unbudgeted) = (author::opening(pool), UNBUDGETED.contains(name));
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
    Ok(text)
}

fn short_pages() -> Result<String, Box<dyn Error>> {
    let mut text = String::new();
    for language in &Language::ALL[1..] {
        for (name, _) in language.lists {
            for pool in language.list(name)?.pools() {
                let title = format!("{} {name}, length {}", language.tag, pool.length());
                eprintln!("{title}");
                let hint = author::opening(pool);
                let (par, letter) = (hint.par.misses, hint.letter.map(|letter| letter.0));
                let ShortPage(page) = ShortPage::new(pool.hash(), par.try_into()?, letter);
                writeln!(text, "    ShortPage({page:#018x}), // {title}: par {par}")?;
            }
        }
    }
    Ok(text)
}
