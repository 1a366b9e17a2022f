//! One game: its rules, its view, its record and its review.

mod analysis;
mod clue;
mod guess;
mod options;
mod record;
mod reveal;
mod review;
mod series;
mod setup;
mod view;

pub use analysis::{FamilyView, HintView, Inspection, Outlook};
pub use guess::{Outcome, Refusal};
pub use options::{MAX_LIVES, Options, Plan, Restraint};
pub use record::{Help, Move, Record};
pub use reveal::{Reveal, Swerve};
pub use review::{Review, ReviewedGuess};
pub use series::{Deal, Origin};
pub use view::{GuessView, Status, View};

use crate::family::Split;
use crate::opponent::Situation;
use crate::solver::Position;
use crate::words::{Cell, HIDDEN, Letter, Pattern, Pool, WordId};
use crate::work::{self, Pace};
use crate::{Opponent, WordList};
use guess::Guess;
use std::rc::Rc;

/// A board, and the words that fit it.
#[derive(Clone)]
struct State {
    board: Vec<Cell>,
    candidates: Rc<Vec<WordId>>,
}

/// A guess that was answered, and the state that it led to.
#[derive(Clone)]
struct Turn {
    guess: Guess,
    hit: bool,
    after: State,
}

impl Turn {
    fn outcome(&self) -> Outcome {
        if self.hit { Outcome::Hit } else { Outcome::Miss }
    }
}

/// All that is fixed before the first guess.
struct Start {
    list: Rc<WordList>,
    /// An index into the list's pools.
    pool: usize,
    opponent: Opponent,
    lives: u32,
    seed: u32,
    /// Whether the candidates are only those that share `clue`, or its lack.
    clues: bool,
    clue: Option<String>,
    /// Words left out because they have come up already.
    used: Vec<String>,
    /// Letters ruled out in advance, at no cost.
    missed: Vec<Cell>,
    state: State,
}

/// A game of hangman. Cloning one is cheap, and the clone plays on by itself.
#[derive(Clone)]
pub struct Game {
    start: Rc<Start>,
    turns: Vec<Turn>,
    gave_up: bool,
    helps: Vec<Help>,
    outcome: Option<Outcome>,
    exact: bool,
}

impl Game {
    /// Answers a letter or a whole word. A repeat or an invalid guess changes nothing.
    pub fn guess(&mut self, text: &str) -> Outcome {
        work::finish(async |pace| self.guess_paced(text, pace).await)
    }

    /// [`Game::guess`], in slices.
    pub async fn guess_paced(&mut self, text: &str, pace: &Pace) -> Outcome {
        let outcome = match self.admit(text) {
            Err(outcome) => outcome,
            Ok(guess) => {
                let turn = self.answer(guess, pace).await;
                let outcome = turn.outcome();
                self.turns.push(turn);
                outcome
            }
        };
        self.outcome = Some(outcome);
        outcome
    }

    /// Loses a game that is still on.
    pub fn give_up(&mut self) {
        self.gave_up |= self.status() == Status::Playing;
    }

    /// Goes back to when only `keep` guesses had been made. Also takes back giving up.
    pub fn rewind(&mut self, keep: usize) {
        if keep < self.turns.len() || self.gave_up {
            self.turns.truncate(keep);
            (self.gave_up, self.outcome) = (false, None);
            self.note(Help::Undo);
        }
    }

    /// Takes back the last guess, or giving up.
    pub fn undo(&mut self) {
        self.rewind(self.turns.len().saturating_sub(usize::from(!self.gave_up)));
    }

    /// Marks a game that is still on as played with this help.
    pub fn note(&mut self, help: Help) {
        if self.status() == Status::Playing && !self.helps.contains(&help) {
            self.helps.push(help);
        }
    }

    /// Whether the game is on, won or lost.
    pub fn status(&self) -> Status {
        if !self.state().board.contains(&HIDDEN) {
            Status::Won
        } else if self.gave_up || self.lives_left() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The misses so far.
    pub fn misses(&self) -> u32 {
        self.turns.iter().filter(|turn| !turn.hit).count() as u32
    }

    /// The misses that would lose the game from here.
    pub fn lives_left(&self) -> u32 {
        self.start.lives - self.misses()
    }

    /// The list that the words come from.
    pub fn list(&self) -> &WordList {
        &self.start.list
    }

    /// The words of the game's length.
    pub fn pool(&self) -> &Pool {
        &self.list().pools()[self.start.pool]
    }

    /// The words that fit every answer so far, also where the opponent has settled on one.
    pub fn candidates(&self) -> &[WordId] {
        &self.state().candidates
    }

    /// What the player sees of the word.
    pub fn board(&self) -> &[Cell] {
        &self.state().board
    }

    /// The position as the solver takes it.
    pub fn position(&self) -> Position<'_> {
        Position { pool: self.pool(), candidates: self.candidates() }
    }

    /// How many letters each guess uncovered.
    pub(crate) fn uncovered(&self) -> impl Iterator<Item = u32> {
        let hidden = |state: &State| state.board.iter().filter(|&&cell| cell == HIDDEN).count();
        let mut left = hidden(&self.start.state);
        self.turns.iter().map(move |turn| {
            let before = std::mem::replace(&mut left, hidden(&turn.after));
            (before - left) as u32
        })
    }

    fn state(&self) -> &State {
        self.turns.last().map_or(&self.start.state, |turn| &turn.after)
    }

    fn situation(&self) -> Situation<'_> {
        Situation {
            position: self.position(),
            seed: self.start.seed,
            turn: self.turns.len() as u32,
            lives_left: self.lives_left(),
            conceded: self.turns.iter().any(|turn| turn.hit),
        }
    }

    async fn answer(&mut self, guess: Guess, pace: &Pace) -> Turn {
        let (opponent, situation) = (self.start.opponent, self.situation());
        match &guess {
            &Guess::Letter(letter) => {
                let split = Split::new(self.pool(), self.candidates(), letter);
                let answer = opponent.answer(&situation, letter, &split, pace).await;
                let turn = self.letter_turn(letter, &split, answer.pattern);
                self.exact &= answer.exact;
                turn
            }
            Guess::Word(cells) => {
                let hit = self.candidate(cells).is_some_and(|id| opponent.admits(&situation, id));
                self.word_turn(cells, hit)
            }
        }
    }

    /// The candidate with these cells.
    fn candidate(&self, cells: &[Cell]) -> Option<WordId> {
        self.pool().find(cells).filter(|id| self.candidates().binary_search(id).is_ok())
    }

    fn letter_turn(&self, letter: Letter, split: &Split<'_>, pattern: Pattern) -> Turn {
        let mut board = self.board().to_vec();
        pattern.reveal(letter.0, &mut board);
        let after = State { board, candidates: Rc::new(split.members(pattern)) };
        Turn { guess: Guess::Letter(letter), hit: pattern.is_hit(), after }
    }

    fn word_turn(&self, cells: &[Cell], hit: bool) -> Turn {
        let word = self.pool().find(cells);
        let candidates =
            self.candidates().iter().copied().filter(|&id| (Some(id) == word) == hit).collect();
        let board = if hit { cells } else { self.board() }.to_vec();
        Turn {
            guess: Guess::Word(cells.to_vec()),
            hit,
            after: State { board, candidates: Rc::new(candidates) },
        }
    }
}
