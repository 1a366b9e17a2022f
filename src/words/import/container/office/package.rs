//! The zip archive that an office file is.

use super::xml::{Node, walk};
use crate::Error;
use crate::words::list::MAX_BYTES;
use crate::words::problems::{DAMAGED_DOCUMENT, TOO_LARGE_UNPACKED};
use crate::work::Pace;
use std::io::{BufReader, Cursor, Read};
use zip::ZipArchive;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes that may still be unpacked. Parts that are not read, such as pictures, cost none.
    allowance: u64,
    pace: &'a Pace,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8], pace: &'a Pace) -> Result<Self, Error> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_DOCUMENT.error())?;
        Ok(Self { archive, allowance: MAX_BYTES as u64, pace })
    }

    pub fn has(&self, name: &str) -> bool {
        self.archive.index_for_name(name).is_some()
    }

    /// As [`walk`], for one part. It unpacks no more than the archive says that the part holds.
    pub async fn walk(
        &mut self,
        name: &str,
        ignored: &[&str],
        mut visit: impl FnMut(Node<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let part = self.archive.by_name(name).map_err(|_| DAMAGED_DOCUMENT.error())?;
        let size = part.size();
        self.allowance =
            self.allowance.checked_sub(size).ok_or_else(|| TOO_LARGE_UNPACKED.error())?;
        // Asking for one byte more reaches the end, where the checksum is tested.
        walk(&mut BufReader::new(part.take(size + 1)), ignored, self.pace, &mut visit).await
    }
}
