//! The zip archive that an office file is.

use super::xml::{Node, walk};
use crate::Error;
use crate::words::list::MAX_BYTES;
use crate::words::problems::{DAMAGED_DOCUMENT, TOO_LARGE_UNPACKED};
use crate::work::Pace;
use std::collections::HashMap;
use std::io::{BufReader, Cursor, Read};
use zip::ZipArchive;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The index of each part in the archive, by its name as `resolve` gives it.
    parts: HashMap<String, usize>,
    /// The bytes that may still be unpacked. Parts that are not read, such as pictures, cost none.
    allowance: u64,
    pace: &'a Pace,
}

/// How one part of a Word or Excel file refers to another.
pub struct Relation {
    pub id: String,
    /// Such as `worksheet` or `styles`.
    pub kind: String,
    pub part: String,
}

/// The name of the part that a path leads to from a folder. Names are the same in any letter case.
fn resolve(folder: &str, path: &str) -> String {
    let folder = if path.starts_with(['/', '\\']) { "" } else { folder };
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(steps.pop()),
            _ => steps.push(step),
        }
    }
    steps.join("/").to_ascii_lowercase()
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8], pace: &'a Pace) -> Result<Self, Error> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED_DOCUMENT.error())?;
        let names = archive.file_names().enumerate();
        let parts =
            names.filter_map(|(index, name)| Some((resolve("", &name.ok()?), index))).collect();
        Ok(Self { archive, parts, allowance: MAX_BYTES as u64, pace })
    }

    pub fn has(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    /// What a part refers to, or the package itself if `name` is empty.
    pub async fn relations(&mut self, name: &str) -> Result<Vec<Relation>, Error> {
        let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
        let (list, mut all) = (resolve(folder, &format!("_rels/{file}.rels")), Vec::new());
        if self.has(&list) {
            self.walk(&list, &[], |node| {
                if let Node::Open("Relationship", element) = node {
                    let [id, kind, path] =
                        ["Id", "Type", "Target"].map(|name| element.get(name).unwrap_or_default());
                    let kind = kind.rsplit('/').next().unwrap_or("").to_owned();
                    all.push(Relation { id, kind, part: resolve(folder, &path) });
                }
                Ok(())
            })
            .await?;
        }
        Ok(all)
    }

    /// The first of the `related` parts that is of this kind, if the package has it.
    pub fn find<'r>(&self, related: &'r [Relation], kind: &str) -> Option<&'r str> {
        let found = related.iter().find(|relation| relation.kind == kind)?;
        self.has(&found.part).then_some(&found.part)
    }

    /// As [`walk`], for one part. It unpacks no more than the archive says that the part holds.
    pub async fn walk(
        &mut self,
        name: &str,
        ignored: &[&str],
        mut visit: impl FnMut(Node<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let part = self.parts.get(name).and_then(|&index| self.archive.by_index(index).ok());
        let part = part.ok_or_else(|| DAMAGED_DOCUMENT.error())?;
        let size = part.size();
        self.allowance =
            self.allowance.checked_sub(size).ok_or_else(|| TOO_LARGE_UNPACKED.error())?;
        // Asking for one byte more reaches the end, where the checksum is tested.
        walk(&mut BufReader::new(part.take(size + 1)), ignored, self.pace, &mut visit).await
    }
}
