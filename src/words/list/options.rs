//! The options that every list takes.

use super::language::LanguageTag;

/// How entries become words, whatever file they come from.
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    /// A plain letter stands for its accented forms, except the language's own letters.
    pub plain_letters: bool,
    /// The list's language, in place of what its letters suggest.
    pub language: Option<LanguageTag>,
    /// Signs and digits stay in a word and show from the start, and a word may be longer.
    pub punctuation: bool,
    /// Keeps to the words of this category, in any letter case.
    pub category: Option<String>,
}
