//! The one error type: a stable code for programs and a sentence for people.

use std::fmt;

/// Why a list, an option or a saved game was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Never changes between releases. `docs/javascript.md` lists them all.
    pub code: &'static str,
    /// Names the cause. It may quote the user's text, so show it as text.
    pub message: String,
}

impl Error {
    /// The code of an option with a wrong value, which the terminal treats as bad usage.
    pub const BAD_OPTION: &'static str = "bad-option";

    /// An error with the given code and sentence.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { code, message }
    }

    /// An option has a value that it cannot take.
    pub fn bad_option(message: impl Into<String>) -> Self {
        Self::new(Self::BAD_OPTION, message)
    }

    /// `name` is none of the `known` names of a `kind` of thing.
    pub fn unknown_name(kind: &str, name: &str, known: &[&str]) -> Self {
        let known = known.join(", ");
        Self::bad_option(format!("There is no {kind} called \"{name}\". Choose one of: {known}."))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
