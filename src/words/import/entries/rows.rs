//! Cuts a table into entries. A row that was typed otherwise than the rest is read by itself.

use super::cutter::Cutter;
use super::watch::Watch;
use crate::Error;
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::glossary::{Kind, move_note, plain_line, separator, sole_text};
use crate::words::import::cells::line::Field;
use crate::words::import::cells::marks::after_marker;
use crate::words::import::cells::prose::{has_digit, is_capitalised, is_sentence, parts};
use crate::words::import::cells::splitter::{End, Separators, Splitter};
use crate::words::import::options::{Layout, MAX_COLUMNS};
use crate::words::import::roles::column_roles::{Grouping, Roles};
use crate::words::import::roles::plan::Plan;
use crate::words::import::roles::profile::is_placeholder;
use crate::words::problems::{SKIPPED_NO_LIST, TOO_MANY_COLUMNS};

pub struct Rows<'a> {
    splitter: Splitter<'a>,
    roles: &'a Roles,
    /// Whether each row or each column is a category.
    grouping: Option<Grouping>,
    /// The fields of the row in hand are the first `width`. The rest only lend their room.
    fields: Vec<Field>,
    width: usize,
    category: String,
    /// The same for each of the tables that stand side by side.
    copy_categories: Vec<String>,
    /// The header, or a later row that names the columns anew.
    labels: Vec<Field>,
    /// The line of the last row or category line.
    last_line: u32,
}

fn text(fields: &[Field], column: Option<usize>) -> &str {
    column.and_then(|column| fields.get(column)).map_or("", |field| &field.text)
}

fn is_quoted(fields: &[Field], column: usize) -> bool {
    fields.get(column).is_some_and(|field| field.quoted)
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, plan: &Plan, roles: &'a Roles) -> Self {
        let (layout, start, category) = (plan.reading.layout, plan.start, plan.category.clone());
        let grouping =
            roles.grouping().filter(|_| layout == Layout::Groups && roles.category.is_none());
        let mut splitter = Splitter::new(text, start, Separators::Table(roles.style.delimiter));
        splitter.last_column = roles.last.filter(|_| {
            roles.style.delimiter != '\t' && grouping.is_none() && roles.copies.is_empty()
        });
        splitter.habits = plan.habits;
        let last_line = start.line - 1;
        Self {
            splitter,
            roles,
            grouping,
            fields: Vec::new(),
            width: 0,
            category,
            copy_categories: roles.copy_names.clone(),
            labels: roles.header.as_ref().map_or(Vec::new(), |header| header.fields.clone()),
            last_line,
        }
    }

    /// Where clues follow colons, `heron:` is a word that lacks one, unless it stands out.
    fn is_word_without_clue(&self, name: &str) -> bool {
        self.roles.style.is_typed
            && self.roles.style.glossary.usual == Some(Kind::Colon)
            && is_capitalised(name) == self.roles.capitalised
            && !has_digit(name)
            && self.splitter.row.line == self.last_line + 1
    }

    /// Whether the row is the header again, as each sheet of a workbook has it.
    fn repeats_header(&self, fields: &[Field]) -> bool {
        let repeats = |label: &Field| text(fields, Some(label.column)) == label.text;
        let header = self.roles.header.as_ref().filter(|_| !self.category.is_empty());
        header.is_some_and(|header| header.filled().all(repeats))
    }

    fn take_row(&mut self, out: &mut Watch<'_>) {
        if let Some(export) = self.roles.style.export {
            self.fields.truncate(self.width);
            export.tidy(&mut self.fields);
            self.width = self.fields.len();
        }
        let (fields, roles) = (&self.fields[..self.width], self.roles);
        if fields.iter().all(|field| field.text.is_empty()) || self.repeats_header(fields) {
            return;
        }
        self.last_line = self.splitter.row.line;
        match self.grouping {
            Some(Grouping::Rows) => return self.take_group(out),
            Some(_) => return self.take_group_members(out),
            None => {}
        }
        if !roles.copies.is_empty() {
            return self.take_copies(out);
        }
        let is_spilt = roles.style.delimiter != '\t'
            && roles.header.as_ref().is_some_and(|header| fields.len() > header.fields.len());
        if is_spilt && let Some(cell) = fields.last().filter(|cell| !cell.text.is_empty()) {
            out.note_spill(self.last_line, &cell.text);
        }
        // Before the words, a category may be named only in its first row.
        let cell = text(fields, roles.category);
        let parted = roles.style.is_typed.then(|| roles.style.glossary.part(cell, None)).flatten();
        let category = parted.map_or(cell, |parted| parted.word);
        if !category.is_empty() || roles.category > Some(roles.word) {
            category.clone_into(&mut self.category);
        }
        let lacks_delimiter = roles.clue.is_some_and(|clue| fields.len() <= clue.max(roles.word));
        let may_be_typed =
            roles.style.is_typed || (lacks_delimiter && roles.style.export.is_none());
        let is_one_word = matches!(fields, [Field { text, .. }]
            if text.bytes().all(|b| b.is_ascii_alphabetic()) && !roles.remarks.is_remark(text));
        let typed = (may_be_typed && !is_one_word).then(|| sole_text(fields)).flatten();
        if !typed.is_some_and(|column| self.take_typed(&fields[column], out)) {
            self.take_fields(fields, out);
        }
    }

    /// Takes a row that is one category. Under a header such as `Week, Date, Word 1, Word 2`, only the
    /// numbered columns have words. Where the first is numbered like the rest, the row has no name.
    fn take_group(&mut self, out: &mut Watch<'_>) {
        let [first, second] = [0, 1].map(|column| {
            text(&self.labels, Some(column)).strip_suffix(|c: char| c.is_ascii_digit())
        });
        let is_named = first.is_none() || first != second;
        let (name, cells) = (&self.fields[0].text, &self.fields[usize::from(is_named)..self.width]);
        if is_named && !name.is_empty() {
            self.category.clone_from(name);
        }
        let is_numbered = self.labels.iter().skip(1).any(|label| has_digit(&label.text));
        for cell in cells {
            let label = text(&self.labels, Some(cell.column));
            if !is_numbered || label.is_empty() || has_digit(label) {
                out.push(
                    self.last_line,
                    self.roles.style.marks.strip(&cell.text),
                    "",
                    &self.category,
                );
            }
        }
    }

    /// Takes a row that has a word of each category, or that starts further categories.
    fn take_group_members(&mut self, out: &mut Watch<'_>) {
        let fields = &self.fields[..self.width];
        if fields.iter().all(|cell| cell.text.is_empty() || sounds_like_title(&cell.text)) {
            self.labels = fields.to_vec();
            return;
        }
        for cell in fields {
            let name = text(&self.labels, Some(cell.column));
            out.push(self.last_line, self.roles.style.marks.strip(&cell.text), "", name);
        }
    }

    /// Takes a row of several tables that stand side by side.
    fn take_copies(&mut self, out: &mut Watch<'_>) {
        let (fields, roles) = (&self.fields[..self.width], self.roles);
        self.copy_categories.resize(roles.copies.len() + 1, self.category.clone());
        for (shift, category) in [0].iter().chain(&roles.copies).zip(&mut self.copy_categories) {
            let [word, clue, name] = [Some(roles.word), roles.clue, roles.category]
                .map(|column| text(fields, column.map(|column| column + shift)));
            if !name.is_empty() {
                name.clone_into(category);
            }
            out.push(self.last_line, roles.style.marks.strip(word), clue, category);
        }
    }

    fn take_fields(&self, fields: &[Field], out: &mut Watch<'_>) {
        let roles = self.roles;
        let word = roles.style.marks.strip(text(fields, Some(roles.word)));
        if roles.has_series {
            return parts(word).for_each(|word| self.push(word, "", out));
        }
        let is_given =
            |&clue: &usize| !(roles.has_placeholders && is_placeholder(text(fields, Some(clue))));
        let Some(column) = roles.clue.filter(is_given) else { return self.push(word, "", out) };
        let mut clue = text(fields, Some(column));
        if self.splitter.last_column == Some(column) && !is_quoted(fields, column) {
            clue = clue.trim_end_matches([' ', ',', ';', '|']);
            // The delimiter may stand in the clue of a row that has another separator.
            if roles.style.glossary.has_short_words
                && !clue.is_empty()
                && !is_quoted(fields, roles.word)
                && let Some(parted) = separator(word).filter(|parted| !parted.may_be_title())
            {
                let clue = format!("{}{} {clue}", parted.clue, roles.style.delimiter);
                return self.push(parted.word, &clue, out);
            }
        } else if clue.is_empty() && self.has_no_further_column(column) {
            // The row has more or fewer tabs than the rest.
            let mut later = fields.iter().skip(roles.word + 1).map(|field| &field.text[..]);
            clue = later.find(|text| !text.is_empty()).unwrap_or("");
        }
        // Tabs may only line up a separator that was typed too.
        if roles.has_only_pairs && !is_quoted(fields, column) {
            let after =
                [": ", "- ", "– ", "= "].into_iter().find_map(|sign| clue.strip_prefix(sign));
            clue = after.unwrap_or(clue);
        }
        self.push(word, clue, out);
    }

    /// Whether nothing suggests that a column besides that of the `clue` has a meaning of its own.
    fn has_no_further_column(&self, clue: usize) -> bool {
        let Roles { header, style, samples, word, has_only_pairs, .. } = self.roles;
        let is_narrow = clue == word + 1 && samples.len() <= word + 3;
        header.is_none() && style.export.is_none() && (is_narrow || *has_only_pairs)
    }

    /// Takes a row that is all in one field, if that has a clue or several words.
    fn take_typed(&self, field: &Field, out: &mut Watch<'_>) -> bool {
        let roles = self.roles;
        let is_flipped = roles.clue.unwrap_or(field.column) < roles.word;
        let (text, gap) = plain_line(field, roles.style.marks);
        // In a spreadsheet, a cell with no clue beside it is a word all the same.
        let may_part = roles.style.is_typed || !field.quoted;
        let parted = roles.style.glossary.part(&text, gap).filter(|_| may_part);
        let is_guess = parted.as_ref().is_none_or(|parted| parted.kind >= Kind::Comma);
        if is_guess && self.leaves_out(&text, out) {
            return true;
        }
        match parted {
            // `Name: ______` is a line of a worksheet.
            Some(parted) if parted.clue.starts_with("___") && parted.clue.ends_with('_') => {}
            Some(parted) if is_flipped => match separator(parted.clue) {
                // The words follow their category, and may have a clue too: `Trees - elm - it is tall`.
                Some(rest) if rest.kind == parted.kind && !roles.clues_first => {
                    out.push(self.last_line, self.unwrap(rest.word), rest.clue, parted.word);
                }
                _ => self.push(self.unwrap(parted.clue), parted.word, out),
            },
            Some(parted) => {
                if parted.kind == Kind::Nothing {
                    out.note_guess(self.last_line, parted.word);
                }
                self.push(self.unwrap(parted.word), parted.clue, out);
            }
            None if !roles.style.is_typed || field.quoted || is_flipped => return false,
            None if self.splitter.habits.punctuation && is_sentence(&text) => return false,
            None => {
                for part in parts(&text) {
                    self.push(self.unwrap(after_marker(part, false).unwrap_or(part)), "", out);
                }
            }
        }
        true
    }

    /// Counts a line without a clue as left out, if it is a remark.
    fn leaves_out(&self, line: &str, out: &mut Watch<'_>) -> bool {
        let is_remark = self.roles.remarks.is_remark(line);
        if is_remark {
            out.leave_out(&SKIPPED_NO_LIST, self.last_line, line);
        }
        is_remark
    }

    fn unwrap<'t>(&self, word: &'t str) -> &'t str {
        self.roles.style.marks.unwrap(word)
    }

    fn push(&self, word: &str, clue: &str, out: &mut Watch<'_>) {
        let has_note =
            word.ends_with([')', ']', '/']) || (self.roles.style.is_typed && clue.starts_with('('));
        if has_note && self.roles.clue.is_some() {
            let (word, clue) = move_note(word, clue);
            return out.push(self.last_line, self.unwrap(word), &clue, &self.category);
        }
        out.push(self.last_line, word, clue, &self.category);
    }
}

impl Cutter for Rows<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.splitter.next(until) {
            let field = &self.splitter.field;
            if end == End::CategoryLine && !self.is_word_without_clue(&field.text) {
                self.category.clone_from(&field.text);
                self.copy_categories.clear();
                self.last_line = self.splitter.row.line;
                continue;
            }
            if self.width < MAX_COLUMNS {
                self.fields.resize_with(self.fields.len().max(self.width + 1), Field::default);
                let kept = &mut self.fields[self.width];
                kept.text.clone_from(&field.text);
                (kept.column, kept.quoted, kept.gap) = (field.column, field.quoted, field.gap);
                self.width += 1;
            } else if !field.text.is_empty() {
                return Err(TOO_MANY_COLUMNS.with(&[("most", &MAX_COLUMNS)]));
            }
            if end != End::Separator || self.roles.style.has_line_in_each_cell {
                self.take_row(out);
                self.width = 0;
            }
        }
        Ok(())
    }
}
