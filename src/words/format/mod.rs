//! Cuts text into entries: works out how the file is laid out, then reads it that way.

mod json;
mod list;
mod marks;
mod names;
mod reading;
mod sample;
mod scan;
mod table;

pub use reading::Reading;

use super::Report;
use super::collect::Collector;
use super::read::Stage;
use super::unicode::Host;
use crate::Error;
use json::Json;
use marks::Marks;
use reading::Layout;
use sample::{Row, sample};
use scan::{Place, Scanner, Split};
use table::Table;

/// The bytes of text in one slice.
const BLOCK: usize = 8 << 10;

/// How a file is to be read.
pub(super) struct Plan {
    reading: Reading,
    /// Where the entries start, below any title and header.
    start: Place,
    marks: Marks,
    /// The columns, if any delimiter makes some.
    table: Option<Table>,
    /// Whether the first row could be a header, even outside a table.
    header_in_doubt: bool,
    is_json: bool,
    unicode: Host,
}

impl Plan {
    /// Takes the `wanted` reading or else the likeliest, and reports any title and header.
    pub async fn choose(
        text: &str,
        wanted: Option<Reading>,
        unicode: Host,
        report: &mut Report,
        stage: Stage<'_>,
    ) -> Self {
        // Comments and empty rows can be long, and tell nothing.
        let mut scanner = Scanner::new(text, Place::START, Split::Phrases);
        let mut until = BLOCK;
        while !scanner.is_finished() && scanner.field.text.is_empty() {
            if scanner.next(until).is_none() {
                until += BLOCK;
                stage.pause(0, 1).await;
            }
        }
        Self::from_top(text, scanner.row, wanted, unicode, report)
    }

    fn from_top(
        text: &str,
        top: Place,
        wanted: Option<Reading>,
        unicode: Host,
        report: &mut Report,
    ) -> Self {
        let is_json = json::starts_at(text, top);
        let mut plan = Self {
            reading: Reading { layout: Layout::Json, header: false },
            start: top,
            marks: Marks::default(),
            table: None,
            header_in_doubt: false,
            is_json,
            unicode,
        };
        if wanted.map_or(is_json, |reading| reading.layout == Layout::Json) {
            return plan;
        }

        plan.table = Table::find(text, top, unicode);
        match plan.table.and_then(|table| table.header) {
            Some(header) => plan.start = header,
            None => {
                plan.start = list::below_title(text, top, unicode);
                plan.table = Table::find(text, plan.start, unicode);
            }
        }
        report.title = sample::quote(text, top, plan.start);

        let lines = sample(text, plan.start, Split::Lines);
        let (lone_header, in_doubt) = list::header_above(&lines, unicode);
        let likely_table = plan.table.filter(|table| table.is_likely);
        let header = likely_table.map_or(lone_header, |table| table.header.is_some());
        plan.header_in_doubt = header || in_doubt;
        plan.reading.header = wanted.map_or(header, |reading| reading.header);
        if plan.reading.header {
            let rows = sample(text, plan.start, plan.table.map_or(Split::Lines, Table::split));
            let below = rows.get(1).map_or(Place { at: text.len(), ..top }, |row| row.start);
            // A first row too long to sample is no header.
            if rows.len() > 1 || text.len() - plan.start.at < sample::BYTES {
                report.header = sample::quote(text, plan.start, below);
                plan.start = below;
            }
        }

        let rows = sample(text, plan.start, Split::Phrases);
        plan.marks = Marks::of(&rows, usize::MAX);
        plan.reading.layout = match (wanted, likely_table) {
            (Some(reading), _) => reading.layout,
            (None, Some(Table { clue: Some(_), .. })) => Layout::Clues,
            (None, Some(_)) => Layout::Column,
            (None, None) if list::has_runs_of_words(&rows, plan.marks) => Layout::Words,
            (None, None) => Layout::Phrases,
        };
        plan
    }

    /// Whether entries may come with clues.
    pub fn has_clues(&self) -> bool {
        matches!(self.reading.layout, Layout::Clues | Layout::Json)
    }

    /// Passes every entry to `collector`, and reports the readings.
    pub async fn run(
        &self,
        text: &str,
        collector: &mut Collector,
        report: &mut Report,
        stage: Stage<'_>,
    ) -> Result<(), Error> {
        let mut cutter = self.cutter(text);
        let mut until = self.start.at;
        while until <= text.len() {
            until += BLOCK;
            cutter.cut(until, collector)?;
            collector.flush()?;
            stage.pause(until, text.len()).await;
        }
        self.report_readings(collector.saw_phrase, report);
        Ok(())
    }

    fn cutter<'a>(&self, text: &'a str) -> Box<dyn Cutter + 'a> {
        let table = self.table.unwrap_or(Table::ONE_COLUMN);
        match self.reading.layout {
            Layout::Json => Box::new(Json::new(text, self.start, self.unicode)),
            Layout::Phrases => {
                Box::new(list::List::new(text, self.start, Split::Phrases, self.marks))
            }
            Layout::Words => Box::new(list::List::new(text, self.start, Split::Words, self.marks)),
            Layout::Clues => Box::new(table.rows(text, self.start, true)),
            Layout::Column => Box::new(table.rows(text, self.start, false)),
        }
    }

    fn report_readings(&self, saw_phrase: bool, report: &mut Report) {
        let Reading { layout: taken, header } = self.reading;
        let in_table = matches!(taken, Layout::Clues | Layout::Column);
        report.format = match taken {
            Layout::Json => "json",
            _ if in_table => "table",
            _ => "list",
        };
        let table = self.table.unwrap_or(Table::ONE_COLUMN);
        report.reading = self.reading.describe(table);
        let offers = [
            (self.is_json, Layout::Json, false),
            (taken != Layout::Json, Layout::Phrases, header),
            (taken == Layout::Phrases && saw_phrase, Layout::Words, header),
            (table.clue.is_some(), Layout::Clues, header),
            (self.table.is_some(), Layout::Column, header),
            (in_table || header || self.header_in_doubt, taken, !header),
        ];
        for &(sensible, layout, header) in &offers {
            let reading = Reading { layout, header };
            if sensible && reading != self.reading {
                report.other_readings.push(reading.describe(table));
            }
        }
    }
}

/// Cuts one kind of file into entries, a slice at a time.
trait Cutter {
    /// Goes on to about byte `until` of the text, and finishes if that is past its end.
    fn cut(&mut self, until: usize, collector: &mut Collector) -> Result<(), Error>;
}

/// How many of `rows` pass a test.
#[inline(never)]
fn count(rows: &[Row], test: &dyn Fn(&Row) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}
