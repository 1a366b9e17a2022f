//! Someone's own list, played through: each word once, in rounds that end on a summary.

mod teams;

pub use teams::{Scoreboard, Teams};

use crate::words::{Pool, WordId};
use crate::{Error, Game, Options, Status, View, WordList};
use serde::Serialize;
use std::rc::Rc;

/// A list of up to this many words is one round.
const LONGEST_WHOLE: usize = 20;
/// The words in a round of a longer list.
const PART: usize = 10;

/// How one word went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Played {
    /// As [`Game::word`] gives it.
    pub word: String,
    /// Won or lost.
    pub status: Status,
    /// The wrong guesses.
    pub misses: u32,
    /// Whether the player took a hint, an undo or the X-ray.
    pub helped: bool,
}

/// A round written down. It names words, not places, so it outlasts an edit of the list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    /// The words that came up before this round, since the list was last played through.
    pub earlier: Vec<String>,
    /// This round's, in order.
    pub played: Vec<Played>,
    /// The words of a round that tries the missed ones again. Empty for any other.
    pub again: Vec<String>,
    /// Who takes turns, if anyone does.
    pub teams: Option<Teams>,
}

/// A line of the summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// As in [`Played`].
    pub word: String,
    /// The word as the list has it.
    pub spelling: String,
    /// Its clue in the list, whether or not the game showed it.
    pub clue: Option<String>,
    /// Won or lost.
    pub status: Status,
    /// The wrong guesses.
    pub misses: u32,
    /// As in [`Played`].
    pub helped: bool,
}

/// A round as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// The words that have been played.
    pub words: Vec<Line>,
    /// The words that the round has in all.
    pub size: usize,
    /// Whether all of them have been played.
    pub over: bool,
    /// Whether it tries missed words again.
    pub retry: bool,
    /// The words of the list that are left for later rounds.
    pub later: usize,
    /// The scores, if teams play.
    pub teams: Option<Scoreboard>,
}

/// One round after another, on one list.
#[derive(Clone)]
pub struct Round {
    list: Rc<WordList>,
    /// The least and greatest length that is played.
    lengths: (u32, u32),
    progress: Progress,
}

impl Round {
    /// The first round of games with these options. Their used words have come up already.
    pub fn new(list: Rc<WordList>, options: &Options) -> Self {
        let progress = Progress { earlier: options.used.clone(), ..Progress::default() };
        let mut round = Self { lengths: options.lengths(&list), list, progress };
        round.drop_unknown_words();
        round
    }

    /// Takes a round up again, without the words that the list no longer has. A list that has lost
    /// most of those that were played is another list, and starts afresh.
    pub fn resume(list: Rc<WordList>, options: &Options, progress: Progress) -> Self {
        let mut round = Self { lengths: options.lengths(&list), list, progress };
        let known = round.used().count();
        round.drop_unknown_words();
        if round.used().count() * 2 < known {
            round.restart();
        }
        round
    }

    /// What [`Round::resume`] takes.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The options of the next game. After a round's end, that begins the next round.
    pub fn deal(&mut self, options: Options) -> Options {
        if self.is_over() {
            self.begin(Vec::new());
        }
        if let Some((pool, _)) = self.waiting().next().and_then(|word| self.find(word)) {
            return self.deal_among(pool, self.waiting().map(String::as_str), options);
        }
        let used = self.used().cloned().collect();
        // The game that finds every word used puts them all back, and so does the round.
        if self.progress.earlier.len() >= self.total() {
            self.progress.earlier.clear();
        }
        Options { used, ..options }
    }

    /// The options of a game on this one word, if the list has it. With [`Game::word_so_far`], that
    /// carries a game over to a corrected list, or to another device.
    pub fn deal_word(&self, word: &str, options: Options) -> Option<Options> {
        let (pool, _) = self.find(word)?;
        Some(self.deal_among(pool, std::iter::once(word), options))
    }

    /// Counts a game that has ended, and says whether it belonged to this round.
    pub fn note(&mut self, game: &Game) -> bool {
        let Some(word) = game.word() else { return false };
        let belongs = match self.progress.again.is_empty() {
            true => !self.is_over() && !self.used().any(|used| *used == word),
            false => self.waiting().any(|waiting| *waiting == word),
        };
        if belongs {
            let View { status, misses, helps, .. } = game.view();
            self.progress.played.push(Played { word, status, misses, helped: !helps.is_empty() });
            self.progress.teams.iter_mut().for_each(|teams| teams.score(game));
        }
        belongs
    }

    /// Begins a round of the words that this one lost. Does nothing while it is on, or if none was.
    pub fn retry(&mut self) {
        let lost = self.progress.played.iter().filter(|played| played.status == Status::Lost);
        let missed: Vec<String> = lost.map(|played| played.word.clone()).collect();
        if self.is_over() && !missed.is_empty() {
            self.begin(missed);
        }
    }

    /// Puts every word back. The teams stay, without their points.
    pub fn restart(&mut self) {
        let teams = self.progress.teams.as_ref().map(Teams::afresh);
        self.progress = Progress { teams, ..Progress::default() };
    }

    /// Lets teams take turns from the next guess on; `game` is the one that is on. With a `count` of
    /// 0, nobody does.
    pub fn set_teams(&mut self, count: u32, game: Option<&Game>) -> Result<(), Error> {
        self.progress.teams = (count > 0).then(|| Teams::new(count, game)).transpose()?;
        Ok(())
    }

    /// Whether every word of the round has been played.
    pub fn is_over(&self) -> bool {
        !self.progress.played.is_empty() && self.progress.played.len() >= self.size()
    }

    /// How the round stands. The points of a `game` that is not noted yet are added.
    pub fn standing(&self, game: Option<&Game>) -> Standing {
        let Progress { earlier, played, again, teams } = &self.progress;
        let line = |played: &Played| {
            let (pool, id) = self.find(&played.word)?;
            Some(Line {
                word: played.word.clone(),
                spelling: self.list.written(pool, id),
                clue: self.list.clue(pool, id).map(str::to_owned),
                status: played.status,
                misses: played.misses,
                helped: played.helped,
            })
        };
        let (size, over, retry) = (self.size(), self.is_over(), !again.is_empty());
        Standing {
            words: played.iter().filter_map(line).collect(),
            size,
            over,
            retry,
            later: self.total().saturating_sub(earlier.len() + if retry { 0 } else { size }),
            teams: teams.as_ref().map(|teams| teams.board(game, over)),
        }
    }

    fn size(&self) -> usize {
        let Progress { earlier, played, again, .. } = &self.progress;
        if !again.is_empty() {
            return again.len();
        }
        let total = self.total();
        let left = if earlier.len() < total { total - earlier.len() } else { total };
        if total > LONGEST_WHOLE { left.min(PART) } else { left }.max(played.len())
    }

    /// The words of the lengths that are played.
    fn total(&self) -> usize {
        self.list.pools().iter().filter(|pool| self.plays(pool)).map(Pool::count).sum()
    }

    fn plays(&self, pool: &Pool) -> bool {
        (self.lengths.0..=self.lengths.1).contains(&(pool.length() as u32))
    }

    fn find(&self, word: &str) -> Option<(&Pool, WordId)> {
        let cells = self.list.cells(word).ok()?;
        let pool = self.list.pool(cells.len()).filter(|pool| self.plays(pool))?;
        Some((pool, pool.find(&cells)?))
    }

    /// Each word that has come up, once.
    fn used(&self) -> impl Iterator<Item = &String> {
        let Progress { earlier, played, again, .. } = &self.progress;
        earlier.iter().chain(played.iter().filter(|_| again.is_empty()).map(|played| &played.word))
    }

    /// The missed words that have not had their second try yet.
    fn waiting(&self) -> impl Iterator<Item = &String> {
        let Progress { played, again, .. } = &self.progress;
        again.iter().filter(|&word| !played.iter().any(|played| played.word == *word))
    }

    fn begin(&mut self, again: Vec<String>) {
        let earlier = self.used().cloned().collect();
        let teams = self.progress.teams.as_ref().map(Teams::afresh);
        self.progress = Progress { earlier, played: Vec::new(), again, teams };
    }

    /// Keeps to one length, so that only the other words of that length have to be named.
    fn deal_among<'a>(
        &self,
        pool: &Pool,
        words: impl Iterator<Item = &'a str>,
        options: Options,
    ) -> Options {
        let found = words.filter_map(|word| self.find(word));
        let wanted: Vec<WordId> =
            found.filter(|(own, _)| own.length() == pool.length()).map(|(_, id)| id).collect();
        let others = pool.ids().filter(|id| !wanted.contains(id));
        let used = others.map(|id| self.list.spelling(pool, id)).collect();
        Options { used, length: Some(pool.length() as u32), ..options }
    }

    /// Also spells the others as the list does now, and names each only once.
    fn drop_unknown_words(&mut self) {
        let Progress { earlier, played, again, teams } = std::mem::take(&mut self.progress);
        let spell = |word: &String| self.find(word).map(|(pool, id)| self.list.spelling(pool, id));
        let known = |words: &[String]| {
            let mut known: Vec<String> = Vec::new();
            for word in words.iter().filter_map(spell) {
                if let Err(place) = known.binary_search(&word) {
                    known.insert(place, word);
                }
            }
            known
        };
        let respelt = |played: Played| Some(Played { word: spell(&played.word)?, ..played });
        self.progress = Progress {
            earlier: known(&earlier),
            played: played.into_iter().filter_map(respelt).collect(),
            again: known(&again),
            teams,
        };
    }
}
