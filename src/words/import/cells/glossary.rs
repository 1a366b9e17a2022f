//! Lines that people type: a word and then, after whatever separator came to hand, its clue.

use super::grammar::is_part_of_speech;
use super::line::Field;
use super::marks::{Marks, after_marker, unwrap};
use super::prose::{
    has_letter, has_stop, is_capitalised, is_link, is_prose, is_series, script, word_count,
};
use super::rare_separators;
use std::borrow::Cow;

const CONJUNCTIONS: &str = "and or to und oder en of och og eller ja";
/// The fewest lines that can show one of the rare separators.
const LEAST_FOR_RARE: usize = 5;

/// What parts a word from its clue, surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// `otter - swims`, `otter—swims`
    Dash,
    /// `otter: swims`
    Colon,
    /// `otter = swims`, `otter → swims`
    Equals,
    /// `otter- swims`, `otter -swims`
    TightDash,
    /// `otter (swims)`
    Bracket,
    /// `otter#swims`, `otter/"swims"`, `otter [ˈɒtə] swims`, `otter ~ swims`, `otter выдра`
    Sign,
    /// `otter   swims well`, `**otter** swims`
    Gap,
    /// `otter-swims very well`
    Joined,
    /// `otter, swims well`
    Comma,
    /// `otter swims very well`
    Nothing,
}

/// A line in its two parts.
pub struct Parted<'a> {
    pub word: &'a str,
    pub clue: &'a str,
    pub kind: Kind,
}

impl<'a> Parted<'a> {
    fn at(text: &'a str, start: usize, end: usize, kind: Kind) -> Option<Self> {
        let (word, clue) = (text[..start].trim_end(), text[end..].trim_start());
        (!word.is_empty()).then_some(Self { word, clue, kind })
    }

    /// Whether the line may be one title, such as `Star Wars: A New Hope`.
    pub fn may_be_title(&self) -> bool {
        self.kind == Kind::Colon && is_capitalised(self.clue)
    }
}

/// The separators of a line that stand outside brackets, but for those that need a guess.
fn separators(text: &str) -> impl Iterator<Item = Parted<'_>> {
    let mut depth = 0_u32;
    text.char_indices().filter_map(move |(at, character)| {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth > 0 || character.is_ascii_alphabetic() => {}
            '-' | '–' | '−' | '—' | ':' | '：' | '=' => {
                return separator_at(text, at, character);
            }
            '/' | '#' | '~' | '@' => return run_at(text, at, character),
            _ if is_arrow(character) => return separator_at(text, at, character),
            _ => {}
        }
        None
    })
}

/// The last two are what the arrows of Word's symbol fonts paste as.
fn is_arrow(character: char) -> bool {
    matches!(character, '→' | '⇒' | '↔' | '⇨' | '⟶' | '➔' | '➜' | '➡' | '\u{f0e0}' | '\u{f0e8}')
}

/// A separator that someone made up of one sign several times over, as in `otter///swims`.
fn run_at(text: &str, at: usize, sign: char) -> Option<Parted<'_>> {
    let end = text.len() - text[at..].trim_start_matches(sign).len();
    let is_run = end - at > 1 && !text[..at].ends_with([sign, ':']) && end < text.len();
    Parted::at(text, at, end, Kind::Equals).filter(|_| is_run)
}

/// One such sign, between letters or before a quote, or else a pronunciation. `F#minor` names a note.
fn single_sign(text: &str) -> Option<Parted<'_>> {
    let is_inner = |&at: &usize| at > 1 && text[at + 1..].starts_with(char::is_alphabetic);
    let at = text.find('#').filter(is_inner).or_else(|| text.find("/\""));
    let parted = at.map_or_else(|| at_sounds(text), |at| Parted::at(text, at, at + 1, Kind::Sign));
    parted.filter(|parted| separator(parted.word).is_none())
}

/// One of the [`rare_separators`], unless a usual one comes first.
fn at_rare_separator(text: &str) -> Option<Parted<'_>> {
    let (word, clue) = rare_separators::part(text)?;
    separator(word).is_none().then_some(Parted { word, clue, kind: Kind::Sign })
}

/// `otter [ˈɒtə] swims` and `otter /ˈɒtə/ swims`, unless a separator follows the sounds.
fn at_sounds(text: &str) -> Option<Parted<'_>> {
    let at = text.find(['[', '/'])?;
    let closing = if text[at..].starts_with('[') { ']' } else { '/' };
    let (sounds, clue) = text[at + 1..].split_once(closing)?;
    // The strokes of `he/she/it` and `big / large / huge` enclose no sounds.
    let is_enclosed = text[..at].ends_with(' ') && !sounds.starts_with(' ');
    // Nor do the brackets of `take [something] off`, whose parts are all plain words of one language.
    let has_initial = text
        .get(..1)
        .zip(sounds.get(..1))
        .is_some_and(|(own, sound)| own.eq_ignore_ascii_case(sound));
    let may_be_sounds =
        is_enclosed && (has_initial || !sounds.is_ascii() || script(clue) != script(text));
    let has_sounds = sounds.contains(|c| ('ɐ'..='˞').contains(&c));
    let end = text.len() - clue.len();
    let is_clue = has_letter(clue) && separator(&text[end - 1..]).is_none();
    Parted::at(text, at, end, Kind::Sign).filter(|_| (may_be_sounds || has_sounds) && is_clue)
}

fn separator_at(text: &str, at: usize, character: char) -> Option<Parted<'_>> {
    let before = &text[..at];
    let after = text[at + character.len_utf8()..].trim_start_matches(['-', '–', '—', '=', '>']);
    let end = text.len() - after.len();
    let spaces = (before.ends_with(' '), after.is_empty() || after.starts_with(' '));
    let is_digit = |c: char| c.is_ascii_digit();
    let kind = match character {
        ':' if (before.ends_with(is_digit) && after.starts_with(is_digit))
            || after.starts_with("//") =>
        {
            return None;
        }
        ':' | '：' => Kind::Colon,
        _ if character == '=' || is_arrow(character) => Kind::Equals,
        _ if character == '—' || spaces == (true, true) || end - at > character.len_utf8() => {
            Kind::Dash
        }
        _ if spaces == (false, false) || after.is_empty() => return None,
        _ if shares_ending(after) => return None,
        _ => Kind::TightDash,
    };
    // An arrow may point both ways: `otter <-> swims`.
    Parted::at(text, before.trim_end_matches('<').len(), end, kind)
}

/// Whether a hyphen before this text stands for a shared ending, as in `pre- and post-war`.
fn shares_ending(after: &str) -> bool {
    let next = after.split(' ').nth(1).unwrap_or("");
    // A clue may start with these two.
    let is_english = matches!(next, "to" | "of");
    CONJUNCTIONS.split(' ').any(|word| word == next) && (!is_english || after.contains('-'))
}

/// The first clear separator of a line, or else a tight dash.
pub fn separator(text: &str) -> Option<Parted<'_>> {
    let mut all = separators(text);
    let first = all.next()?;
    match first.kind {
        Kind::TightDash => all.find(|later| later.kind != Kind::TightDash).or(Some(first)),
        _ => Some(first),
    }
}

/// `otter (swims)`, and `friend (n.) someone`, whose clue starts at the bracket.
fn bracket(text: &str) -> Option<Parted<'_>> {
    let at = text.find(" (")?;
    let inner = &text[at + 2..];
    let mut depth = 1;
    let closes = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    };
    let after = inner.find(closes).map_or("", |end| &inner[end + 1..]);
    if after.trim_matches([' ', ',', ';', '|', '.']).is_empty() {
        let inner = &inner[..inner.len() - after.len()];
        let clue = inner.strip_suffix(')').unwrap_or(inner).trim();
        return Some(Parted { clue, ..Parted::at(text, at, at, Kind::Bracket)? });
    }
    Parted::at(text, at, at, Kind::Bracket).filter(|_| after.starts_with(' '))
}

/// A word without the bracket at its end, and a clue that starts with what that bracket says,
/// unless it is only a part of speech.
pub fn move_note<'a>(word: &'a str, mut clue: &str) -> (&'a str, String) {
    if let Some((note, rest)) = clue.strip_prefix('(').and_then(|inner| inner.split_once(") "))
        && is_part_of_speech(note)
    {
        clue = rest;
    }
    // Square brackets hold a pronunciation, or what a verb takes: `give [sth] to [sb]`.
    if let Some(at) = word.find(" [").filter(|_| !clue.is_empty() && word.ends_with(']')) {
        return (&word[..at], [&word[at + 1..], " ", clue].concat());
    }
    let (word, clue) = match bracket(word).filter(|_| word.ends_with(')')) {
        None => (word, clue.to_owned()),
        Some(note) if clue.is_empty() => (note.word, note.clue.to_owned()),
        Some(note) if is_part_of_speech(note.clue) => (note.word, clue.to_owned()),
        Some(note) => (note.word, ["(", note.clue, ") ", clue].concat()),
    };
    (without_pronunciation(word), clue)
}

/// `otter` of `otter /ˈɒtə/`.
fn without_pronunciation(word: &str) -> &str {
    word.split_once(" /").filter(|(_, sounds)| sounds.ends_with('/')).map_or(word, |parts| parts.0)
}

/// The column of a row's only field with letters, if all others are marks before it or are empty.
pub fn sole_text(fields: &[Field]) -> Option<usize> {
    let last = fields.iter().rposition(|field| !field.text.is_empty())?;
    let is_mark = |field: &Field| !is_prose(Marks::default().strip_start(&field.text));
    (fields[..last].iter().all(is_mark) && has_letter(&fields[last].text)).then_some(last)
}

/// A line without its marker and, if it starts in bold, without the stars; and any gap in it.
pub fn plain_line(field: &Field, marks: Marks) -> (Cow<'_, str>, Option<usize>) {
    let text = marks.strip_start(&field.text);
    let gap = field.gap.and_then(|gap| gap.checked_sub(field.text.len() - text.len()));
    match text.strip_prefix("**").and_then(|bold| bold.split_once("**")) {
        Some((word, rest)) => ([word, rest].concat().into(), Some(word.len())),
        None => (text.into(), gap),
    }
}

/// How the lines of one file are typed.
#[derive(Clone, Copy, Default)]
pub struct Glossary {
    /// The separator that most of them have.
    pub usual: Option<Kind>,
    /// Whether most rows have a clue, so that one without a separator is likely a slip.
    pub mostly_clued: bool,
    /// Whether nearly all of its answers are one word or two.
    pub has_short_words: bool,
}

impl Glossary {
    /// The habits of these lines, each with its gap, before anything is known of their words.
    pub fn of(lines: &[(String, Option<usize>)]) -> Self {
        // By kind, the lines in which it is the first separator, and those that have it later.
        let mut counts = [(Kind::Dash, 0, 0); Kind::Nothing as usize];
        for (text, gap) in lines {
            let first = single_sign(text)
                .or_else(|| separator(text))
                .or_else(|| bracket(text))
                .or_else(|| at_rare_separator(text).filter(|_| lines.len() >= LEAST_FOR_RARE))
                .or_else(|| loose(text, *gap));
            let Some(Parted { kind, clue, .. }) = first else { continue };
            (counts[kind as usize].0, counts[kind as usize].1) =
                (kind, counts[kind as usize].1 + 1);
            if let Some(later) = separator(clue).filter(|later| later.kind != kind) {
                counts[later.kind as usize].2 += 1;
            }
        }
        let seen = counts.iter().rev().filter(|(_, first, _)| *first > 0);
        let usual = seen.max_by_key(|(_, first, later)| first * 3 + later * 2);
        // A single sign, a gap or a bare hyphen is a separator only where nearly every line has one.
        let is_sure = |&&(kind, count, _): &&(Kind, usize, usize)| {
            kind <= Kind::Bracket || (count > 1 && count * 4 >= lines.len() * 3)
        };
        Self {
            usual: usual.filter(is_sure).map(|usual| usual.0),
            mostly_clued: false,
            has_short_words: true,
        }
    }

    /// Parts a line, if it has a clue.
    pub fn part(self, text: &str, gap: Option<usize>) -> Option<Parted<'_>> {
        let at_sign = || {
            self.usual.filter(|&usual| usual == Kind::Sign)?;
            single_sign(text).or_else(|| at_rare_separator(text))
        };
        let loose = || at_sign().or_else(|| loose(text, gap));
        let is_slip = self.mostly_clued && self.has_short_words;
        let mut parted = match (self.usual > Some(Kind::Bracket)).then(loose).flatten() {
            Some(loose)
                if Some(loose.kind) == self.usual
                    && separator(loose.word).is_none()
                    && !loose.clue.starts_with(['-', '–', '—', ':', '=']) =>
            {
                loose
            }
            _ => self
                .likeliest_separator(text)
                .or_else(|| bracket(text))
                .or_else(|| if self.mostly_clued { single_sign(text) } else { None })
                .or_else(|| {
                    loose().filter(|_| self.mostly_clued || self.usual > Some(Kind::Bracket))
                })
                .or_else(|| guess(text).filter(|_| is_slip))?,
        };
        parted.clue = parted.clue.trim_end_matches([' ', ',', ';', '|']);
        if parted.clue.matches('"').count() == 2 && parted.clue.starts_with('"') {
            parted.clue = unwrap(parted.clue);
        }
        Some(parted)
    }

    /// The first separator, unless a long answer may hold it: `Star Wars: A New Hope - a film`.
    fn likeliest_separator(self, text: &str) -> Option<Parted<'_>> {
        let first = separator(text)?;
        if Some(first.kind) == self.usual {
            return Some(first);
        }
        let is_usual =
            |other: &Parted<'_>| Some(other.kind) == self.usual && other.kind != Kind::TightDash;
        let may_be_inner = !self.has_short_words || word_count(first.word) > 1;
        separators(text).find(is_usual).filter(|_| may_be_inner).or(Some(first))
    }
}

/// A gap or a bare hyphen, with more words after it than before.
fn loose(text: &str, gap: Option<usize>) -> Option<Parted<'_>> {
    let at_gap =
        gap.filter(|&gap| gap < text.len()).and_then(|gap| Parted::at(text, gap, gap, Kind::Gap));
    let is_clue = |parted: &Parted<'_>| {
        word_count(parted.clue) > word_count(parted.word)
            && after_marker(parted.clue, false).is_none()
    };
    at_gap.filter(is_clue).or_else(|| {
        let (at, dash) = text.split(' ').next()?.rmatch_indices(['-', '–']).next()?;
        Parted::at(text, at, at + dash.len(), Kind::Joined).filter(|p| word_count(p.clue) > 2)
    })
}

/// Where a line of a list with short answers is likeliest to have lost its separator.
fn guess(text: &str) -> Option<Parted<'_>> {
    let at_comma = text.find([',', ';']).and_then(|at| Parted::at(text, at, at + 1, Kind::Comma));
    let is_pair = |parted: &Parted<'_>| {
        word_count(parted.word) <= 2 && has_letter(parted.clue) && !is_series(parted.clue)
    };
    at_comma.filter(is_pair).or_else(|| {
        let at = text.find(' ').filter(|_| word_count(text) >= 4 && !is_series(text))?;
        // `The oak fell down.` is an example, and has no word before it.
        let is_example = is_link(&text[..at]) && is_capitalised(text) && has_stop(text);
        let parted = Parted::at(text, at, at, Kind::Nothing).filter(|_| !is_example)?;
        Some(Parted { word: parted.word.trim_end_matches('.'), ..parted })
    })
}

/// Whether a line can be believed to have a clue where most have none. A title such as
/// `Star Wars: A New Hope` cannot, nor can a sentence or `colour (UK)`.
pub fn is_plainly_clued(parted: &Parted<'_>) -> bool {
    let is_title_case = is_capitalised(parted.word)
        && is_capitalised(parted.clue)
        && parted.clue.split(' ').all(|word| word.len() <= 3 || is_capitalised(word))
        && !has_stop(parted.clue);
    has_letter(parted.clue)
        && word_count(parted.word) <= 3
        && !parted.word.contains([',', ';'])
        && !(is_title_case && (parted.kind == Kind::Colon || word_count(parted.word) > 1))
        && (parted.kind != Kind::Bracket || word_count(parted.clue) > 1)
}
