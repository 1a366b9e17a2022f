//! The Unicode services that a front end lends, so that their tables stay out of the download.

/// Decoding and normalising, as the WHATWG Encoding standard and Unicode define them.
pub trait Unicode {
    /// Decodes by a WHATWG label, with U+FFFD for what is malformed.
    fn decode(&self, encoding: &str, bytes: &[u8]) -> String;
    /// Normalisation form C.
    fn compose(&self, text: &str) -> String;
    /// Lower case, by the rules of no particular language.
    fn lower(&self, text: &str) -> String;
}
