//! From bytes to text: tells the encoding, and refuses what is not plain text.

use super::code_page;
use crate::Error;
use crate::error::Problem;
use crate::words::list::lines::Preamble;
use crate::words::list::stage::Stage;
use crate::words::list::unicode::Host;
use crate::words::list::{LanguageTag, Report};
use crate::words::problems::*;
use std::borrow::Cow;

const UTF_8: &str = "UTF-8";
const UTF_16_LE: &str = "UTF-16LE";
const UTF_16_BE: &str = "UTF-16BE";

/// The bytes of one slice.
const BLOCK: usize = 64 << 10;
/// The bytes that decide whether a file is text.
const HEAD: usize = 1024;
/// The bytes that decide its code page.
const EVIDENCE: usize = 2048;

const ANKI_FILE: &[u8] = b"collection.anki2";

/// How files of other kinds start, letter case aside.
const SIGNATURES: [(&[u8], &Problem); 14] = [
    (b"\x89PNG", &PICTURE),
    (b"\xFF\xD8\xFF", &PICTURE),
    (b"GIF8", &PICTURE),
    (b"II*\0", &PICTURE),
    (b"MM\0*", &PICTURE),
    (b"<svg", &PICTURE),
    (b"PK\x03\x04", &PACKED),
    (b"\xD0\xCF\x11\xE0", &OLD_OFFICE),
    (b"{\\rtf", &OLD_OFFICE),
    (b"%PDF-", &PDF),
    (b"<!doctype", &MARKUP),
    (b"<html", &MARKUP),
    (b"<?xml", &MARKUP),
    (b"\xFF\xFE\0\0", &UNKNOWN_ENCODING),
];

/// The text of a file, whose encoding goes in the report. A byte-order mark may stay at its start.
pub async fn decode(
    bytes: Cow<'_, [u8]>,
    language: Option<&LanguageTag>,
    unicode: Host,
    report: &mut Report,
    stage: Stage<'_>,
) -> Result<String, Error> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let (encoding, capacity) = match wide_encoding(head, &bytes[bytes.len() - head.len()..])? {
        Some(encoding) => (encoding, bytes.len() / 2 * 3 + 3),
        None => {
            let (mut census, mut rest) = (Census::default(), &bytes[..]);
            while !rest.is_empty() {
                census.add(take_block(&mut rest, UTF_8));
                stage.pause(0, 1).await;
            }
            if census.malformed * 2 <= census.sound || bytes.starts_with(b"\xEF\xBB\xBF") {
                (UTF_8, bytes.len() + 2 * census.malformed)
            } else {
                let stated = Preamble::of(&String::from_utf8_lossy(head)).language;
                let evidence = code_page::Evidence {
                    lines: &census.foreign_lines,
                    high_bytes: census.sound + census.malformed,
                    ascii_letters: census.ascii_letters,
                    has_mac_line_ends: head.contains(&b'\r') && !head.contains(&b'\n'),
                };
                let page = evidence.page(language.or(stated.as_ref()), unicode, report)?;
                (page, bytes.len() + 2 * evidence.high_bytes)
            }
        }
    };
    report.encoding = encoding;
    // With room for all of it, the text is never copied in one long step.
    let (mut text, mut rest) = (String::with_capacity(capacity), &bytes[..]);
    while !rest.is_empty() {
        let block = take_block(&mut rest, encoding);
        match str::from_utf8(block) {
            Ok(block) if encoding == UTF_8 => text.push_str(block),
            _ => text.push_str(&unicode.decode(encoding, block)),
        }
        stage.pause(bytes.len() - rest.len(), bytes.len()).await;
    }
    Ok(text)
}

/// The kind of UTF-16 that a file is in, or `None` for other text. Refuses what is not text.
fn wide_encoding(head: &[u8], tail: &[u8]) -> Result<Option<&'static str>, Error> {
    let bare = head.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(head).trim_ascii_start();
    // A list may well have a stray tag in it, but a page also ends with one.
    let is_marked_up = tail.trim_ascii_end().ends_with(b">");
    // The list of a zip archive's files stands at its end.
    let mut names = head.windows(ANKI_FILE.len()).chain(tail.windows(ANKI_FILE.len()));
    if head.starts_with(b"PK") && names.any(|name| name == ANKI_FILE) {
        return Err(ANKI_PACKAGE.error());
    }
    for &(signature, refusal) in &SIGNATURES {
        if bare.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
            && (signature[0] != b'<' || is_marked_up)
        {
            return Err(refusal.error());
        }
    }
    for (encoding, high) in [(UTF_16_LE, 1), (UTF_16_BE, 0)] {
        // Without a mark, the high bytes give it away: alphabets have low code points.
        let (mut alphabetic, mut empty) = (0, 0);
        for unit in head.chunks_exact(2) {
            alphabetic += usize::from(unit[high] < 9);
            empty += usize::from(unit[high] == 0 && unit[1 - high] < 9);
        }
        let marked = head.get(high) == Some(&0xFE) && head.get(1 - high) == Some(&0xFF);
        if marked || (empty == 0 && alphabetic * 5 > head.len() * 2) {
            return Ok(Some(encoding));
        }
    }
    let controls = head.iter().filter(|byte| matches!(byte, 0..9 | 14..26 | 28..32)).count();
    if controls < 3 || controls * 32 < head.len() {
        return Ok(None);
    }
    let picture = head.starts_with(b"BM")
        || matches!(head.get(8..12), Some(b"WEBP" | b"heic" | b"avif" | b"mif1"));
    Err(if picture { PICTURE } else { BINARY }.error())
}

/// Takes the next block off `rest`, without cutting a character in two.
fn take_block<'a>(rest: &mut &'a [u8], encoding: &str) -> &'a [u8] {
    let mut end = rest.len().min(BLOCK);
    if end < rest.len() {
        let is_lead_surrogate = |high: u8| high & 0xFC == 0xD8;
        match encoding {
            UTF_16_LE if is_lead_surrogate(rest[end - 1]) => end -= 2,
            UTF_16_BE if is_lead_surrogate(rest[end - 2]) => end -= 2,
            UTF_8 => end -= (0..4).find(|back| rest[end - back] & 0xC0 != 0x80).unwrap_or(0),
            _ => {}
        }
    }
    let block;
    (block, *rest) = rest.split_at(end);
    block
}

/// What the bytes of a file look like as UTF-8.
#[derive(Default)]
struct Census {
    ascii_letters: usize,
    /// Bytes outside ASCII, in well-formed sequences and in none.
    sound: usize,
    malformed: usize,
    /// The first lines that have malformed bytes.
    foreign_lines: Vec<u8>,
}

impl Census {
    fn add(&mut self, block: &[u8]) {
        let malformed = self.malformed;
        // A count of this size is taken many bytes at a time.
        let count = |test: fn(&u8) -> bool| {
            let each = |part: &[u8]| part.iter().fold(0, |sum, byte| sum + u8::from(test(byte)));
            block.chunks(128).map(|part| usize::from(each(part))).sum::<usize>()
        };
        if str::from_utf8(block).is_err() {
            self.malformed += block.utf8_chunks().map(|chunk| chunk.invalid().len()).sum::<usize>();
        }
        self.ascii_letters += count(u8::is_ascii_alphabetic);
        self.sound += count(|byte| !byte.is_ascii()) - (self.malformed - malformed);
        if self.malformed > malformed && self.foreign_lines.len() < EVIDENCE {
            let lines = block.split_inclusive(|byte| matches!(byte, b'\n' | b'\r' | b'.'));
            let foreign = lines.filter(|line| !line.is_ascii()).flatten();
            self.foreign_lines.extend(foreign.take(EVIDENCE));
        }
    }
}
