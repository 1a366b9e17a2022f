//! Turns `www/words/catalogue.json` into the tables of `src/catalogue/`.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;

const CATALOGUE: &str = "www/words/catalogue.json";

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

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let catalogue: Catalogue = serde_json::from_str(&std::fs::read_to_string(CATALOGUE)?)?;
    let (mut tunings, mut languages) = (String::new(), String::new());
    for language in &catalogue.languages {
        let Language { tag, name, folder, lists, plain_letters, hard_opponent, spare } = language;
        let text = |file: &str| {
            let path = format!("/www/words/{folder}{file}.txt");
            format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))")
        };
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
    ] {
        std::fs::write(Path::new(&out).join(file), table)?;
    }
    Ok(())
}
