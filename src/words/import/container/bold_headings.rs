//! Headings that have no style of their own. Most people only make them bold, as they also do with
//! a hard word or with a word above its definition. So the paragraphs below have to tell.

use super::page::Page;
use crate::Error;
use std::mem::take;

/// The fewest entries under the first such heading. Later ones need only one.
const LEAST_ENTRIES: usize = 3;
/// The most words in such a heading, and in an entry that has no clue.
const LONGEST_HEADING: usize = 10;
const LONGEST_ENTRY: usize = 3;
const SEPARATORS: [&str; 6] = [" - ", "–", "—", ":", "=", "\t"];

pub struct Paragraph {
    pub text: String,
    pub is_item: bool,
    /// Whether all its letters are bold.
    pub is_bold: bool,
}

impl Paragraph {
    fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn has_clue(&self) -> bool {
        SEPARATORS.iter().any(|separator| self.text.trim().contains(separator))
    }

    fn has_more_words_than(&self, most: usize) -> bool {
        self.text.split_whitespace().nth(most).is_some()
    }

    fn may_be_heading(&self) -> bool {
        self.is_bold
            && !self.is_item
            && !self.has_clue()
            && !self.has_more_words_than(LONGEST_HEADING)
    }

    fn may_be_entry(&self) -> bool {
        !self.is_bold && (self.has_clue() || !self.has_more_words_than(LONGEST_ENTRY))
    }
}

/// Passes paragraphs on to a page, and holds back those that may be a heading and its first entries.
#[derive(Default)]
pub struct BoldHeadings {
    /// The bold paragraph comes first.
    held: Vec<Paragraph>,
    /// Whether the last paragraph was a plain one. A heading has a gap above it.
    is_in_run: bool,
    has_found_one: bool,
}

impl BoldHeadings {
    pub fn add(&mut self, paragraph: Paragraph, page: &mut Page) -> Result<(), Error> {
        let is_gap = paragraph.is_empty();
        let stands_apart = !self.is_in_run;
        self.is_in_run = !is_gap && !paragraph.is_bold;
        let goes_on = if is_gap { self.held.len() == 1 } else { paragraph.may_be_entry() };
        if self.held.is_empty() || !goes_on {
            self.release(page)?;
            if is_gap || !(stands_apart && paragraph.may_be_heading()) {
                return page.paragraph(&paragraph.text, paragraph.is_item);
            }
        }
        self.held.push(paragraph);
        let entries = self.held[1..].iter().filter(|own| !own.is_empty()).count();
        if entries >= if self.has_found_one { 1 } else { LEAST_ENTRIES } {
            self.has_found_one = true;
            page.heading(&self.held.remove(0).text)?;
            self.release(page)?;
        }
        Ok(())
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
