//! What stands above the entries: a title, and the header of a single column.

use super::labels::{self, Label, PARTLY};
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::glossary::separator;
use crate::words::import::cells::line::{Line, Place, count, may_be_bare};
use crate::words::import::cells::marks::{Marks, after_marker, before_count};
use crate::words::import::cells::preview;
use crate::words::import::cells::prose::{has_stop, is_capitalised, word_count};
use crate::words::import::cells::splitter::{Habits, Separators};
use crate::words::list::unicode::Host;

/// The most lines that a title takes.
pub const TITLE_LINES: usize = 5;
/// A list of so many words does not start with `word` or `palabras` by chance.
const LONG_LIST: usize = 50;

/// Where the entries start, and whether they have bullets or numbers under a title that has none.
/// That is below what stands over a marked list or a lone header, below lines that look like a
/// title, or after the colon of `Animals: otter, heron`.
pub fn below_title(text: &str, top: Place, punctuation: bool, unicode: Host) -> (Place, bool) {
    let lines = preview::all_rows(text, top, Separators::Lines, Habits::default());
    let is_marked =
        |line: &Line| !line.names_category && after_marker(line.text(0), false).is_some();
    for above in (0..lines.len().min(TITLE_LINES + 1)).filter(|&above| !lines[above].names_category)
    {
        let below = &lines[above..];
        let marked = count(below, &is_marked);
        let unheaded = count(below, &|line| !line.names_category);
        let starts_marked = (is_marked(&below[0]) && marked * 2 > unheaded && marked >= above)
            || (after_marker(below[0].text(0), true).is_some()
                && Marks::of(below, 1, punctuation).numbered);
        if starts_marked || header_above(below, unicode).0 {
            return (
                below[0].start,
                starts_marked && above > 0 && !lines[above - 1].names_category,
            );
        }
    }
    let rows = preview::all_rows(text, top, Separators::Table('\t'), Habits::default());
    // A line such as the name of a school may stand over one that is plainly a title.
    let heads_title = |above: usize| {
        let (row, next) = (&rows[above], &rows[above + 1]);
        row.width() == 1
            && is_capitalised(row.text(0))
            && separator(row.text(0)).is_none()
            && sounds_like_title(next.text(0))
            && is_title(next, &rows[above + 2..], false)
    };
    let is_title = |&above: &usize| {
        is_title(&rows[above], &rows[above + 1..], above == 0) || (above == 0 && heads_title(0))
    };
    let above = (0..rows.len().saturating_sub(1).min(TITLE_LINES)).take_while(is_title).count();
    match rows.get(above) {
        Some(row) if above > 0 => (row.start, false),
        _ => (after_label(text, &lines).unwrap_or(top), false),
    }
}

/// Whether a row is unlike the entries `below` it in the way that a title is.
fn is_title(row: &Line, below: &[Line], is_first: bool) -> bool {
    let text = row.text(0).trim_end_matches([' ', ',', ';', '"']);
    // Excel names its delimiter in a first line such as `sep=;`.
    if row.names_category
        || (is_first && row.width() == 1 && (text.ends_with(':') || text.starts_with("sep=")))
    {
        return true;
    }
    let body: Vec<Line> = below.iter().filter(|row| !row.names_category).cloned().collect();
    if row.width() > 1 || body.len() < 2 || !is_capitalised(text) {
        return false;
    }
    let nearly_all = |test: &dyn Fn(&Line) -> bool| count(&body, test) * 5 >= body.len() * 4;
    let short_below = nearly_all(&|row| word_count(word(row)) <= 2 && !has_stop(word(row)));
    let lower_below = count(&body, &|row| !is_capitalised(word(row))) * 3 >= body.len() * 2;
    let clued_below = count(&body, &is_clued);
    let has_gap = |pair: &[Line]| pair[1].start.line > pair[0].start.line + 1;

    let is_form = text.ends_with("__");
    let is_named =
        sounds_like_title(text) && !body[1..].iter().any(|row| sounds_like_title(row.text(0)));
    let stands_apart =
        lower_below && below[0].start.line > row.start.line + 1 && !body.windows(2).any(has_gap);
    let is_unlike = match is_clued(row) {
        // `Trees - Autumn` over plain words.
        true => {
            let is_subtitle = |part: &str| is_capitalised(part) && !part.contains([',', ';']);
            lower_below && clued_below == 0 && separator(text).is_some_and(|p| is_subtitle(p.clue))
        }
        // A name over words that all have clues, or an instruction over any.
        false => {
            let is_name = clued_below == body.len() && (lower_below || word_count(text) > 2);
            short_below && (is_name || (body.len() > 2 && word_count(text) >= 4 && has_stop(text)))
        }
    };
    is_form || is_named || stands_apart || is_unlike
}

/// What a row has before any separator or delimiter.
fn word(row: &Line) -> &str {
    let text = row.filled().next().map_or("", |field| &field.text);
    let text = separator(text).map_or(text, |parted| parted.word);
    text.split([',', ';', '|', '(']).next().unwrap_or("").trim()
}

/// Whether a row has more than a word.
fn is_clued(row: &Line) -> bool {
    row.width() > 1 || word(row).len() < row.text(0).trim_end_matches([',', ';']).len()
}

/// Where the entries of `Animals: otter, heron` start, if no other line has a colon.
fn after_label(text: &str, lines: &[Line]) -> Option<Place> {
    let first = lines.first().filter(|first| !first.fields[0].quoted)?;
    let (label, entries) = first.text(0).split_once(':')?;
    let is_label = count(lines, &|line| line.names_category || line.text(0).contains(':')) == 1
        && !label.contains(',')
        && entries.starts_with(' ')
        && entries.contains([',', ';']);
    let colon = text[first.start.at..].find(':').filter(|_| is_label)?;
    Some(Place { at: first.start.at + colon + 1, ..first.start })
}

/// The name of the last category that starts between two places: a category line, or else the last line
/// above a marked list.
pub fn opening_category(text: &str, top: Place, start: Place, is_bare: bool) -> String {
    let lines = preview::all_rows(
        &text[..start.at.min(text.len())],
        top,
        Separators::Lines,
        Habits::default(),
    );
    let last = lines.iter().rfind(|line| line.names_category || is_bare);
    last.map_or("", |line| line.text(0).trim_matches('*')).to_owned()
}

/// Whether the first of `lines` is the header of a single column, and whether it could be. A lone
/// `word` is one over quoted entries or many, as are `Word` over lower case and `word count` over counts.
pub fn header_above(lines: &[Line], unicode: Host) -> (bool, bool) {
    let [first, below @ ..] = lines else { return (false, false) };
    let rank = |label| labels::rank(label, labels::WORD, unicode);
    let (label, quoted) = (first.text(0), |line: &Line| line.fields[0].quoted);
    if let Some(rank) = rank(label.trim_end_matches([',', ';'])) {
        // Among quoted entries, a quoted `name` or `answer` is only one more.
        let stands_out = !quoted(first) || rank == 0;
        let over_quotes = count(below, &quoted) * 2 > below.len() && quoted(&below[0]);
        let lower_below = count(below, &|line| !is_capitalised(line.text(0))) * 2 > below.len();
        let is_label = rank == 0 && is_capitalised(label) && word_count(label) == 1 && lower_below;
        let heads_many = below.len() >= LONG_LIST
            && (rank == 0 || label.ends_with('s'))
            && word_count(label) == 1
            && !labels::is_everyday(label)
            && !may_be_bare(lines);
        let is_header = (stands_out && over_quotes) || (is_label && below.len() > 1) || heads_many;
        return (is_header, !below.is_empty());
    }
    let over_counts = rank(label.split(' ').next().unwrap_or("")).is_some()
        && before_count(label).is_none()
        && Marks::of(below, 1, false).counted;
    (over_counts, false)
}

/// As [`header_above`], for the text from `start`. A sheet or a table more often has a header, so
/// `in_cells` any name for words or for a language counts.
pub fn header_at(text: &str, start: Place, in_cells: bool, unicode: Host) -> (bool, bool) {
    let lines = preview::entry_rows(text, start, Separators::Lines, Habits::default());
    let (is_header, in_doubt) = header_above(&lines, unicode);
    let is_label = |line: &Line| {
        matches!(Label::of(line.text(0), unicode), Some(Label::Word(..PARTLY) | Label::Language))
            && word_count(line.text(0)) <= 2
            && !labels::is_everyday(line.text(0))
    };
    let is_named =
        in_cells && matches!(&lines[..], [first, next, ..] if is_label(first) && !is_label(next));
    (is_header || is_named, in_doubt)
}
