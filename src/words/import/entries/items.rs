//! Lists without clues: entries on lines, or between commas, semicolons or spaces.

use super::cutter::Cutter;
use super::watch::Watch;
use crate::Error;
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::marks::{Marks, unwrap};
use crate::words::import::cells::splitter::{End, Separators, Splitter};
use crate::words::import::options::Layout;
use crate::words::import::roles::plan::Plan;

/// Cuts a list into entries.
pub struct Items<'a> {
    splitter: Splitter<'a>,
    layout: Layout,
    marks: Marks,
    punctuation: bool,
    category: String,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str, plan: &Plan) -> Self {
        let (layout, mut habits) = (plan.reading.layout, plan.habits);
        let separators = match layout {
            Layout::Words => Separators::Words,
            Layout::Lines | Layout::Numbers => Separators::Lines,
            _ => Separators::Phrases,
        };
        let punctuation = habits.punctuation;
        habits.punctuation &= layout == Layout::Phrases;
        habits.inline_categories = layout == Layout::Groups;
        let mut splitter = Splitter::new(text, plan.start, separators);
        splitter.habits = habits;
        Self { splitter, layout, marks: plan.marks, punctuation, category: plan.category.clone() }
    }
}

impl Cutter for Items<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.splitter.next(until) {
            let field = &self.splitter.field;
            if end == End::CategoryLine {
                self.category.clone_from(&field.text);
                continue;
            }
            let mut entry = self.marks.strip(&field.text);
            if self.layout == Layout::Groups
                && field.column == 0
                && let Some(parted) = separator(entry)
            {
                parted.word.trim_matches('*').clone_into(&mut self.category);
                entry = unwrap(parted.clue.trim_start_matches(['*', ' ']));
            } else if self.layout == Layout::Words && self.punctuation {
                // Running text lends its words no signs of its own.
                entry = entry.trim_matches(['.', '!', '?', ':', '(', ')', '"', '“', '”', '¿', '¡']);
            } else if end == End::Row && field.column > 0 && !field.quoted {
                // The full stop of `otter, badger, heron.`
                entry = entry.strip_suffix('.').unwrap_or(entry);
            }
            out.push(self.splitter.row.line, entry, "", &self.category);
        }
        Ok(())
    }
}
