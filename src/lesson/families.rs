//! The families that a letter makes in a position, and what each would cost the guesser.

use crate::family::Split;
use crate::solver::{self, Position};
use crate::words::{Cell, HIDDEN, Letter, Pattern};
use crate::work::Pace;
use crate::{Error, Game, Options, WordList, problems};
use serde::Serialize;
use std::rc::Rc;

/// The most families that are shown. A dictionary makes hundreds.
pub(super) const MOST_FAMILIES: usize = 12;
/// The most words that are shown of one family.
const MOST_WORDS: usize = 8;

/// A position, and a letter to try in it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SplitRequest {
    /// As in [`Options`]. Without it, the board is blank.
    pub board: Option<String>,
    /// The length of a blank board. By default, that of the most words.
    pub length: Option<u32>,
    /// The letters that have missed.
    pub missed: String,
    /// Without it, no families are made.
    pub letter: Option<String>,
    /// Whether to solve each family for its [`Cost`].
    pub costs: bool,
}

/// A position, and the families of a [`SplitRequest`]'s letter.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SplitView {
    /// The board, with `*` for each blank.
    pub pattern: String,
    /// The number of candidates.
    pub size: u32,
    /// Some of them, evenly spread.
    pub words: Vec<String>,
    /// The largest families, in the order in which the greedy opponent prefers them.
    pub families: Vec<Choice>,
    /// The number of families in all.
    pub occurring: u32,
    /// The number of blanks. The letter could stand in any of them, which makes 2^blanks patterns.
    pub blanks: u32,
}

/// One answer to a letter.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// The board that it leaves.
    pub pattern: String,
    /// False for the miss.
    pub hit: bool,
    /// Its number of words.
    pub size: u32,
    /// Some of them, evenly spread.
    pub words: Vec<String>,
    /// Whether no family is larger.
    pub largest: bool,
    /// Present if the request asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Cost>,
}

/// What an answer costs a guesser who plays perfectly from then on.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Cost {
    /// The misses that can be forced, the answer itself included.
    pub misses: u32,
    /// False if the search ran out of budget, so that `misses` is an upper bound.
    pub exact: bool,
    /// The guesser's best next letter; `None` if one word is left.
    pub letter: Option<String>,
}

impl Choice {
    /// The family of `split` with this `pattern`, which `letter` made on `board`.
    pub(super) fn of(
        game: &Game,
        board: &[Cell],
        (letter, split): (Letter, &Split<'_>),
        pattern: Pattern,
    ) -> Self {
        let (members, mut board) = (split.members(pattern), board.to_vec());
        pattern.reveal(letter.0, &mut board);
        Self {
            pattern: game.list().show_among(game.pool(), &members, &board),
            hit: pattern.is_hit(),
            size: members.len() as u32,
            words: game.spellings(&members, MOST_WORDS),
            largest: members.len() as u32 == split.families()[0].size,
            cost: None,
        }
    }
}

/// A game that only holds a position: with its lives given, starting it needs no search.
pub(super) async fn position(
    list: &Rc<WordList>,
    options: Options,
    pace: &Pace,
) -> Result<Game, Error> {
    Game::new_paced(list.clone(), &Options { lives: Some(1), seed: Some(0), ..options }, pace).await
}

/// Answers a [`SplitRequest`].
pub async fn split_words(
    list: &Rc<WordList>,
    request: &SplitRequest,
    pace: &Pace,
) -> Result<SplitView, Error> {
    let commonest = list.pools().iter().max_by_key(|pool| pool.count());
    let options = Options {
        board: request.board.clone(),
        length: request.length.or(commonest.map(|pool| pool.length() as u32)),
        missed: request.missed.clone(),
        ..Options::default()
    };
    let game = position(list, options, pace).await?;
    let mut view = SplitView {
        pattern: game.view().pattern,
        size: game.candidates().len() as u32,
        words: game.spellings(game.candidates(), MOST_WORDS),
        families: Vec::new(),
        occurring: 0,
        blanks: game.board().iter().filter(|&&cell| cell == HIDDEN).count() as u32,
    };
    let Some(text) = &request.letter else { return Ok(view) };
    let letter = letter_in(list, text)?;
    let split = Split::new(game.pool(), game.candidates(), letter);
    view.occurring = split.families().len() as u32;
    for own in split.families().iter().take(MOST_FAMILIES) {
        let mut family = Choice::of(&game, game.board(), (letter, &split), own.pattern);
        if request.costs {
            let candidates = &split.members(own.pattern);
            let hint = solver::hint(Position { pool: game.pool(), candidates }, pace).await;
            family.cost = Some(Cost {
                misses: hint.par.misses + u32::from(!family.hit),
                exact: hint.par.exact,
                letter: hint.letter.map(|best| list.alphabet().show(&[best.0])),
            });
        }
        view.families.push(family);
        pace.pause().await;
    }
    Ok(view)
}

fn letter_in(list: &WordList, text: &str) -> Result<Letter, Error> {
    let letter = match list.cells(text).as_deref() {
        Ok(&[cell]) => Letter::in_cell(cell),
        _ => None,
    };
    letter
        .ok_or_else(|| problems::FOREIGN_CHARACTER.with(&[("text", &crate::error::excerpt(text))]))
}
