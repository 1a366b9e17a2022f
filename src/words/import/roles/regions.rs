//! Judges each sheet, table and stretch of text by itself, and leaves out those that are no list:
//! a cover, instructions, or a table of something else.

use super::column_roles::Roles;
use super::plan::Plan;
use crate::Error;
use crate::words::import::cells::category_line::{self, sounds_like_title};
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::line::{Line, Place, count};
use crate::words::import::cells::preview;
use crate::words::import::cells::prose::{
    has_digit, has_letter, has_stop, is_among, is_capitalised, is_series, word_count,
};
use crate::words::import::cells::splitter::Separators;
use crate::words::import::container::{Kind, Region, Text};
use crate::words::import::options::{Layout, ReadOptions};
use crate::words::import::tables::list_title::TITLE_LINES;
use crate::words::list::Skipped;
use crate::words::list::letters::{clean, head};
use crate::words::list::unicode::Host;
use crate::words::problems::{MARKUP, SKIPPED_NO_LIST};
use crate::work::Pace;

/// What spreadsheets call a sheet that nobody has named, before its number.
const UNNAMED: &str = "sheet table page tabelle tabellenblatt feuil feuille hoja foglio blad arkusz \
    planilha plan folha página sayfa list munka taul ark Лист Аркуш 工作表 シート 시트";
/// What people call a sheet that is about the list.
const COVERS: &str = "cover title info about instructions readme notes help contents deckblatt \
    anleitung hinweise portada instrucciones consignes";
/// The fewest lines that make a list on a web page. Its labels and captions are paragraphs too, so
/// those need clues as well.
const LEAST_ITEMS: usize = 3;
const LEAST_PARAGRAPHS: usize = 10;
/// The lines that are counted in one slice.
const BLOCK: usize = 500;

/// How a whole file is to be read.
pub struct Plans {
    /// The regions that are part of the list, in the file's order. There is at least one.
    pub taken: Vec<(Region, Plan)>,
    /// The index of the one that the report describes, and that a choice of reading is about.
    main: usize,
    pub title: Option<String>,
    pub left_out: Vec<Skipped>,
}

impl Plans {
    pub async fn choose(
        text: &Text,
        options: &ReadOptions,
        unicode: Host,
        pace: &Pace,
    ) -> Result<Self, Error> {
        let plan = async |region: &Region, options: &ReadOptions| {
            Plan::choose(text.of(region), region, options, unicode, pace).await
        };
        if let [only] = &text.regions[..]
            && !text.may_be_no_list
        {
            let plan = plan(only, options).await?;
            let (title, taken) = (plan.title.clone(), vec![(only.clone(), plan)]);
            return Ok(Self { taken, main: 0, title, left_out: Vec::new() });
        }
        let likeliest = ReadOptions { reading: None, columns: None, ..options.clone() };
        let mut all: Vec<Judged<'_>> = Vec::new();
        for region in &text.regions {
            let mut plan = plan(region, &likeliest).await?;
            let above = all.iter().rfind(|above| above.region.kind == region.kind);
            above.inspect(|above| plan.follow(&above.plan));
            all.push(Judged::new(text, region, plan));
            pace.pause().await;
        }
        let worth = |own: &Judged<'_>| {
            (
                own.rows > 0,
                !own.is_cover(),
                !own.has_notes,
                own.is_clued_table(),
                own.region.bytes.len(),
            )
        };
        let main = (0..all.len()).rev().max_by_key(|&index| worth(&all[index])).unwrap_or(0);
        if text.may_be_no_list && !all[main].is_plainly_list {
            return Err(MARKUP.error());
        }
        let belongs: Vec<bool> =
            (0..all.len()).map(|at| at == main || all[at].belongs_with(&all[main])).collect();
        let (main_shape, main_width) = (all[main].shape(), all[main].width());

        let mut plans = Self { taken: Vec::new(), main: 0, title: None, left_out: Vec::new() };
        // The last line of a text that is left out may name the table under it.
        let mut label = None;
        for (index, mut own) in all.into_iter().enumerate() {
            if !belongs[index] {
                label = plans
                    .leave_out(text, own.region, belongs.get(index + 1) == Some(&true), pace)
                    .await;
                continue;
            }
            let is_chosen = match options.columns {
                Some(_) => own.width() == main_width,
                None => options.reading.is_some(),
            };
            if own.shape() == main_shape && is_chosen {
                let header = own.plan.reading.header;
                let reading = options.reading.map(|mut reading| {
                    reading.header &= header || index == main;
                    reading
                });
                own.plan = plan(own.region, &ReadOptions { reading, ..options.clone() }).await?;
            }
            if own.plan.category.is_empty() {
                own.plan.category = label.take().unwrap_or_else(|| own.name());
            }
            plans.main += usize::from(index < main);
            plans.taken.push((own.region.clone(), own.plan));
            label = None;
        }
        plans.title = plans.title.or_else(|| plans.taken[0].1.title.clone());
        Ok(plans)
    }

    pub fn main(&self) -> &(Region, Plan) {
        &self.taken[self.main]
    }

    /// The category that the file's first entries are in.
    pub fn top_category(&self) -> &str {
        &self.taken[0].1.category
    }

    /// Counts the lines of a region, but for headings and for a short text at the top, which is the
    /// title. If it `heads_list`, a short last line names that list, and is returned.
    async fn leave_out(
        &mut self,
        text: &Text,
        region: &Region,
        heads_list: bool,
        pace: &Pace,
    ) -> Option<String> {
        let content = text.of(region).trim_end();
        let is_text = region.kind == Kind::Paragraphs;
        let last = content.rsplit('\n').next().map(|line| clean(head(line, 100)));
        let is_label = |line: &String| {
            let name = line.trim_end_matches(':');
            word_count(name) <= 4
                && !has_stop(name)
                && has_letter(name)
                // A star starts a footnote.
                && !name.starts_with("* ")
                && separator(name).is_none()
        };
        let label = last.filter(|line| is_text && heads_list && is_label(line));
        let mut lines =
            (region.line..).zip(content.lines()).filter(|line| !line.1.trim().is_empty());
        if is_text && region.bytes.start == 0 && lines.clone().nth(TITLE_LINES).is_none() {
            self.title =
                preview::quote(content, Place::START, Place { at: content.len(), line: 0 });
        } else {
            let counted = lines.clone().count() - usize::from(label.is_some());
            for (index, (number, line)) in lines.by_ref().take(counted).enumerate() {
                if category_line::name(line).is_none() {
                    let shown = clean(&head(line, 256).replace('"', ""));
                    Skipped::note(&mut self.left_out, &SKIPPED_NO_LIST, number, &shown);
                }
                if index % BLOCK == 0 {
                    pace.pause().await;
                }
            }
        }
        label.map(|line| line.trim_end_matches(':').to_owned())
    }
}

/// A region with its likeliest reading, and what its first rows are like.
struct Judged<'a> {
    region: &'a Region,
    plan: Plan,
    rows: usize,
    /// Whether half of those rows look like titles or sentences, or it is a table of another sort.
    has_notes: bool,
    /// Whether it has enough rows, and few enough notes among them, to be a list wherever it stands.
    is_plainly_list: bool,
}

impl<'a> Judged<'a> {
    fn new(text: &Text, region: &'a Region, plan: Plan) -> Self {
        let rows =
            preview::entry_rows(text.of(region), plan.start, Separators::Table('\t'), plan.habits);
        let roles = plan.roles_for(plan.reading.layout);
        let has_clues = plan.reading.layout == Layout::Clues;
        let is_code = |text: &str| has_digit(text) && has_letter(text) && word_count(text) <= 2;
        let holds_note = |row: &Line| {
            if row.filled().filter(|field| is_code(&field.text)).count() > 1 {
                return true;
            }
            let column = roles
                .as_ref()
                .filter(|roles| roles.style.delimiter == '\t')
                .map(|roles| roles.word);
            let first = row.filled().next().map_or("", |field| &field.text);
            let cell = plan
                .marks
                .strip(column.filter(|_| row.width() > 1).map_or(first, |at| row.text(at)));
            is_note(
                separator(cell).filter(|_| has_clues).map_or(cell, |parted| parted.word),
                has_clues,
            )
        };
        let is_named = roles.as_ref().is_some_and(|roles| roles.names_words);
        let notes = count(&rows, &holds_note);
        let has_notes = !is_named && (notes * 2 >= rows.len() || is_cross_table(&rows));
        let is_plainly_list = notes * 3 <= rows.len()
            && match region.kind {
                Kind::Items => rows.len() >= LEAST_ITEMS,
                _ => rows.len() >= LEAST_PARAGRAPHS && has_clues,
            };
        Self { region, rows: rows.len(), has_notes, is_plainly_list, plan }
    }

    fn is_cover(&self) -> bool {
        let name = self.region.name.replace(' ', "");
        self.region.kind == Kind::Sheet
            && !self.plan.table().is_some_and(|roles| roles.names_words)
            && is_among(&name, COVERS)
    }

    /// Whether it is headed `Name` and has no clues, as a register or a table of scores is.
    fn is_register(&self) -> bool {
        self.plan.table().is_some_and(|roles| {
            roles.clue.is_none()
                && roles.names_words
                && roles.samples[roles.word].eq_ignore_ascii_case("name")
        })
    }

    fn is_clued_table(&self) -> bool {
        self.region.kind == Kind::Table
            && self.plan.reading.layout == Layout::Clues
            && self.rows > 2
    }

    fn width(&self) -> usize {
        self.plan.table().map_or(0, |roles| roles.samples.len())
    }

    /// What two regions share if they are laid out alike.
    fn shape(&self) -> (Kind, Layout, Option<(usize, Option<usize>)>) {
        let layout = self.plan.reading.layout;
        let columns = |roles: &Roles| (roles.word, roles.clue);
        (self.region.kind, layout, self.plan.roles_for(layout).map(columns))
    }

    fn belongs_with(&self, main: &Self) -> bool {
        let has_clues = |own: &Self| own.plan.reading.layout == Layout::Clues;
        let is_small = self.region.bytes.len() * 3 < main.region.bytes.len();
        match self.region.kind {
            _ if self.rows == 0 || self.is_cover() => false,
            _ if self.is_register() && !main.is_register() => false,
            Kind::Paragraphs if self.rows == 1 && !has_clues(self) => false,
            _ if self.shape() == main.shape() => {
                let is_headed = |own: &Self| own.plan.reading.header;
                !(self.has_notes
                    && !main.has_notes
                    && is_small
                    && (is_headed(self) != is_headed(main) || !has_clues(self)))
            }
            Kind::Sheet | Kind::Table => !self.has_notes,
            _ if self.region.kind == main.region.kind => !self.has_notes,
            _ => !self.has_notes && self.rows > 2 && (has_clues(self) || !has_clues(main)),
        }
    }

    /// The category of its entries. A sheet that nobody has named may have a title instead.
    fn name(&self) -> String {
        let name = &self.region.name;
        let bare = name.trim_end_matches(|c: char| c.is_ascii_digit() || " ()".contains(c));
        let is_unnamed = is_among(bare, UNNAMED);
        // A teacher's `List 2` has a space, and a program's `List2` none.
        if self.region.kind == Kind::Sheet && is_unnamed && !sounds_like_title(name) {
            return self.plan.title.clone().unwrap_or_default();
        }
        name.clone()
    }
}

/// Whether what stands in the place of a word is a sentence, a title, a date or a form's label.
fn is_note(text: &str, has_clue: bool) -> bool {
    let (words, is_name) = (word_count(text), is_capitalised(text) && !has_clue);
    !is_series(text)
        && (words > 5
            || (words > 2 && has_stop(text))
            || (words > 1 && is_name)
            || has_digit(text)
            || text.ends_with(':'))
}

/// Whether a table has labels along its top and down its side, as one of conjugations has.
fn is_cross_table(rows: &[Line]) -> bool {
    let [top, below @ ..] = rows else { return false };
    let side = top.filled().next().map_or(0, |first| first.column);
    let has_side = |row: &Line| row.filled().any(|own| own.column < side && has_letter(&own.text));
    top.width() > 1 && !below.is_empty() && count(below, &has_side) * 2 > below.len()
}
