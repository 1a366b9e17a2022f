//! A program's list that is all one string, which the program splits:
//! `words = 'otter heron'.split()` or `["otter, heron, badger"]`.

use crate::words::list::letters::head;

const QUOTES: [char; 2] = ['"', '\''];
/// No declaration or call of `split` is longer than this.
const CODE_BYTES: usize = 128;

/// What stands between the quotes, if the text is such a list.
pub fn content(text: &str) -> Option<&str> {
    let text = text.trim();
    let (before, rest) = text.split_at(head(text, CODE_BYTES).find(QUOTES)?);
    let quote = rest.chars().next()?;
    let (content, after) = rest.trim_start_matches(quote).split_once(quote)?;
    let after = after.trim_start_matches(quote).trim_start();
    let is_split = before.trim_end().ends_with('=')
        && after.starts_with(".split(")
        && after.len() < CODE_BYTES
        && !after.contains('\n');
    let is_sole_item = before.trim() == "[" && after == "]" && content.matches(',').count() > 2;
    (is_split || is_sole_item).then_some(content)
}
