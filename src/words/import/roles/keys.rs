//! Which keys of a file's JSON objects hold the words, the clues and the categories.

use super::assign;
use super::column_roles::{Doubt, Roles};
use super::profile::Content;
use crate::error::excerpt;
use crate::words::import::cells::json::{Parser, Token};
use crate::words::import::cells::line::Place;
use crate::words::import::cells::preview;
use crate::words::import::cells::prose::{is_title_case, word_count};
use crate::words::import::tables::records::Records;
use crate::words::list::unicode::Host;

/// The fewest keys that are surely words, if their arrays have sentences and if they do not.
const LEAST_HINTED: usize = 12;
const LEAST_TRANSLATED: usize = 40;
/// The most hints or translations that a word has on average.
pub const MOST_HINTS: usize = 6;

pub struct Keys {
    /// How many objects and arrays stand around an entry.
    pub depth: usize,
    /// The key of each column. The likeliest for the words is the first, and any for the clues the
    /// second, whatever their order in the file.
    pub names: Vec<String>,
    pub roles: Roles,
}

/// Whether a text is surely such as `{"otter": ["It swims", "It eats fish"], …}`: an object whose
/// arrays are too many and too short to be categories, or have sentences.
pub fn are_keys_words(text: &str, start: Place) -> bool {
    let (mut open, [mut arrays, mut values, mut sentences]) = (Vec::new(), [0; 3]);
    // A fault is reported when the whole text is read.
    let _ = Parser::new(text, start).parse(start.at + preview::BYTES, &mut |token| match token {
        Token::Open { is_object, .. } => {
            open.push(is_object);
            arrays += usize::from(open == [true, false]);
        }
        Token::Value(value) if open == [true, false] => {
            values += 1;
            sentences += usize::from(word_count(value.text) > 3 && !is_title_case(value.text));
        }
        Token::Close => drop(open.pop()),
        _ => {}
    });
    let least = if sentences * 2 > values { LEAST_HINTED } else { LEAST_TRANSLATED };
    arrays >= least && (arrays..=arrays * MOST_HINTS).contains(&values)
}

impl Keys {
    pub fn of(text: &str, start: Place, punctuation: bool, unicode: Host) -> Option<Self> {
        let Records { depth, header, rows } = Records::of(text, start, unicode)?;
        let mut roles = Roles::default();
        let columns = assign::columns(&rows, Some(&header), roles.style, unicode);
        assign::choose(&mut roles, &columns, punctuation);
        columns.get(roles.word).filter(|words| words.content == Content::Text)?;

        let mut order: Vec<usize> = (0..columns.len()).collect();
        order.sort_by_key(|&column| (column != roles.word, Some(column) != roles.clue));
        let moved = |column| order.iter().position(|&own| own == column).unwrap_or(0);
        let sample =
            |&column: &usize| columns[column].cells.iter().copied().find(|cell| !cell.is_empty());
        let roles = Roles {
            clue: roles.clue.map(moved),
            category: roles.category.map(moved),
            doubt: roles.doubt.map(|doubt| match doubt {
                Doubt::Words(other) => Doubt::Words(moved(other)),
                Doubt::Clues(other) => Doubt::Clues(moved(other)),
                Doubt::Groups => Doubt::Groups,
            }),
            language: roles.language,
            samples: order.iter().map(|column| excerpt(sample(column).unwrap_or(""))).collect(),
            ..Roles::default()
        };
        Some(Self {
            depth,
            names: order.iter().map(|&at| header.text(at).to_owned()).collect(),
            roles,
        })
    }

    /// The keys of the word, the clue and the category.
    pub fn chosen(&self) -> [Option<&str>; 3] {
        let Roles { word, clue, category, .. } = self.roles;
        [Some(word), clue, category].map(|column| Some(self.names.get(column?)?.as_str()))
    }
}
