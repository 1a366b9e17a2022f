//! Works out how one region of a file is laid out.

use super::best_table::{self, Judge};
use super::column_roles::{Grouping, Roles};
use super::keys::Keys;
use super::line_pairs;
use super::plain_list::{are_names, are_sayings, has_runs_of_words, repeats_a_word};
use crate::Error;
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::line::{Line, Place, count, may_be_bare};
use crate::words::import::cells::marks::{Marks, before_count};
use crate::words::import::cells::prose::word_count;
use crate::words::import::cells::splitter::{Habits, Separators, Splitter};
use crate::words::import::cells::{category_line, preview};
use crate::words::import::container::{Kind, Region};
use crate::words::import::options::{Layout, ReadOptions, Reading};
use crate::words::import::tables::anki::Export;
use crate::words::import::tables::table::{Pairing, Table};
use crate::words::import::tables::{format, list_title};
use crate::words::list::Columns;
use crate::words::list::unicode::Host;
use crate::words::list::written::Preamble;
use crate::words::problems::NO_SUCH_COLUMN;
use crate::work::Pace;
use std::sync::LazyLock;

/// The bytes of text in one slice.
const BLOCK: usize = 8 << 10;

/// How a region is to be read.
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
    /// The same for the objects of JSON.
    pub keys: Option<Keys>,
    /// The columns that were asked for.
    columns: Option<Columns>,
    /// Whether columns or a reading were asked for.
    pub is_chosen: bool,
    /// Whether the lines were taken as phrases, but could be words that were wrapped.
    pub may_be_wrapped: bool,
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
        region: &Region,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        // Comments and empty rows can be long, and tell nothing.
        let mut splitter =
            Splitter::new(text, Place { at: 0, line: region.line }, Separators::Phrases);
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
            keys: None,
            is_chosen: options.reading.is_some() || options.columns.is_some(),
            may_be_wrapped: false,
            header_in_doubt: false,
            format,
            unicode,
        };
        match layout {
            Some(Layout::Json) => plan.keys = Keys::of(text, top, options.punctuation, unicode),
            Some(Layout::Hunspell | Layout::Exact) => {}
            _ => {
                plan.pass_title(text, region);
                plan.pass_header(text, region, options.reading);
                plan.pair_lines(text);
                plan.choose_layout(text, options);
            }
        }
        plan.take_columns()?;
        Ok(plan)
    }

    /// Finds the table, and moves below the title.
    fn pass_title(&mut self, text: &str, region: &Region) {
        let (top, export) = (self.start, Export::of(text, self.unicode));
        let lines = preview::entry_rows(text, top, Separators::Lines, self.habits);
        let is_bracketed = |line: &Line| category_line::in_brackets(line.text(0)).is_some();
        self.habits.bracketed_categories = lines.first().is_some_and(is_bracketed)
            && count(&lines, &is_bracketed) * 3 <= lines.len();
        // A clue may end in a number too.
        let is_clued = |entry: &str| word_count(entry) > 3 || separator(entry).is_some();
        let clued = count(&lines, &|line| before_count(line.text(0)).is_some_and(is_clued));
        self.habits.counts =
            Marks::of(&lines, 1, self.habits.punctuation).counted && clued * 2 < lines.len();
        self.roles = self.best_table(text, export, region.has_header);
        match self.roles.as_ref().and_then(|roles| roles.header.as_ref()) {
            Some(header) => self.start = header.start,
            None if export.is_some() || region.has_header => {}
            None => {
                (self.start, self.habits.bare_categories) =
                    list_title::below_title(text, top, self.habits.punctuation, self.unicode);
                self.roles = self.best_table(text, export, false);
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

    fn best_table(&self, text: &str, export: Option<Export>, has_header: bool) -> Option<Roles> {
        let tables = Table::candidates(text, self.start, self.habits, export);
        let (punctuation, unicode) = (self.habits.punctuation, self.unicode);
        best_table::choose(&tables, Judge { punctuation, has_header, unicode })
    }

    fn likely_roles(&self) -> Option<&Roles> {
        self.roles.as_ref().filter(|roles| roles.is_likely)
    }

    /// Moves below the first row, if that is a header or is to be taken for one.
    fn pass_header(&mut self, text: &str, region: &Region, wanted: Option<Reading>) {
        let in_cells = matches!(region.kind, Kind::Sheet | Kind::Table);
        let (lone_header, in_doubt) =
            list_title::header_at(text, self.start, in_cells, self.unicode);
        let lone_header = lone_header || region.has_header;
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

    /// Takes every two lines for a row, if that fits better than the table that was found.
    fn pair_lines(&mut self, text: &str) {
        if self.roles.as_ref().is_some_and(|own| own.header.is_some() || own.style.export.is_some())
        {
            return;
        }
        let lines = preview::all_rows(text, self.start, Separators::Table('\t'), self.habits);
        let roles = |lines: &[Line]| line_pairs::roles(lines.to_vec(), self.habits.punctuation);
        // A program may want the number of words above them.
        if let [number, first, ..] = &lines[..]
            && number.text(0).parse::<u32>().is_ok()
            && let Some(pairs) = roles(&lines[1..]).filter(|pairs| pairs.is_likely)
        {
            (self.roles, self.start) = (Some(pairs), first.start);
        } else if let Some(mut pairs) = roles(&lines)
            && (pairs.is_likely || self.likely_roles().is_none())
        {
            if !pairs.is_likely
                && !may_be_bare(&lines)
                && line_pairs::are_in_step(text, self.start, self.habits)
            {
                (pairs.is_likely, pairs.style.line_pairs) = (true, Some(Pairing::Translations));
            }
            self.roles = Some(pairs);
        }
    }

    fn choose_layout(&mut self, text: &str, options: &ReadOptions) {
        let rows = preview::entry_rows(text, self.start, Separators::Phrases, self.habits);
        self.marks = Marks::of(&rows, usize::MAX, options.punctuation);
        let groups = self.roles.as_ref().and_then(|roles| roles.groups);
        let runs = has_runs_of_words(&rows, self.marks);
        // Three words to a line can be either, but a list of words has each only once.
        self.may_be_wrapped = runs && repeats_a_word(&rows);
        let runs = runs && !self.may_be_wrapped;
        let sayings = || {
            let lines = preview::entry_rows(text, self.start, Separators::Lines, self.habits);
            let has_cells =
                preview::entry_rows(text, self.start, Separators::Table('\t'), self.habits);
            count(&has_cells, &|row| row.width() > 1) == 0
                && (are_sayings(&lines, self.marks)
                    || ((runs || self.may_be_wrapped) && are_names(&lines, self.marks)))
        };
        let layout = match (options.reading, self.likely_roles()) {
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
        self.reading.layout = layout;
        self.marks.counted &= layout != Layout::Numbers;
    }

    /// A table without a header takes the columns of one above it that has a header and is as wide.
    pub fn follow(&mut self, above: &Self) {
        let (Some(own), Some(theirs)) = (&self.roles, above.roles_for(above.reading.layout)) else {
            return;
        };
        let is_alike =
            own.samples.len() == theirs.samples.len() && !own.style.is_typed && !own.clues_first;
        if is_alike
            && own.header.is_none()
            && theirs.header.is_some()
            && above.reading.layout != Layout::Groups
        {
            (self.roles, self.reading.layout) = (Some(theirs.clone()), above.reading.layout);
        }
    }

    /// Puts the columns that were asked for in place of the likeliest.
    fn take_columns(&mut self) -> Result<(), Error> {
        let Some(Columns { word, clue, category }) = self.columns else { return Ok(()) };
        let is_fixed = self.keys.is_none()
            && matches!(self.reading.layout, Layout::Json | Layout::Exact | Layout::Hunspell);
        let roles = match &mut self.keys {
            Some(keys) => &mut keys.roles,
            None => self.roles.get_or_insert_with(Roles::of_one_column),
        };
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
            match self.reading.layout {
                Layout::Json => roles.clue = clue.map(index),
                _ => {
                    self.reading.layout =
                        if clue.is_some() { Layout::Clues } else { Layout::Column }
                }
            }
        }
        Ok(())
    }

    /// The columns that were asked for, where the entries are pairs that no table holds.
    fn pair_columns(&self) -> Option<Columns> {
        self.columns.filter(|_| self.table().is_none())
    }

    /// Whether the two texts of each such pair change places.
    pub fn swaps(&self) -> bool {
        self.pair_columns().is_some_and(|columns| columns.word == 2)
    }

    pub fn keeps_clues(&self) -> bool {
        self.pair_columns().is_none_or(|columns| columns.clue.is_some())
            && !matches!(self.reading.layout, Layout::Column | Layout::Groups)
    }

    /// The columns that are read: those of a table, or the keys of JSON.
    pub fn table(&self) -> Option<&Roles> {
        self.keys.as_ref().map(|keys| &keys.roles).or(self.roles_for(self.reading.layout))
    }

    /// The table, if `layout` reads one.
    pub fn roles_for(&self, layout: Layout) -> Option<&Roles> {
        static ONE_COLUMN: LazyLock<Roles> = LazyLock::new(Roles::of_one_column);
        match layout {
            Layout::Clues | Layout::Column => self.roles.as_ref().or(Some(&ONE_COLUMN)),
            Layout::Groups => self.roles.as_ref().filter(|roles| {
                roles.category.is_some()
                    || roles.grouping().is_some_and(|own| own != Grouping::Lines)
            }),
            _ => None,
        }
    }
}
