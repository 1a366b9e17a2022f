//! Cuts a list whose words each have their clue on the line below or above.

use super::cutter::Cutter;
use super::watch::Watch;
use crate::Error;
use crate::words::import::cells::glossary::move_note;
use crate::words::import::cells::prose::word_count;
use crate::words::import::cells::splitter::{End, Separators, Splitter};
use crate::words::import::roles::column_roles::Roles;
use crate::words::import::roles::line_pairs::LONGEST_WORD;
use crate::words::import::roles::plan::Plan;
use crate::words::import::tables::table::Pairing;

pub struct LinePairs<'a> {
    splitter: Splitter<'a>,
    roles: &'a Roles,
    category: String,
    /// The number and the text of a line that waits for the one below it.
    upper: Option<(u32, String)>,
}

impl<'a> LinePairs<'a> {
    pub fn new(text: &'a str, plan: &Plan, roles: &'a Roles) -> Self {
        let mut splitter = Splitter::new(text, plan.start, Separators::Lines);
        splitter.habits = plan.habits;
        Self { splitter, roles, category: plan.category.clone(), upper: None }
    }

    /// Whether a question stands below, or a clue above that is too long for a word.
    fn are_reversed(&self, [upper, lower]: [&str; 2]) -> bool {
        match self.roles.style.line_pairs {
            Some(Pairing::Questions) => lower.ends_with('?') && !upper.ends_with('?'),
            Some(Pairing::Definitions) => word_count(upper) > word_count(lower).max(LONGEST_WORD),
            _ => false,
        }
    }

    fn push_alone(&self, line: u32, text: &str, out: &mut Watch<'_>) {
        let is_word_below = self.roles.style.line_pairs == Some(Pairing::Questions);
        self.push(line, if is_word_below { ["", text] } else { [text, ""] }, out);
    }

    fn push(&self, line: u32, pair: [&str; 2], out: &mut Watch<'_>) {
        let text = |column: usize| pair.get(column).copied().unwrap_or("");
        let word = self.roles.style.marks.strip(text(self.roles.word));
        let (word, clue) = move_note(word, self.roles.clue.map_or("", text));
        out.push(line, word, &clue, &self.category);
    }
}

impl Cutter for LinePairs<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.splitter.next(until) {
            let (line, text) = (self.splitter.row.line, &self.splitter.field.text);
            if text.is_empty() {
                continue;
            }
            match self.upper.take() {
                // A line too many or too few would turn all later clues into words. So the upper of
                // two lines in the wrong order stands alone, and the lower starts the next pair.
                Some((above, upper)) if self.are_reversed([&upper, text]) => {
                    self.push_alone(above, &upper, out);
                    self.upper = Some((line, text.clone()));
                }
                Some((above, upper)) => self.push(above, [&upper, text], out),
                None if end == End::CategoryLine => self.category.clone_from(text),
                None => self.upper = Some((line, text.clone())),
            }
        }
        if let Some((line, last)) = self.upper.take_if(|_| self.splitter.is_finished()) {
            self.push_alone(line, &last, out);
        }
        Ok(())
    }
}
