//! Works out how a file is laid out, and then reads it that way.

use super::anki::Export;
use super::cutter::Cutter;
use super::hunspell::{self, Stems};
use super::items::{Items, are_names, are_sayings, has_runs_of_words};
use super::json::{self, Json};
use super::marks::Marks;
use super::prose::word_count;
use super::reading::{Layout, ReadOptions, Reading};
use super::rows::Rows;
use super::sample::{self, count, sample};
use super::scan::{Habits, Place, Scanner, Separators};
use super::search::Search;
use super::table::{Grouping, Table};
use super::title;
use super::watch::Watch;
use crate::Error;
use crate::words::list::collect::Sink;
use crate::words::list::lines::{self, Preamble};
use crate::words::list::stage::Stage;
use crate::words::list::unicode::Host;
use crate::words::list::{Choice, Columns, Params, Report, TableShape};
use crate::words::problems::*;

/// The bytes of text in one slice.
const BLOCK: usize = 8 << 10;

/// How a file is to be read.
pub struct Plan {
    reading: Reading,
    /// Where the entries start, below any title and header, and the section that they start in.
    start: Place,
    pub section: String,
    marks: Marks,
    habits: Habits,
    /// The columns, if any delimiter makes some.
    table: Option<Table>,
    /// The columns that were asked for.
    columns: Option<Columns>,
    /// Whether the first row could be a header, even outside a table.
    header_in_doubt: bool,
    /// The format that the file's first lines give away.
    format: Option<Layout>,
    unicode: Host,
}

impl Plan {
    /// Takes the reading that is asked for or else the likeliest, and reports any title and header.
    pub async fn choose(
        text: &str,
        options: &ReadOptions,
        unicode: Host,
        report: &mut Report,
        stage: Stage<'_>,
    ) -> Result<Self, Error> {
        // Comments and empty rows can be long, and tell nothing.
        let mut scanner = Scanner::new(text, Place::START, Separators::Phrases);
        let mut until = BLOCK;
        while !scanner.is_finished() && scanner.field.text.is_empty() {
            if scanner.next(until).is_none() {
                until += BLOCK;
                stage.pause(0, 1).await;
            }
        }
        let (top, stems) = (scanner.row, hunspell::start(text, scanner.row));
        let format = if Preamble::of(text).is_exact {
            Some(Layout::Exact)
        } else if json::starts_at(text, top) {
            Some(Layout::Json)
        } else {
            stems.map(|_| Layout::Hunspell)
        };
        let layout = options.reading.map(|reading| reading.layout).or(format);
        let mut plan = Self {
            reading: Reading { layout: layout.unwrap_or(Layout::Phrases), header: false },
            start: stems.filter(|_| layout == Some(Layout::Hunspell)).unwrap_or(top),
            section: String::new(),
            marks: Marks::default(),
            habits: Habits { punctuation: options.punctuation, ..Habits::default() },
            table: None,
            columns: options.columns.map(Columns::check).transpose()?,
            header_in_doubt: false,
            format,
            unicode,
        };
        if !matches!(layout, Some(Layout::Json | Layout::Hunspell | Layout::Exact)) {
            plan.pass_title(text, report);
            plan.pass_header(text, options.reading, report);
            plan.choose_layout(text, options);
        }
        plan.take_columns()?;
        Ok(plan)
    }

    /// Finds the table, and moves below the title.
    fn pass_title(&mut self, text: &str, report: &mut Report) {
        let (top, export) = (self.start, Export::of(text, self.unicode));
        let lines = sample(text, top, Separators::Lines, self.habits);
        self.habits.counts = Marks::of(&lines, 1, self.habits.punctuation).counted;
        let mut search = Search { habits: self.habits, export, unicode: self.unicode };
        self.table = search.find(text, top);
        match self.table.as_ref().and_then(|table| table.header.as_ref()) {
            Some(header) => self.start = header.start,
            None if export.is_some() => {}
            None => {
                (self.start, self.habits.bare_headings) =
                    title::below_title(text, top, self.habits.punctuation, self.unicode);
                search.habits = self.habits;
                self.table = search.find(text, self.start);
            }
        }
        report.title = sample::quote(text, top, self.start);
        self.section = title::last_heading(text, top, self.start, self.habits.bare_headings);

        // The commas of sayings make no columns, unless a single word stands before them.
        let lines = sample(text, self.start, Separators::Lines, self.habits);
        if let Some(table) = &mut self.table
            && self.habits.punctuation
            && matches!(table.delimiter, ',' | ';')
            && table.header.is_none()
            && are_sayings(&lines, table.marks)
        {
            let rows = sample(text, self.start, Separators::Table(table.delimiter), self.habits);
            let is_entry = |row: &sample::Line| {
                row.width() > 1 && (!row.fields[1].padded || word_count(row.text(0)) == 1)
            };
            table.is_likely &= count(&rows, &is_entry) * 3 > rows.len() * 2;
        }
    }

    fn likely_table(&self) -> Option<&Table> {
        self.table.as_ref().filter(|table| table.is_likely)
    }

    /// Moves below the first row, if that is a header or is to be taken for one.
    fn pass_header(&mut self, text: &str, wanted: Option<Reading>, report: &mut Report) {
        let (lone_header, in_doubt) = title::header_at(text, self.start, self.unicode);
        let header = self.likely_table().map_or(lone_header, |table| table.header.is_some());
        self.header_in_doubt = header || in_doubt;
        self.reading.header = wanted.map_or(header, |reading| reading.header);
        if self.reading.header {
            let delimiter = self.table.as_ref().map(|table| Separators::Table(table.delimiter));
            let separators = delimiter.unwrap_or(Separators::Lines);
            let rows = sample::with_headings(text, self.start, separators, self.habits);
            let below = rows.get(1).map_or(Place { at: text.len(), ..self.start }, |row| row.start);
            // A first row too long to sample is no header.
            if rows.len() > 1 || text.len().saturating_sub(self.start.at) < sample::BYTES {
                report.header = sample::quote(text, self.start, below);
                self.start = below;
            }
        }
    }

    fn choose_layout(&mut self, text: &str, options: &ReadOptions) {
        let rows = sample(text, self.start, Separators::Phrases, self.habits);
        self.marks = Marks::of(&rows, usize::MAX, options.punctuation);
        let groups = self.table.as_ref().and_then(|table| table.groups);
        let runs = has_runs_of_words(&rows, self.marks);
        let sayings = || {
            let lines = sample(text, self.start, Separators::Lines, self.habits);
            let has_cells = sample(text, self.start, Separators::Table('\t'), self.habits);
            count(&has_cells, &|row| row.width() > 1) == 0
                && (are_sayings(&lines, self.marks) || (runs && are_names(&lines, self.marks)))
        };
        self.reading.layout = match (options.reading, self.likely_table()) {
            (Some(reading), _) => reading.layout,
            _ if groups.is_some_and(|(_, likely)| likely || options.category.is_some()) => {
                Layout::Groups
            }
            (None, Some(Table { clue: Some(_), .. })) => Layout::Clues,
            (None, Some(_)) => Layout::Column,
            (None, None) if options.punctuation && sayings() => Layout::Lines,
            (None, None) if runs => Layout::Words,
            (None, None) => Layout::Phrases,
        };
    }

    /// Puts the columns that were asked for in place of the likeliest.
    fn take_columns(&mut self) -> Result<(), Error> {
        let Some(Columns { word, clue, category }) = self.columns else { return Ok(()) };
        let is_fixed =
            matches!(self.reading.layout, Layout::Json | Layout::Exact | Layout::Hunspell);
        let table = self.table.get_or_insert_with(Table::of_one_column);
        let count = if is_fixed { 2 } else { table.samples.len() as u32 };
        if word > count {
            return Err(NO_SUCH_COLUMN.with(&[("column", &word), ("count", &count)]));
        }
        if !is_fixed {
            let index = |column: u32| column as usize - 1;
            if index(word) != table.word {
                table.move_words(index(word));
            }
            (table.clue, table.category) = (clue.map(index).or(table.clue), category.map(index));
            (table.clues_first, table.groups) = (false, None);
            self.reading.layout = if clue.is_some() { Layout::Clues } else { Layout::Column };
        }
        Ok(())
    }

    /// The table, if `layout` reads one.
    fn table_for(&self, layout: Layout) -> Option<Table> {
        match layout {
            Layout::Clues | Layout::Column => {
                Some(self.table.clone().unwrap_or_else(Table::of_one_column))
            }
            Layout::Groups => self.table.clone().filter(|table| {
                table.category.is_some() || table.grouping() == Some(Grouping::Columns)
            }),
            _ => None,
        }
    }

    /// Passes every entry to `sink`, and reports the readings and what looked wrong.
    pub async fn run(
        &self,
        text: &str,
        sink: &mut dyn Sink,
        report: &mut Report,
        stage: Stage<'_>,
    ) -> Result<(), Error> {
        let (mut out, layout) = (Watch::new(sink), self.reading.layout);
        if let Some(columns) = self.columns.filter(|_| self.table_for(layout).is_none()) {
            (out.swaps, out.keeps_clues) = (columns.word == 2, columns.clue.is_some());
        }
        out.keeps_clues &= !matches!(layout, Layout::Column | Layout::Groups);
        if layout == Layout::Exact {
            out.moves_pictures = false;
            lines::cut(text, &mut out, stage).await?;
        } else {
            let (mut cutter, mut until) = (self.cutter(text), self.start.at);
            while until <= text.len() {
                until += BLOCK;
                cutter.cut(until, &mut out)?;
                out.flush()?;
                stage.pause(until, text.len()).await;
            }
        }
        self.report_readings(out.saw_phrase, report);
        self.report_columns(&out, report);
        report.warnings.extend(out.warnings());
        Ok(())
    }

    fn cutter<'a>(&self, text: &'a str) -> Box<dyn Cutter + 'a> {
        let (layout, from, section) =
            (self.reading.layout, (text, self.start), self.section.clone());
        match (layout, self.table_for(layout)) {
            (Layout::Json, _) => Box::new(Json::new(text, self.start, self.unicode)),
            (Layout::Hunspell, _) => Box::new(Stems::new(text, self.start)),
            (_, Some(table)) => Box::new(Rows::new(from, table, layout, self.habits, section)),
            (_, None) => Box::new(Items::new(from, layout, self.marks, self.habits, section)),
        }
    }

    fn report_readings(&self, saw_phrase: bool, report: &mut Report) {
        let Reading { layout: taken, header } = self.reading;
        let in_table = self.table_for(taken).is_some();
        report.format = match taken {
            Layout::Json => "json",
            _ if in_table => "table",
            _ => "list",
        };
        report.reading = self.describe(self.reading);
        let table = self.table.as_ref();
        let has_groups = |table: &Table| {
            table.groups.is_some() || (table.category.is_some() && table.category == table.clue)
        };
        let is_fixed = matches!(taken, Layout::Json | Layout::Exact | Layout::Hunspell);
        let is_list = matches!(taken, Layout::Phrases | Layout::Lines);
        let may_be_lines = (saw_phrase && !is_fixed)
            || taken == Layout::Words
            || table.is_some_and(|t| t.is_typed);
        let offers = [
            (self.format.is_some(), self.format.unwrap_or(taken), false),
            (!is_fixed || taken == Layout::Hunspell, Layout::Phrases, header),
            (is_list && saw_phrase, Layout::Words, header),
            (self.habits.punctuation && may_be_lines, Layout::Lines, header),
            (table.is_some_and(|table| table.clue.is_some()), Layout::Clues, header),
            (table.is_some() && !is_fixed, Layout::Column, header),
            (table.is_some_and(has_groups), Layout::Groups, header),
            (in_table || header || self.header_in_doubt, taken, !header),
        ];
        for &(sensible, layout, header) in &offers {
            let reading = Reading { layout, header };
            if sensible && reading != self.reading {
                report.other_readings.push(self.describe(reading));
            }
        }
    }

    fn describe(&self, reading: Reading) -> Choice {
        let table = self.table_for(reading.layout);
        let word = ("word", &table.as_ref().map_or(1, |table| table.word + 1) as _);
        let (clue, category) = table.as_ref().map_or((None, None), |t| (t.clue, t.category));
        let Error { detail, params, mut message, .. } = match (reading.layout, clue, category) {
            (Layout::Phrases, ..) => READ_PHRASES.error(),
            (Layout::Words, ..) => READ_WORDS.error(),
            (Layout::Lines, ..) => READ_LINES.error(),
            (Layout::Clues, Some(clue), _) => READ_CLUES.with(&[word, ("clue", &(clue + 1))]),
            (Layout::Clues | Layout::Column, ..) => READ_COLUMN.with(&[word]),
            (Layout::Groups, _, Some(category)) => {
                READ_CATEGORIES.with(&[word, ("category", &(category + 1))])
            }
            (Layout::Groups, ..) if table.is_some() => READ_COLUMN_GROUPS.error(),
            (Layout::Groups, ..) => READ_GROUPS.error(),
            (Layout::Json, ..) => READ_JSON.error(),
            (Layout::Hunspell, ..) => READ_HUNSPELL.error(),
            (Layout::Exact, ..) => READ_EXACT.error(),
        };
        if reading.header {
            message.extend([" ", READ_HEADER.template]);
        }
        Choice { id: reading.id(), description: message, detail, params: Params(params) }
    }

    fn report_columns(&self, out: &Watch<'_>, report: &mut Report) {
        let number = |column: usize| column as u32 + 1;
        let Some(table) = self.table_for(self.reading.layout) else {
            let (word, clue) = if out.swaps { (2, 1) } else { (1, 2) };
            let is_pairs = matches!(self.reading.layout, Layout::Json | Layout::Exact);
            report.columns =
                out.first_clued.clone().filter(|_| is_pairs).map(|samples| TableShape {
                    word,
                    clue: out.keeps_clues.then_some(clue),
                    category: None,
                    samples: samples.into(),
                });
            return;
        };
        let (word, has_clues) = (number(table.word), self.reading.layout == Layout::Clues);
        if table.clues_first {
            report.warnings.push(CLUES_FIRST.with(&[("word", &word)]).into());
        }
        if table.grouping() == Some(Grouping::Lines) && has_clues {
            report.warnings.push(MAYBE_GROUPS.with(&[("example", &table.samples[0])]).into());
        }
        let (clue, category) =
            (table.clue.filter(|_| has_clues).map(number), table.category.map(number));
        report.columns = Some(TableShape { word, clue, category, samples: table.samples });
    }
}
