//! A program's list that is all one string, which the program splits:
//! `words = 'otter heron'.split()` or `["otter, heron, badger, stoat"]`.

use crate::words::list::letters::head;

const QUOTES: [char; 2] = ['"', '\''];
/// No declaration or call of `split` is longer than this.
const CODE_BYTES: usize = 128;

/// The words of such a list between commas, each on the line that it has in the text.
pub fn to_series(text: &str) -> Option<String> {
    let (before, rest) = text.split_at(head(text, CODE_BYTES).find(QUOTES)?);
    let quote = rest.chars().next()?;
    let (content, after) = rest.trim_start_matches(quote).split_once(quote)?;
    let after = after.trim_start_matches(quote).trim();
    let separator = if before.trim() == "[" && after == "]" {
        (content.matches(',').count() > 2).then_some(",")?
    } else {
        before.trim_end().ends_with('=').then(|| separator_in(after))??
    };
    Some("\n".repeat(before.matches('\n').count()) + &content.replace(separator, ", "))
}

/// The separator in a call of `split`, as it is typed there.
fn separator_in(call: &str) -> Option<&str> {
    let argument = call.trim_end_matches(';').strip_prefix(".split(")?.strip_suffix(')')?;
    let separator = argument.trim().trim_matches(QUOTES);
    (call.len() < CODE_BYTES && !call.contains('\n')).then_some(if separator.is_empty() {
        " "
    } else {
        separator
    })
}
