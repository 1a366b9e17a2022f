//! Looks over the entries on their way to the list, for signs that the file was misread.

use super::outliers::Outliers;
use crate::error::{Problem, excerpt};
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::prose::{
    has_letter, has_underscores_for_spaces, is_link, word_count,
};
use crate::words::import::options::Layout;
use crate::words::import::roles::plan::Plan;
use crate::words::list::entry::{Entry, Sink};
use crate::words::list::letters::is_emoji;
use crate::words::list::{Example, Skipped, Warning};
use crate::words::problems::{
    GUESSED_CLUE, HAS_STROKE, NO_CLUE, SPILT_ROW, TINY_WORDS, WHOLE_LINES,
};

/// The entries that are looked at. A person checks a longer list by other means.
const LOOKED_AT: u32 = 2000;

/// How many entries are of some kind, and the first of them.
#[derive(Default)]
struct Sighting {
    count: u32,
    first: Option<Example>,
}

impl Sighting {
    fn note(&mut self, line: u32, text: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| Example { line, text: excerpt(text) });
    }

    fn warning(&self, problem: &Problem) -> Option<Warning> {
        let Example { line, text } = self.first.as_ref()?;
        Some(problem.with(&[("example", text), ("line", line)]).into())
    }
}

/// What the entries of a file were like, for its report.
pub struct Seen {
    /// Whether any word has a space in it.
    pub saw_phrase: bool,
    /// The first word that has a clue, and that clue, as the file has them.
    pub first_clued: Option<[String; 2]>,
    pub warnings: Vec<Warning>,
    pub left_out: Vec<Skipped>,
}

pub struct Watch<'a> {
    sink: &'a mut dyn Sink,
    /// Whether words and clues change places, and whether the clues are wanted.
    swaps: bool,
    keeps_clues: bool,
    /// Whether the categories are keys of JSON, which a swap can make the words.
    has_keys: bool,
    /// Whether the categories are beyond doubt: they have a column, or the reading was asked for.
    trusts_categories: bool,
    /// Whether a picture at either end of a word is taken for its clue, and an underscore for a space.
    tidies_words: bool,
    keeps_signs: bool,
    left_out: Vec<Skipped>,
    saw_phrase: bool,
    first_clued: Option<[String; 2]>,
    entries: u32,
    short: u32,
    last_line: u32,
    /// Little words from the middle of a line.
    links: Sighting,
    tiny: u32,
    /// Answers that hold a separator, and others that are long.
    unparted: Sighting,
    long: Sighting,
    guessed: Sighting,
    /// Answers such as `colour/color`.
    stroke: Sighting,
    /// Entries without a clue. Among many that have one, they are often headings or remarks.
    unclued: Sighting,
    /// Cells beyond the last column of the header.
    spilt: Sighting,
    /// The entries that were looked at, unless the file states each exactly.
    outliers: Outliers,
    saw_category: bool,
}

impl<'a> Watch<'a> {
    pub fn new(sink: &'a mut dyn Sink) -> Self {
        Self {
            sink,
            swaps: false,
            keeps_clues: true,
            has_keys: false,
            trusts_categories: false,
            tidies_words: false,
            keeps_signs: false,
            left_out: Vec::new(),
            stroke: Sighting::default(),
            unclued: Sighting::default(),
            spilt: Sighting::default(),
            outliers: Outliers::default(),
            saw_category: false,
            saw_phrase: false,
            first_clued: None,
            entries: 0,
            short: 0,
            last_line: 0,
            links: Sighting::default(),
            tiny: 0,
            unparted: Sighting::default(),
            long: Sighting::default(),
            guessed: Sighting::default(),
        }
    }

    /// Takes the entries that follow by this plan.
    pub fn follow(&mut self, plan: &Plan) {
        (self.swaps, self.keeps_clues) = (plan.swaps(), plan.keeps_clues());
        self.has_keys = plan.reading.layout == Layout::Json && plan.table().is_none();
        self.trusts_categories |=
            plan.is_chosen || plan.table().is_some_and(|roles| roles.category.is_some());
        self.tidies_words = plan.reading.layout != Layout::Exact;
        self.keeps_signs = plan.habits.punctuation;
    }

    /// Counts an entry that is not passed on.
    pub fn leave_out(&mut self, cause: &Problem, line: u32, word: &str) {
        Skipped::note(&mut self.left_out, cause, line, word);
    }

    /// Passes an entry on. Its texts are clean, but may have a space at either end.
    pub fn push(&mut self, line: u32, word: &str, clue: &str, category: &str) {
        let [mut word, mut clue, mut category] = [word, clue, category].map(str::trim_ascii);
        if !clue.is_empty() && self.first_clued.is_none() {
            self.first_clued = Some([word, clue].map(excerpt));
        }
        if self.swaps && self.has_keys && self.first_clued.is_none() && !word.is_empty() {
            // In `"otter": ["It swims", "It eats fish"]`, the pairs are a key and each of its texts.
            (word, clue, category) = (category, word, "");
        } else if self.swaps {
            (word, clue) = (clue, word);
        }
        if !self.keeps_clues {
            clue = "";
        }
        if self.tidies_words && !word.is_ascii() {
            let picture;
            (word, picture) = take_picture(word);
            clue = if clue.is_empty() { picture } else { clue };
        }
        let spaced =
            (self.tidies_words && has_underscores_for_spaces(word)).then(|| word.replace('_', " "));
        let word = spaced.as_deref().unwrap_or(word);
        self.saw_phrase = self.saw_phrase || word.bytes().any(|byte| byte == b' ');
        let entry = Entry { line, word, clue, category };
        // One stray colon far down a list would put all the rest in a category.
        let starts_categories = !category.is_empty() && !self.saw_category;
        if (self.entries < LOOKED_AT || starts_categories) && !word.is_empty() {
            self.saw_category |= starts_categories;
            self.look_at(entry);
        }
        self.sink.push(entry);
    }

    /// Notes that a word had to be told from its clue without a separator.
    pub fn note_guess(&mut self, line: u32, word: &str) {
        self.guessed.note(line, word);
    }

    /// Notes a cell that stands under no column of the header.
    pub fn note_spill(&mut self, line: u32, cell: &str) {
        self.spilt.note(line, cell);
    }

    fn look_at(&mut self, entry: Entry<'_>) {
        let Entry { line, word, clue, .. } = entry;
        if self.tidies_words && has_letter(word) {
            self.outliers.add(entry);
        }
        self.entries += 1;
        self.short += u32::from(word_count(word) <= 2);
        if std::mem::replace(&mut self.last_line, line) == line {
            self.tiny += u32::from(is_link(word) || word.chars().count() <= 2);
            if is_link(word) {
                self.links.note(line, word);
            }
        }
        if self.keeps_signs
            && word.split_once('/').is_some_and(|(a, b)| has_letter(a) && has_letter(b))
        {
            self.stroke.note(line, word);
        }
        if clue.is_empty() {
            self.unclued.note(line, word);
        }
        let is_clued =
            separator(word).is_some_and(|parted| has_letter(parted.clue) && !parted.may_be_title());
        if clue.is_empty() && is_clued {
            self.unparted.note(line, word);
        } else if clue.is_empty() && word_count(word) >= 5 {
            self.long.note(line, word);
        }
    }

    pub fn finish(self) -> Seen {
        let many_tiny = self.tiny * 8 >= self.entries && self.tiny > 1;
        let mostly_short = self.short * 4 >= self.entries * 3;
        let long = self.long.warning(&WHOLE_LINES).filter(|_| mostly_short);
        let few_unclued = self.tidies_words && self.unclued.count * 10 <= self.entries;
        let unclued = self.unclued.warning(&NO_CLUE).filter(|_| few_unclued);
        // One bad line can fail several of these checks, so only the most telling one is reported.
        let unparted = self.unparted.warning(&WHOLE_LINES);
        let weaker = long.or(unclued).or_else(|| self.outliers.entry());
        let misfit = self.outliers.example().or(weaker.filter(|_| unparted.is_none()));
        let warnings = [
            self.links.warning(&TINY_WORDS).filter(|_| many_tiny),
            unparted,
            misfit,
            self.outliers.category(self.has_keys).filter(|_| !self.trusts_categories),
            self.spilt.warning(&SPILT_ROW),
            self.guessed.warning(&GUESSED_CLUE),
            self.stroke.warning(&HAS_STROKE),
        ];
        let warnings = warnings.into_iter().flatten().collect();
        Seen {
            saw_phrase: self.saw_phrase,
            first_clued: self.first_clued,
            warnings,
            left_out: self.left_out,
        }
    }
}

impl Sink for Watch<'_> {
    fn push(&mut self, Entry { line, word, clue, category }: Entry<'_>) {
        Watch::push(self, line, word, clue, category);
    }

    fn flush(&mut self) -> Result<(), crate::Error> {
        self.sink.flush()
    }
}

/// The word and the picture of `🐱 cat` or `cat 🐱`.
fn take_picture(text: &str) -> (&str, &str) {
    let is_part = |c| is_emoji(c) || matches!(c, ' ' | '\u{200d}' | '\u{fe0f}');
    let (after, before) = (text.trim_start_matches(is_part), text.trim_end_matches(is_part));
    let (word, picture) = match text.starts_with(is_emoji) {
        true => (after, &text[..text.len() - after.len()]),
        false => (before, &text[before.len()..]),
    };
    if picture.contains(is_emoji) && !word.is_empty() { (word, picture.trim()) } else { (text, "") }
}
