//! Short lists in the code pages of Windows and the Mac give their own letters.

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1250, WINDOWS_1252, WINDOWS_1254};
use evil_hangman::WordList;
use evil_hangman::catalogue::Language;
use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use std::collections::BTreeSet;

fn written(list: &WordList) -> BTreeSet<String> {
    list.words().map(|(pool, id)| list.written(pool, id)).collect()
}

/// Of 200 lists of twelve words, those that are refused or misread, and whether with a warning.
fn misread(language: &str, encoding: &'static Encoding, line_end: &str) -> Vec<(String, bool)> {
    let shipped = Language::named(language).unwrap().list("standard").unwrap();
    let (words, mut random) = (Vec::from_iter(written(&shipped)), Random::new(1, 0));
    let mut wrong = Vec::new();
    for _ in 0..200 {
        let few: BTreeSet<_> =
            (0..12).map(|_| words[random.below(words.len() as u64) as usize].clone()).collect();
        let text = Vec::from_iter(few.clone()).join(line_end);
        let list = WordList::parse(&encoding.encode(&text).0, &NativeUnicode);
        let warns = list.as_ref().map_or(true, |list| !list.report().warnings.is_empty());
        if !list.is_ok_and(|list| written(&list) == few) {
            wrong.push((text, warns));
        }
    }
    wrong
}

#[test]
fn western_lists_are_never_taken_for_another_code_page() {
    for language in ["es", "fr", "de", "pt", "it", "nl"] {
        assert_eq!(misread(language, WINDOWS_1252, "\r\n"), []);
    }
}

#[test]
fn nineteen_in_twenty_lists_in_other_code_pages_are_read_right() {
    let pages = [
        ("es", MACINTOSH),
        ("fr", MACINTOSH),
        ("de", MACINTOSH),
        ("pl", WINDOWS_1250),
        ("tr", WINDOWS_1254),
    ];
    for (language, encoding) in pages {
        let wrong = misread(language, encoding, if encoding == MACINTOSH { "\r" } else { "\r\n" });
        assert!(wrong.len() <= 10, "{language}: {wrong:#?}");
    }
}

#[test]
fn loanwords_and_the_signs_of_a_word_processor_stay_in_windows_1252() {
    for text in [
        "café\nnaïve\npiñata\nsmörgåsbord\ncrème",
        "otter—swims\nheron—wades",
        "otter – it’s “wet”…\nheron – £5",
        "maður\nþað\nný",
        "õun\nsõber\nöö",
    ] {
        let list = WordList::parse(&WINDOWS_1252.encode(text).0, &NativeUnicode).unwrap();
        assert_eq!(list.report().encoding, "Windows-1252", "{text}");
    }
}

#[test]
fn a_list_that_may_be_mac_roman_is_seldom_misread_in_silence() {
    let silent = misread("es", MACINTOSH, "\n").into_iter().filter(|(_, warns)| !warns);
    let silent: Vec<_> = silent.collect();
    assert!(silent.len() <= 4, "{silent:#?}");
}
