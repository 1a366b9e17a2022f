//! Holds the crate to what the release 130b4df made public. README.md has the rules.

// What is retired stays as a deprecated wrapper, and a signature is spelled out in full.
#![allow(deprecated, clippy::type_complexity)]

mod api;
mod problems;
