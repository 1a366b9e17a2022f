//! Hunspell's `.dic`: a count, and then on each line a stem with any flags and fields after it.

use super::cutter::Cutter;
use super::watch::Watch;
use crate::Error;
use crate::words::import::cells::line::Place;
use crate::words::import::cells::splitter::{End, Separators, Splitter};
use crate::words::problems::SKIPPED_FORBIDDEN;

/// Each dictionary names the flag of a wrong spelling in its `.aff` file. These are the flags of the
/// Dutch, Swedish, Brazilian and French ones, which other dictionaries do not give a stem alone.
const FORBIDDING: [&str; 4] = ["Fw", "%", "ý", "{}"];

pub struct Stems<'a>(Splitter<'a>);

impl<'a> Stems<'a> {
    pub fn new(text: &'a str, start: Place) -> Self {
        Self(Splitter::new(text, start, Separators::Table('\t')))
    }
}

impl Cutter for Stems<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.0.next(until) {
            let field = &self.0.field;
            // An indented line is a comment.
            if field.column == 0 && !field.padded && end != End::CategoryLine {
                let (line, stem) = (self.0.row.line, stem(&field.text));
                if is_forbidden(&field.text) {
                    out.leave_out(&SKIPPED_FORBIDDEN, line, &stem);
                } else {
                    out.push(line, &stem, "", "");
                }
            }
        }
        Ok(())
    }
}

/// A personal dictionary marks a wrong spelling with a star before it.
fn is_forbidden(line: &str) -> bool {
    let flags = line.rsplit_once('/').and_then(|(_, rest)| rest.split(' ').next());
    line.starts_with('*') || flags.is_some_and(|flags| FORBIDDING.contains(&flags))
}

/// What stands before the flags, and before any field such as `po:noun`.
fn stem(line: &str) -> String {
    let starts_more = |&(at, sign): &(usize, &str)| match sign {
        "/" => !line[..at].ends_with('\\'),
        _ => line.as_bytes().get(at + 3) == Some(&b':') || line[at..].starts_with(" #"),
    };
    let end = line.match_indices(['/', ' ']).find(starts_more).map_or(line.len(), |found| found.0);
    line[..end].replace("\\/", "/")
}
