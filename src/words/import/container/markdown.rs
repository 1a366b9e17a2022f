//! Markdown, which is read as the HTML that it stands for.

use super::html::LINE_TAG;
use crate::words::list::letters::head;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The bytes that tell whether a text is Markdown.
const HEAD: usize = 64 << 10;
/// The parser cannot pause. A longer text is read as plain lines, where `|` parts columns too.
const MAX_BYTES: usize = 2 << 20;

/// Whether a text has front matter, a table, an entry that is struck out, headings of the second
/// level, or a heading over bullets. In any other text a line that starts with `#` is a comment.
pub fn is_markdown(text: &str) -> bool {
    let lines = || head(text, HEAD).lines().map(str::trim).filter(|line| !line.is_empty());
    let is_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
    };
    let is_heading =
        |line: &str| line.starts_with('#') && line.trim_start_matches('#').starts_with(' ');
    let bullets = lines().filter(|line| ["- ", "* ", "+ "].iter().any(|b| line.starts_with(b)));
    let is_subheading = |line: &str| is_heading(line) && line.starts_with("##");
    let is_struck = |line: &str| {
        let struck = line.trim_start_matches(['-', '*', ' ']).strip_prefix("~~");
        struck.is_some_and(|rest| rest.starts_with(char::is_alphabetic) && rest.contains("~~"))
    };
    let is_sure = |line: &str| {
        is_rule(line) || line.starts_with("<table") || is_subheading(line) || is_struck(line)
    };
    let has_front_matter = text.starts_with("---")
        && lines()
            .skip(1)
            .take_while(|line| line.contains(':'))
            .any(|line| line.starts_with("title:"));
    text.len() <= MAX_BYTES
        && (has_front_matter
            || lines().any(is_sure)
            || (lines().any(is_heading) && bullets.count() * 2 >= lines().count()))
}

/// Every line of a paragraph stays a line, and tags give the numbers of the lines.
pub fn to_html(text: &str) -> String {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    let (mut html, mut line, mut counted) = (String::new(), 1, 0);
    let events = Parser::new_ext(text, options).into_offset_iter().flat_map(|(event, bytes)| {
        let starts_line = matches!(
            event,
            Event::Start(
                Tag::Paragraph | Tag::Item | Tag::Heading { .. } | Tag::TableHead | Tag::TableRow
            )
        );
        let tag = (starts_line && bytes.start >= counted).then(|| {
            line += text[counted..bytes.start].matches('\n').count();
            counted = bytes.start;
            Event::InlineHtml(format!("<{LINE_TAG} n={line}>").into())
        });
        let event = match event {
            Event::SoftBreak => Event::HardBreak,
            // In a word list, a single tilde stands for a word that is left out.
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)
                if !text[bytes.start..].starts_with("~~") =>
            {
                Event::Text("~".into())
            }
            _ => event,
        };
        [event].into_iter().chain(tag)
    });
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
