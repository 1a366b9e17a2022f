//! The text that a list is written as, which links, kept lists and the shipped lists hold.
//!
//! Each line has a word as it stands, with any clue and category after tabs. Above them may stand a
//! line that names the language, and then the line of the text's [`Form`].

use super::entry::{Entry, FIELD_BYTES, Sink};
use super::language::LanguageTag;
use super::letters::{clean, head, is_letterlike};
use super::progress::Progress;
use crate::Error;
use crate::work::Pace;
use std::borrow::Cow;

/// The bytes of text in one slice.
const BLOCK: usize = 8 << 10;

pub const LANGUAGE_LINE: &str = "# language:";
const HEADER_LINE: &str = "word\tclue\n";
pub const EXACT_LINE: &str = "# entries: exact";

/// The importer guesses at a file's layout. A list is written in the plainest form that leaves it
/// nothing to guess wrongly.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// Single words, with no line above them.
    #[default]
    Bare,
    /// Words of letters, spaces and hyphens, and their clues, under `word` and `clue`.
    Headed,
    /// Anything, under `# entries: exact`.
    Exact,
}

impl Form {
    fn needed_for(Entry { word, clue, category, .. }: Entry<'_>) -> Self {
        let is_letters = |part: &str| {
            !part.is_empty() && part.chars().all(|c| is_letterlike(c) && !"،؛、".contains(c))
        };
        let may_be_header = word.starts_with('W')
            && word[1..].trim_end_matches(['s', 'S']).eq_ignore_ascii_case("ord");
        if !category.is_empty() || clue.starts_with('"') || !word.split([' ', '-']).all(is_letters)
        {
            Self::Exact
        } else if !clue.is_empty() || word.contains(' ') || may_be_header {
            Self::Headed
        } else {
            Self::Bare
        }
    }
}

/// Writes entries one by one.
#[derive(Default)]
pub struct Writer {
    lines: String,
    form: Form,
}

impl Writer {
    /// A writer that takes this form even where a plainer one would do.
    pub fn in_form(form: Form) -> Self {
        Self { form, ..Self::default() }
    }

    pub fn push(&mut self, entry: Entry<'_>) {
        if entry.is_blank() {
            return;
        }
        if self.form != Form::Exact {
            self.form = self.form.max(Form::needed_for(entry));
        }
        self.lines.push_str(entry.word);
        if !entry.category.is_empty() {
            self.lines.extend(["\t", entry.clue, "\t", entry.category]);
        } else if !entry.clue.is_empty() {
            self.lines.extend(["\t", entry.clue]);
        }
        self.lines.push('\n');
    }

    /// The bytes written so far.
    pub fn size(&self) -> usize {
        self.lines.len()
    }

    pub fn finish(mut self, language: Option<&str>) -> String {
        let mut top = language.map_or(String::new(), |tag| format!("{LANGUAGE_LINE} {tag}\n"));
        match self.form {
            Form::Bare => {}
            Form::Headed => top += HEADER_LINE,
            Form::Exact => top.extend([EXACT_LINE, "\n"]),
        }
        self.lines.insert_str(0, &top);
        self.lines
    }
}

/// What the first lines of a text say of it.
pub struct Preamble {
    pub language: Option<LanguageTag>,
    pub is_exact: bool,
    /// The bytes and the lines that they take.
    bytes: usize,
    lines: u32,
}

impl Preamble {
    /// Of any file. A spreadsheet may have added empty cells to these lines.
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

    /// Whether the text has any such line.
    pub fn is_present(&self) -> bool {
        self.lines > 0
    }

    /// Of a text in a written form, whose header is no entry either.
    pub fn of_written(text: &str) -> Self {
        let mut preamble = Self::of(text);
        if !preamble.is_exact && text[preamble.bytes..].starts_with(HEADER_LINE) {
            preamble.bytes += HEADER_LINE.len();
            preamble.lines += 1;
        }
        preamble
    }

    /// Passes the entry of each line below it to `sink`.
    pub async fn read_entries(
        &self,
        text: &str,
        sink: &mut dyn Sink,
        progress: Progress<'_>,
    ) -> Result<(), Error> {
        let mut done = self.bytes;
        for (line, content) in (self.lines + 1..).zip(text[done..].split_inclusive('\n')) {
            let [word, clue, category] = &fields(content);
            sink.push(Entry { line, word, clue, category });
            done += content.len();
            if done % BLOCK < content.len() {
                sink.flush()?;
                progress.pause(done, text.len()).await;
            }
        }
        sink.flush()
    }
}

/// The word, the clue and the category of a line, each clean.
fn fields(line: &str) -> [Cow<'_, str>; 3] {
    let mut fields = line.trim_end_matches('\n').split('\t');
    [(); 3].map(|()| {
        let field = head(fields.next().unwrap_or(""), FIELD_BYTES);
        let is_clean = field.bytes().all(|byte| byte.is_ascii_alphabetic());
        if is_clean { field.into() } else { clean(field).into() }
    })
}

/// Whether writing the entries of a text again gives the same text.
pub async fn is_written(text: &str, pace: &Pace) -> bool {
    let Preamble { language, bytes: top, .. } = Preamble::of_written(text);
    let (mut writer, mut done) = (Writer::default(), top);
    for line in text[top..].split_inclusive('\n') {
        let [word, clue, category] = &fields(line);
        writer.push(Entry { line: 0, word, clue, category });
        if writer.lines != line {
            return false;
        }
        writer.lines.clear();
        done += line.len();
        if done % BLOCK < line.len() {
            pace.pause().await;
        }
    }
    writer.finish(language.as_ref().map(LanguageTag::as_str)) == text[..top]
}
