//! Short lists in the code pages of Windows and the Mac give their own letters, or a warning.
//! `--nocapture` prints how many come out right.

use encoding_rs::{
    Encoding, KOI8_R, MACINTOSH, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254,
};
use evil_hangman::catalogue::Language;
use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use evil_hangman::words::{Importer, ReadOptions};
use evil_hangman::work::finish;
use evil_hangman::{Error, WordList};
use std::collections::BTreeSet;

const LISTS: usize = 200;

fn importer(language: Option<&str>) -> Importer {
    let language = language.map(|tag| tag.parse().unwrap());
    Importer::new(ReadOptions { language, ..ReadOptions::default() }, &NativeUnicode)
}

fn read(importer: &Importer, bytes: &[u8]) -> Result<WordList, Error> {
    finish(async |pace| importer.list(bytes.into(), pace).await)
}

fn written(list: &WordList) -> BTreeSet<String> {
    list.words().map(|(pool, id)| list.written(pool, id)).collect()
}

fn warns(list: &WordList) -> bool {
    list.report().warnings.iter().any(|warning| warning.detail == "guessed-encoding")
}

/// How many lists of twelve words each importer reads right. Every guess has to be warned of.
fn read_right<const N: usize>(
    (language, encoding, line_end): (&str, &'static Encoding, &str),
    importers: [Importer; N],
) -> [usize; N] {
    let shipped = Language::named(language).unwrap().list("standard").unwrap();
    let (words, mut random) = (Vec::from_iter(written(&shipped)), Random::new(1, 0));
    let mut right = [0; N];
    for _ in 0..LISTS {
        let few: BTreeSet<_> =
            (0..12).map(|_| words[random.below(words.len() as u64) as usize].clone()).collect();
        let text = Vec::from_iter(few.clone()).join(line_end);
        for (importer, right) in importers.iter().zip(&mut right) {
            let Ok(list) = read(importer, &encoding.encode(&text).0) else { continue };
            assert_eq!(warns(&list), !text.is_ascii(), "{text}");
            *right += usize::from(written(&list) == few);
        }
    }
    right
}

#[test]
fn most_lists_are_read_right_and_more_with_their_language_as_the_hint() {
    let western = ["es", "fr", "de", "pt", "it", "nl"].map(|tag| (tag, WINDOWS_1252, "\r\n"));
    let mac = ["es", "fr", "de"].map(|tag| (tag, MACINTOSH, "\r"));
    let others = [
        ("pl", WINDOWS_1250, "\r\n"),
        ("tr", WINDOWS_1254, "\r\n"),
        ("ru", WINDOWS_1251, "\r\n"),
        ("ru", KOI8_R, "\n"),
    ];
    for case @ (tag, encoding, _) in [&western[..], &mac, &others].concat() {
        let importers =
            [importer(None), importer(Some(tag)), importer(None).locale(tag.parse().ok())];
        let [alone, by_list, by_interface] = read_right(case, importers);
        println!("{tag} in {}: {alone} of {LISTS}, and {by_list} with a hint", encoding.name());
        assert!(
            alone * 100 >= LISTS * 85 && by_list * 100 >= LISTS * 90,
            "{tag}: {alone}, {by_list}"
        );
        assert_eq!(by_interface, by_list);
    }
}

#[test]
fn mac_roman_with_other_line_ends_is_never_misread_in_silence() {
    let [right] = read_right(("es", MACINTOSH, "\n"), [importer(None)]);
    assert!(right < LISTS, "the detector has learnt Mac Roman, so the rule for it can go");
}

#[test]
fn the_language_of_the_list_counts_for_more_than_that_of_the_interface() {
    let german = importer(None).locale("de".parse().ok());
    let bytes = WINDOWS_1254.encode("# language: tr\nyağ\nkuş").0;
    assert_eq!(read(&german, &bytes).unwrap().report().encoding, "Windows-1254");
}

#[test]
fn english_is_a_hint_as_the_language_of_a_list_but_not_of_the_interface() {
    let encoding = |importer, bytes: &[u8]| read(&importer, bytes).unwrap().report().encoding;
    let loanword = WINDOWS_1252.encode("otter\nnaïve\nheron").0;
    assert_eq!(encoding(importer(Some("en")), &loanword), "Windows-1252");
    let polish = WINDOWS_1250.encode("dąb\nświerk\njodła\nwiąz").0;
    assert_eq!(encoding(importer(None).locale("en".parse().ok()), &polish), "Windows-1250");
}

#[test]
fn an_encoding_that_is_named_is_taken_without_a_warning() {
    for (label, encoding, name) in [
        ("cp1251", WINDOWS_1251, "Windows-1251"),
        (" KOI8-r ", KOI8_R, "KOI8-R"),
        ("utf-8", encoding_rs::UTF_8, "UTF-8"),
    ] {
        let importer = importer(Some("de")).encoding(Some(label.parse().unwrap()));
        let list = read(&importer, &encoding.encode("ёж").0).unwrap();
        assert_eq!(written(&list), ["ёж".to_owned()].into());
        assert_eq!((list.report().encoding, warns(&list)), (name, false));
        let marked = read(&importer, "\u{feff}ёж".as_bytes()).unwrap();
        assert_eq!((written(&marked), marked.report().encoding), (written(&list), "UTF-8"));
    }
    for label in ["", "utf-32", "replacement"] {
        assert_eq!(label.parse::<evil_hangman::words::Encoding>().unwrap_err().detail, "encoding");
    }
}

#[test]
fn one_accent_at_the_end_of_a_block_leaves_a_file_in_utf_8() {
    for length in (64 << 10) - 4..(64 << 10) + 1 {
        let text = "\n".repeat(length) + "ché";
        assert_eq!(read(&importer(None), text.as_bytes()).unwrap().report().encoding, "UTF-8");
    }
}

#[test]
fn a_code_page_is_told_by_letters_that_come_late() {
    let text = "elm\n".repeat(100_000) + "берёза\nклён\nсосна\n";
    let list = read(&importer(None), &WINDOWS_1251.encode(&text).0).unwrap();
    assert!(written(&list).contains("берёза") && warns(&list));
}
