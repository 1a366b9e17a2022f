//! The short way through a tidy file gives the list that the reader of files gives.

use evil_hangman::WordList;
use evil_hangman::native::NativeUnicode;
use evil_hangman::words::{ListOptions, ReadOptions};
use evil_hangman::work::finish;

fn tidy(text: &str, options: &ListOptions) -> Result<WordList, evil_hangman::Error> {
    finish(async |pace| WordList::read_tidy(text, options, &NativeUnicode, pace).await)
}

#[test]
fn words_out_of_order_capitals_and_repeats_are_read_alike() {
    let text = "Zebra\nÄrger\nAffe\nzebra\nStraße\nanger\nEis am Stiel\n";
    let language = Some("de".parse().unwrap());
    let short = tidy(text, &ListOptions { language: language.clone(), ..Default::default() });
    let options = ReadOptions { language, ..Default::default() };
    let long = WordList::parse_with(text.as_bytes(), &options, &NativeUnicode).unwrap();
    let short = short.unwrap();
    assert_eq!((short.hash(), short.text()), (long.hash(), long.text()));
}

#[test]
fn a_file_that_is_not_tidy_is_refused() {
    for text in ["", "\n", "otter\ndon't\n", "ﬁsh\n", &"a".repeat(33), "<html>"] {
        assert!(tidy(text, &ListOptions::default()).is_err(), "{text}");
    }
}
