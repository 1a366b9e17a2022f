//! What anyone can grasp of a finished game at a glance: how often the opponent slipped away.

use super::{Game, Guess};
use crate::Opponent;
use crate::family::Split;
use crate::words::WordId;
use serde::Serialize;

/// A guess at which the opponent, with no word yet, could have answered the other way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Swerve {
    /// The number of the guess, from 1.
    pub turn: u32,
    /// The letter or word.
    pub guess: String,
    /// A word that fitted every answer until then, and that this answer dropped. It has its capitals.
    pub word: String,
}

/// The gist of a game. Unlike its review, it needs no search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reveal {
    /// Who answered.
    pub opponent: Opponent,
    /// The number of candidates at the start.
    pub candidates: u32,
    /// After how many guesses it had only one word: 0 if from the start, `None` if never.
    pub settled_after: Option<u32>,
    /// Where it said no, and could have said yes.
    pub dodges: Vec<Swerve>,
    /// Where the kind opponent said yes, and could have said no.
    pub favours: Vec<Swerve>,
}

impl Game {
    /// The gist of the game. `None` while it is still on.
    pub fn reveal(&self) -> Option<Reveal> {
        self.word()?;
        let opponent = self.start.opponent;
        let settled = (0..=self.turns.len()).find(|&turns| self.as_of(turns).is_settled());
        let (mut dodges, mut favours) = (Vec::new(), Vec::new());
        for (index, turn) in self.turns.iter().enumerate().take(settled.unwrap_or(usize::MAX)) {
            let swerves = match turn.hit {
                false => &mut dodges,
                true if opponent == Opponent::Kind => &mut favours,
                true => continue,
            };
            let dropped = self.as_of(index).answering(&turn.guess, !turn.hit);
            swerves.extend(self.spellings(&dropped, 1).pop().map(|word| Swerve {
                turn: index as u32 + 1,
                guess: self.show(turn.guess.cells()),
                word,
            }));
        }
        Some(Reveal {
            opponent,
            candidates: self.start.state.candidates.len() as u32,
            settled_after: settled.map(|turns| turns as u32),
            dodges,
            favours,
        })
    }

    /// The largest family in which a guess is a hit, or a miss. Empty if there is none.
    fn answering(&self, guess: &Guess, hit: bool) -> Vec<WordId> {
        match guess {
            &Guess::Letter(letter) => {
                let split = Split::new(self.pool(), self.candidates(), letter);
                let family = split.families().iter().find(|family| family.pattern.is_hit() == hit);
                family.map(|family| split.members(family.pattern)).unwrap_or_default()
            }
            Guess::Word(cells) => self.word_turn(cells, hit).after.candidates.to_vec(),
        }
    }
}
