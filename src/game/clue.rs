//! A clue as the player sees it.

use super::Game;

/// Shorter words start too many others: `cat` must not blank the start of `category`.
const SHORTEST_STEM: usize = 4;

impl Game {
    /// The clue, with a blank wherever it spells out a candidate, as an example sentence does.
    pub(super) fn shown_clue(&self) -> Option<String> {
        let clue: Vec<char> = self.start.clue.as_deref()?.chars().collect();
        let length = self.pool().length();
        let is_gap = |place: usize| {
            clue.get(place).is_none_or(|&c| {
                (c.is_ascii() && !c.is_ascii_alphabetic())
                    || matches!(c, '\u{a0}'..='¿' | '\u{2000}'..='\u{206f}')
            })
        };
        let is_candidate = |letters: &[char]| {
            let id = self
                .list()
                .cells(&letters.iter().collect::<String>())
                .ok()
                .and_then(|cells| self.pool().find(&cells));
            id.is_some_and(|id| self.start.state.candidates.binary_search(&id).is_ok())
        };
        let (mut shown, mut place) = (String::new(), 0);
        while place < clue.len() {
            let stands_apart = is_gap(place.wrapping_sub(1))
                && (length >= SHORTEST_STEM || is_gap(place + length));
            if stands_apart && clue.get(place..place + length).is_some_and(is_candidate) {
                shown.push_str("___");
                place += length;
            } else {
                shown.push(clue[place]);
                place += 1;
            }
        }
        Some(shown)
    }
}
