//! Which keys of a file's JSON objects hold the words, the clues and the categories.

use super::assign;
use super::column_roles::{Doubt, Roles};
use super::profile::Content;
use crate::error::excerpt;
use crate::words::import::cells::line::Place;
use crate::words::import::tables::records::Records;
use crate::words::list::unicode::Host;

pub struct Keys {
    /// How many objects and arrays stand around an entry.
    pub depth: usize,
    /// The key of each column. The likeliest for the words is the first, and any for the clues the
    /// second, whatever their order in the file.
    pub names: Vec<String>,
    pub roles: Roles,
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
                Doubt::Sides | Doubt::Groups => doubt,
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
