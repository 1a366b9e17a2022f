//! What the readers of all layouts have in common.

use super::watch::Watch;
use crate::Error;

/// Cuts one kind of file into entries, a slice at a time.
pub trait Cutter {
    /// Goes on to about byte `until` of the text, and finishes if that is past its end.
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error>;
}
