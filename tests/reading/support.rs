//! What a list gives is written as its rows between ` | `, each as `word=clue@category`. A `!`
//! stands before a row that is skipped.

use evil_hangman::WordList;
use evil_hangman::native::NativeUnicode;
use evil_hangman::words::{ReadOptions, Row};
use evil_hangman::work::finish;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn with_signs() -> ReadOptions {
    ReadOptions { punctuation: true, ..ReadOptions::default() }
}

pub fn reading(id: &str) -> ReadOptions {
    ReadOptions { reading: id.parse().ok(), ..with_signs() }
}

pub fn rows(file: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Row> {
    finish(async |pace| Row::read(file.as_ref().into(), options, &NativeUnicode, pace).await)
        .unwrap()
}

pub fn shown(rows: &[Row]) -> String {
    let part =
        |sign, text: &Option<String>| text.as_ref().map_or(String::new(), |t| format!("{sign}{t}"));
    let each = rows.iter().map(|row| {
        let mark = if row.skipped.is_some() { "!" } else { "" };
        format!("{mark}{}{}{}", row.spelling, part('=', &row.clue), part('@', &row.category))
    });
    each.collect::<Vec<_>>().join(" | ")
}

/// Also checks that Windows line ends change nothing, and that the rows can be written and read back.
#[track_caller]
pub fn expect_with(options: &[ReadOptions], cases: &[(&str, &str)]) {
    let mut wrong = Vec::new();
    for (options, &(text, wanted)) in
        options.iter().flat_map(|o| cases.iter().map(move |case| (o, case)))
    {
        let plain = ReadOptions { reading: None, columns: None, ..options.clone() };
        let written = Row::write(&rows(text, options), None);
        let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
        let readings = [(text, options), (&windows, options), (&written, &plain)];
        let mut found = readings.iter().map(|(text, options)| (text, shown(&rows(text, options))));
        if let Some((text, found)) = found.find(|(_, found)| found != wanted) {
            wrong.push(format!(
                "{text:?}, signs {}\n  gives {found}\n    not {wanted}",
                options.punctuation
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
pub fn expect(cases: &[(&str, &str)]) {
    expect_with(&[ReadOptions::default(), with_signs()], cases);
}

pub fn read(
    file: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<WordList, evil_hangman::Error> {
    WordList::parse_with(file.as_ref(), options, &NativeUnicode)
}

/// Each cause for which a file's report leaves something out, with its count.
pub fn left_out(file: impl AsRef<[u8]>) -> String {
    let list = read(file, &with_signs()).unwrap();
    let each = list.report().skipped.iter().map(|group| format!("{} {}", group.code, group.count));
    each.collect::<Vec<_>>().join(", ")
}

/// A zip archive of these names and contents.
pub fn pack(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(name.as_ref(), SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
