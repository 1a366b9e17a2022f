//! A clue as the player sees it.

use super::Game;
use crate::words::{Cell, Likeness};

/// Shorter words start too many others: `cat` must not blank the start of `category`.
const SHORTEST_STEM: usize = 4;
/// What may follow a word of one letter less, as in `cats`, `boxes` and `коты`.
const ENDINGS: [&str; 7] = ["s", "es", "а", "ы", "и", "у", "е"];

impl Game {
    /// The clue, with a blank wherever it spells out a candidate, as an example sentence does. A near
    /// spelling counts too: accents, ligatures, vowel points, spaces and signs make no difference.
    pub(super) fn shown_clue(&self) -> Option<String> {
        let (clue, alphabet) = (self.start.clue.as_deref()?, self.list().alphabet());
        // The second letter of a ligature has no character of its own.
        let (characters, likenesses): (Vec<Option<char>>, Vec<Likeness>) = clue
            .chars()
            .flat_map(|own| [Some(own), None].into_iter().zip(untied(alphabet.likeness(own))))
            .unzip();
        let of_cell = alphabet.likenesses();
        let (mut shown, mut blank_end, mut after_letter) = (String::new(), 0, false);
        for (place, (character, &own)) in characters.into_iter().zip(&likenesses).enumerate() {
            let starts_word = matches!(own, Likeness::Letter(_)) && !after_letter;
            if starts_word && place >= blank_end {
                let mut words = self.start.state.candidates.iter().map(|&id| self.pool().word(id));
                if let Some(length) =
                    words.find_map(|word| spelt(&likenesses[place..], word, &of_cell))
                {
                    shown.push_str("___");
                    blank_end = place + length;
                }
            }
            if place >= blank_end {
                shown.extend(character);
            }
            after_letter = own != Likeness::Gap && (own != Likeness::Mark || after_letter);
        }
        Some(shown)
    }
}

/// A ligature as the two letters that are typed for it, and anything else as it is.
fn untied(likeness: Likeness) -> impl Iterator<Item = Likeness> {
    let pair = |first, second| [Some(Likeness::Letter(first)), Some(Likeness::Letter(second))];
    let parts = match likeness {
        Likeness::Letter('œ') => pair('o', 'e'),
        Likeness::Letter('æ') => pair('a', 'e'),
        Likeness::Letter('ß') => pair('s', 's'),
        _ => [Some(likeness), None],
    };
    parts.into_iter().flatten()
}

/// How many characters at the start of `text` spell `word`, if they do.
fn spelt(text: &[Likeness], word: &[Cell], of_cell: &[Likeness]) -> Option<usize> {
    let (mut end, mut letters) = (0, 0);
    let mut word = word.iter().flat_map(|&cell| untied(of_cell[usize::from(cell)])).peekable();
    let mut length = 0;
    while let Some(wanted) = word.next() {
        length += 1;
        if matches!(wanted, Likeness::Letter(_)) {
            end += text[end..].iter().position(|own| matches!(own, Likeness::Letter(_)))?;
            // `baby` stands in `babies`.
            let is_changed_y = wanted == Likeness::Letter('y')
                && word.peek().is_none()
                && text[end..].starts_with(&['i', 'e'].map(Likeness::Letter));
            (text[end] == wanted || is_changed_y).then_some(())?;
            (end, letters) = (end + 1, letters + 1);
        }
    }
    end += text[end..].iter().take_while(|&&own| own == Likeness::Mark).count();
    let rest = text[end..].iter().take_while(|&&own| own != Likeness::Gap);
    let is_ending = |ending: &&str| rest.clone().copied().eq(ending.chars().map(Likeness::Letter));
    // `a round` spells `around`, but `a rounder` does not start with it.
    let is_stem =
        letters >= SHORTEST_STEM && (length >= end || !text[..end].contains(&Likeness::Gap));
    let is_plural = letters + 1 == SHORTEST_STEM && ENDINGS.iter().any(is_ending);
    (is_stem || is_plural || is_ending(&"")).then_some(end)
}
