//! The Unicode services that a front end lends, so that their tables stay out of the download.

/// Normalising and classifying, as Unicode defines them.
///
/// A call may be slow to start. The reader passes text in blocks, asks about a character once
/// rather than at each use, and asks nothing about ASCII.
pub trait Unicode {
    /// Decodes by a WHATWG label, with U+FFFD for what is malformed. The default knows only UTF-8.
    #[deprecated(since = "0.2.0", note = "the importer decodes by itself, and never calls this")]
    fn decode(&self, _encoding: &str, bytes: &[u8]) -> String {
        String::from_utf8_lossy(bytes).into_owned()
    }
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
