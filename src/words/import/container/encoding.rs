//! From bytes to text. `chardetng` guesses the encoding, and `encoding_rs` decodes.

use super::signature::{first_bytes, refuse_binary};
use crate::Error;
use crate::error::excerpt;
use crate::words::list::LanguageTag;
use crate::words::list::progress::Progress;
use crate::words::list::written::Preamble;
use crate::words::problems::BAD_ENCODING;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};
use std::str::FromStr;

/// The bytes that are decoded in one slice.
const BLOCK: usize = 64 << 10;
/// The bytes that the detector takes in one slice, and in all.
const DETECTOR_BLOCK: usize = 4 << 10;
const DETECTOR_BYTES: usize = 256 << 10;

/// Reports write these names with a capital, which the Encoding standard does not.
const CAPITALISED: &str = "Macintosh Windows-874 Windows-1250 Windows-1251 Windows-1252 \
    Windows-1253 Windows-1254 Windows-1255 Windows-1256 Windows-1257 Windows-1258";

/// A character encoding. It parses from a label of the WHATWG Encoding standard, such as `latin2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding of a Rust string.
    pub const UTF_8: Self = Self(UTF_8);

    /// As a [`Report`](crate::words::Report) gives it. It is a label too.
    pub fn name(self) -> &'static str {
        let name = self.0.name();
        CAPITALISED.split(' ').find(|own| own.eq_ignore_ascii_case(name)).unwrap_or(name)
    }
}

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(label: &str) -> Result<Self, Error> {
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or_else(|| BAD_ENCODING.with(&[("text", &excerpt(label))]))
    }
}

/// What the bytes of a file spell.
pub struct Decoded {
    pub content: String,
    pub encoding: Encoding,
    /// Whether the encoding is a code page that nobody named, and so may be the wrong one.
    pub is_guess: bool,
}

/// A byte-order mark counts for more than the `given` encoding, as it does in a browser.
pub async fn decode(
    bytes: &[u8],
    given: Option<Encoding>,
    languages: [Option<&LanguageTag>; 2],
    progress: Progress<'_>,
) -> Result<Decoded, Error> {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding(encoding));
    let known = marked.or(given).or_else(|| unmarked_utf16(bytes));
    if !known.is_some_and(|Encoding(known)| known == UTF_16LE || known == UTF_16BE) {
        refuse_binary(bytes)?;
    }
    let guess = match known {
        Some(_) => None,
        None => guess_code_page(bytes, languages, progress).await,
    };
    let encoding = known.or(guess).unwrap_or(Encoding::UTF_8);

    let (mut decoder, mut done) = (encoding.0.new_decoder_with_bom_removal(), 0);
    let mut content = String::with_capacity(bytes.len());
    let mut decoded = "\0".repeat(4 * BLOCK.min(bytes.len()) + 16);
    for block in bytes.chunks(BLOCK) {
        done += block.len();
        let (_, _, written, _) = decoder.decode_to_str(block, &mut decoded, done == bytes.len());
        content.push_str(&decoded[..written]);
        progress.pause(done, bytes.len()).await;
    }
    Ok(Decoded { content, encoding, is_guess: guess.is_some() })
}

/// The detector knows no UTF-16. Its high bytes give it away, as alphabets have low code points.
fn unmarked_utf16(bytes: &[u8]) -> Option<Encoding> {
    let units = first_bytes(bytes).chunks_exact(2);
    let fits = |high: usize| {
        units.clone().filter(|unit| unit[high] < 9).count() * 5 > units.len() * 4
            && !units.clone().any(|unit| unit[high] == 0 && unit[1 - high] < 9)
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|own| fits(own.1)).map(|own| Encoding(own.0))
}

/// The likeliest code page, or `None` for UTF-8.
async fn guess_code_page(
    bytes: &[u8],
    [of_list, of_interface]: [Option<&LanguageTag>; 2],
    progress: Progress<'_>,
) -> Option<Encoding> {
    let start = first_foreign_block(bytes, progress).await?;
    let head = first_bytes(bytes);
    // The detector knows no Mac Roman. Only programs that write it end a line in a bare CR.
    if head.contains(&b'\r') && !head.contains(&b'\n') {
        return Some(Encoding(MACINTOSH));
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (evidence, rest) = bytes[start..].split_at(DETECTOR_BYTES.min(bytes.len() - start));
    for block in evidence.chunks(DETECTOR_BLOCK) {
        detector.feed(block, false);
        progress.pause(0, 1).await;
    }
    detector.feed(&[], rest.is_empty());
    let stated = Preamble::of(&String::from_utf8_lossy(head)).language;
    // People who use an English interface read lists in any language.
    let of_interface = of_interface.filter(|language| language.name() != "en");
    let domain = [of_list, stated.as_ref(), of_interface].into_iter().flatten().find_map(domain_of);
    Some(Encoding(detector.guess(domain.map(str::as_bytes), Utf8Detection::Deny)))
}

/// Where the first block that is no UTF-8 starts. `None` if the text is UTF-8 but for a damaged line
/// or two, which the detector would take for a code page.
async fn first_foreign_block(bytes: &[u8], progress: Progress<'_>) -> Option<usize> {
    let (mut first, mut malformed, mut sound, mut start) = (None, 0, 0, 0);
    while start < bytes.len() {
        let rest = &bytes[start..];
        let is_boundary = |&end: &usize| rest.get(end).is_none_or(|byte| byte & 0xC0 != 0x80);
        let block = &rest[..(BLOCK..BLOCK + 4).find(is_boundary).unwrap_or(BLOCK).min(rest.len())];
        for chunk in block.utf8_chunks() {
            sound += chunk.valid().bytes().filter(|byte| !byte.is_ascii()).count();
            malformed += chunk.invalid().len();
        }
        first = first.or((malformed > 0).then_some(start));
        start += block.len();
        progress.pause(0, 1).await;
    }
    first.filter(|_| malformed * 2 > sound)
}

/// The detector's hint is the top-level domain of a country. Most languages share their code with one.
fn domain_of(language: &LanguageTag) -> Option<&str> {
    Some(match language.name() {
        "ar" => "sa",
        "be" => "by",
        // Polish, Hungarian and Slovene sites used ISO-8859-2, but people's files come from Windows.
        "bs" | "cs" | "hu" | "pl" | "sl" | "sq" | "sr-Latn" => "cz",
        "el" => "gr",
        "en" => "uk",
        "et" => "ee",
        "fa" => "ir",
        "he" => "il",
        "ja" => "jp",
        "ko" => "kr",
        "sr" => "rs",
        "uk" => "ua",
        "vi" => "vn",
        "zh" => "cn",
        name if name.len() == 2 => name,
        _ => return None,
    })
}
