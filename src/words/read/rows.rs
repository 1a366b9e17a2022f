//! Cuts a table into entries. A row that was typed otherwise than the rest is read by itself.

use super::cutter::Cutter;
use super::glossary::{Kind, move_note, plain_line, separator};
use super::marks::{after_marker, unwrap};
use super::prose::{has_digit, is_capitalised, is_sentence, parts};
use super::reading::{Layout, MAX_COLUMNS};
use super::scan::{End, Field, Habits, Place, Scanner, Separators};
use super::table::{Table, sole_text};
use super::watch::Watch;
use crate::Error;

pub struct Rows<'a> {
    scanner: Scanner<'a>,
    table: Table,
    /// Whether the file's rows have clues, be they wanted or not.
    has_clues: bool,
    /// Whether each column is a category.
    by_column: bool,
    /// The fields of the row in hand are the first `width`. The rest only lend their room.
    fields: Vec<Field>,
    width: usize,
    clue: String,
    section: String,
    /// Whether no row has followed the section's heading yet, and the line of the last row.
    is_fresh: bool,
    last_line: u32,
}

impl<'a> Rows<'a> {
    /// Reads `table` from `start`, taking of it what `layout` asks for.
    pub fn new(
        (text, start): (&'a str, Place),
        mut table: Table,
        layout: Layout,
        habits: Habits,
        section: String,
    ) -> Self {
        let mut scanner = Scanner::new(text, start, Separators::Table(table.delimiter));
        scanner.last_column = table.last.filter(|_| table.delimiter != '\t');
        scanner.habits = habits;
        let has_clues = table.clue.is_some();
        let by_column = layout == Layout::Groups && table.category.is_none();
        scanner.last_column = scanner.last_column.filter(|_| !by_column);
        table.clue = table.clue.filter(|_| layout == Layout::Clues);
        let (fields, clue) = (Vec::new(), String::new());
        let last_line = start.line - 1;
        Self {
            scanner,
            table,
            has_clues,
            by_column,
            fields,
            width: 0,
            clue,
            section,
            is_fresh: false,
            last_line,
        }
    }

    /// Where clues follow colons, `heron:` is a word that lacks one, unless it stands out.
    fn is_word_without_clue(&self, name: &str) -> bool {
        self.table.is_typed
            && self.table.glossary.usual == Some(Kind::Colon)
            && is_capitalised(name) == self.table.capitalised
            && !has_digit(name)
            && self.scanner.row.line == self.last_line + 1
    }

    fn take_row(&mut self, out: &mut Watch<'_>) {
        let (line, table) = (self.scanner.row.line, &self.table);
        if let Some(export) = table.export {
            self.fields.truncate(self.width);
            export.tidy(&mut self.fields);
            self.width = self.fields.len();
        }
        let fields = &self.fields[..self.width];
        if fields.iter().all(|field| field.text.is_empty()) {
            return;
        }
        self.last_line = line;
        let text = |column: Option<usize>| fields.get(column?).map(|field| &field.text[..]);
        // Each sheet of a workbook has the header again.
        let repeats = |label: &Field| text(Some(label.column)) == Some(&label.text);
        if std::mem::take(&mut self.is_fresh)
            && table.header.as_ref().is_some_and(|header| header.filled().all(repeats))
        {
            return;
        }
        if self.by_column {
            for field in fields {
                let name = table.header.as_ref().map_or("", |header| header.text(field.column));
                out.push(line, table.marks.strip(&field.text), "", name);
            }
            return;
        }
        // A spreadsheet may name a category only in its first row.
        if let Some(name) = text(table.category).filter(|name| !name.is_empty()) {
            name.clone_into(&mut self.section);
        } else if table.category > Some(table.word) {
            self.section.clear();
        }
        if self.take_typed(fields, out).is_some() {
            return;
        }

        let mut word = table.marks.strip(text(Some(table.word)).unwrap_or(""));
        let mut clue = text(table.clue).unwrap_or("");
        if clue.is_empty()
            && table.clue == Some(table.word + 1)
            && table.samples.len() <= table.word + 3
            && table.header.is_none()
            && table.export.is_none()
        {
            // Two tabs were typed for one.
            clue = fields
                .iter()
                .skip(table.word + 1)
                .map(|f| &f.text[..])
                .find(|t| !t.is_empty())
                .unwrap_or("");
        }
        let is_quoted =
            |column: Option<usize>| column.and_then(|c| fields.get(c)).is_some_and(|f| f.quoted);
        if self.scanner.last_column == table.clue && !is_quoted(table.clue) {
            clue = clue.trim_end_matches([' ', ',', ';', '|']);
        }
        clue.clone_into(&mut self.clue);
        if self.scanner.last_column == Some(table.word + 1)
            && table.glossary.longest <= 2
            && !is_quoted(Some(table.word))
            && !clue.is_empty()
            && let Some(parted) = separator(word)
                .filter(|parted| parted.kind != Kind::Colon || !is_capitalised(parted.clue))
        {
            // The delimiter stood in the clue of a row that has another separator.
            self.clue = format!("{}{} {clue}", parted.clue, table.delimiter);
            word = parted.word;
        }
        if self.has_clues && word.ends_with(')') {
            word = unwrap(move_note(word, &mut self.clue));
        }
        out.push(line, word, if table.clue.is_some() { &self.clue } else { "" }, &self.section);
    }

    /// Takes a row that is all in one field, though it has a clue or several words.
    fn take_typed(&self, fields: &[Field], out: &mut Watch<'_>) -> Option<()> {
        let (line, table) = (self.scanner.row.line, &self.table);
        let lacks_delimiter = fields.len() <= table.word.max(table.clue.unwrap_or(1));
        let is_slip = self.has_clues && lacks_delimiter && table.export.is_none();
        if !table.is_typed && !is_slip {
            return None;
        }
        let field = &fields[sole_text(fields)?];
        let (text, gap) = plain_line(field, table.marks);
        // In a spreadsheet, a cell with no clue beside it is a word all the same.
        let parted = table.glossary.part(&text, gap).filter(|_| table.is_typed || !field.quoted);
        let Some(parted) = parted else {
            let is_whole = !table.is_typed
                || field.quoted
                || (self.scanner.habits.sentences && is_sentence(&text));
            if is_whole || table.clue < Some(table.word) && table.clue.is_some() {
                return None;
            }
            for part in parts(&text) {
                out.push(
                    line,
                    unwrap(after_marker(part, false).unwrap_or(part)),
                    "",
                    &self.section,
                );
            }
            return Some(());
        };
        // `Name: ______` is a line of a worksheet.
        if parted.clue.starts_with("___") && parted.clue.ends_with('_') {
            return Some(());
        }
        let (word, clue) = match table.clue.is_some_and(|clue| clue < table.word)
            || (table.is_typed
                && table.word > field.column
                && table.samples.len() == table.word + 1)
        {
            true => (parted.clue, parted.word),
            false => (parted.word, parted.clue),
        };
        let mut clue = clue.to_owned();
        let word = unwrap(move_note(word, &mut clue));
        if parted.kind == Kind::Nothing {
            out.note_guess(line, word);
        }
        out.push(line, word, if table.clue.is_some() { &clue } else { "" }, &self.section);
        Some(())
    }
}

impl Cutter for Rows<'_> {
    fn cut(&mut self, until: usize, out: &mut Watch<'_>) -> Result<(), Error> {
        while let Some(end) = self.scanner.next(until) {
            let field = &self.scanner.field;
            if end == End::Heading && !self.is_word_without_clue(&field.text) {
                self.section.clone_from(&field.text);
                (self.is_fresh, self.last_line) = (true, self.scanner.row.line);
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
