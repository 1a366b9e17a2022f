//! CSV that a spreadsheet opened with the wrong delimiter, so that each row became one cell.

use super::text::Text;
use crate::words::list::letters::head;
use crate::work::Pace;

/// The bytes that tell whether a text is such a table, and the rows in one slice.
const HEAD: usize = 8 << 10;
const BLOCK: usize = 500;

/// What stands between the quotes, if a line is one quoted cell.
fn sole_cell(line: &str) -> Option<&str> {
    let inner =
        line.trim_matches([' ', ',', ';', '\u{feff}']).strip_prefix('"')?.strip_suffix('"')?;
    inner.split("\"\"").all(|piece| !piece.contains('"')).then_some(inner)
}

/// Whether every line is one cell with the same delimiter in it. A program puts no space after its
/// delimiter, as a person does in `"Ready, steady, go"`. The comma of `"1,000 miles"` is none either.
fn are_rows(content: &str) -> bool {
    let mut lines: Vec<&str> =
        head(content, HEAD).lines().filter(|line| !line.is_empty()).collect();
    if content.len() > HEAD {
        lines.pop();
    }
    let has_fields = |line: &str, delimiter| {
        let fields = sole_cell(line).and_then(|cell| cell.split_once(delimiter));
        let is_digit = |c: char| c.is_ascii_digit();
        fields.is_some_and(|(first, second)| {
            !(second.starts_with(' ')
                || (first.ends_with(is_digit) && second.starts_with(is_digit)))
        })
    };
    lines.len() > 1
        && [',', ';']
            .into_iter()
            .any(|delimiter| lines.iter().all(|line| has_fields(line, delimiter)))
}

/// Takes the quotes off the rows, if the whole text is such a table.
pub async fn unwrap(text: &mut Text, pace: &Pace) {
    let [region] = &mut text.regions[..] else { return };
    if !are_rows(&text.content) {
        return;
    }
    let mut rows = String::with_capacity(text.content.len());
    for (index, line) in text.content.lines().enumerate() {
        match sole_cell(line) {
            Some(cell) => rows += &cell.replace("\"\"", "\""),
            None => rows += line,
        }
        rows.push('\n');
        if index % BLOCK == 0 {
            pace.pause().await;
        }
    }
    (region.bytes, text.content) = (0..rows.len(), rows);
}
