//! Office and KVTML files that are damaged, or are made to unpack into too much.

use crate::support::pack;
use evil_hangman::native::NativeUnicode;
use evil_hangman::random::Random;
use evil_hangman::words::MAX_BYTES;
use evil_hangman::{Error, WordList};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::{Cursor, Read};
use zip::ZipArchive;

const SAMPLES: [&str; 7] = [
    "sheets.xlsx",
    "sheets.ods",
    "sections.docx",
    "sections.odt",
    "table.docx",
    "trees.kvtml",
    "old.kvtml",
];

/// Counts the bytes that each thread asks for, which bound both its memory and its work.
struct Counting;

thread_local!(static ASKED: Cell<usize> = const { Cell::new(0) });

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ASKED.set(ASKED.get() + layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// The words of a file, which may ask for no more than `most` bytes in all.
fn read_within(bytes: &[u8], most: usize) -> Result<Vec<String>, Error> {
    ASKED.set(0);
    let list = WordList::parse(bytes, &NativeUnicode);
    assert!(ASKED.get() <= most, "{} bytes", ASKED.get());
    Ok(list?.entries().map(|entry| entry.0).collect())
}

fn unpack(bytes: &[u8]) -> Option<Vec<(String, Vec<u8>)>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let part = |index| {
        let (mut part, mut content) = (archive.by_index(index).ok()?, Vec::new());
        part.read_to_end(&mut content).ok()?;
        Some((String::from_utf8_lossy(part.name_raw()).into_owned(), content))
    };
    (0..)
        .map_while(part)
        .filter(|(name, _)| !name.contains("styles") && !name.contains("theme"))
        .collect::<Vec<_>>()
        .into()
}

fn sheet(rows: &str) -> Vec<u8> {
    let content = format!("<document><spreadsheet><table>{rows}</table></spreadsheet></document>");
    pack(&[("content.xml", content)])
}

fn row(text: &str, rows: u64, columns: u64) -> String {
    format!(
        "<table-row number-rows-repeated='{rows}'><table-cell number-columns-repeated='{columns}'>\
         <p>{text}</p></table-cell></table-row>"
    )
}

#[test]
fn repeated_rows_and_cells_cost_nothing() {
    let rows = [
        row("", 1 << 20, 1 << 14),
        row("elm", u64::MAX, 1),
        row("", u64::MAX, u64::MAX),
        row("oak", 1, 1),
    ];
    assert_eq!(read_within(&sheet(&rows.concat()), 2 << 20).unwrap(), ["elm", "oak"]);
}

#[test]
fn the_limit_holds_for_what_is_unpacked_whatever_the_archive_states() {
    let mut huge = sheet(&" ".repeat(MAX_BYTES));
    assert_eq!(read_within(&huge, 1 << 20).unwrap_err().detail, "unpacked");
    let directory = huge.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    for size in [22, directory + 24] {
        huge[size..size + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert_eq!(read_within(&huge, 1 << 20).unwrap_err().detail, "damaged");
    let wide = sheet(&row(&"x".repeat(1000), 1, 256).repeat(10_000));
    assert_eq!(read_within(&wide, 8 * MAX_BYTES).unwrap_err().detail, "unpacked");
}

#[test]
fn entities_are_not_expanded() {
    let text = "<?xml version='1.0'?><!DOCTYPE kvtml [<!ENTITY a 'elm'><!ENTITY b '&a;&a;'>]>\
        <kvtml><e><o>&b;</o></e></kvtml>";
    assert_eq!(read_within(text.as_bytes(), 1 << 20).unwrap_err().detail, "damaged");
}

/// Changes a byte or a number, or moves, copies or drops what stands between two tags.
fn mutate(bytes: &mut Vec<u8>, random: &mut Random) {
    let mut after = |from: usize, wanted: &dyn Fn(u8) -> bool| {
        let from = from
            + random
                .below((bytes.len() - from).min(if from == 0 { usize::MAX } else { 200 }) as u64)
                as usize;
        bytes[from..].iter().position(|&byte| wanted(byte)).map_or(bytes.len(), |at| from + at)
    };
    let (start, target, digit) =
        (after(0, &|b| b == b'<'), after(0, &|b| b == b'<'), after(0, &|b| b.is_ascii_digit()));
    let end = after(start, &|byte| byte == b'<');
    let part = bytes[start..end].to_vec();
    match random.below(4) {
        0 => drop(bytes.splice(target..target, part)),
        1 => drop(bytes.drain(start..end)),
        2 => drop(bytes.splice(digit..digit, *b"9999999999")),
        _ => bytes.get_mut(digit).into_iter().for_each(|byte| *byte = random.bits() as u8),
    }
}

#[test]
fn a_damaged_file_gives_words_or_a_refusal() {
    let mut accepted = 0;
    for name in SAMPLES {
        let file =
            std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let parts = unpack(&file);
        for seed in 0..200 {
            let (mut random, mut bytes) = (Random::new(seed, 0), file.clone());
            match parts.clone().filter(|_| seed % 4 > 0) {
                Some(mut parts) => {
                    for (_, content) in &mut parts {
                        if random.below(2) == 0 {
                            mutate(content, &mut random);
                        }
                    }
                    bytes = pack(&parts);
                }
                None => mutate(&mut bytes, &mut random),
            }
            match read_within(&bytes, 16 << 20) {
                Ok(_) => accepted += 1,
                Err(error) => assert!(error.message.ends_with('.'), "{name}, seed {seed}"),
            }
        }
    }
    assert!((300..1300).contains(&accepted), "{accepted} were accepted");
}
