//! Writes zip archives.

use crate::Error;
use crate::problems::BAD_ARCHIVE;
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

/// An `archive` with more files, each a name and its content. An empty `archive` starts a new one.
pub fn add_to_zip(archive: Vec<u8>, files: &[(&str, &[u8])]) -> Result<Vec<u8>, Error> {
    let write = || -> ZipResult<_> {
        let mut writer = match archive.is_empty() {
            true => ZipWriter::new(Cursor::new(archive)),
            false => ZipWriter::new_append(Cursor::new(archive))?,
        };
        for (name, content) in files {
            writer.start_file(*name, SimpleFileOptions::default())?;
            writer.write_all(content)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    write().map_err(|_| BAD_ARCHIVE.error())
}
