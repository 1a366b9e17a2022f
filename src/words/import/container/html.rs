//! The tables, lists and headings of HTML, and the plain text of a piece of it.

use super::flow::Flow;
use super::text::{Kind, Text};
use crate::Error;
use crate::work::Pace;
use html5gum::{DefaultEmitter, Token, Tokenizer};
use std::mem::take;

/// The tags and texts in one slice.
const BLOCK: usize = 2000;
/// A tag of our own, which says that what follows stands on line `n` of a Markdown file.
pub const LINE_TAG: &str = "source-line";
/// Elements that hold no entries: code, menus, controls, footnote marks and reading aids.
const IGNORED: &str = "script style title template svg nav footer button select textarea sup rt rp";
/// Elements that end a paragraph, besides those of tables and headings.
const PARAGRAPHS: &str =
    "p div li ul ol dl dt dd hr pre blockquote section details summary caption";
/// Elements whose text is struck out.
const STRUCK: &str = "del s strike";

fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

type StartTag = html5gum::StartTag<()>;

enum Node {
    Open(String, StartTag),
    Text(String),
    Close(String),
}

/// The nodes of some HTML, but for the elements that are ignored.
fn nodes(html: &str) -> impl Iterator<Item = Node> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let all = Tokenizer::new_with_emitter(html, emitter).flatten().filter_map(move |token| {
        Some(match token {
            Token::StartTag(tag) => Node::Open(string(&tag.name), tag),
            Token::String(text) => Node::Text(string(&text)),
            Token::EndTag(tag) => Node::Close(string(&tag.name)),
            _ => return None,
        })
    });
    let mut ignored = None;
    all.filter(move |node| {
        match (node, &ignored) {
            (Node::Close(name), Some(open)) if name == open => ignored = None,
            (Node::Open(name, tag), None) if is_among(name, IGNORED) && !tag.self_closing => {
                ignored = Some(name.clone());
            }
            _ => return ignored.is_none(),
        }
        false
    })
}

fn attribute(tag: &StartTag, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(tag.attributes.get(name.as_bytes())?).into_owned())
}

fn number(tag: &StartTag, name: &str) -> Option<usize> {
    attribute(tag, name)?.trim().parse().ok()
}

/// What a piece of HTML shows, with a space wherever a line would break.
pub fn plain(html: &str) -> String {
    let parts_words = |name: &str| is_among(name, PARAGRAPHS) || is_among(name, "br tr td th");
    let shown = nodes(html).map(|node| match node {
        Node::Text(text) => text,
        Node::Open(name, _) | Node::Close(name) if parts_words(&name) => " ".to_owned(),
        _ => String::new(),
    });
    shown.collect()
}

#[derive(Default)]
struct Reader {
    flow: Flow,
    /// The lists that are open, and whether a `pre` is.
    lists: usize,
    keeps_lines: bool,
    /// For each column, the further rows that a cell above covers. The column of the next cell.
    covered: Vec<usize>,
    column: usize,
    /// Whether the row in hand has a `td`, and so is no header.
    has_data: bool,
    /// Whether bold type opened the paragraph, and whether that has just ended.
    opens_bold: bool,
    after_bold: bool,
    /// The text of an open element that is struck out, and whether one opened the paragraph.
    struck: Option<String>,
    opens_struck: bool,
    /// Whether a paragraph that has nothing but links is taken for part of a menu.
    skips_menus: bool,
    /// Whether a link is open, and whether the paragraph has letters outside of any.
    is_in_link: bool,
    has_own_text: bool,
    /// Whether the open table is a `dl`, with a row for each term.
    is_in_terms: bool,
}

/// The text of HTML. That of a `whole_page` lacks its menus.
pub async fn text(html: &str, whole_page: bool, pace: &Pace) -> Result<Text, Error> {
    let mut reader = Reader { skips_menus: whole_page, ..Reader::default() };
    for (index, node) in nodes(html).enumerate() {
        match node {
            Node::Open(name, tag) => reader.open(&name, &tag)?,
            Node::Text(text) => reader.add(&text),
            Node::Close(name) => reader.close(&name)?,
        }
        if index % BLOCK == 0 {
            pace.pause().await;
        }
    }
    reader.close("table")?;
    reader.flow.finish()
}

impl Reader {
    fn open(&mut self, name: &str, tag: &StartTag) -> Result<(), Error> {
        if name == "br" && self.flow.is_in_table() {
            self.flow.text.push(' ');
        } else if name == "br" || ends_paragraph(name) {
            self.end_paragraph()?;
        }
        match name {
            LINE_TAG => self.flow.page.skip_to_row(number(tag, "n").unwrap_or(0)),
            "table" => {
                self.covered.clear();
                self.flow.start_table()?;
            }
            "tr" => {
                self.flow.end_row()?;
                (self.column, self.has_data) = (0, false);
                let style = attribute(tag, "style").unwrap_or_default().replace(' ', "");
                self.flow.page.row_is_hidden =
                    attribute(tag, "hidden").is_some() || style.contains("display:none");
            }
            "td" | "th" => self.start_cell(name, tag)?,
            "dl" if !self.flow.is_in_table() => {
                self.is_in_terms = true;
                self.flow.start_table()?;
            }
            "dt" if self.is_in_terms => {
                self.flow.end_row()?;
                self.flow.start_cell()?;
                self.has_data = false;
            }
            // All the descriptions of a term make one clue.
            "dd" if self.is_in_terms && !self.has_data => {
                self.flow.start_cell()?;
                self.has_data = true;
            }
            "a" => self.is_in_link = attribute(tag, "href").is_some(),
            "ul" | "ol" => self.lists += 1,
            "li" => self.flow.is_item = true,
            "pre" => self.keeps_lines = true,
            "code" | "i" | "em" if self.after_bold && !self.flow.is_in_table() => {
                self.flow.text += " - "
            }
            "b" | "strong" => self.opens_bold = self.flow.text.trim().is_empty(),
            _ if is_among(name, STRUCK) => {
                self.struck = Some(String::new());
                self.opens_struck |= self.flow.text.trim().is_empty();
            }
            _ if is_heading(name) || name == "caption" => self.flow.is_heading = true,
            _ => {}
        }
        Ok(())
    }

    fn start_cell(&mut self, name: &str, tag: &StartTag) -> Result<(), Error> {
        while let Some(rows) = self.covered.get_mut(self.column).filter(|rows| **rows > 0) {
            *rows -= 1;
            self.column += 1;
            self.flow.start_cell()?;
        }
        self.flow.start_cell()?;
        self.flow.span(number(tag, "colspan"));
        self.covered.resize(self.covered.len().max(self.column + 1), 0);
        self.covered[self.column] = number(tag, "rowspan").unwrap_or(1).saturating_sub(1);
        self.column += 1;
        self.has_data |= name == "td";
        self.flow.is_header = !self.has_data;
        Ok(())
    }

    fn add(&mut self, text: &str) {
        if let Some(struck) = &mut self.struck {
            return struck.push_str(text);
        }
        self.has_own_text |= !self.is_in_link && text.contains(char::is_alphabetic);
        // A gap parts a word in bold from a clue that follows it with no separator.
        if self.after_bold && text.starts_with(' ') {
            self.flow.text.push(' ');
        }
        self.after_bold &= text.trim().is_empty();
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.flow.text.push(if self.keeps_lines { '\n' } else { ' ' });
            }
            self.flow.text += if index > 0 { line.trim_ascii_start() } else { line };
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Error> {
        if ends_paragraph(name) {
            self.end_paragraph()?;
        }
        match name {
            "table" => self.flow.end_table()?,
            "tr" => self.flow.end_row()?,
            "dl" if take(&mut self.is_in_terms) => self.flow.end_table()?,
            "a" => self.is_in_link = false,
            "ul" | "ol" => self.lists = self.lists.saturating_sub(1),
            "pre" => self.keeps_lines = false,
            "b" | "strong" => self.after_bold = self.opens_bold,
            _ if is_among(name, STRUCK) => {
                self.flow.page.note_hidden(&self.struck.take().unwrap_or_default());
            }
            _ if is_heading(name) => self.flow.is_heading = false,
            _ => {}
        }
        Ok(())
    }

    /// HTML has no empty paragraphs, so the space between two tags is none.
    fn end_paragraph(&mut self) -> Result<(), Error> {
        self.after_bold = false;
        let flow = &mut self.flow;
        flow.text = flow.text.trim().to_owned();
        // Where a word is struck out and no other is put in its place, its clue goes with it.
        if take(&mut self.opens_struck) && !flow.text.starts_with(char::is_alphanumeric) {
            flow.text.clear();
        }
        if !take(&mut self.has_own_text)
            && self.skips_menus
            && !flow.is_in_table()
            && !flow.is_heading
        {
            flow.text.clear();
        }
        if flow.text.is_empty() {
            return Ok(());
        }
        if !flow.is_in_table() && !flow.is_heading {
            flow.page.go_on_as(if self.lists > 0 { Kind::Items } else { Kind::Paragraphs });
        }
        flow.end_paragraph()
    }
}

fn is_heading(name: &str) -> bool {
    is_among(name, "h1 h2 h3 h4 h5 h6")
}

fn ends_paragraph(name: &str) -> bool {
    is_among(name, PARAGRAPHS) || is_among(name, "table tr td th") || is_heading(name)
}
