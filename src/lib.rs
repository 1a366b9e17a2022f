//! Hangman in which the computer never picks a word. It keeps every word that fits its answers so
//! far, and chooses each answer to suit itself.
//!
//! ```
//! use evil_hangman::{Game, Opponent, Options, Outcome, WordList, native::NativeUnicode};
//!
//! let list = WordList::parse(b"boot boon hoot pole bone", &NativeUnicode)?;
//! let options = Options { opponent: Some(Opponent::Greedy), ..Options::default() };
//! let mut game = Game::new(list.into(), &options)?;
//!
//! assert_eq!(game.guess("o"), Outcome::Hit);
//! assert_eq!(game.view().pattern, "*oo*");
//! assert_eq!(game.guess("n"), Outcome::Miss);
//! assert_eq!(game.candidates().len(), 2);
//! # Ok::<(), evil_hangman::Error>(())
//! ```

#[cfg(not(target_arch = "wasm32"))]
pub mod arena;
pub mod catalogue;
pub mod error;
pub mod family;
pub mod friend;
pub mod game;
pub mod guesser;
pub mod handout;
pub mod lesson;
pub mod level;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(not(target_arch = "wasm32"))]
mod native_unicode;
pub mod opponent;
pub mod problems;
pub mod random;
pub mod round;
pub mod solver;
#[cfg(target_arch = "wasm32")]
mod wasm;
pub mod words;
pub mod work;

pub use error::Error;
pub use game::{Game, Options, Outcome, Status, View};
pub use guesser::Guesser;
pub use level::Level;
pub use opponent::Opponent;
pub use round::Round;
pub use words::WordList;
