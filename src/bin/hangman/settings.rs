//! The flags of `hangman play`, and the options that they stand for.

use crate::source::Source;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use evil_hangman::game::Origin;
use evil_hangman::{Level, Opponent, Options};

#[derive(clap::Args, Clone)]
#[group(id = "play")]
pub struct Arguments {
    #[command(flatten)]
    pub source: Source,
    /// Ready-made settings; other flags override them
    #[arg(long, value_name = "NAME", value_parser = level_parser())]
    pub level: Option<&'static Level>,
    /// How the computer answers
    #[arg(long, value_name = "NAME", value_parser = opponent_parser())]
    pub opponent: Option<Opponent>,
    /// The length of the word [default: random]
    #[arg(long, value_name = "N")]
    pub length: Option<u32>,
    /// The least length to draw
    #[arg(long, value_name = "N", conflicts_with = "length")]
    pub min_length: Option<u32>,
    /// The greatest length to draw
    #[arg(long, value_name = "N", conflicts_with = "length")]
    pub max_length: Option<u32>,
    /// The number of misses that loses, 1 to 64
    #[arg(long, value_name = "N")]
    pub lives: Option<u32>,
    /// Give N more lives than perfect play needs, so that the game can be won
    #[arg(long, value_name = "N")]
    pub spare: Option<u32>,
    /// The same seed and guesses give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u32>,
    /// Do not show the clues of a list that has them
    #[arg(long)]
    pub no_clues: bool,
    /// Show the candidates and families after each guess
    #[arg(long)]
    pub xray: bool,
    /// Play one game for a program: a guess on each line in, a view on each line out
    #[arg(long)]
    pub json: bool,
}

impl Arguments {
    /// Whether the flags say anything about the kind of game, so that no menu is needed.
    pub fn choose_a_game(&self) -> bool {
        let numbers = [self.length, self.min_length, self.max_length, self.lives, self.spare];
        self.level.is_some()
            || self.opponent.is_some()
            || self.source.origin() != Origin::Shipped
            || numbers.iter().any(Option::is_some)
    }

    /// The built-in list to use when no list or file is named.
    pub fn default_list(&self) -> &'static str {
        self.level.unwrap_or(Level::DEFAULT).list
    }

    pub fn options(&self) -> Options {
        Options {
            level: self.level,
            opponent: self.opponent,
            length: self.length,
            min_length: self.min_length,
            max_length: self.max_length,
            lives: self.lives,
            spare: self.spare,
            seed: self.seed,
            clues: !self.no_clues,
            ..Options::default()
        }
    }
}

/// An opponent in plain words.
pub fn describe(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Kind => "bends the word in your favour",
        Opponent::Honest => "picks a word and keeps it",
        Opponent::Dodger => "says no for as long as it can",
        Opponent::Sly => "keeps its options open, unpredictably",
        Opponent::Greedy => "always keeps the most words open",
        Opponent::Perfect => "forces as many misses as can be forced",
    }
}

pub fn opponent_parser() -> impl TypedValueParser<Value = Opponent> {
    let values =
        Opponent::ALL.map(|opponent| PossibleValue::new(opponent.name()).help(describe(opponent)));
    PossibleValuesParser::new(values).try_map(|name| name.parse::<Opponent>())
}

pub fn level_parser() -> impl TypedValueParser<Value = &'static Level> {
    PossibleValuesParser::new(Level::ALL.map(|level| level.name))
        .try_map(|name| Level::named(&name))
}
