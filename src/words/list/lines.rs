//! The plainest file: on each line a word as it stands, with any clue and category after tabs.

use super::collect::{Collector, Entry, ListOptions, Sink, check_size};
use super::language::LanguageTag;
use super::letters::{clean, is_letterlike};
use super::report::{Choice, Report};
use super::stage::Stage;
use super::unicode::Host;
use super::word_list::WordList;
use crate::Error;
use crate::words::problems::READ_EXACT;
use crate::work::{self, Pace};
use std::borrow::Cow;

/// The bytes of text in one slice, and the most that are read of one field.
const BLOCK: usize = 8 << 10;
pub const FIELD_BYTES: usize = 2048;

/// Starts a first line that names the file's language.
pub const LANGUAGE_LINE: &str = "# language:";
/// Below any such line, it tells the reader of files to guess nothing.
pub const EXACT_LINE: &str = "# entries: exact";
/// Above words of letters, spaces and hyphens, it leaves that reader nothing to guess either.
const HEADER: &str = "word\tclue";

/// What the first lines of a file say of it.
pub struct Preamble {
    pub language: Option<LanguageTag>,
    pub is_exact: bool,
    /// The bytes and the lines that they take.
    bytes: usize,
    lines: u32,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut rest = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut lines = 0;
        let mut take = |start: &str| {
            let line = rest.strip_prefix(start)?;
            let end = line.bytes().take(40).take_while(|byte| matches!(byte, b' '..=b'z')).count();
            let after = line[end..].trim_start_matches(['\t', '\r']);
            (rest, lines) = (after.strip_prefix('\n').unwrap_or(after), lines + 1);
            Some(line[..end].trim_matches([' ', ',', ';']))
        };
        let language = take(LANGUAGE_LINE).and_then(|tag| tag.parse().ok());
        let is_exact = take(EXACT_LINE).is_some();
        Self { language, is_exact, bytes: text.len() - rest.len(), lines }
    }
}

/// Passes the entry of each line to `sink`.
pub async fn cut(text: &str, sink: &mut dyn Sink, stage: Stage<'_>) -> Result<(), Error> {
    let Preamble { bytes, lines: mut line, .. } = Preamble::of(text);
    let (mut fields, mut column, mut start) = ([""; 3], 0, bytes);
    for at in bytes..=text.len() {
        let byte = text.as_bytes().get(at).copied().unwrap_or(b'\n');
        if matches!(byte, b'\t' | b'\n') {
            if let Some(field) = fields.get_mut(column) {
                let mut end = at.min(start + FIELD_BYTES);
                while !text.is_char_boundary(end) {
                    end -= 1;
                }
                *field = &text[start..end];
            }
            (start, column) = (at + 1, column + 1);
        }
        if byte == b'\n' {
            let [word, clue, category] = std::mem::take(&mut fields).map(|field| {
                let is_clean = field.bytes().all(|byte| byte.is_ascii_alphabetic());
                if is_clean { Cow::Borrowed(field) } else { clean(field).into() }
            });
            (line, column) = (line + 1, 0);
            sink.push(Entry { line, word: &word, clue: &clue, category: &category });
        }
        if at % BLOCK == 0 {
            sink.flush()?;
            stage.pause(at, text.len()).await;
        }
    }
    sink.flush()
}

/// Writes words with their clues and categories, so that the reader of files takes each as it is.
/// The texts are clean.
pub fn write<'a>(
    entries: &mut dyn Iterator<Item = (Cow<'a, str>, &'a str, &'a str)>,
    language: Option<&str>,
) -> String {
    let (mut body, mut needs_header, mut exact) = (String::new(), false, false);
    for (word, clue, category) in entries {
        let is_letters = |part: &str| {
            !part.is_empty() && part.chars().all(|c| is_letterlike(c) && !"،؛、".contains(c))
        };
        let may_be_header = word.starts_with('W')
            && word[1..].trim_end_matches(['s', 'S']).eq_ignore_ascii_case("ord");
        needs_header |= !clue.is_empty() || word.contains(' ') || may_be_header;
        exact |= !category.is_empty()
            || clue.starts_with('"')
            || !word.split([' ', '-']).all(is_letters);
        body.push_str(&word);
        if !category.is_empty() {
            body.extend(["\t", clue, "\t", category]);
        } else if !clue.is_empty() {
            body.extend(["\t", clue]);
        }
        body.push('\n');
    }
    let mut top = language.map_or(String::new(), |tag| [LANGUAGE_LINE, " ", tag, "\n"].concat());
    if exact || needs_header {
        top.extend([if exact { EXACT_LINE } else { HEADER }, "\n"]);
    }
    body.insert_str(0, &top);
    body
}

impl WordList {
    /// Reads text of one word to a line, with any clue and category after tabs. Nothing is taken
    /// for a title, a comment or a separator. A first line may name the language.
    pub fn from_lines(text: &str, options: &ListOptions, unicode: Host) -> Result<Self, Error> {
        work::finish(async |pace| Self::read_lines(text, options, unicode, pace).await)
    }

    /// [`WordList::from_lines`], in slices.
    pub async fn read_lines(
        text: &str,
        options: &ListOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        check_size(text.len() as u64)?;
        let mut collector = Collector::new(text.len(), options, unicode);
        cut(text, &mut collector, Stage { pace, from: 0, to: 55 }).await?;
        let (detail, description) = (READ_EXACT.detail, READ_EXACT.template.to_owned());
        let reading = Choice { id: "exact", description, detail, ..Choice::default() };
        let report = Report { encoding: "UTF-8", format: "list", reading, ..Report::default() };
        let stated = Preamble::of(text).language;
        Self::build(collector, stated, "", report, Stage { pace, from: 55, to: 100 }).await
    }

    /// The list as a file of one word to a line, with its capitals, and with any clue and category
    /// after tabs. Read with the same [`ListOptions`], it gives the same hash and the same text.
    pub fn text(&self) -> String {
        // Without their duplicates, the words might suggest another language.
        let tag = self.alphabet().language();
        let states = !self.language_given
            && (tag.is_some() || self.words().any(|(pool, id)| !self.written(pool, id).is_ascii()));
        let mut entries = self.words().map(|(pool, id)| {
            let [clue, category] = [self.clue(pool, id), self.category(pool, id)];
            (self.written(pool, id).into(), clue.unwrap_or(""), category.unwrap_or(""))
        });
        write(&mut entries, states.then(|| tag.unwrap_or(LanguageTag::UNDETERMINED)))
    }
}
