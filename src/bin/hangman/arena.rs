//! `hangman arena`: bots against opponents or levels, with their win rates and misses.

use crate::console::{Failure, say};
use crate::settings::{level_parser, opponent_parser};
use crate::source::Source;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use evil_hangman::arena::{Arena, Bot, Score};
use evil_hangman::game::Origin;
use evil_hangman::{Level, Opponent, Options};
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Play each level, instead of each opponent with the settings of the default level
    #[arg(long, conflicts_with_all = ["level", "opponent"])]
    levels: bool,
    /// Play only this level
    #[arg(long, value_name = "NAME", value_parser = level_parser())]
    level: Option<&'static Level>,
    /// Play only this opponent
    #[arg(long, value_name = "NAME", value_parser = opponent_parser())]
    opponent: Option<Opponent>,
    /// Let only this bot play
    #[arg(long, value_name = "NAME", value_parser = bot_parser())]
    bot: Option<Bot>,
    /// Play only this length
    #[arg(long, value_name = "N")]
    length: Option<u32>,
    /// Give each of a level's lengths a row of its own
    #[arg(long, conflicts_with = "length")]
    by_length: bool,
    /// The number of misses that loses, 1 to 64
    #[arg(long, value_name = "N")]
    lives: Option<u32>,
    /// Give N more lives than perfect play needs
    #[arg(long, value_name = "N")]
    spare: Option<u32>,
    /// The number of games for each bot in each row
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The seed of the first game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Print a JSON object for each bot in each row
    #[arg(long)]
    json: bool,
}

fn bot_parser() -> impl TypedValueParser<Value = Bot> {
    PossibleValuesParser::new(Bot::ALL.map(Bot::name))
        .try_map(|name| Bot::ALL.into_iter().find(|bot| bot.name() == name).ok_or("no such bot"))
}

impl Arguments {
    fn matches(&self) -> Vec<(&'static Level, Opponent)> {
        match (self.level, self.opponent) {
            _ if self.levels => Level::ALL.map(|level| (level, self.source.opponent(level))).into(),
            (None, None) => Opponent::ALL.map(|opponent| (Level::DEFAULT, opponent)).into(),
            (level, opponent) => {
                let level = level.unwrap_or(Level::DEFAULT);
                vec![(level, opponent.unwrap_or(self.source.opponent(level)))]
            }
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { lives, spare, games, seed, json, .. } = *arguments;
    let bots = arguments.bot.map_or(Bot::ALL.into(), |bot| vec![bot]);
    let mut heading = (!json).then(|| heading(&bots));
    // A file is read once, since it may be a pipe.
    let load = |level: &Level| arguments.source.load(level.list).map(Rc::new);
    let own = arguments.source.words.as_ref().map(|_| load(Level::DEFAULT)).transpose()?;
    for (level, opponent) in arguments.matches() {
        let list = own.clone().map_or_else(|| load(level), Ok)?;
        let mut lengths: Vec<_> = (level.min_length..=level.max_length())
            .filter(|&length| arguments.by_length && list.pool(length as usize).is_some())
            .map(Some)
            .collect();
        if lengths.is_empty() {
            lengths.push(arguments.length);
        }
        let mut arena = Arena::new(list);
        for length in lengths {
            let (level, opponent, seed) = (Some(level), Some(opponent), Some(seed));
            let mut options =
                Options { level, opponent, length, lives, spare, seed, ..Options::default() };
            if arguments.source.origin() == Origin::Category {
                options = options.suited_to_category();
            }
            let play = |&bot: &Bot| Ok((bot, arena.play(bot, &options, games)?));
            let scores = bots.iter().map(play).collect::<Result<Vec<_>, Failure>>()?;
            heading.take().map_or(Ok(()), say)?;
            show(&options, &scores, json)?;
        }
    }
    Ok(())
}

fn heading(bots: &[Bot]) -> String {
    let names: String = bots.iter().map(|bot| format!("{:>13}", bot.name())).collect();
    format!("Games won, and misses in a game\n\nLevel    Opponent  Length  Lives{names}")
}

fn show(options: &Options, scores: &[(Bot, Score)], json: bool) -> Result<(), Failure> {
    let level = options.level.map_or("", |level| level.name);
    let opponent = options.opponent.map_or("", Opponent::name);
    if json {
        return scores.iter().try_for_each(|&(bot, Score { games, wins, misses, lives })| {
            say(serde_json::json!({
                "level": level, "opponent": opponent, "length": options.length, "bot": bot.name(),
                "games": games, "wins": wins, "misses": misses, "lives": lives,
            }))
        });
    }
    let mean = |total: u32| f64::from(total) / f64::from(scores[0].1.games);
    let cell = |(_, score): &(Bot, Score)| {
        format!("{:7.0}% {:4.1}", 100.0 * mean(score.wins), mean(score.misses))
    };
    let cells: String = scores.iter().map(cell).collect();
    let length = options.length.map_or("any".into(), |length| length.to_string());
    say(format!("{level:8} {opponent:8} {length:>7} {:6.1}{cells}", mean(scores[0].1.lives)))
}
