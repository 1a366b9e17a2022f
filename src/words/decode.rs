//! From bytes to text: tells the encoding, and refuses what is not plain text.

use super::read::Stage;
use super::text::push_str;
use super::unicode::Host;
use crate::Error;

const UTF_8: &str = "UTF-8";
const UTF_16_LE: &str = "UTF-16LE";
const UTF_16_BE: &str = "UTF-16BE";
const WINDOWS_1252: &str = "Windows-1252";

/// The bytes of one slice.
const BLOCK: usize = 64 << 10;
/// The bytes that decide whether a file is text.
const HEAD: usize = 1024;

const PICTURE: (&str, &str) = ("picture", "This is a picture. Type or paste the words instead.");
const OFFICE: (&str, &str) = (
    "document",
    "This is a Word, Excel or other office file, or a zip archive. Open it and paste the words, \
     or save it as plain text or CSV.",
);
const PDF: (&str, &str) = ("document", "This is a PDF file. Open it and paste the words.");
const MARKUP: (&str, &str) =
    ("document", "This is a web page or an XML file. Open it and paste the words.");
const BINARY: (&str, &str) =
    ("not-text", "This is not a text file. Paste the words, or save them as plain text or CSV.");
const ENCODING: (&str, &str) =
    ("unknown-encoding", "This text is in an encoding that cannot be read. Save it as UTF-8.");

/// How files of other kinds start, letter case aside.
const SIGNATURES: [(&[u8], &(&str, &str)); 14] = [
    (b"\x89PNG", &PICTURE),
    (b"\xFF\xD8\xFF", &PICTURE),
    (b"GIF8", &PICTURE),
    (b"II*\0", &PICTURE),
    (b"MM\0*", &PICTURE),
    (b"<svg", &PICTURE),
    (b"PK\x03\x04", &OFFICE),
    (b"\xD0\xCF\x11\xE0", &OFFICE),
    (b"{\\rtf", &OFFICE),
    (b"%PDF-", &PDF),
    (b"<!doctype", &MARKUP),
    (b"<html", &MARKUP),
    (b"<?xml", &MARKUP),
    (b"\xFF\xFE\0\0", &ENCODING),
];

#[inline(never)]
fn refuse(&(code, message): &(&'static str, &str)) -> Error {
    Error::new(code, message)
}

/// The name of the encoding, and the text. A byte-order mark may stay at its start. What is
/// not Unicode is taken to be in `code_page`, or else in Windows-1252.
pub(super) async fn decode(
    bytes: &[u8],
    code_page: Option<&'static str>,
    unicode: Host,
    stage: Stage<'_>,
) -> Result<(&'static str, String), Error> {
    let head = &bytes[..bytes.len().min(HEAD)];
    let (encoding, capacity) = match wide_encoding(head, &bytes[bytes.len() - head.len()..])? {
        Some(encoding) => (encoding, bytes.len() / 2 * 3 + 3),
        None => {
            let (mut census, mut rest) = (Census::default(), bytes);
            while !rest.is_empty() {
                census.add(take_block(&mut rest, UTF_8));
                stage.pause(0, 1).await;
            }
            census.verdict(bytes, code_page)?
        }
    };
    // With room for all of it, the text is never copied in one long step.
    let (mut text, mut rest) = (String::with_capacity(capacity), bytes);
    while !rest.is_empty() {
        let block = take_block(&mut rest, encoding);
        match str::from_utf8(block) {
            Ok(block) if encoding == UTF_8 => push_str(&mut text, block),
            _ => push_str(&mut text, &unicode.decode(encoding, block)),
        }
        stage.pause(bytes.len() - rest.len(), bytes.len()).await;
    }
    Ok((encoding, text))
}

/// The kind of UTF-16 that a file is in, or `None` for other text. Refuses what is not text.
fn wide_encoding(head: &[u8], tail: &[u8]) -> Result<Option<&'static str>, Error> {
    let bare = head.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(head).trim_ascii_start();
    // A list may well have a stray tag in it, but a page also ends with one.
    let is_marked_up = tail.trim_ascii_end().ends_with(b">");
    for &(signature, refusal) in &SIGNATURES {
        if bare.get(..signature.len()).is_some_and(|start| start.eq_ignore_ascii_case(signature))
            && (signature[0] != b'<' || is_marked_up)
        {
            return Err(refuse(refusal));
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
    Err(refuse(if picture { &PICTURE } else { &BINARY }))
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
}

impl Census {
    fn add(&mut self, block: &[u8]) {
        for chunk in block.utf8_chunks() {
            for byte in chunk.valid().bytes() {
                self.ascii_letters += usize::from(byte.is_ascii_alphabetic());
                self.sound += usize::from(!byte.is_ascii());
            }
            self.malformed += chunk.invalid().len();
        }
    }

    /// The encoding, and the most bytes that the text can take.
    fn verdict(
        &self,
        bytes: &[u8],
        code_page: Option<&'static str>,
    ) -> Result<(&'static str, usize), Error> {
        let high = self.sound + self.malformed;
        if self.malformed * 2 <= self.sound || bytes.starts_with(b"\xEF\xBB\xBF") {
            Ok((UTF_8, bytes.len() + 2 * self.malformed))
        } else if code_page.is_none() && high > 4 + 3 * self.ascii_letters {
            // Cyrillic, Greek or Hebrew in a code page of its own would read as accented nonsense.
            Err(refuse(&ENCODING))
        } else {
            Ok((code_page.unwrap_or(WINDOWS_1252), bytes.len() + 2 * high))
        }
    }
}
