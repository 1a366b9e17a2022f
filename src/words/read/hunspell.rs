//! Hunspell's `.dic`: a count, and then on each line a stem with any flags and fields after it.

use super::cutter::Cutter;
use super::sample::{count, with_headings};
use super::scan::{End, Habits, Place, Scanner, Separators};
use super::watch::Watch;
use crate::Error;

const SEPARATORS: Separators = Separators::Table('\t');

/// Where the stems start, if the text from `top` is a dictionary.
pub fn start(text: &str, top: Place) -> Option<Place> {
    let lines = with_headings(text, top, SEPARATORS, Habits::default());
    let [first, below @ ..] = &lines[..] else { return None };
    let stated: usize = first.text(0).split(' ').next()?.parse().ok()?;
    let is_flagged = |entry: &str| {
        entry
            .split_once('/')
            .is_some_and(|(stem, flags)| !stem.is_empty() && !flags.starts_with(' '))
    };
    let flagged = count(below, &|line| is_flagged(line.text(0)));
    // A long dictionary may start with a licence, or with many words that take no ending.
    let is_long = stated >= 1000 && (stated / 2..stated * 100).contains(&(text.len() / 4));
    let is_count = first.text(0).bytes().all(|byte| byte.is_ascii_digit());
    let is_whole = is_count && stated == below.len() && stated > 1;
    (is_count && flagged > 0 || is_long || is_whole).then_some(below.first()?.start)
}

pub struct Stems<'a>(Scanner<'a>);

impl<'a> Stems<'a> {
    pub fn new(text: &'a str, start: Place) -> Self {
        Self(Scanner::new(text, start, SEPARATORS))
    }
}

impl Cutter for Stems<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.0.next(until) {
            let field = &self.0.field;
            // An indented line is a comment.
            if field.column == 0 && !field.padded && end != End::Heading {
                out.push(self.0.row.line, &stem(&field.text), "", "");
            }
        }
        Ok(())
    }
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
