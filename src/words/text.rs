//! Small jobs on text. Each is kept out of line: a copy at every use would swell the download.

/// Whether `character` is one of those in `set`.
#[inline(never)]
pub(super) fn among(character: char, set: &str) -> bool {
    place_in(character, set).is_some()
}

/// How many characters of `set` come before `character`.
#[inline(never)]
pub(super) fn place_in(character: char, set: &str) -> Option<usize> {
    set.chars().position(|member| member == character)
}

/// Takes the first character off `rest`.
#[inline(never)]
pub(super) fn take_first(rest: &mut &str) -> Option<char> {
    let mut characters = rest.chars();
    let first = characters.next();
    *rest = characters.as_str();
    first
}

/// The characters of `text`.
pub(super) fn characters(mut text: &str) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || take_first(&mut text))
}

/// Takes the text before the next `end`, an ASCII character, off `rest`, and that `end` with it.
#[inline(never)]
pub(super) fn take_until<'a>(rest: &mut &'a str, end: u8) -> &'a str {
    let length = rest.bytes().position(|byte| byte == end).unwrap_or(rest.len());
    let taken = split(rest, length).0;
    *rest = split(rest, length + 1).1;
    taken
}

/// The text before and from byte `at`. Past the end or inside a character, all of it and nothing.
#[inline(never)]
pub(super) fn split(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or((text, ""))
}

/// `text` without any of the characters of `set` at its start.
#[inline(never)]
pub(super) fn trim_start<'a>(text: &'a str, set: &str) -> &'a str {
    text.trim_start_matches(|character| among(character, set))
}

/// `text` without any of the characters of `set` at its end.
#[inline(never)]
pub(super) fn trim_end<'a>(text: &'a str, set: &str) -> &'a str {
    text.trim_end_matches(|character| among(character, set))
}

/// `String::push`.
#[inline(never)]
pub(super) fn push(text: &mut String, character: char) {
    push_str(text, character.encode_utf8(&mut [0; 4]));
}

/// `String::push_str`.
#[inline(never)]
pub(super) fn push_str(text: &mut String, more: &str) {
    text.push_str(more);
}

/// `str::to_owned`.
#[inline(never)]
pub(super) fn owned(text: &str) -> String {
    text.to_owned()
}

/// A character as text.
#[inline(never)]
pub(super) fn lone(character: char) -> String {
    let mut text = String::new();
    push(&mut text, character);
    text
}
