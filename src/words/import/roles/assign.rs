//! Gives each column of a table its role, by its header and its content together.

use super::column_roles::{Doubt, Roles};
use super::profile::{Column, Content};
use crate::words::import::cells::category_line::sounds_like_title;
use crate::words::import::cells::glossary::Kind;
use crate::words::import::cells::line::Line;
use crate::words::import::cells::prose::{has_digit, has_letter, word_count};
use crate::words::import::tables::labels::{self, Label, PARTLY};
use crate::words::import::tables::table::Style;
use crate::words::list::unicode::Host;

/// The columns that can have a role. Only a grid or a table of categories has words in later ones.
const JUDGED: usize = 64;

/// With so many rows for each of its texts, a first column may hold categories; likely does; surely does.
const MAY_REPEAT: f32 = 1.25;
const LIKELY_REPEATS: f32 = 2.0;
const SURELY_REPEATS: f32 = 3.0;
/// A column that repeats only a little, and has more texts than this, has words with several meanings.
const MOST_NAMES: usize = 40;

/// The columns of some rows, but for those that Anki says are no fields of a note.
pub fn columns<'a>(
    rows: &'a [Line],
    header: Option<&Line>,
    style: Style,
    unicode: Host,
) -> Vec<Column<'a>> {
    let width = rows.iter().chain(header).map(|row| row.fields.len()).max().unwrap_or(0);
    let fields =
        (0..width.min(JUDGED)).filter(|&at| style.export.is_none_or(|own| own.is_field(at)));
    let column = |index| {
        let text = header.map(|header| header.text(index));
        let label = text.and_then(|text| Label::of(text, unicode));
        let language = text.and_then(|text| labels::language_in(text, unicode));
        let column = Column::new(rows, index, style.marks);
        // In `Spelling - Week 3`, the week names the list and not the clues under it.
        let is_title =
            label == Some(Label::Category(PARTLY)) && column.has_sentences() && !column.repeats();
        Column { label: label.filter(|_| !is_title), language, ..column }
    };
    fields.map(column).collect()
}

/// Chooses the columns of the words, the clues and the categories, and notes a close second.
pub fn choose(roles: &mut Roles, all: &[Column<'_>], punctuation: bool) {
    let Some(word) = words(roles, all, punctuation) else { return };
    let category = categories(all, word);
    let mut clues = clues(all, word, category, roles.style);
    // A few cells beyond the last column of the header come from rows with a delimiter too many.
    let width = roles.header.as_ref().map_or(usize::MAX, |header| header.fields.len());
    clues.retain(|(_, own)| own.index < width || own.is_full());
    (roles.word, roles.names_words, roles.language) =
        (word.index, word.label.is_some(), word.language);
    roles.clue = clues.first().map(|clue| clue.1.index);
    // A line that was typed has no field of its own for a category.
    roles.category = category.filter(|_| !roles.style.is_typed).map(|category| category.index);
    // A learner notes the sounds and forms of the new words, which may stand after their meanings.
    if let Some(&(Claim::Language | Claim::Text, taken)) = clues.first() {
        let others =
            || all.iter().filter(|own| own.index != word.index && own.index != taken.index);
        let is_described = |column| others().any(|own| own.describes(column));
        let is_named = matches!(word.label, Some(Label::Word(_)));
        if !is_named && !taken.needs_too_many_keys() && is_described(taken) && !is_described(word) {
            roles.doubt = roles.doubt.or(Some(Doubt::Sides));
        }
    }
    // Of two sentences that quote the word, the first is its definition and the second an example.
    if let [(rank, taken), (next, rival), ..] = clues[..]
        && rank.is_close_to(next)
        && rival.is_full()
        && !(rank == Claim::Example && taken.has_long_sentences())
    {
        roles.doubt = roles.doubt.or(Some(Doubt::Clues(rival.index)));
    }
    // A definition may quote its word, as an example does. Examples usually stand after the clues.
    if let [(Claim::Text | Claim::Sentences, taken), others @ ..] = &clues[..] {
        let rival = others.iter().find(|(claim, own)| {
            *claim == Claim::Example
                && own.label.is_none()
                && own.has_sentences()
                && own.index < taken.index
        });
        roles.doubt = roles.doubt.or(rival.map(|(_, own)| Doubt::Clues(own.index)));
    }
    if let Some(export) = roles.style.export.filter(|export| export.has_header_lines) {
        // Anki shows the first two fields of a note.
        let second = all.iter().find(|own| own.index > word.index && own.content == Content::Text);
        let clue = second.filter(|_| !roles.clues_first).map(|own| own.index).or(roles.clue);
        roles.clues_first &= export.word.is_none();
        roles.word = export.word.unwrap_or(roles.word);
        roles.clue = export.clue.or(clue).filter(|&clue| clue != roles.word);
        (roles.category, roles.doubt) = (export.deck, None);
    }
}

/// The column that the header names, or else the first of varied text. It notes any close second in
/// `roles`, and whether the clues come first.
fn words<'a, 'b>(
    roles: &mut Roles,
    all: &'a [Column<'b>],
    punctuation: bool,
) -> Option<&'a Column<'b>> {
    // `World War 2` and `H2O` can be words. `Week 2` cannot, nor can `A12` before two more columns.
    let is_word = |text: &str| {
        let is_name = !sounds_like_title(text) && (word_count(text) > 1 || all.len() == 2);
        has_letter(text) && (!has_digit(text) || roles.style.is_typed || (punctuation && is_name))
    };
    let is_free =
        |own: &&Column<'_>| matches!(own.label, None | Some(Label::Word(_) | Label::Language));
    let fitting: Vec<&Column<'_>> = all
        .iter()
        .filter(is_free)
        .filter(|own| own.content == Content::Text && own.count(&is_word) * 2 >= own.cells.len())
        .collect();
    if let Some(named) = named_words(all, &fitting) {
        return Some(named);
    }
    let Some((&first, later)) = fitting.split_first() else {
        let has_text = |own: &&Column<'_>| own.count(&has_letter) > 0;
        return all
            .iter()
            .filter(is_free)
            .find(has_text)
            .or(all.iter().find(has_text))
            .or(all.first());
    };
    let varied =
        later.iter().copied().filter(|own| own.distinct > first.distinct && !own.repeats());
    let varied = varied.min_by_key(|own| own.needs_too_many_keys());
    // A category's name is repeated in its rows, or stands in the first of them only.
    let rows_per_name =
        |varied: &Column<'_>| varied.filled.max(first.filled) as f32 / first.distinct as f32;
    // Many games keep their answers in capitals.
    let has_answers_in_capitals = |own: &Column<'_>| {
        own.has_single_words() && own.is_in_capitals() && !first.is_in_capitals()
    };
    // A word with several meanings repeats too, but less, and sentences follow it.
    if let Some(varied) =
        varied.filter(|own| rows_per_name(own) >= LIKELY_REPEATS && first.has_only_short_texts())
    {
        let is_sure = rows_per_name(varied) >= SURELY_REPEATS || has_answers_in_capitals(varied);
        if is_sure || !varied.has_sentences() {
            roles.doubt = (!is_sure).then_some(Doubt::Words(first.index));
            return Some(varied);
        }
    }
    let answers = later.iter().find(|own| own.has_single_words() && !own.repeats());
    let playable = later.iter().find(|own| !own.needs_too_many_keys() && !own.has_sentences());
    let instead = answers.filter(|_| first.has_sentences());
    if let Some(instead) = instead.or(playable.filter(|_| first.needs_too_many_keys())) {
        roles.clues_first = true;
        let is_sure = first.needs_too_many_keys()
            || first.has_questions()
            || has_answers_in_capitals(instead);
        roles.doubt = (!is_sure).then_some(Doubt::Words(first.index));
        return Some(instead);
    }
    let rival = varied.filter(|own| {
        rows_per_name(own) >= MAY_REPEAT
            && first.distinct <= MOST_NAMES
            && !first.has_sentences()
            && !own.has_sentences()
    });
    let rival = rival.or(answers.copied().filter(|own| has_answers_in_capitals(own)));
    roles.doubt = rival.map(|own| Doubt::Words(own.index));
    Some(first)
}

/// The column with the likeliest name for words, unless its cells say otherwise: a `Term` may be
/// one of the school year, and a `Phrase` an example.
fn named_words<'a, 'b>(all: &'a [Column<'b>], fitting: &[&Column<'_>]) -> Option<&'a Column<'b>> {
    let has_better = |own: &Column<'_>| {
        fitting.iter().any(|other| {
            let is_example =
                other.index < own.index && own.has_sentences() && !other.has_sentences();
            is_example || !own.is_full() || (own.repeats() && !other.repeats())
        })
    };
    let named = all.iter().filter_map(|own| match own.label {
        Some(Label::Word(rank)) if rank == 0 || !has_better(own) => Some((rank, own)),
        _ => None,
    });
    named.min_by_key(|named| named.0).map(|named| named.1)
}

/// The column that the header names, or else one before the words that repeats a few names, or
/// gives each only in its first row.
fn categories<'a, 'b>(all: &'a [Column<'b>], word: &Column<'_>) -> Option<&'a Column<'b>> {
    let others = || all.iter().filter(|own| own.index != word.index);
    let named = others().filter_map(|own| match own.label {
        Some(Label::Category(rank)) => Some((rank, own)),
        _ => None,
    });
    named.min_by_key(|named| named.0).map(|named| named.1).or_else(|| {
        others().rfind(|own| {
            own.index < word.index
                && own.content == Content::Text
                && matches!(own.label, None | Some(Label::Word(_)))
                && (own.repeats()
                    || (own.filled * 3 <= word.filled * 2 && !own.cells[0].is_empty()))
        })
    })
}

/// How good a column's claim to hold the clues is, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// With the rank of its name.
    Named(usize),
    Language,
    Sentences,
    Text,
    Pictures,
    /// Most of its cells are empty.
    Sparse,
    /// Many games give no other clue than that.
    Category,
    Example,
    Grammar,
}

impl Claim {
    fn is_close_to(self, other: Self) -> bool {
        let is_unnamed = |claim| matches!(claim, Self::Sentences | Self::Text);
        (matches!(self, Self::Language | Self::Example) && other == self)
            || (is_unnamed(self) && is_unnamed(other))
    }
}

/// Every column that could hold the clues, the likeliest first.
fn clues<'a, 'b>(
    all: &'a [Column<'b>],
    word: &Column<'_>,
    category: Option<&Column<'_>>,
    style: Style,
) -> Vec<(Claim, &'a Column<'b>)> {
    let names_clues = all.iter().any(|own| matches!(own.label, Some(Label::Clue(_))));
    let equates = matches!(style.glossary.usual, Some(Kind::Dash | Kind::Equals)) && style.is_typed;
    let claim = |own: &Column<'_>| {
        let (is_later, is_text) = (own.index > word.index, own.content == Content::Text);
        let is_category = category.is_some_and(|category| category.index == own.index);
        let echoes = || {
            let mut earlier =
                all.iter().filter(|other| other.index < own.index && other.index >= word.index);
            earlier.any(|other| {
                other.content == Content::Text
                    && !other.repeats()
                    && (own.echoes(other) || own.inflects(other))
            })
        };
        Some(match (own.label, own.content) {
            // A list that was written under `word` and `clue` has to read back whatever its clues are.
            (Some(Label::Clue(0)), _) if all.len() == 2 => Claim::Named(0),
            (_, Content::Placeholder) => return None,
            (Some(Label::Clue(rank)), _) if own.is_full() => Claim::Named(rank),
            (Some(Label::Clue(_)), _) => Claim::Sparse,
            (Some(Label::Category(0)), _) if !names_clues => Claim::Category,
            (Some(Label::Category(_)), _) => return None,
            (_, Content::Pictures) if own.is_full() => Claim::Pictures,
            (Some(Label::Detail), _) => return None,
            (_, Content::Grammar) if is_later => Claim::Grammar,
            // `uno - 1` over `dos - 2` are numerals. Counts come in no order, or the largest first.
            (_, Content::Numbers) if is_later && equates && own.counts_up() => Claim::Text,
            _ if !is_text => return None,
            _ if is_category && own.filled >= word.filled && own.count(&has_digit) == 0 => {
                Claim::Category
            }
            _ if is_category => return None,
            (Some(Label::Example), _) => Claim::Example,
            (Some(Label::Language), _) if own.is_full() && !(own.has_sentences() && echoes()) => {
                Claim::Language
            }
            // In `Palabra,Word` each column is called that in its own language.
            (Some(Label::Word(_)), _) if all.len() == 2 => Claim::Text,
            _ if !is_later && !own.has_sentences() && !own.needs_too_many_keys() => return None,
            _ if echoes() => Claim::Example,
            _ if !own.is_full() => Claim::Sparse,
            _ if own.repeats() => Claim::Category,
            _ if own.has_sentences() => Claim::Sentences,
            _ => Claim::Text,
        })
    };
    let others = all.iter().filter(|own| own.index != word.index);
    let mut claims: Vec<_> = others.filter_map(|own| Some((claim(own)?, own))).collect();
    claims.sort_by_key(|(claim, own)| (*claim, !own.is_full(), own.index));
    claims
}

/// Where the same columns stand again to the right, how far each copy is from the first. A header
/// shows that by naming the words again, and a table without one by an empty column.
pub fn copies(roles: &Roles, all: &[Column<'_>]) -> Vec<usize> {
    let (word, clue) = (roles.word, roles.clue.unwrap_or(roles.word));
    let at = |index: usize| all.iter().find(|own| own.index == index);
    let is_like = |index: usize, shift: usize| match (at(index), at(index + shift), &roles.header) {
        (_, _, Some(header)) => {
            !header.text(index).is_empty() && header.text(index) == header.text(index + shift)
        }
        (Some(first), Some(copy), None) => {
            copy.content == Content::Text
                && (copy.script(), copy.has_sentences()) == (first.script(), first.has_sentences())
        }
        _ => false,
    };
    let is_apart = |shift: usize| {
        let before = at(word.min(clue) + shift - 1).map(|own| own.content);
        roles.header.is_some()
            || (clue != word && matches!(before, Some(Content::Empty | Content::Numbers)))
    };
    let shifts = word.abs_diff(clue) + 1..all.len();
    shifts
        .filter(|&shift| is_like(word, shift) && is_like(clue, shift) && is_apart(shift))
        .collect()
}
