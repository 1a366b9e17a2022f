//! Works out how a file is laid out.

use super::best_table;
use super::column_roles::{Grouping, Roles};
use super::plain_list::{are_names, are_sayings, has_runs_of_words};
use crate::Error;
use crate::words::import::cells::line::{Line, Place, count};
use crate::words::import::cells::marks::Marks;
use crate::words::import::cells::preview;
use crate::words::import::cells::prose::word_count;
use crate::words::import::cells::splitter::{Habits, Separators, Splitter};
use crate::words::import::options::{Layout, ReadOptions, Reading};
use crate::words::import::tables::anki::Export;
use crate::words::import::tables::table::Table;
use crate::words::import::tables::{format, list_title};
use crate::words::list::Columns;
use crate::words::list::unicode::Host;
use crate::words::list::written::Preamble;
use crate::words::problems::NO_SUCH_COLUMN;
use crate::work::Pace;

/// The bytes of text in one slice.
const BLOCK: usize = 8 << 10;

/// How a file is to be read.
pub struct Plan {
    pub reading: Reading,
    /// The title and the header that are passed over.
    pub title: Option<String>,
    pub header: Option<String>,
    /// Where the entries start, below any title and header, and the category that they start in.
    pub start: Place,
    pub category: String,
    pub marks: Marks,
    pub habits: Habits,
    /// The columns, if any delimiter makes some.
    pub roles: Option<Roles>,
    /// The columns that were asked for.
    columns: Option<Columns>,
    /// Whether the first row could be a header, even outside a table.
    pub header_in_doubt: bool,
    /// The format that the file's first lines give away.
    pub format: Option<Layout>,
    pub unicode: Host,
}

impl Plan {
    /// Takes the reading that is asked for or else the likeliest.
    pub async fn choose(
        text: &str,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        // Comments and empty rows can be long, and tell nothing.
        let mut splitter = Splitter::new(text, Place::START, Separators::Phrases);
        let mut until = BLOCK;
        while !splitter.is_finished() && splitter.field.text.is_empty() {
            if splitter.next(until).is_none() {
                until += BLOCK;
                pace.pause().await;
            }
        }
        let (top, stems) = (splitter.row, format::hunspell_start(text, splitter.row));
        let format = if Preamble::of(text).is_exact {
            Some(Layout::Exact)
        } else if format::is_json(text, top) {
            Some(Layout::Json)
        } else {
            stems.map(|_| Layout::Hunspell)
        };
        let layout = options.reading.map(|reading| reading.layout).or(format);
        let mut plan = Self {
            reading: Reading { layout: layout.unwrap_or(Layout::Phrases), header: false },
            start: stems.filter(|_| layout == Some(Layout::Hunspell)).unwrap_or(top),
            title: None,
            header: None,
            category: String::new(),
            marks: Marks::default(),
            habits: Habits { punctuation: options.punctuation, ..Habits::default() },
            roles: None,
            columns: options.columns.map(Columns::check).transpose()?,
            header_in_doubt: false,
            format,
            unicode,
        };
        if !matches!(layout, Some(Layout::Json | Layout::Hunspell | Layout::Exact)) {
            plan.pass_title(text);
            plan.pass_header(text, options.reading);
            plan.choose_layout(text, options);
        }
        plan.take_columns()?;
        Ok(plan)
    }

    /// Finds the table, and moves below the title.
    fn pass_title(&mut self, text: &str) {
        let (top, export) = (self.start, Export::of(text, self.unicode));
        let lines = preview::entry_rows(text, top, Separators::Lines, self.habits);
        self.habits.counts = Marks::of(&lines, 1, self.habits.punctuation).counted;
        self.roles = self.best_table(text, export);
        match self.roles.as_ref().and_then(|roles| roles.header.as_ref()) {
            Some(header) => self.start = header.start,
            None if export.is_some() => {}
            None => {
                (self.start, self.habits.bare_categories) =
                    list_title::below_title(text, top, self.habits.punctuation, self.unicode);
                self.roles = self.best_table(text, export);
            }
        }
        self.title = preview::quote(text, top, self.start);
        self.category =
            list_title::opening_category(text, top, self.start, self.habits.bare_categories);

        // The commas of sayings make no columns, unless a single word stands before them.
        let lines = preview::entry_rows(text, self.start, Separators::Lines, self.habits);
        if let Some(roles) = &mut self.roles
            && self.habits.punctuation
            && matches!(roles.style.delimiter, ',' | ';')
            && roles.header.is_none()
            && are_sayings(&lines, roles.style.marks)
        {
            let rows = preview::entry_rows(
                text,
                self.start,
                Separators::Table(roles.style.delimiter),
                self.habits,
            );
            let is_entry = |row: &Line| {
                row.width() > 1 && (!row.fields[1].padded || word_count(row.text(0)) == 1)
            };
            roles.is_likely &= count(&rows, &is_entry) * 3 > rows.len() * 2;
        }
    }

    fn best_table(&self, text: &str, export: Option<Export>) -> Option<Roles> {
        let tables = Table::candidates(text, self.start, self.habits, export);
        best_table::choose(&tables, self.habits.punctuation, self.unicode)
    }

    fn likely_roles(&self) -> Option<&Roles> {
        self.roles.as_ref().filter(|roles| roles.is_likely)
    }

    /// Moves below the first row, if that is a header or is to be taken for one.
    fn pass_header(&mut self, text: &str, wanted: Option<Reading>) {
        let (lone_header, in_doubt) = list_title::header_at(text, self.start, self.unicode);
        let header = self.likely_roles().map_or(lone_header, |roles| roles.header.is_some());
        self.header_in_doubt = header || in_doubt;
        self.reading.header = wanted.map_or(header, |reading| reading.header);
        if self.reading.header {
            let delimiter =
                self.roles.as_ref().map(|roles| Separators::Table(roles.style.delimiter));
            let separators = delimiter.unwrap_or(Separators::Lines);
            let rows = preview::all_rows(text, self.start, separators, self.habits);
            let below = rows.get(1).map_or(Place { at: text.len(), ..self.start }, |row| row.start);
            // A first row too long to preview is no header.
            if rows.len() > 1 || text.len().saturating_sub(self.start.at) < preview::BYTES {
                self.header = preview::quote(text, self.start, below);
                self.start = below;
            }
        }
    }

    fn choose_layout(&mut self, text: &str, options: &ReadOptions) {
        let rows = preview::entry_rows(text, self.start, Separators::Phrases, self.habits);
        self.marks = Marks::of(&rows, usize::MAX, options.punctuation);
        let groups = self.roles.as_ref().and_then(|roles| roles.groups);
        let runs = has_runs_of_words(&rows, self.marks);
        let sayings = || {
            let lines = preview::entry_rows(text, self.start, Separators::Lines, self.habits);
            let has_cells =
                preview::entry_rows(text, self.start, Separators::Table('\t'), self.habits);
            count(&has_cells, &|row| row.width() > 1) == 0
                && (are_sayings(&lines, self.marks) || (runs && are_names(&lines, self.marks)))
        };
        self.reading.layout = match (options.reading, self.likely_roles()) {
            (Some(reading), _) => reading.layout,
            _ if groups.is_some_and(|(_, likely)| likely || options.category.is_some()) => {
                Layout::Groups
            }
            (None, Some(Roles { clue: Some(_), .. })) => Layout::Clues,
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
        let roles = self.roles.get_or_insert_with(Roles::of_one_column);
        let count = if is_fixed { 2 } else { roles.samples.len() as u32 };
        if word > count {
            return Err(NO_SUCH_COLUMN.with(&[("column", &word), ("count", &count)]));
        }
        if !is_fixed {
            let index = |column: u32| column as usize - 1;
            if index(word) != roles.word {
                roles.move_words(index(word));
            }
            (roles.clue, roles.category) = (clue.map(index).or(roles.clue), category.map(index));
            (roles.clues_first, roles.groups) = (false, None);
            self.reading.layout = if clue.is_some() { Layout::Clues } else { Layout::Column };
        }
        Ok(())
    }

    /// The columns that were asked for, where the entries are pairs that no table holds.
    fn pair_columns(&self) -> Option<Columns> {
        self.columns.filter(|_| self.roles_for(self.reading.layout).is_none())
    }

    /// Whether the two texts of each such pair change places.
    pub fn swaps(&self) -> bool {
        self.pair_columns().is_some_and(|columns| columns.word == 2)
    }

    pub fn keeps_clues(&self) -> bool {
        self.pair_columns().is_none_or(|columns| columns.clue.is_some())
            && !matches!(self.reading.layout, Layout::Column | Layout::Groups)
    }

    /// The table, if `layout` reads one.
    pub fn roles_for(&self, layout: Layout) -> Option<Roles> {
        match layout {
            Layout::Clues | Layout::Column => {
                Some(self.roles.clone().unwrap_or_else(Roles::of_one_column))
            }
            Layout::Groups => self.roles.clone().filter(|roles| {
                roles.category.is_some() || roles.grouping() == Some(Grouping::Columns)
            }),
            _ => None,
        }
    }
}
