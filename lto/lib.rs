//! Links the main crate, whose bindings are all that the WebAssembly exports.

use evil_hangman as _;
