//! Word files of each kind give what `samples/expected.json` says.
//!
//! A case names a file and any options, then what must come of it. `words` is an array, or an
//! object from words to clues; `skipped` gives the lines for each cause, and is empty if left out.

use evil_hangman::native::NativeUnicode;
use evil_hangman::words::ReadOptions;
use evil_hangman::{Error, WordList};
use serde_json::{Map, Value, json};
use std::collections::BTreeSet;
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn cases() -> Vec<Map<String, Value>> {
    serde_json::from_str(include_str!("../samples/expected.json")).unwrap()
}

fn options(case: &Map<String, Value>) -> ReadOptions {
    let given = case.get("options").unwrap_or(&Value::Null);
    ReadOptions {
        reading: given["reading"].as_str().map(|id| id.parse().unwrap()),
        plain_letters: given["plainLetters"] == true,
        language: given["language"].as_str().map(|tag| tag.parse().unwrap()),
        punctuation: given["punctuation"] == true,
        category: given["category"].as_str().map(str::to_owned),
        columns: given["columns"].as_str().map(|columns| columns.parse().unwrap()),
    }
}

fn read(case: &Map<String, Value>, options: &ReadOptions) -> Result<WordList, Error> {
    let bytes = fs::read(format!("{FOLDER}/{}", case["file"].as_str().unwrap())).unwrap();
    WordList::parse_with(&bytes, options, &NativeUnicode)
}

fn facts(list: &WordList) -> Value {
    let (report, alphabet) = (list.report(), list.alphabet());
    let skipped = report.skipped.iter().map(|group| {
        (group.code.to_owned(), group.examples.iter().map(|example| example.line).collect())
    });
    json!({
        "words": list.entries().map(|(word, clue)| (word, json!(clue))).collect::<Map<_, _>>(),
        "skipped": skipped.collect::<Map<_, _>>(),
        "encoding": report.encoding,
        "format": report.format,
        "reading": report.reading.id,
        "others": report.other_readings.iter().map(|other| other.id).collect::<Vec<_>>(),
        "title": report.title,
        "header": report.header,
        "duplicates": report.duplicates,
        "alphabet": alphabet.letters().map(|letter| alphabet.show(&[letter.0])).collect::<String>(),
        "language": alphabet.language(),
        "categories": list.categories().iter().map(|group| &group.name).collect::<Vec<_>>(),
        "rtl": alphabet.is_right_to_left(),
        "accents": alphabet.has_accents(),
    })
}

#[test]
fn each_sample_gives_what_is_expected() {
    let mut wrong = Vec::new();
    for mut case in cases() {
        let found = match read(&case, &options(&case)) {
            Ok(list) => facts(&list),
            Err(error) => json!({ "refused": error.code, "detail": error.detail, "skipped": {} }),
        };
        case.entry("skipped").or_insert(json!({}));
        if let Some(Value::Array(words)) = case.get("words") {
            let unclued = words.iter().map(|word| (word.as_str().unwrap().to_owned(), Value::Null));
            case["words"] = Value::Object(unclued.collect());
        }
        for (name, wanted) in &case {
            if name != "file" && name != "options" && found[name] != *wanted {
                wrong.push(format!("{}: {name} is {}, not {wanted}", case["file"], found[name]));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_sample_has_a_case() {
    let named: BTreeSet<_> = cases().iter().map(|case| case["file"].to_string()).collect();
    let files = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().file_name());
    let files = files.filter(|name| name != "expected.json" && name != ".gitattributes");
    assert_eq!(named, files.map(|name| json!(name.to_str()).to_string()).collect());
}

#[test]
fn naming_the_reading_that_was_taken_changes_nothing() {
    for case in cases().iter().filter(|case| case.contains_key("words")) {
        let list = read(case, &options(case)).unwrap();
        let reading = list.report().reading.id.parse().ok();
        let named = read(case, &ReadOptions { reading, ..options(case) }).unwrap();
        assert_eq!(facts(&named), facts(&list), "{}", case["file"]);
    }
}
