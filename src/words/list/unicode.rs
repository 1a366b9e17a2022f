//! The Unicode services that a front end lends, so that their tables stay out of the download.

/// Decoding, normalising and classifying, as the WHATWG Encoding standard and Unicode define them.
///
/// A call may be slow to start. The reader passes text in blocks, asks about a character once
/// rather than at each use, and asks nothing about ASCII.
pub trait Unicode {
    /// Decodes by a WHATWG label, with U+FFFD for what is malformed.
    fn decode(&self, encoding: &str, bytes: &[u8]) -> String;
    /// Normalisation form C.
    fn compose(&self, text: &str) -> String;
    /// Normalisation form D.
    fn decompose(&self, text: &str) -> String;
    /// Lower case, by the rules of no particular language.
    fn lower(&self, text: &str) -> String;
    /// Whether a character is `Alphabetic` or a mark, such as an Indic vowel sign.
    fn is_letter(&self, character: char) -> bool;
}

/// The services as a list holds on to them.
pub type Host = &'static (dyn Unicode + Sync);
