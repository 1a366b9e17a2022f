//! Spots repeats of very short words as they come up.
//!
//! A large file of such words is nearly all repeats. Sorting them would take several times as long
//! as reading them, and many times the file's size in memory.

/// The longest word that is remembered, in symbols.
const LONGEST: usize = 4;
/// A prime far from any power of two, so that words spread over all slots.
const MOST_SLOTS: usize = 741_457;
/// A small file has few repeats to spot, so its table is small too.
const FILE_BYTES_PER_SLOT: usize = 64;

/// The latest word of each slot, as a number, and whether it has come with a clue. A word that
/// another has pushed out is merely sorted once more.
pub(super) struct ShortWords(Vec<(u64, bool)>);

impl ShortWords {
    pub(super) fn for_file_of(bytes: usize) -> Self {
        Self(vec![(0, false); (bytes / FILE_BYTES_PER_SLOT).clamp(1, MOST_SLOTS)])
    }

    /// Notes a word. True if it is known to have come up before, and brings no first clue.
    pub(super) fn is_repeat(&mut self, symbols: &[u8], has_clue: bool) -> bool {
        if symbols.len() > LONGEST {
            return false;
        }
        // The leading 1 tells words of different lengths apart.
        let number = symbols.iter().fold(1, |number, &symbol| number << 8 | u64::from(symbol));
        let slots = self.0.len() as u64;
        let slot = &mut self.0[(number % slots) as usize];
        let is_repeat = slot.0 == number && (slot.1 || !has_clue);
        if !is_repeat {
            *slot = (number, has_clue);
        }
        is_repeat
    }
}
