//! The one error type: a code and parameters for programs, and a sentence for people.

use std::fmt::{self, Display};

/// The characters that a message quotes of a user's text.
const EXCERPT: usize = 60;

/// Why a list, an option or a saved game was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Never changes between releases. `docs/javascript.md` lists them all.
    pub code: &'static str,
    /// Tells the causes of one code apart. Empty unless the error comes from a [`Problem`].
    pub detail: &'static str,
    /// What the sentence quotes, by name, so that a translation can quote it too.
    pub params: Vec<(&'static str, String)>,
    /// Names the cause in English. It may quote the user's text, so show it as text.
    pub message: String,
}

/// One cause of refusal. Declare it with [`problems!`](crate::problems!).
#[derive(Debug, PartialEq, Eq)]
pub struct Problem {
    /// As in [`Error`].
    pub code: &'static str,
    /// As in [`Error`].
    pub detail: &'static str,
    /// The English sentence, with a `{name}` for each parameter.
    pub template: &'static str,
}

/// Declares problems as `NAME = "code" "detail" "Sentence.";`, and `ALL`, which lists them.
/// Name a new table in `wasm/problems.rs`, so that the page's translations are checked against it.
#[macro_export]
macro_rules! problems {
    ($($name:ident = $code:literal $detail:literal $template:literal;)*) => {
        $(
            #[doc = $template]
            pub const $name: $crate::error::Problem =
                $crate::error::Problem { code: $code, detail: $detail, template: $template };
        )*
        /// Every problem of this module.
        pub const ALL: &[$crate::error::Problem] = &[$($name),*];
    };
}

impl Problem {
    /// The error, for a problem without parameters.
    pub fn error(&self) -> Error {
        self.with(&[])
    }

    /// The error with these parameters. Pass a user's text through [`excerpt`].
    pub fn with(&self, params: &[(&'static str, &dyn Display)]) -> Error {
        let params: Vec<_> =
            params.iter().map(|&(name, value)| (name, value.to_string())).collect();
        let message = render(self.template, &params);
        Error { code: self.code, detail: self.detail, params, message }
    }
}

/// Fills each `{name}` of a template. Braces in a value stay as they are.
pub fn render(template: &str, params: &[(&'static str, String)]) -> String {
    let mut text = String::new();
    for (index, part) in template.split(['{', '}']).enumerate() {
        let param = params.iter().find(|(name, _)| index % 2 == 1 && *name == part);
        text.push_str(param.map_or(part, |(_, value)| value));
    }
    text
}

/// The start of a user's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    match text.chars().nth(EXCERPT) {
        Some(_) => text.chars().take(EXCERPT - 1).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

impl Error {
    /// The code of an option with a wrong value, which the terminal treats as bad usage.
    pub const BAD_OPTION: &'static str = "bad-option";

    /// An error with the given code and sentence, which no translation knows.
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, detail: "", params: Vec::new(), message: message.into() }
    }

    /// As [`Error::new`], for an option with a value that it cannot take.
    pub fn bad_option(message: impl Into<String>) -> Self {
        Self::new(Self::BAD_OPTION, message)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
