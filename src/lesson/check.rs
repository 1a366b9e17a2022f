//! Judges each answer of a transcript by a rule, and follows the program's own choice at every tie.

use super::families::{Choice, MOST_FAMILIES, position};
use super::transcript::{self, Step};
use crate::family::{Family, Split};
use crate::words::{Cell, Pattern};
use crate::work::Pace;
use crate::{Error, Game, Options, WordList};
use serde::Serialize;
use std::rc::Rc;

/// How a program is meant to answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// Keep a largest family.
    #[default]
    Greedy,
    /// Say no while any word allows it. After the first hit, stay consistent with some word.
    Dodger,
}

impl Rule {
    /// The names of the opponents that play by these rules.
    pub const NAMES: [&str; 2] = ["greedy", "dodger"];

    /// Why it is wrong to answer with `family`, if it is. `conceded` is true after any hit.
    fn objection(self, split: &Split<'_>, family: &Family, conceded: bool) -> Option<Objection> {
        let all = split.families();
        match self {
            Self::Greedy => (family.size < all[0].size).then_some(Objection::NotLargest),
            Self::Dodger => {
                let can_miss = all.iter().any(|other| !other.pattern.is_hit());
                (family.pattern.is_hit() && can_miss && !conceded)
                    .then_some(Objection::CouldHaveMissed)
            }
        }
    }
}

impl std::str::FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "greedy" => Ok(Self::Greedy),
            "dodger" => Ok(Self::Dodger),
            _ => Err(Error::unknown_name("opponent", name, &Self::NAMES)),
        }
    }
}

/// Why an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Objection {
    /// Another family is larger.
    NotLargest,
    /// No word that is left gives that board.
    NoSuchFamily,
    /// The dodger said yes while a word allowed a no.
    CouldHaveMissed,
}

/// What a transcript comes to.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct TranscriptVerdict {
    /// Whether every answer is right.
    pub ok: bool,
    /// The first wrong answer.
    #[serde(flatten)]
    pub wrong: Option<WrongAnswer>,
    /// The number of guesses in the transcript.
    pub guesses: u32,
    /// The length of its first board.
    pub length: u32,
    /// The number of the list's words that the game starts with.
    pub words: u32,
}

/// A wrong answer, and the answers that were open.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WrongAnswer {
    /// Which guess it answers, from 1.
    pub turn: u32,
    /// Why it is wrong.
    pub cause: Objection,
    /// Its line in the transcript, from 1.
    pub line: u32,
    /// The guess.
    pub letter: String,
    /// The board that the program gave.
    pub board: String,
    /// The number of words that were left before the guess.
    pub candidates: u32,
    /// The largest families, and any other that is the miss or was taken.
    pub families: Vec<Judged>,
    /// The number of families in all.
    pub occurring: u32,
}

/// A family at a wrong answer.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Judged {
    /// The family.
    #[serde(flatten)]
    pub family: Choice,
    /// Whether the program answered with it.
    pub taken: bool,
    /// Whether the rule allows it.
    pub right: bool,
}

/// Judges a transcript, which is text in UTF-8 or marked UTF-16. Fails if it cannot be read, or if
/// the list has no word as long as its board.
pub async fn check(
    list: &Rc<WordList>,
    transcript: &[u8],
    rule: Rule,
    pace: &Pace,
) -> Result<TranscriptVerdict, Error> {
    let steps = transcript::read(list, transcript)?;
    let length = steps[0].board.len();
    let blank = Options { board: Some("*".repeat(length)), ..Options::default() };
    let game = position(list, blank, pace).await?;
    let wrong = first_wrong_answer(&game, &steps, rule, pace).await;
    Ok(TranscriptVerdict {
        ok: wrong.is_none(),
        wrong,
        guesses: steps.len() as u32,
        length: length as u32,
        words: game.candidates().len() as u32,
    })
}

async fn first_wrong_answer(
    game: &Game,
    steps: &[Step],
    rule: Rule,
    pace: &Pace,
) -> Option<WrongAnswer> {
    let (mut board, mut candidates) = (game.board().to_vec(), game.candidates().to_vec());
    let mut tried = Vec::new();
    for (turn, &Step { line, letter, board: ref answer }) in (1..).zip(steps) {
        if tried.contains(&letter) && *answer == board {
            continue;
        }
        let split = Split::new(game.pool(), &candidates, letter);
        let conceded = board != game.board();
        let gives_answer = |family: &&Family| {
            let mut after: Vec<Cell> = board.clone();
            family.pattern.reveal(letter.0, &mut after);
            after == *answer
        };
        let taken = split.families().iter().find(gives_answer);
        let objection = |family| rule.objection(&split, family, conceded);
        if let Some(cause) = taken.map_or(Some(Objection::NoSuchFamily), objection) {
            let shown = split.families().iter().enumerate().filter(|&(rank, family)| {
                rank < MOST_FAMILIES || Some(family) == taken || !family.pattern.is_hit()
            });
            let judge = |(_, family)| Judged {
                right: objection(family).is_none(),
                taken: Some(family) == taken,
                family: Choice::of(game, &board, (letter, &split), family.pattern),
            };
            let alphabet = game.list().alphabet();
            return Some(WrongAnswer {
                turn,
                cause,
                line,
                letter: alphabet.show(&[letter.0]),
                board: alphabet.show(answer),
                candidates: candidates.len() as u32,
                families: shown.map(judge).collect(),
                occurring: split.families().len() as u32,
            });
        }
        candidates = split.members(Pattern::of(answer, letter.0));
        board.clone_from(answer);
        tried.push(letter);
        pace.pause().await;
    }
    None
}
