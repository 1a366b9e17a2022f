//! Headings that have no style of their own. Most people only make them bold, as they also do with
//! a hard word or with a word above its definition. So the paragraphs below have to tell.

use super::page::Page;
use crate::Error;
use std::mem::take;

/// The fewest entries under the first such heading. Later ones need one fewer.
const LEAST_ENTRIES: usize = 3;
/// The most words in such a heading, and in an entry that has no clue.
const LONGEST_HEADING: usize = 10;
const LONGEST_ENTRY: usize = 3;
/// What plainly parts a word from its clue. A colon may as well follow a label such as `Example`.
const SEPARATORS: [&str; 6] = [" - ", "–", "—", "=", "→", "\t"];

pub struct Paragraph {
    pub text: String,
    pub is_item: bool,
    /// Whether all its letters are bold.
    pub is_bold: bool,
}

impl Paragraph {
    fn words(&self) -> usize {
        self.text.split_whitespace().count()
    }

    fn has_clue(&self) -> bool {
        SEPARATORS.iter().any(|separator| self.text.trim().contains(separator))
    }

    fn is_capitalised(&self) -> bool {
        self.text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
    }

    fn may_be_heading(&self) -> bool {
        self.is_bold
            && !self.is_item
            && self.is_capitalised()
            && !self.has_clue()
            // `Word, Clue` is the header of a table.
            && !self.text.contains([',', ';', '|'])
            && self.words() <= LONGEST_HEADING
    }

    fn may_be_entry(&self) -> bool {
        !self.is_bold
            && (self.has_clue() || (self.words() <= LONGEST_ENTRY && !self.text.contains(':')))
    }

    /// Whether it differs from most of these entries in more than its type.
    fn stands_out(&self, entries: &[&Self]) -> bool {
        let is_unlike = |entry: &&&Self| {
            entry.has_clue() || !entry.is_capitalised() || entry.words() + 1 < self.words()
        };
        entries.iter().filter(is_unlike).count() * 2 > entries.len()
    }
}

/// Passes paragraphs on to a page, and holds back those that may be a heading and its first entries.
#[derive(Default)]
pub struct BoldHeadings {
    /// The bold paragraph comes first.
    held: Vec<Paragraph>,
    /// Whether the last paragraph was a plain one. A heading needs a gap above it.
    is_in_run: bool,
    has_found_one: bool,
}

impl BoldHeadings {
    pub fn add(&mut self, paragraph: Paragraph, page: &mut Page) -> Result<(), Error> {
        let is_gap = paragraph.text.trim().is_empty();
        let may_start = !self.is_in_run;
        self.is_in_run = !is_gap && !paragraph.is_bold;
        let goes_on = match is_gap {
            true => self.held.len() == 1,
            false => !self.held.is_empty() && paragraph.may_be_entry(),
        };
        if !goes_on {
            self.release(page)?;
            if !(may_start && paragraph.may_be_heading()) {
                return page.paragraph(&paragraph.text, paragraph.is_item);
            }
        }
        self.held.push(paragraph);
        let entries: Vec<_> = self.held[1..].iter().filter(|own| own.words() > 0).collect();
        if entries.len() + usize::from(self.has_found_one) < LEAST_ENTRIES {
            return Ok(());
        } else if self.held[0].stands_out(&entries) {
            self.has_found_one = true;
            page.heading(&self.held.remove(0).text)?;
        }
        self.release(page)
    }

    /// Ends the run of paragraphs, as a table or a true heading does.
    pub fn end(&mut self, page: &mut Page) -> Result<(), Error> {
        self.is_in_run = false;
        self.release(page)
    }

    fn release(&mut self, page: &mut Page) -> Result<(), Error> {
        take(&mut self.held).iter().try_for_each(|own| page.paragraph(&own.text, own.is_item))
    }
}
