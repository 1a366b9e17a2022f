//! `hangman credits`.

use crate::run;
use serde_json::Value;

fn words_file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/www/words/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn sources() -> Vec<Value> {
    let credits: Value = serde_json::from_str(&words_file("credits.json")).unwrap();
    credits["sources"].as_array().unwrap().clone()
}

#[test]
fn the_help_names_it() {
    assert!(run("--help", "").1.contains("\n  credits "));
}

#[test]
fn it_names_every_source_with_its_author_and_licences() {
    let (status, out, _) = run("credits", "");
    assert_eq!(status, 0);
    for source in sources() {
        let start = format!("{} (", source["name"].as_str().unwrap());
        let entry = out.split("\n\n").find(|entry| entry.starts_with(&start)).expect(&start);
        let licences = source["licences"].as_array().unwrap();
        for fact in [&source["by"], &source["url"]].into_iter().chain(licences) {
            assert!(entry.contains(fact.as_str().unwrap()), "{fact} is not in {entry}");
        }
    }
    assert!(out.contains("Licence: not established"));
    assert!(out.contains("https://opendatacommons.org/licenses/odbl/1-0/"));
    assert!(!out.contains("Permission is hereby granted"));
}

#[test]
fn it_prints_every_notice_whole() {
    let (_, out, _) = run("credits --notices", "");
    assert!(out.contains("The Evil Hangman contributors"));
    for file in sources().iter().filter_map(|source| source["notice"].as_str()) {
        assert!(out.contains(words_file(file).trim_end()), "{file}");
    }
}

#[test]
fn it_keeps_to_one_language() {
    let (_, out, _) = run("credits --language pl-PL --notices", "");
    assert!(out.contains(words_file("pl/LICENSE-POLIMORF").trim_end()));
    assert!(!out.contains("Atkinson") && !out.contains("Español") && !out.contains("LGPLLR"));

    let (status, out, error) = run("credits --language xx", "");
    assert_eq!((status, out.as_str()), (2, ""));
    assert!(error.contains("xx"), "{error}");
}
