//! Cuts a table into entries. A row that was typed otherwise than the rest is read by itself.

use super::cutter::Cutter;
use super::glossary::{Kind, move_note, plain_line, separator, sole_text};
use super::marks::{after_marker, unwrap};
use super::prose::{has_digit, is_capitalised, is_sentence, parts};
use super::reading::{Layout, MAX_COLUMNS};
use super::scan::{End, Field, Habits, Place, Scanner, Separators};
use super::table::Table;
use super::watch::Watch;
use crate::Error;

pub struct Rows<'a> {
    scanner: Scanner<'a>,
    table: Table,
    /// Whether each column is a category.
    by_column: bool,
    /// The fields of the row in hand are the first `width`. The rest only lend their room.
    fields: Vec<Field>,
    width: usize,
    section: String,
    /// The line of the last row or heading.
    last_line: u32,
}

fn text(fields: &[Field], column: Option<usize>) -> &str {
    column.and_then(|column| fields.get(column)).map_or("", |field| &field.text)
}

fn is_quoted(fields: &[Field], column: usize) -> bool {
    fields.get(column).is_some_and(|field| field.quoted)
}

impl<'a> Rows<'a> {
    /// Reads `table` from `start`, in the `section` that is open there.
    pub fn new(
        (text, start): (&'a str, Place),
        table: Table,
        layout: Layout,
        habits: Habits,
        section: String,
    ) -> Self {
        let by_column = layout == Layout::Groups && table.category.is_none();
        let mut scanner = Scanner::new(text, start, Separators::Table(table.delimiter));
        scanner.last_column = table.last.filter(|_| table.delimiter != '\t' && !by_column);
        scanner.habits = habits;
        let last_line = start.line - 1;
        Self { scanner, table, by_column, fields: Vec::new(), width: 0, section, last_line }
    }

    /// Where clues follow colons, `heron:` is a word that lacks one, unless it stands out.
    fn is_word_without_clue(&self, name: &str) -> bool {
        self.table.is_typed
            && self.table.glossary.usual == Some(Kind::Colon)
            && is_capitalised(name) == self.table.capitalised
            && !has_digit(name)
            && self.scanner.row.line == self.last_line + 1
    }

    /// Whether the row is the header again, as each sheet of a workbook has it.
    fn repeats_header(&self, fields: &[Field]) -> bool {
        let repeats = |label: &Field| text(fields, Some(label.column)) == label.text;
        let header = self.table.header.as_ref().filter(|_| !self.section.is_empty());
        header.is_some_and(|header| header.filled().all(repeats))
    }

    fn take_row(&mut self, out: &mut Watch<'_>) {
        if let Some(export) = self.table.export {
            self.fields.truncate(self.width);
            export.tidy(&mut self.fields);
            self.width = self.fields.len();
        }
        let (fields, table) = (&self.fields[..self.width], &self.table);
        if fields.iter().all(|field| field.text.is_empty()) || self.repeats_header(fields) {
            return;
        }
        self.last_line = self.scanner.row.line;
        if self.by_column {
            for field in fields {
                let name = table.header.as_ref().map_or("", |header| header.text(field.column));
                out.push(self.last_line, table.marks.strip(&field.text), "", name);
            }
            return;
        }
        // Before the words, a category may be named only in its first row.
        let category = text(fields, table.category);
        if !category.is_empty() || table.category > Some(table.word) {
            category.clone_into(&mut self.section);
        }
        let lacks_delimiter = table.clue.is_some_and(|clue| fields.len() <= clue.max(table.word));
        let may_be_typed = table.is_typed || (lacks_delimiter && table.export.is_none());
        let is_one_word =
            matches!(fields, [only] if only.text.bytes().all(|b| b.is_ascii_alphabetic()));
        let typed = (may_be_typed && !is_one_word).then(|| sole_text(fields)).flatten();
        if !typed.is_some_and(|column| self.take_typed(&fields[column], out)) {
            self.take_fields(fields, out);
        }
    }

    fn take_fields(&self, fields: &[Field], out: &mut Watch<'_>) {
        let table = &self.table;
        let word = table.marks.strip(text(fields, Some(table.word)));
        let Some(column) = table.clue else { return self.push(word, "", out) };
        let mut clue = text(fields, Some(column));
        if self.scanner.last_column == Some(column) && !is_quoted(fields, column) {
            clue = clue.trim_end_matches([' ', ',', ';', '|']);
            // The delimiter may stand in the clue of a row that has another separator.
            if table.glossary.has_short_words
                && !clue.is_empty()
                && !is_quoted(fields, table.word)
                && let Some(parted) = separator(word).filter(|parted| !parted.may_be_title())
            {
                let clue = format!("{}{} {clue}", parted.clue, table.delimiter);
                return self.push(parted.word, &clue, out);
            }
        } else if clue.is_empty() && column == table.word + 1 && self.has_no_further_column() {
            // Two tabs were typed for one.
            let mut later = fields.iter().skip(column).map(|field| &field.text[..]);
            clue = later.find(|text| !text.is_empty()).unwrap_or("");
        }
        self.push(word, clue, out);
    }

    /// Whether nothing suggests that a column after the clues has a meaning of its own.
    fn has_no_further_column(&self) -> bool {
        let Table { header, export, samples, word, .. } = &self.table;
        header.is_none() && export.is_none() && samples.len() <= word + 3
    }

    /// Takes a row that is all in one field, if that has a clue or several words.
    fn take_typed(&self, field: &Field, out: &mut Watch<'_>) -> bool {
        let table = &self.table;
        let is_flipped = table.clue.is_some_and(|clue| clue < table.word);
        let (text, gap) = plain_line(field, table.marks);
        // In a spreadsheet, a cell with no clue beside it is a word all the same.
        match table.glossary.part(&text, gap).filter(|_| table.is_typed || !field.quoted) {
            // `Name: ______` is a line of a worksheet.
            Some(parted) if parted.clue.starts_with("___") && parted.clue.ends_with('_') => {}
            Some(parted) if is_flipped => self.push(unwrap(parted.clue), parted.word, out),
            Some(parted) => {
                if parted.kind == Kind::Nothing {
                    out.note_guess(self.last_line, parted.word);
                }
                self.push(unwrap(parted.word), parted.clue, out);
            }
            None if !table.is_typed || field.quoted || is_flipped => return false,
            None if self.scanner.habits.punctuation && is_sentence(&text) => return false,
            None => {
                for part in parts(&text) {
                    self.push(unwrap(after_marker(part, false).unwrap_or(part)), "", out);
                }
            }
        }
        true
    }

    fn push(&self, word: &str, clue: &str, out: &mut Watch<'_>) {
        let has_note = word.ends_with(')') || (self.table.is_typed && clue.starts_with('('));
        if has_note && self.table.clue.is_some() {
            let (word, clue) = move_note(word, clue);
            return out.push(self.last_line, unwrap(word), &clue, &self.section);
        }
        out.push(self.last_line, word, clue, &self.section);
    }
}

impl Cutter for Rows<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.scanner.next(until) {
            let field = &self.scanner.field;
            if end == End::Heading && !self.is_word_without_clue(&field.text) {
                self.section.clone_from(&field.text);
                self.last_line = self.scanner.row.line;
                continue;
            }
            if self.width < MAX_COLUMNS {
                self.fields.resize_with(self.fields.len().max(self.width + 1), Field::default);
                let kept = &mut self.fields[self.width];
                kept.text.clone_from(&field.text);
                (kept.column, kept.quoted, kept.gap) = (field.column, field.quoted, field.gap);
                self.width += 1;
            }
            if end != End::Separator {
                self.take_row(out);
                self.width = 0;
            }
        }
        Ok(())
    }
}
