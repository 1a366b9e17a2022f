//! The pages of the languages other than English, in eight bytes each to keep the download small.
//! They have no lemmas.

use super::Page;

/// A page: the top 48 bits of its pool's hash, then a byte for par and one for a best first letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortPage(pub u64);

/// Stands for no letter.
const NONE: u8 = u8::MAX;

impl ShortPage {
    /// The page of the pool with this hash.
    pub fn new(pool: u64, par: u8, letter: Option<u8>) -> Self {
        Self(pool >> 16 << 16 | u64::from(par) << 8 | u64::from(letter.unwrap_or(NONE)))
    }

    /// The whole page, if it is that of the pool with this hash.
    pub fn expand(self, pool: u64) -> Option<Page> {
        let [.., par, letter] = self.0.to_be_bytes();
        let letter = Some(letter).filter(|&letter| letter != NONE);
        let page = Page { pool, par, letter, unbudgeted: true, lemmas: &[] };
        (self.0 >> 16 == pool >> 16).then_some(page)
    }
}

/// Every short page.
pub const SHORT_PAGES: &[ShortPage] = &include!("short_pages.rs");
