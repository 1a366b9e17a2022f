//! What a container hands on: a text, and where its sheets and tables stand in it.

use super::encoding::Encoding;
use crate::words::list::Skipped;
use std::ops::Range;

/// What a file holds, as text. The cells of a sheet or a table stand in quotes between tabs.
pub struct Text {
    pub content: String,
    pub encoding: Encoding,
    /// Whether the encoding is a code page that nobody named, and so may be the wrong one.
    pub is_guess: bool,
    /// In the file's order. A plain text is one region.
    pub regions: Vec<Region>,
    /// What the file has and `content` lacks, such as hidden rows.
    pub left_out: Vec<Skipped>,
    /// Whether it is XML or a web page without a table. Most of those hold no list.
    pub may_be_no_list: bool,
}

impl Text {
    /// A text that is all one region, in UTF-8.
    pub fn plain(content: String) -> Self {
        let regions = vec![Region::new(Kind::Paragraphs, 0..content.len())];
        Self {
            content,
            encoding: Encoding::UTF_8,
            is_guess: false,
            regions,
            left_out: Vec::new(),
            may_be_no_list: false,
        }
    }

    /// The text of one of its regions.
    pub fn of(&self, region: &Region) -> &str {
        &self.content[region.bytes.clone()]
    }
}

/// A stretch of a file whose layout is judged by itself.
#[derive(Clone)]
pub struct Region {
    pub kind: Kind,
    pub bytes: Range<usize>,
    /// The number of its first line. Each sheet counts from 1, as a spreadsheet does.
    pub line: u32,
    /// The name of a sheet, or else the last heading above it. It may be empty.
    pub name: String,
    /// Whether the file marks its first row as a header.
    pub has_header: bool,
}

impl Region {
    pub fn new(kind: Kind, bytes: Range<usize>) -> Self {
        Self { kind, bytes, line: 1, name: String::new(), has_header: false }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Lines as they were typed.
    #[default]
    Paragraphs,
    /// The items of lists in Markdown or HTML, with any headings between them.
    Items,
    /// A table in a document.
    Table,
    Sheet,
}
