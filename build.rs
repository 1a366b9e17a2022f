//! Turns `www/words/catalogue.json` into the tables of `src/catalogue/`, and gathers the
//! notices that `hangman credits` prints.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;

const CATALOGUE: &str = "www/words/catalogue.json";
const CREDITS: &str = "www/words/credits.json";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    categories: Vec<Category>,
    category_spare: BTreeMap<String, u32>,
    languages: Vec<Language>,
}

#[derive(Deserialize)]
struct Category {
    name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Language {
    tag: String,
    name: String,
    folder: String,
    lists: Vec<String>,
    plain_letters: bool,
    hard_opponent: String,
    spare: BTreeMap<String, Vec<u8>>,
}

#[derive(Deserialize)]
struct Credits {
    sources: Vec<Source>,
}

#[derive(Deserialize)]
struct Source {
    notice: Option<String>,
}

/// The expression for the text of a file in `www/words/`.
fn included(file: &str) -> String {
    let path = format!("/www/words/{file}");
    format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))")
}

/// A table of each notice's file name and text.
fn notices() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CREDITS}");
    let credits: Credits = serde_json::from_str(&std::fs::read_to_string(CREDITS)?)?;
    let files = credits.sources.into_iter().filter_map(|source| source.notice);
    let rows = Vec::from_iter(files.map(|file| format!("({file:?}, {})", included(&file))));
    Ok(format!("[{}]", rows.join(",")))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let catalogue: Catalogue = serde_json::from_str(&std::fs::read_to_string(CATALOGUE)?)?;
    let (mut tunings, mut languages) = (String::new(), String::new());
    for language in &catalogue.languages {
        let Language { tag, name, folder, lists, plain_letters, hard_opponent, spare } = language;
        let text = |file: &str| included(&format!("{folder}{file}.txt"));
        let variant = hard_opponent[..1].to_uppercase() + &hard_opponent[1..];
        write!(tunings, "({tag:?}, Tuning {{ hard_opponent: Opponent::{variant},")?;
        for (level, spare) in spare {
            write!(tunings, "{level}: {spare:?},")?;
        }
        tunings += "}),";
        write!(languages, "Language {{ tag: {tag:?}, name: {name:?}, lists: &[")?;
        for list in lists {
            write!(languages, "({list:?}, {}),", text(list))?;
        }
        let categories = text("categories");
        write!(languages, "], categories: {categories}, plain_letters: {plain_letters} }},")?;
    }
    let categories = Vec::from_iter(catalogue.categories.iter().map(|category| &category.name));
    let out = std::env::var("OUT_DIR")?;
    for (file, table) in [
        ("tunings.rs", format!("[{tunings}]")),
        ("languages.rs", format!("[{languages}]")),
        ("categories.rs", format!("{categories:?}")),
        ("category_spare.rs", format!("{:?}", Vec::from_iter(catalogue.category_spare))),
        ("notices.rs", notices()?),
    ] {
        std::fs::write(Path::new(&out).join(file), table)?;
    }
    Ok(())
}
