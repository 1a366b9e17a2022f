//! For students who write their own Evil Hangman: the families that a letter makes, and a checker
//! for the games that their programs play.

mod check;
mod families;
pub mod problems;
mod transcript;

pub use check::{Judged, Objection, Rule, TranscriptVerdict, WrongAnswer, check};
pub use families::{Choice, Cost, SplitRequest, SplitView, split_words};
pub use transcript::MAX_BYTES;
