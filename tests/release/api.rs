//! Every public path of the release, with its type. These tests pass by compiling.
//!
//! problems.rs has the `problems` modules and the `problems!` macro.

use std::borrow::Cow;
use std::convert::identity;
use std::fmt::{Debug, Display};
use std::ops::Range;
use std::rc::Rc;

use evil_hangman::{
    arena, catalogue, error, family, friend, game, guesser, level, native, opponent, random, round,
    solver, words, work,
};
use serde::Serialize;

/// A struct has these fields and no others, so that a program can write it as a literal.
macro_rules! fields {
    ($($name:ident)::+ { $($field:ident: $type:ty),* $(,)? }) => {
        let _ = |$($name)::+ { $($field),* }| {
            $(let $field: $type = $field;)*
            let _ = $($name)::+ { $($field),* };
        };
    };
}

/// A struct has these fields beside private ones, and so may gain more.
macro_rules! some_fields {
    ($name:ty { $($field:ident: $type:ty),* $(,)? }) => {
        $(let _: fn(&$name) -> &$type = |value| &value.$field;)*
    };
}

/// An enum has these variants and no others, so that a program can match it without a wildcard.
macro_rules! variants {
    ($name:ty: $($variant:ident $(($rest:tt))?),*) => {{
        type Enum = $name;
        let _ = |value: Enum| match value {
            $(Enum::$variant $(($rest))? => {})*
        };
    }};
}

macro_rules! implements {
    ($name:ty: $($bound:path),*) => {{
        fn check<T: $($bound +)*>() {}
        check::<$name>();
    }};
}

/// The signature of an `async fn`, which no function pointer can name.
macro_rules! awaits {
    ($($name:ident)::+($($argument:ident: $type:ty),* $(,)?) -> $output:ty) => {{
        async fn _call($($argument: $type),*) -> $output {
            $($name)::+($($argument),*).await
        }
    }};
}

type Host = &'static (dyn words::Unicode + Sync);

/// A program's own services, which have these five methods and need no more.
struct OwnUnicode;

impl words::Unicode for OwnUnicode {
    fn decode(&self, _encoding: &str, bytes: &[u8]) -> String {
        String::from_utf8_lossy(bytes).into_owned()
    }

    fn compose(&self, text: &str) -> String {
        text.to_owned()
    }

    fn decompose(&self, text: &str) -> String {
        text.to_owned()
    }

    fn lower(&self, text: &str) -> String {
        text.to_lowercase()
    }

    fn is_letter(&self, character: char) -> bool {
        character.is_alphabetic()
    }
}

#[test]
fn arena() {
    variants!(arena::Bot: Fixed, Human, Commonest, Perfect);
    implements!(arena::Bot: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: [arena::Bot; 4] = arena::Bot::ALL;
    let _: fn(arena::Bot) -> &'static str = arena::Bot::name;

    fields!(arena::Score { games: u32, wins: u32, misses: u32, lives: u32 });
    implements!(arena::Score: Clone, Copy, Debug, Default, PartialEq, Eq, Send, Sync);

    let _: fn(Rc<words::WordList>) -> arena::Arena = arena::Arena::new;
    let _: fn(
        &mut arena::Arena,
        arena::Bot,
        &game::Options,
        u32,
    ) -> Result<arena::Score, error::Error> = arena::Arena::play;
}

#[test]
fn catalogue() {
    let _: &[&str] = catalogue::CATEGORIES;

    some_fields!(catalogue::Language {
        tag: &'static str,
        name: &'static str,
        lists: &'static [(&'static str, &'static str)],
        plain_letters: bool,
    });
    implements!(catalogue::Language: Debug, Send, Sync);
    let _: &'static [catalogue::Language] = catalogue::Language::ALL;
    let _: &'static catalogue::Language = catalogue::Language::ENGLISH;
    let _: fn(&str) -> Result<&'static catalogue::Language, error::Error> =
        catalogue::Language::named;
    let _: fn(&catalogue::Language) -> &'static str = catalogue::Language::largest;
    let _: fn(&catalogue::Language, &level::Level) -> opponent::Opponent =
        catalogue::Language::opponent;
    let _: fn(&catalogue::Language, &str) -> Result<words::WordList, error::Error> =
        catalogue::Language::list;
    let _: fn(&catalogue::Language, &str) -> Result<words::WordList, error::Error> =
        catalogue::Language::category;
    let _: fn(&catalogue::Language, &str) -> Result<words::WordList, error::Error> =
        catalogue::Language::read;
}

#[test]
fn error() {
    let _: fn(&str, &[(&'static str, String)]) -> String = error::render;
    let _: fn(&str) -> String = error::excerpt;

    fields!(error::Error {
        code: &'static str,
        detail: &'static str,
        params: Vec<(&'static str, String)>,
        message: String,
    });
    implements!(error::Error: Clone, Debug, Display, PartialEq, Eq, Send, Sync, std::error::Error);
    let _: &'static str = error::Error::BAD_OPTION;
    let _: fn(&'static str, String) -> error::Error = error::Error::new;
    let _: fn(&'static str, &'static str) -> error::Error = error::Error::new;
    let _: fn(String) -> error::Error = error::Error::bad_option;
    let _: fn(&'static str) -> error::Error = error::Error::bad_option;
    let _: fn(&words::WordList, u32, u32) -> error::Error = error::Error::no_such_length;
    let _: fn(&str, &str, &[&str]) -> error::Error = error::Error::unknown_name;

    fields!(error::Problem { code: &'static str, detail: &'static str, template: &'static str });
    implements!(error::Problem: Debug, PartialEq, Eq, Send, Sync);
    let _: fn(&error::Problem) -> error::Error = error::Problem::error;
    let _: fn(&error::Problem, &[(&'static str, &dyn Display)]) -> error::Error =
        error::Problem::with;
}

#[test]
fn family() {
    fields!(family::Family { pattern: words::Pattern, size: u32 });
    implements!(family::Family: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

    implements!(family::Split<'static>: Send, Sync);
    let _: for<'a> fn(&words::Pool, &'a [words::WordId], words::Letter) -> family::Split<'a> =
        |pool, candidates, letter| family::Split::new(pool, candidates, letter);
    let _: for<'s> fn(&'s family::Split<'static>) -> &'s [family::Family] = family::Split::families;
    let _: fn(&family::Split<'static>, words::Pattern) -> Vec<words::WordId> =
        family::Split::members;
}

#[test]
fn friend() {
    let _: usize = friend::LONGEST_CLUE;
    let _: fn(
        &str,
        &str,
        Option<words::LanguageTag>,
        Host,
    ) -> Result<words::WordList, error::Error> = friend::secret;

    fields!(friend::Score { setter: usize, points: [u32; 2] });
    implements!(friend::Score: Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Send, Sync);
    let _: fn(friend::Score) -> usize = friend::Score::guesser;
    let _: fn(friend::Score, bool) -> friend::Score = friend::Score::after;
}

#[test]
fn game() {
    let _: u32 = game::MAX_LIVES;

    fields!(game::FamilyView {
        pattern: String,
        hit: bool,
        size: u32,
        samples: Vec<String>,
        spellings: Vec<String>,
        taken: bool,
    });
    implements!(game::FamilyView: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::HintView { letter: String, par: u32, exact: bool, winnable: Option<bool> });
    implements!(game::HintView: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Inspection {
        candidates: u32,
        samples: Vec<String>,
        spellings: Vec<String>,
        opponent: opponent::Opponent,
        settled: bool,
        families: Vec<game::FamilyView>,
    });
    implements!(game::Inspection: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Outlook { par: u32, exact: bool, winnable: Option<bool> });
    implements!(game::Outlook: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);

    variants!(game::Outcome: Hit, Miss, Repeat, Invalid(..));
    let _: fn(game::Refusal) -> game::Outcome = game::Outcome::Invalid;
    implements!(game::Outcome: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: fn(game::Outcome) -> &'static str = game::Outcome::name;

    variants!(game::Refusal:
        Over, Empty, NotALetter, WrongLength, ShownLetters, MissedLetter, ExtraLetter
    );
    implements!(game::Refusal: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: fn(game::Refusal) -> (&'static str, &'static str) = game::Refusal::explain;

    fields!(game::Options {
        level: Option<&'static level::Level>,
        opponent: Option<opponent::Opponent>,
        length: Option<u32>,
        min_length: Option<u32>,
        max_length: Option<u32>,
        lives: Option<u32>,
        spare: Option<u32>,
        seed: Option<u32>,
        clues: bool,
        used: Vec<String>,
        board: Option<String>,
        missed: String,
    });
    implements!(game::Options: Clone, Debug, Default, Send, Sync);
    let _: fn(game::Options) -> game::Options = game::Options::suited_to_shipped;
    let _: fn(game::Options) -> game::Options = game::Options::suited_to_category;
    let _: fn(game::Options, &words::WordList) -> game::Options = game::Options::suited_to;
    let _: fn(&game::Options) -> Result<(), error::Error> = game::Options::check;
    let _: fn(&game::Options, Option<&words::WordList>) -> game::Plan = game::Options::plan;
    let _: fn(game::Options, game::Deal) -> game::Options = game::Options::dealing;

    fields!(game::Plan {
        level: Option<&'static str>,
        opponent: opponent::Opponent,
        min_length: Option<u32>,
        max_length: Option<u32>,
        lives: Option<u32>,
    });
    implements!(game::Plan: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);

    variants!(game::Restraint: Short, Clues);
    implements!(game::Restraint: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
    let _: fn(&words::WordList) -> Option<game::Restraint> = game::Restraint::of;

    variants!(game::Help: Hint, Undo, Xray);
    implements!(game::Help: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
    let _: fn(game::Help) -> &'static str = game::Help::name;
    let _: fn(&str) -> Result<game::Help, error::Error> = str::parse;

    fields!(game::Move { guess: String, pattern: String });
    implements!(game::Move: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Record {
        list: String,
        opponent: opponent::Opponent,
        lives: u32,
        seed: u32,
        board: String,
        missed: String,
        clues: bool,
        clue: Option<String>,
        used: Vec<String>,
        moves: Vec<game::Move>,
        gave_up: bool,
        helps: Vec<game::Help>,
        exact: bool,
    });
    implements!(game::Record: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Reveal {
        opponent: opponent::Opponent,
        candidates: u32,
        settled_after: Option<u32>,
        dodges: Vec<game::Swerve>,
        favours: Vec<game::Swerve>,
    });
    implements!(game::Reveal: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Swerve { turn: u32, guess: String, word: String });
    implements!(game::Swerve: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Review {
        opponent: opponent::Opponent,
        word: String,
        spelling: String,
        candidates: u32,
        start: game::Outlook,
        guesses: Vec<game::ReviewedGuess>,
        settled_after: Option<u32>,
        slipped_after: Option<u32>,
        remaining: Vec<String>,
        remaining_spellings: Vec<String>,
    });
    implements!(game::Review: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::ReviewedGuess {
        guess: String,
        hit: bool,
        pattern: String,
        candidates: u32,
        families: Vec<game::FamilyView>,
        par: u32,
        cost: u32,
        best: Option<bool>,
        better: Option<String>,
        winnable: Option<bool>,
        fits: bool,
    });
    implements!(game::ReviewedGuess: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::Deal { seed: u32, used: Vec<String>, length: Option<u32> });
    implements!(game::Deal: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    variants!(game::Origin: Shipped, Category, Own);
    implements!(game::Origin: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

    fields!(game::GuessView { guess: String, hit: bool });
    implements!(game::GuessView: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    variants!(game::Status: Playing, Won, Lost);
    implements!(game::Status: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(game::View {
        pattern: String,
        guesses: Vec<game::GuessView>,
        misses: u32,
        lives: u32,
        status: game::Status,
        word: Option<String>,
        spelling: Option<String>,
        outcome: Option<&'static str>,
        reason: Option<&'static str>,
        reason_code: Option<&'static str>,
        clue: Option<String>,
        opening: Vec<game::GuessView>,
        helps: Vec<game::Help>,
        exact: bool,
    });
    implements!(game::View: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    implements!(game::Game: Clone);
    let _: fn(&game::Game) -> game::Inspection = game::Game::inspect;
    awaits!(game::Game::outlook(this: &game::Game, pace: &work::Pace) -> game::Outlook);
    awaits!(game::Game::par(this: &game::Game, pace: &work::Pace) -> solver::Par);
    awaits!(game::Game::hint(this: &mut game::Game, pace: &work::Pace) -> Option<game::HintView>);
    let _: fn(&game::Game) -> game::Record = game::Game::record;
    awaits!(game::Game::resume(
        list: Rc<words::WordList>,
        record: &game::Record,
        pace: &work::Pace,
    ) -> Result<game::Game, error::Error>);
    let _: fn(&game::Game) -> Option<game::Reveal> = game::Game::reveal;
    awaits!(game::Game::review(this: &game::Game, pace: &work::Pace) -> Option<game::Review>);
    awaits!(game::Game::review_by_rows(
        this: &game::Game,
        so_far: &dyn Fn(&game::Review),
        pace: &work::Pace,
    ) -> Option<game::Review>);
    let _: fn(&game::Game, game::Origin) -> game::Deal = game::Game::next;
    let _: fn(&game::Game) -> game::Deal = game::Game::rematch;
    let _: fn(Rc<words::WordList>, &game::Options) -> Result<game::Game, error::Error> =
        game::Game::new;
    awaits!(game::Game::new_paced(
        list: Rc<words::WordList>,
        options: &game::Options,
        pace: &work::Pace,
    ) -> Result<game::Game, error::Error>);
    let _: fn(&game::Game) -> game::View = game::Game::view;
    let _: fn(&game::Game) -> Option<String> = game::Game::word;
    let _: fn(&game::Game) -> Option<String> = game::Game::spelling;
    let _: fn(&mut game::Game, &str) -> game::Outcome = game::Game::guess;
    awaits!(game::Game::guess_paced(
        this: &mut game::Game,
        text: &str,
        pace: &work::Pace,
    ) -> game::Outcome);
    let _: fn(&mut game::Game) = game::Game::give_up;
    let _: fn(&mut game::Game, usize) = game::Game::rewind;
    let _: fn(&mut game::Game) = game::Game::undo;
    let _: fn(&mut game::Game, game::Help) = game::Game::note;
    let _: fn(&game::Game) -> game::Status = game::Game::status;
    let _: fn(&game::Game) -> u32 = game::Game::misses;
    let _: fn(&game::Game) -> u32 = game::Game::lives_left;
    let _: fn(&game::Game) -> &words::WordList = game::Game::list;
    let _: fn(&game::Game) -> &words::Pool = game::Game::pool;
    let _: fn(&game::Game) -> &[words::WordId] = game::Game::candidates;
    let _: fn(&game::Game) -> &[words::Cell] = game::Game::board;
    let _: fn(&game::Game) -> solver::Position<'_> = game::Game::position;
}

#[test]
fn guesser() {
    awaits!(guesser::advise(
        list: &words::WordList,
        board: &str,
        missed: &str,
        limit: usize,
        pace: &work::Pace,
    ) -> Result<guesser::Advice, error::Error>);

    fields!(guesser::Advice {
        par: u32,
        exact: bool,
        letter: String,
        candidates: Vec<String>,
        chances: Vec<guesser::Chance>,
        words: Vec<guesser::WordAdvice>,
    });
    implements!(guesser::Advice: Clone, Debug, PartialEq, Serialize, Send, Sync);

    fields!(guesser::Chance { letter: String, chance: f64 });
    implements!(guesser::Chance: Clone, Debug, PartialEq, Serialize, Send, Sync);

    fields!(guesser::WordAdvice {
        pattern: String,
        par: u32,
        exact: bool,
        letter: Option<String>,
        count: u32,
        candidates: Vec<String>,
    });
    implements!(guesser::WordAdvice: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(guesser::GuesserRecord {
        list: String,
        length: u32,
        answers: Vec<guesser::Reply>,
        word: Option<String>,
    });
    implements!(guesser::GuesserRecord: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(guesser::Reply { guess: String, places: Vec<u32> });
    implements!(guesser::Reply: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(guesser::Conflict { turn: u32, guess: String, said: Vec<u32>, actual: Vec<u32> });
    implements!(guesser::Conflict: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    variants!(guesser::GuesserStatus:
        Guessing, Confirming, Found, Stumped, Unknown, Accents, Contradicted
    );
    implements!(guesser::GuesserStatus: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(guesser::GuesserView {
        status: guesser::GuesserStatus,
        pattern: String,
        guess: Option<String>,
        answers: Vec<guesser::Reply>,
        misses: u32,
        par: u32,
        exact: bool,
        candidates: u32,
        word: Option<String>,
        conflict: Option<guesser::Conflict>,
    });
    implements!(guesser::GuesserView: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    implements!(guesser::Guesser: Clone);
    let _: fn(&guesser::Guesser) -> guesser::GuesserRecord = guesser::Guesser::record;
    awaits!(guesser::Guesser::resume(
        list: Rc<words::WordList>,
        record: &guesser::GuesserRecord,
        unicode: &dyn words::Unicode,
        pace: &work::Pace,
    ) -> Result<guesser::Guesser, error::Error>);
    let _: fn(&mut guesser::Guesser, &str, &dyn words::Unicode) -> Result<(), error::Error> =
        guesser::Guesser::reveal;
    let _: fn(&guesser::Guesser) -> guesser::GuesserStatus = guesser::Guesser::status;
    let _: fn(&guesser::Guesser) -> guesser::GuesserView = guesser::Guesser::view;
    let _: fn(Rc<words::WordList>, u32) -> Result<guesser::Guesser, error::Error> =
        guesser::Guesser::new;
    awaits!(guesser::Guesser::new_paced(
        list: Rc<words::WordList>,
        length: u32,
        pace: &work::Pace,
    ) -> Result<guesser::Guesser, error::Error>);
    let _: fn(&mut guesser::Guesser, &[u32]) -> Result<(), error::Error> = guesser::Guesser::answer;
    awaits!(guesser::Guesser::answer_paced(
        this: &mut guesser::Guesser,
        places: &[u32],
        pace: &work::Pace,
    ) -> Result<(), error::Error>);
    let _: fn(&mut guesser::Guesser, usize) = guesser::Guesser::rewind;
    let _: fn(&mut guesser::Guesser) = guesser::Guesser::undo;
    let _: fn(&guesser::Guesser) -> u32 = guesser::Guesser::misses;
    let _: fn(&guesser::Guesser) -> Vec<u32> = guesser::Guesser::blanks;
    let _: fn(&guesser::Guesser) -> &words::Pool = guesser::Guesser::pool;
    let _: fn(&guesser::Guesser) -> &[words::WordId] = guesser::Guesser::candidates;
}

#[test]
fn level() {
    variants!(level::Lives: Fixed(..), Spare(..));
    let _: fn(u32) -> level::Lives = level::Lives::Fixed;
    let _: fn(u32) -> level::Lives = level::Lives::Spare;
    implements!(level::Lives: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

    some_fields!(level::Level {
        name: &'static str,
        list: &'static str,
        opponent: opponent::Opponent,
        min_length: u32,
    });
    implements!(level::Level: Debug, PartialEq, Eq, Send, Sync);
    let _: [&'static level::Level; 6] = level::Level::ALL;
    let _: &'static level::Level = level::Level::DEFAULT;
    let _: fn(&str) -> Result<&'static level::Level, error::Error> = level::Level::named;
    let _: fn(&level::Level) -> u32 = level::Level::max_length;
    let _: fn(&level::Level, u32) -> level::Lives = level::Level::lives;
}

#[test]
fn native() {
    let _: [(&str, &str); 3] = native::SHIPPED;
    let _: fn(&str) -> Result<words::WordList, error::Error> = native::shipped_list;

    let native::NativeUnicode = native::NativeUnicode;
    implements!(native::NativeUnicode: Send, Sync, words::Unicode);
}

#[test]
fn opponent() {
    variants!(opponent::Opponent: Honest, Dodger, Greedy, Sly, Perfect, Kind);
    implements!(opponent::Opponent: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
    let _: [opponent::Opponent; 6] = opponent::Opponent::ALL;
    let _: fn(opponent::Opponent) -> &'static str = opponent::Opponent::name;
    let _: fn(opponent::Opponent) -> Option<u32> = opponent::Opponent::default_lives;
    let _: fn(&str) -> Result<opponent::Opponent, error::Error> = str::parse;
}

#[test]
fn random() {
    let _: fn(u64) -> u64 = random::mix;
    const _: u64 = random::mix(0);
    let _: fn(u64, &[u8]) -> u64 = random::hash;

    implements!(random::Random: Clone, Debug, Send, Sync);
    let _: fn(u32, u32) -> random::Random = random::Random::new;
    let _: fn(&mut random::Random) -> u64 = random::Random::bits;
    let _: fn(&mut random::Random, u64) -> u64 = random::Random::below;
    let _: fn(&mut random::Random, &[u64]) -> Option<usize> = random::Random::weighted;
}

#[test]
fn round() {
    fields!(round::Scoreboard { scores: Vec<u32>, turn: u32, winners: Vec<u32> });
    implements!(round::Scoreboard: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    implements!(round::Teams: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);
    let _: u32 = round::Teams::FEWEST;
    let _: u32 = round::Teams::MOST;
    let _: fn(Vec<u32>, u32, u32) -> Result<round::Teams, error::Error> = round::Teams::from_parts;

    fields!(round::Played { word: String, status: game::Status, misses: u32, helped: bool });
    implements!(round::Played: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(round::Progress {
        earlier: Vec<String>,
        played: Vec<round::Played>,
        again: Vec<String>,
        teams: Option<round::Teams>,
    });
    implements!(round::Progress: Clone, Debug, Default, PartialEq, Eq, Serialize, Send, Sync);

    fields!(round::Line {
        word: String,
        spelling: String,
        clue: Option<String>,
        status: game::Status,
        misses: u32,
        helped: bool,
    });
    implements!(round::Line: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(round::Standing {
        words: Vec<round::Line>,
        size: usize,
        over: bool,
        retry: bool,
        later: usize,
        teams: Option<round::Scoreboard>,
    });
    implements!(round::Standing: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    implements!(round::Round: Clone);
    let _: fn(Rc<words::WordList>, &game::Options) -> round::Round = round::Round::new;
    let _: fn(Rc<words::WordList>, &game::Options, round::Progress) -> round::Round =
        round::Round::resume;
    let _: fn(&round::Round) -> &round::Progress = round::Round::progress;
    let _: fn(&mut round::Round, game::Options) -> game::Options = round::Round::deal;
    let _: fn(&mut round::Round, &game::Game) -> bool = round::Round::note;
    let _: fn(&mut round::Round) = round::Round::retry;
    let _: fn(&mut round::Round) = round::Round::restart;
    let _: fn(&mut round::Round, u32, Option<&game::Game>) -> Result<(), error::Error> =
        round::Round::set_teams;
    let _: fn(&round::Round) -> bool = round::Round::is_over;
    let _: fn(&round::Round, Option<&game::Game>) -> round::Standing = round::Round::standing;
}

#[test]
fn solver() {
    let _: fn(&words::Pool) -> solver::Hint = solver::book::author::opening;
    let _: fn(&solver::book::Lemma, &words::Pool) -> bool = solver::book::author::holds;
    let _: fn(&words::Pool) -> Vec<solver::book::Lemma> = solver::book::author::lemmas;
    let _: &[solver::book::ShortPage] = solver::book::SHORT_PAGES;
    let _: &[solver::book::Page] = solver::book::PAGES;
    awaits!(solver::solve(
        position: solver::Position<'_>,
        limits: solver::Limits,
        report: &dyn Fn(solver::Progress),
        pace: &work::Pace,
    ) -> solver::Progress);
    awaits!(solver::par(position: solver::Position<'_>, pace: &work::Pace) -> solver::Par);
    awaits!(solver::hint(position: solver::Position<'_>, pace: &work::Pace) -> solver::Hint);
    awaits!(solver::cost(
        position: solver::Position<'_>,
        letter: words::Letter,
        pace: &work::Pace,
    ) -> solver::Par);
    awaits!(solver::answer(
        position: solver::Position<'_>,
        letter: words::Letter,
        lives_left: u32,
        pace: &work::Pace,
    ) -> solver::Answer);

    fields!(solver::book::Lemma { board: [u8; 7], barred: u32, misses: u8 });
    implements!(solver::book::Lemma: Clone, Copy, Debug, Send, Sync);
    let _: usize = solver::book::Lemma::LONGEST;
    let _ = |lemma: &solver::book::Lemma, pool: &words::Pool| {
        let _: Option<words::WordId> = lemma.words(pool).next();
    };

    let _: fn(u64) -> solver::book::ShortPage = solver::book::ShortPage;
    implements!(solver::book::ShortPage: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: fn(u64, u8, Option<u8>) -> solver::book::ShortPage = solver::book::ShortPage::new;
    let _: fn(solver::book::ShortPage, u64) -> Option<solver::book::Page> =
        solver::book::ShortPage::expand;

    fields!(solver::book::Page {
        pool: u64,
        par: u8,
        letter: Option<words::Cell>,
        unbudgeted: bool,
        lemmas: &'static [solver::book::Lemma],
    });
    implements!(solver::book::Page: Clone, Copy, Debug, Send, Sync);

    fields!(solver::Progress { least: u32, hint: solver::Hint, work: u64 });
    implements!(solver::Progress: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

    fields!(solver::Limits { work: u64, table_bytes: usize });
    implements!(solver::Limits: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: solver::Limits = solver::Limits::GAME;
    let _: solver::Limits = solver::Limits::ANSWER;
    let _: solver::Limits = solver::Limits::EXACT;

    fields!(solver::Answer { pattern: words::Pattern, exact: bool });
    implements!(solver::Answer: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

    fields!(solver::Hint { letter: Option<words::Letter>, par: solver::Par });
    implements!(solver::Hint: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);

    fields!(solver::Par { misses: u32, exact: bool });
    implements!(solver::Par: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(solver::Position { pool: &words::Pool, candidates: &[words::WordId] });
    implements!(solver::Position<'static>: Clone, Copy, Send, Sync);

    implements!(solver::Team: Send, Sync);
    let _: fn(usize) -> solver::Team = solver::Team::new;
    awaits!(solver::Team::solve(
        this: &solver::Team,
        position: solver::Position<'_>,
        report: &dyn Fn(solver::Progress),
        pace: &work::Pace,
    ) -> solver::Progress);
}

#[test]
fn words() {
    let _: Host = &OwnUnicode;
    let _: fn(words::Cell) -> u8 = identity;
    let _: words::Cell = words::HIDDEN;
    let _: words::Cell = words::HYPHEN;
    let _: usize = words::MAX_BYTES;
    let _: usize = words::MAX_LENGTH;
    let _: usize = words::MAX_LETTERS;
    let _: usize = words::MAX_PHRASE;
    let _: words::Cell = words::SPACE;
    let _: fn(words::WordId) -> u32 = identity;
    let _: fn(u64) -> Result<(), error::Error> = words::check_size;

    implements!(words::Alphabet: Clone, Send, Sync);
    // The letters outlive the borrow of their alphabet.
    let _: fn(&words::Alphabet) -> Box<dyn ExactSizeIterator<Item = words::Letter>> =
        |alphabet| Box::new(alphabet.letters());
    let _: fn(&words::Alphabet) -> Option<&str> = words::Alphabet::language;
    let _: fn(&words::Alphabet) -> bool = words::Alphabet::is_right_to_left;
    let _: fn(&words::Alphabet) -> bool = words::Alphabet::has_accents;
    let _: fn(&words::Alphabet, &[words::Cell]) -> String = words::Alphabet::show;

    fields!(words::Category { name: String, count: u32 });
    implements!(words::Category: Clone, Debug, PartialEq, Eq, Serialize, Send, Sync);

    fields!(words::Choice {
        id: &'static str,
        description: String,
        detail: &'static str,
        params: words::Params,
    });
    implements!(words::Choice: Clone, Debug, Default, Serialize, Send, Sync);

    fields!(words::Columns { word: u32, clue: Option<u32>, category: Option<u32> });
    implements!(words::Columns: Clone, Copy, Debug, PartialEq, Eq, Serialize, Send, Sync);
    let _: fn(&str) -> Result<words::Columns, error::Error> = str::parse;

    fields!(words::Example { line: u32, text: String });
    implements!(words::Example: Clone, Debug, Serialize, Send, Sync);

    implements!(words::LanguageTag: Clone, Debug, PartialEq, Eq, Send, Sync);
    let _: fn(&words::LanguageTag) -> &str = words::LanguageTag::as_str;
    let _: fn(&str) -> Result<words::LanguageTag, error::Error> = str::parse;

    let _: fn(words::Cell) -> words::Letter = words::Letter;
    implements!(words::Letter: Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Send, Sync);
    let _: fn(words::Cell) -> Option<words::Letter> = words::Letter::in_cell;

    fields!(words::ListOptions {
        plain_letters: bool,
        language: Option<words::LanguageTag>,
        punctuation: bool,
        category: Option<String>,
    });
    implements!(words::ListOptions: Clone, Debug, Default, Send, Sync);

    let _: fn(Vec<(&'static str, String)>) -> words::Params = words::Params;
    implements!(words::Params: Clone, Debug, Default, Serialize, Send, Sync);

    let _: fn(u64) -> words::Pattern = words::Pattern;
    implements!(words::Pattern: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: words::Pattern = words::Pattern::MISS;
    let _: fn(&[words::Cell], words::Cell) -> words::Pattern = words::Pattern::of;
    let _: fn(words::Pattern) -> bool = words::Pattern::is_hit;
    let _: fn(words::Pattern, words::Cell, &mut [words::Cell]) = words::Pattern::reveal;

    implements!(words::Pool: Debug, Send, Sync);
    let _: fn(&words::Pool) -> usize = words::Pool::length;
    let _: fn(&words::Pool) -> usize = words::Pool::count;
    let _: fn(&words::Pool) -> Range<words::WordId> = words::Pool::ids;
    let _: fn(&words::Pool) -> u64 = words::Pool::hash;
    let _: fn(&words::Pool, words::WordId) -> &[words::Cell] = words::Pool::word;
    let _: fn(&words::Pool, &[words::Cell]) -> Option<words::WordId> = words::Pool::find;
    let _: fn(&words::Pool, words::WordId, words::Cell) -> words::Pattern = words::Pool::pattern;

    fields!(words::Report {
        encoding: &'static str,
        format: &'static str,
        reading: words::Choice,
        other_readings: Vec<words::Choice>,
        title: Option<String>,
        header: Option<String>,
        duplicates: u32,
        skipped: Vec<words::Skipped>,
        columns: Option<words::TableShape>,
        warnings: Vec<words::Warning>,
    });
    implements!(words::Report: Clone, Debug, Default, Serialize, Send, Sync);
    let _: fn(&words::Report) -> u32 = words::Report::skipped_count;

    fields!(words::Skipped {
        code: &'static str,
        reason: &'static str,
        detail: &'static str,
        count: u32,
        examples: Vec<words::Example>,
    });
    implements!(words::Skipped: Clone, Debug, Serialize, Send, Sync);
    let _: fn(&words::Skipped) -> bool = words::Skipped::needs_punctuation;

    fields!(words::TableShape {
        word: u32,
        clue: Option<u32>,
        category: Option<u32>,
        samples: Vec<String>,
    });
    implements!(words::TableShape: Clone, Debug, Serialize, Send, Sync);

    fields!(words::Warning {
        code: &'static str,
        detail: &'static str,
        params: words::Params,
        message: String,
    });
    implements!(words::Warning: Clone, Debug, Serialize, Send, Sync);
    let _: fn(error::Error) -> words::Warning = From::from;

    implements!(words::WordList: Send, Sync);
    let _: fn(&str, &words::ListOptions, Host) -> Result<words::WordList, error::Error> =
        words::WordList::from_lines;
    awaits!(words::WordList::read_lines(
        text: &str,
        options: &words::ListOptions,
        unicode: Host,
        pace: &work::Pace,
    ) -> Result<words::WordList, error::Error>);
    let _: fn(&words::WordList) -> String = words::WordList::text;
    awaits!(words::WordList::read_tidy(
        text: &str,
        options: &words::ListOptions,
        unicode: Host,
        pace: &work::Pace,
    ) -> Result<words::WordList, error::Error>);
    let _: fn(&words::WordList) -> &words::Alphabet = words::WordList::alphabet;
    let _: fn(&words::WordList) -> &words::Report = words::WordList::report;
    let _: fn(&words::WordList) -> &[words::Pool] = words::WordList::pools;
    let _: fn(&words::WordList, usize) -> Option<&words::Pool> = words::WordList::pool;
    let _: fn(&words::WordList) -> usize = words::WordList::count;
    let _: fn(&words::WordList) -> String = words::WordList::hash;
    let _: fn(&words::WordList, &str) -> Result<Vec<words::Cell>, char> = words::WordList::cells;
    let _: fn(&words::WordList, &words::Pool, words::WordId) -> String = words::WordList::spelling;
    let _: fn(&words::WordList, &words::Pool, words::WordId) -> String = words::WordList::written;
    let _: fn(&words::WordList, &words::Pool, &[words::WordId], &[words::Cell]) -> String =
        words::WordList::show_among;
    let _: fn(&words::WordList) -> bool = words::WordList::has_clues;
    let _: for<'s> fn(&'s words::WordList, &words::Pool, words::WordId) -> Option<&'s str> =
        words::WordList::clue;
    let _: fn(&words::WordList) -> &[words::Category] = words::WordList::categories;
    let _: for<'s> fn(&'s words::WordList, &words::Pool, words::WordId) -> Option<&'s str> =
        words::WordList::category;
    let _: fn(&words::WordList) -> Option<(&words::Pool, words::WordId)> =
        |list| list.words().next();
    let _: fn(&words::WordList) -> Option<(String, Option<&str>)> = |list| list.entries().next();
    let _: fn(&[u8], Host) -> Result<words::WordList, error::Error> = words::WordList::parse;
    let _: fn(&[u8], &words::ReadOptions, Host) -> Result<words::WordList, error::Error> =
        words::WordList::parse_with;
    awaits!(words::WordList::read(
        bytes: Cow<'_, [u8]>,
        options: &words::ReadOptions,
        unicode: Host,
        pace: &work::Pace,
    ) -> Result<words::WordList, error::Error>);

    fields!(words::ReadOptions {
        reading: Option<words::Reading>,
        plain_letters: bool,
        language: Option<words::LanguageTag>,
        punctuation: bool,
        category: Option<String>,
        columns: Option<words::Columns>,
    });
    implements!(words::ReadOptions: Clone, Debug, Default, Send, Sync);
    let _: fn(&words::ReadOptions) -> words::ListOptions = words::ReadOptions::for_list;

    implements!(words::Reading: Clone, Copy, Debug, PartialEq, Eq, Send, Sync);
    let _: [&'static str; 9] = words::Reading::IDS;
    let _: fn() -> Vec<&'static str> = words::Reading::ids;
    let _: fn(&str) -> Result<words::Reading, error::Error> = str::parse;

    fields!(words::Row {
        line: u32,
        spelling: String,
        clue: Option<String>,
        category: Option<String>,
        skipped: Option<&'static str>,
    });
    implements!(words::Row: Clone, Debug, Default, PartialEq, Eq, Serialize, Send, Sync);
    awaits!(words::Row::read(
        bytes: Cow<'_, [u8]>,
        options: &words::ReadOptions,
        unicode: Host,
        pace: &work::Pace,
    ) -> Result<Vec<words::Row>, error::Error>);
    let _: fn(&[words::Row], Option<&words::LanguageTag>) -> String = words::Row::write;
}

#[test]
fn work() {
    let _: fn(String) -> String = |text| work::finish(async |_: &work::Pace| text);

    implements!(work::Pace: Clone, Default);
    awaits!(work::Pace::pause(this: &work::Pace) -> ());
    let _: fn(&work::Pace, usize, usize) = work::Pace::report;
    let _: fn(&work::Pace, f32) = work::Pace::report_part;

    let _: fn(&str) -> work::Work<'_, usize> =
        |text| work::Work::new(async |_: &work::Pace| text.len());
    let _: fn(&mut work::Work<'static, u8>) -> Option<u8> = work::Work::step;
    let _: fn(&work::Work<'static, u8>) -> f32 = work::Work::progress;
    let _: fn(work::Work<'static, u8>) -> u8 = work::Work::finish;
}

#[test]
fn root() {
    let _: fn(evil_hangman::Error) -> error::Error = identity;
    let _: fn(evil_hangman::Game) -> game::Game = identity;
    let _: fn(evil_hangman::Options) -> game::Options = identity;
    let _: fn(evil_hangman::Outcome) -> game::Outcome = identity;
    let _: fn(evil_hangman::Status) -> game::Status = identity;
    let _: fn(evil_hangman::View) -> game::View = identity;
    let _: fn(evil_hangman::Guesser) -> guesser::Guesser = identity;
    let _: fn(evil_hangman::Level) -> level::Level = identity;
    let _: fn(evil_hangman::Opponent) -> opponent::Opponent = identity;
    let _: fn(evil_hangman::Round) -> round::Round = identity;
    let _: fn(evil_hangman::WordList) -> words::WordList = identity;
}
