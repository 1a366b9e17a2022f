//! Scripts, as far as they decide the keyboard.

use crate::Error;
use crate::words::problems::{TOO_MANY_CHARACTERS, TOO_MANY_LETTERS, TOO_MANY_SYLLABLES};

/// A way of writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Latin,
    Greek,
    Cyrillic,
    Armenian,
    Hebrew,
    Arabic,
    Georgian,
    OtherRightToLeft,
    Other,
}

impl Script {
    pub fn of(letter: char) -> Self {
        match u32::from(letter) {
            0..0x370 | 0x1E00..0x1F00 => Self::Latin,
            0x370..0x400 | 0x1F00..0x2000 => Self::Greek,
            0x400..0x530 => Self::Cyrillic,
            0x530..0x590 => Self::Armenian,
            0x590..0x600 => Self::Hebrew,
            0x600..0x700 => Self::Arabic,
            0x700..0x900 | 0x1E900..0x1E960 => Self::OtherRightToLeft,
            0x10A0..0x1100 => Self::Georgian,
            _ => Self::Other,
        }
    }

    /// The script that has most of these letters. A tie goes to the earlier letter.
    pub fn of_most(letters: &[char]) -> Self {
        let mut best = (0, Self::Latin);
        for script in letters.iter().map(|&letter| Self::of(letter)) {
            let count = letters.iter().filter(|&&letter| Self::of(letter) == script).count();
            if count > best.0 {
                best = (count, script);
            }
        }
        best.1
    }

    pub fn is_right_to_left(self) -> bool {
        matches!(self, Self::Hebrew | Self::Arabic | Self::OtherRightToLeft)
    }
}

/// The refusal that suits a list with these letters.
pub(super) fn too_many_letters(letters: &[char]) -> Error {
    let most = |range: std::ops::RangeInclusive<char>| {
        letters.iter().filter(|letter| range.contains(letter)).count() * 2 > letters.len()
    };
    if most('가'..='힣') {
        TOO_MANY_SYLLABLES.error()
    } else if most('ぁ'..='龥') {
        TOO_MANY_CHARACTERS.error()
    } else {
        TOO_MANY_LETTERS.error()
    }
}
