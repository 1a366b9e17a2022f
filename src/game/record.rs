//! A game written down, for resuming it.

use super::setup::{cells_of_each, narrow, position_cells, unused};
use super::{Game, Guess, Options, Start, State};
use crate::family::Split;
use crate::words::Pattern;
use crate::work::Pace;
use crate::{Error, Opponent, WordList, problems};
use serde::{Serialize, Serializer};
use std::rc::Rc;

/// A kind of help that is marked in the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The player asked for a best letter.
    Hint,
    /// The player took a guess back.
    Undo,
    /// The player looked at the candidates.
    Xray,
}

impl Help {
    const ALL: [Self; 3] = [Self::Hint, Self::Undo, Self::Xray];

    /// Its name in a view or a record.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Undo => "undo",
            Self::Xray => "xray",
        }
    }
}

impl std::str::FromStr for Help {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|help| help.name() == name);
        found.ok_or_else(|| Error::unknown_name("help", name, &Self::ALL.map(Self::name)))
    }
}

impl Serialize for Help {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A guess, with the board after its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Move {
    /// The letter or word.
    pub guess: String,
    /// The board afterwards.
    pub pattern: String,
}

/// All that a game is. It holds the answers, so it still opens after an opponent has improved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// The hash of the list's words.
    pub list: String,
    /// Who answers.
    pub opponent: Opponent,
    /// The number of misses that loses.
    pub lives: u32,
    /// The seed, given or drawn.
    pub seed: u32,
    /// The board at the start, which gives the length and the layout.
    pub board: String,
    /// The letters ruled out in advance.
    pub missed: String,
    /// Whether the game keeps to the words that share `clue`, or its lack.
    pub clues: bool,
    /// The clue shown.
    pub clue: Option<String>,
    /// The words left out.
    pub used: Vec<String>,
    /// The guesses that counted.
    pub moves: Vec<Move>,
    /// Whether the player gave up after them.
    pub gave_up: bool,
    /// The kinds of help taken.
    pub helps: Vec<Help>,
    /// As in the view.
    pub exact: bool,
}

impl Game {
    /// Writes the game down.
    pub fn record(&self) -> Record {
        let start = &self.start;
        let moves = self.turns.iter().map(|turn| Move {
            guess: self.show(turn.guess.cells()),
            pattern: self.show(&turn.after.board),
        });
        Record {
            list: self.list().hash(),
            opponent: start.opponent,
            lives: start.lives,
            seed: start.seed,
            board: self.show(&start.state.board),
            missed: start.missed.iter().map(|&cell| self.show(&[cell])).collect(),
            clues: start.clues,
            clue: start.clue.clone(),
            used: start.used.clone(),
            moves: moves.collect(),
            gave_up: self.gave_up,
            helps: self.helps.clone(),
            exact: self.exact,
        }
    }

    /// Opens a record. One that was made with other words, or that contradicts itself, is refused.
    pub async fn resume(list: Rc<WordList>, record: &Record, pace: &Pace) -> Result<Self, Error> {
        if record.list != list.hash() {
            return Err(problems::LIST_CHANGED.error());
        }
        let replayed = Self::replay(list, record, pace).await;
        replayed.ok_or_else(|| problems::RECORD_MOVES.error())
    }

    async fn replay(list: Rc<WordList>, record: &Record, pace: &Pace) -> Option<Self> {
        Options { lives: Some(record.lives), ..Options::default() }.check().ok()?;
        let board = position_cells(&list, &record.board).ok()?;
        let missed = position_cells(&list, &record.missed).ok()?;
        let index = list.pools().iter().position(|pool| pool.length() == board.len())?;
        let pool = &list.pools()[index];
        let mut candidates = unused(pool, &cells_of_each(&list, &record.used));
        candidates.retain(|&id| !record.clues || list.clue(pool, id) == record.clue.as_deref());
        narrow(pool, &mut candidates, Some(&board), &missed, pace).await.ok()?;
        let start = Start {
            pool: index,
            opponent: record.opponent,
            lives: record.lives,
            seed: record.seed,
            clues: record.clues,
            clue: record.clue.clone(),
            used: record.used.clone(),
            missed,
            state: State { board, candidates: Rc::new(candidates) },
            list,
        };
        let mut game = Self::from_start(start, record.exact);
        for made in &record.moves {
            game.replay_move(made)?;
            pace.pause().await;
        }
        if record.gave_up {
            game.give_up();
        }
        game.helps.clone_from(&record.helps);
        Some(game)
    }

    fn replay_move(&mut self, made: &Move) -> Option<()> {
        let board = self
            .list()
            .cells(&made.pattern)
            .ok()
            .filter(|board| board.len() == self.board().len())?;
        let turn = match self.admit(&made.guess).ok()? {
            Guess::Letter(letter) => {
                let split = Split::new(self.pool(), self.candidates(), letter);
                self.letter_turn(letter, &split, Pattern::of(&board, letter.0))
            }
            Guess::Word(cells) => self.word_turn(&cells, cells == board),
        };
        (turn.after.board == board && !turn.after.candidates.is_empty()).then(|| {
            self.outcome = Some(turn.outcome());
            self.turns.push(turn);
        })
    }
}
