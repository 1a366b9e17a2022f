//! What a teacher hands on: a spreadsheet, a zip archive and a QR code.

use evil_hangman::WordList;
use evil_hangman::handout::{LONGEST_QR_TEXT, Value, add_to_zip, qr_code, workbook};
use evil_hangman::native::NativeUnicode;
use std::io::{Cursor, read_to_string};
use zip::ZipArchive;

fn part(archive: &[u8], name: &str) -> String {
    read_to_string(ZipArchive::new(Cursor::new(archive)).unwrap().by_name(name).unwrap()).unwrap()
}

fn texts(row: &[&str]) -> Vec<Value> {
    row.iter().map(|&text| Value::Text(text.to_owned())).collect()
}

#[test]
fn a_workbook_reads_back_with_its_accents_and_signs() {
    let clues = ["=1+1", "a;b, \"c\" <d> & é", "_x0041_", "007"];
    let words = ["ant", "bee", "cat", "dog"];
    let mut rows = vec![texts(&["word", "clue"])];
    rows.extend(words.iter().zip(clues).map(|(word, clue)| texts(&[word, clue])));
    let read = WordList::parse(&workbook(&rows).unwrap(), &NativeUnicode).unwrap();
    let found: Vec<_> = read.entries().map(|(_, clue)| clue.unwrap().to_owned()).collect();
    assert_eq!(found, clues);
}

#[test]
fn only_numbers_are_numbers_in_a_workbook() {
    let mut row = texts(&["=A1", "", "bell\u{7}"]);
    row.extend([Value::Number(3.0), Value::Number(f64::NAN)]);
    let sheet = part(&workbook(&[row]).unwrap(), "xl/worksheets/sheet1.xml");
    let text =
        |text| format!(r#"<c t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#);
    let cells = format!("<row>{}<c/>{}<c><v>3</v></c><c/></row>", text("=A1"), text("bell "));
    assert!(sheet.contains(&cells), "{sheet}");
}

#[test]
fn files_are_added_to_an_archive_and_to_nothing_else() {
    let first = add_to_zip(Vec::new(), &[("a.txt", b"one")]).unwrap();
    let both = add_to_zip(first, &[("b.txt", b"two")]).unwrap();
    assert_eq!([part(&both, "a.txt"), part(&both, "b.txt")], ["one", "two"]);
    let error = add_to_zip(b"<html>Not found".to_vec(), &[]).unwrap_err();
    assert_eq!(error.code, "bad-archive");
}

#[test]
fn a_qr_code_is_never_too_fine_to_scan() {
    assert_eq!(qr_code(&"a".repeat(LONGEST_QR_TEXT)).unwrap().len(), 117);
    assert_eq!(qr_code(&"a".repeat(LONGEST_QR_TEXT + 1)), None);
}
