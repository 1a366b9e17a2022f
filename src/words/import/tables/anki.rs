//! Anki's export as plain text: its header lines, and the markup in its fields.

use super::labels;
use crate::words::import::cells::line::Field;
use crate::words::import::options::MAX_COLUMNS;
use crate::words::list::letters::{clean, head};
use crate::words::list::unicode::Host;

const SEPARATORS: [(&str, char); 6] = [
    ("tab", '\t'),
    ("comma", ','),
    ("semicolon", ';'),
    ("space", ' '),
    ("pipe", '|'),
    ("colon", ':'),
];
/// Tags that part words.
const BREAKS: &str = "br div p li tr td hr";
const ENTITIES: &str = "amp & lt < gt > quot \" apos ' nbsp \u{a0} szlig ß oelig œ aelig æ oslash ø \
    ndash – mdash — lsquo ‘ rsquo ’ ldquo “ rdquo ” hellip … iquest ¿ iexcl ¡ laquo « raquo »";
/// What follows the letter in a name such as `eacute`.
const ACCENTS: &str =
    "acute \u{301} grave \u{300} circ \u{302} tilde \u{303} uml \u{308} ring \u{30a} cedil \u{327}";

/// What the header lines say.
#[derive(Clone, Copy, Default)]
pub struct Export {
    pub delimiter: Option<char>,
    html: bool,
    /// A bit for each column of tags, decks, note types or ids.
    others: u32,
    pub deck: Option<usize>,
    /// The columns whose names say that they hold the words and the clues.
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

impl Export {
    /// What the first lines of `text` say, if any of them is Anki's.
    pub fn of(text: &str, unicode: Host) -> Option<Self> {
        let (mut export, mut found) = (Self::default(), false);
        let lines = head(text, 2048).trim_start_matches('\u{feff}').lines();
        for line in lines.map_while(|line| line.strip_prefix('#')) {
            if let Some((key, value)) = line.split_once(':') {
                found |= export.take(&key.to_ascii_lowercase(), value, unicode).is_some();
            }
        }
        found.then_some(export)
    }

    fn take(&mut self, key: &str, value: &str, unicode: Host) -> Option<()> {
        match key {
            "separator" => {
                let is_meant = |&&(name, sign): &&(&str, char)| {
                    value.trim().eq_ignore_ascii_case(name)
                        || value.starts_with(sign) && value.len() == 1
                };
                self.delimiter = Some(SEPARATORS.iter().find(is_meant)?.1);
            }
            "html" => self.html = value.trim().eq_ignore_ascii_case("true"),
            "columns" => {
                let labels = value.split(self.delimiter.unwrap_or('\t')).take(MAX_COLUMNS);
                for (column, label) in labels.enumerate() {
                    let is_named = |names| labels::rank(label.trim(), names, unicode).is_some();
                    self.others |= u32::from(is_named("tag deck notetype guid")) << column;
                    self.word = self.word.or(is_named(labels::WORD).then_some(column));
                    self.clue = self.clue.or(is_named(labels::CLUE).then_some(column));
                }
            }
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                let column = value.trim().parse::<usize>().ok()?.checked_sub(1)?;
                self.others |= 1_u32.checked_shl(column.try_into().ok()?)?;
                self.deck = self.deck.or((key == "deck column").then_some(column));
            }
            _ => return None,
        }
        Some(())
    }

    /// Whether a column holds a field of the note.
    pub fn is_field(self, column: usize) -> bool {
        self.others >> column & 1 == 0
    }

    /// Strips the markup from a row. A cloze gives its answer and, as the next field, its sentence.
    pub fn tidy(self, fields: &mut Vec<Field>) {
        for (column, field) in fields.iter_mut().enumerate() {
            if self.is_field(column) {
                field.text = strip(&field.text, self.html);
            }
        }
        let mut own = (0..MAX_COLUMNS).filter(|&column| self.is_field(column));
        if let (Some(first), Some(second)) = (own.next(), own.next())
            && let Some((answer, sentence)) = fields.get(first).and_then(|field| cloze(&field.text))
        {
            fields.resize(fields.len().max(second + 1), Field::default());
            (fields[first].text, fields[second].text) = (answer, sentence);
            fields[second].column = second;
        }
    }
}

/// The first answer of `It {{c1::swims::hint}} well`, and the sentence with a blank for it.
fn cloze(text: &str) -> Option<(String, String)> {
    let (mut answer, mut sentence, mut rest) = (None, String::new(), text);
    while let Some((before, opened)) = rest.split_once("{{c") {
        let (inner, after) = opened.split_once("}}")?;
        let hidden = inner.split("::").nth(1)?;
        sentence.extend([before, if answer.is_none() { "___" } else { hidden }]);
        (answer, rest) = (answer.or(Some(hidden)), after);
    }
    Some((clean(answer?), clean(&(sentence + rest))))
}

/// Text without its sounds and, if it is `html`, without tags and entities.
fn strip(mut text: &str, html: bool) -> String {
    let mut plain = String::new();
    while let Some(at) = text.find(['<', '&', '[']) {
        plain.push_str(&text[..at]);
        let (sign, rest) = text[at..].split_at(1);
        let taken = match sign {
            "[" => rest.strip_prefix("sound:").and_then(|rest| Some(rest.split_once(']')?.1)),
            "<" if html => skip_tag(rest, &mut plain),
            _ if html => head(rest, 10).split_once(';').and_then(|(name, _)| {
                push_entity(name, &mut plain)?;
                Some(&rest[name.len() + 1..])
            }),
            _ => None,
        };
        if taken.is_none() {
            plain.push_str(sign);
        }
        text = taken.unwrap_or(rest);
    }
    clean(&(plain + text))
}

/// What follows the tag that starts after its `<`. A tag that the field cuts short takes the rest.
fn skip_tag<'a>(text: &'a str, plain: &mut String) -> Option<&'a str> {
    let name = text.trim_start_matches('/').split([' ', '>', '/']).next()?;
    if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!') {
        return None;
    }
    if BREAKS.split(' ').any(|tag| tag.eq_ignore_ascii_case(name)) {
        plain.push(' ');
    }
    let hides = matches!(name, "style" | "script" | "rt") && !text.starts_with('/');
    let from = if hides { text.find("</").unwrap_or(0) } else { 0 };
    Some(text[from..].split_once('>').map_or("", |(_, after)| after))
}

fn push_entity(name: &str, plain: &mut String) -> Option<()> {
    let look_up = |table: &'static str, name: &str| {
        table.split(' ').zip(table.split(' ').skip(1)).step_by(2).find(|pair| pair.0 == name)
    };
    if let Some(number) = name.strip_prefix('#') {
        let (digits, radix) = number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
        plain.push(char::from_u32(u32::from_str_radix(digits, radix).ok()?)?);
    } else if let Some((_, sign)) = look_up(ENTITIES, name) {
        plain.push_str(sign);
    } else {
        let (letter, accent) = name.split_at_checked(1)?;
        plain.extend([letter, look_up(ACCENTS, accent)?.1]);
    }
    Some(())
}
