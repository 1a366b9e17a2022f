//! The computer in the guesser's seat: a game that it plays against the player's word, and advice
//! on a position from a game played elsewhere.

mod advice;
mod board;
pub mod problems;
mod record;
mod verdict;
mod view;

pub use advice::{Advice, Chance, WordAdvice, advise};
pub use record::{GuesserRecord, Reply};
pub use verdict::Conflict;
pub use view::{GuesserStatus, GuesserView};

use crate::solver::{self, Hint, Limits, Par, Position};
use crate::words::{Cell, HIDDEN, Letter, Pattern, Pool, WordId};
use crate::work::{self, Pace};
use crate::{Error, WordList};
use std::rc::Rc;
use verdict::Verdict;

/// What the computer asks.
#[derive(Clone, Copy)]
enum Question {
    /// Where does this letter stand?
    Letter(Letter),
    /// Is this the word? It is the last candidate.
    Word(WordId),
}

/// A board, and the words that fit it. There may be none.
#[derive(Clone)]
struct State {
    board: Vec<Cell>,
    candidates: Rc<Vec<WordId>>,
}

/// A question, the places that its answer filled, and the state that it led to.
#[derive(Clone)]
struct Turn {
    question: Question,
    places: Pattern,
    after: State,
}

/// A game in which the player has the word, or pretends to, and the computer guesses it.
///
/// The computer names par first, and misses no more often than that for as long as a word of its
/// list fits the answers. Places are counted from 1. Cloning a game is cheap.
///
/// ```
/// use evil_hangman::{Guesser, WordList, native::NativeUnicode};
///
/// let list = WordList::parse(b"cat cot cut", &NativeUnicode)?;
/// let mut guesser = Guesser::new(list.into(), 3)?;
/// assert_eq!(guesser.view().par, 2);
///
/// guesser.answer(&[])?; // not there
/// assert_eq!(guesser.view().candidates, 2);
/// # Ok::<(), evil_hangman::Error>(())
/// ```
#[derive(Clone)]
pub struct Guesser {
    list: Rc<WordList>,
    /// An index into the list's pools.
    pool: usize,
    start: State,
    boast: Par,
    turns: Vec<Turn>,
    /// `None` once the word is found, or no candidate is left.
    question: Option<Question>,
    verdict: Option<Verdict>,
}

impl Guesser {
    /// Starts a game for a single word of `length` letters.
    pub fn new(list: Rc<WordList>, length: u32) -> Result<Self, Error> {
        work::finish(async |pace| Self::new_paced(list, length, pace).await)
    }

    /// [`Guesser::new`], in slices.
    pub async fn new_paced(list: Rc<WordList>, length: u32, pace: &Pace) -> Result<Self, Error> {
        let index = list.pools().iter().position(|pool| pool.length() == length as usize);
        let index = index.ok_or_else(|| Error::no_such_length(&list, length, length))?;
        let pool = &list.pools()[index];
        let board = vec![HIDDEN; pool.length()];
        let candidates = board::fitting(pool, &board, &[], pace).await;
        if candidates.is_empty() {
            return Err(problems::ONLY_PHRASES.with(&[("length", &length)]));
        }
        let hint = solver::hint(Position { pool, candidates: &candidates }, pace).await;
        Ok(Self {
            question: Some(hint.letter.map_or(Question::Word(candidates[0]), Question::Letter)),
            boast: hint.par,
            start: State { board, candidates: Rc::new(candidates) },
            pool: index,
            list,
            turns: Vec::new(),
            verdict: None,
        })
    }

    /// Answers a letter with the places at which it stands: none for a miss. A whole word is
    /// confirmed by all the blank places, and denied by none. A refused answer changes nothing.
    pub fn answer(&mut self, places: &[u32]) -> Result<(), Error> {
        work::finish(async |pace| self.answer_paced(places, pace).await)
    }

    /// [`Guesser::answer`], in slices.
    pub async fn answer_paced(&mut self, places: &[u32], pace: &Pace) -> Result<(), Error> {
        let question = self.question.ok_or_else(|| problems::NO_QUESTION.error())?;
        let turn = self.turn(question, places)?;
        self.turns.push(turn);
        self.question = self.next_question(pace).await;
        Ok(())
    }

    /// Goes back to when only `keep` answers had been given. Also takes back a revealed word.
    pub fn rewind(&mut self, keep: usize) {
        self.verdict = None;
        if let Some(turn) = self.turns.get(keep) {
            self.question = Some(turn.question);
            self.turns.truncate(keep);
        }
    }

    /// Takes back the revealed word or, with none, the last answer.
    pub fn undo(&mut self) {
        self.rewind(self.turns.len().saturating_sub(usize::from(self.verdict.is_none())));
    }

    /// The computer's misses so far.
    pub fn misses(&self) -> u32 {
        self.turns.iter().filter(|turn| !turn.places.is_hit()).count() as u32
    }

    /// The places that are still blank.
    pub fn blanks(&self) -> Vec<u32> {
        places_of(Pattern::of(self.board(), HIDDEN))
    }

    /// The words of the game's length.
    pub fn pool(&self) -> &Pool {
        &self.list.pools()[self.pool]
    }

    /// The words that fit every answer so far. There may be none.
    pub fn candidates(&self) -> &[WordId] {
        &self.state().candidates
    }

    fn board(&self) -> &[Cell] {
        &self.state().board
    }

    fn state(&self) -> &State {
        self.turns.last().map_or(&self.start, |turn| &turn.after)
    }

    fn turn(&self, question: Question, places: &[u32]) -> Result<Turn, Error> {
        let (pool, places) = (self.pool(), self.pattern(places)?);
        let (mut board, mut candidates) = (self.board().to_vec(), self.candidates().to_vec());
        match question {
            Question::Letter(letter) => {
                places.reveal(letter.0, &mut board);
                candidates.retain(|&id| pool.pattern(id, letter.0) == places);
            }
            Question::Word(_) if !places.is_hit() => candidates.clear(),
            Question::Word(id) if places == Pattern::of(&board, HIDDEN) => {
                board = pool.word(id).to_vec();
            }
            Question::Word(_) => return Err(problems::PART_OF_WORD.error()),
        }
        Ok(Turn { question, places, after: State { board, candidates: Rc::new(candidates) } })
    }

    /// `places`, each of which must be blank.
    fn pattern(&self, places: &[u32]) -> Result<Pattern, Error> {
        let (board, mut bits) = (self.board(), 0);
        for &place in places {
            match board.get((place as usize).wrapping_sub(1)) {
                Some(&HIDDEN) => bits |= 1 << (place - 1),
                Some(&cell) => {
                    let letter = self.show(&[cell]);
                    return Err(
                        problems::PLACE_TAKEN.with(&[("place", &place), ("letter", &letter)])
                    );
                }
                None => {
                    let length = board.len();
                    return Err(
                        problems::NO_SUCH_PLACE.with(&[("place", &place), ("length", &length)])
                    );
                }
            }
        }
        Ok(Pattern(bits))
    }

    async fn next_question(&self, pace: &Pace) -> Option<Question> {
        let candidates = self.candidates();
        let first = *candidates.first().filter(|_| self.board().contains(&HIDDEN))?;
        let allowed = self.boast.misses.saturating_sub(self.misses());
        let position = Position { pool: self.pool(), candidates };
        let hint = keeping_to(allowed, position, solver::hint(position, pace).await, pace).await;
        Some(hint.letter.map_or(Question::Word(first), Question::Letter))
    }

    fn show(&self, cells: &[Cell]) -> String {
        self.list.alphabet().show(cells)
    }
}

/// `hint`, or a better one if that may concede more than `allowed`. A search that runs out of
/// budget can end on a weaker bound than the search before it proved, which would break the boast.
async fn keeping_to(allowed: u32, position: Position<'_>, mut hint: Hint, pace: &Pace) -> Hint {
    let mut limits = Limits::GAME;
    while hint.par.misses > allowed && !hint.par.exact {
        limits.work = limits.work.saturating_mul(4);
        hint = solver::solve(position, limits, &|_| {}, pace).await.hint;
    }
    hint
}

/// The places of a pattern, counted from 1.
fn places_of(pattern: Pattern) -> Vec<u32> {
    (0..size_of_val(&pattern.0) as u32 * 8)
        .filter(|place| pattern.0 >> place & 1 == 1)
        .map(|place| place + 1)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::native::shipped_list;

    #[test]
    fn a_bound_that_would_break_the_boast_is_searched_again() {
        let list = shipped_list("easy").unwrap();
        let pool = list.pool(7).unwrap();
        let position = Position { pool, candidates: &pool.ids().collect::<Vec<_>>() };
        work::finish(async |pace| {
            let par = solver::par(position, pace).await.misses;
            let weak = Hint { letter: Some(Letter(16)), par: Par { misses: 20, exact: false } };
            assert_eq!(keeping_to(20, position, weak, pace).await, weak);
            assert_eq!(keeping_to(par, position, weak, pace).await.par.misses, par);
        });
    }
}
