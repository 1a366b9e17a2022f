//! `hangman check`: judges a game that a student's program played.

use crate::console::{Failure, counted, printable, say};
use crate::source::{Source, note};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use evil_hangman::lesson::{
    Judged, MAX_BYTES, Objection, Rule, TranscriptVerdict, WrongAnswer, check,
};
use evil_hangman::work;
use std::io::{IsTerminal, Read};

#[derive(clap::Args)]
#[group(id = "check")]
#[command(mut_arg("words", |words| words.required_unless_present("list")))]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The rule: keep a largest family, or say no while any word allows it
    #[arg(long, value_name = "NAME", default_value = "greedy", value_parser = PossibleValuesParser::new(Rule::NAMES).try_map(|name| name.parse::<Rule>()))]
    opponent: Rule,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    // Status 1 says that the program is wrong, so nothing that cannot be read may end in it.
    let verdict = judge(arguments).map_err(|failure| match failure {
        Failure::Refused { message, .. } => Failure::Refused { status: 2, message },
        other => other,
    })?;
    let said = match arguments.json {
        true => say(serde_json::to_string(&verdict).map_err(std::io::Error::from)?),
        false => tell(&verdict),
    };
    if verdict.ok { said } else { Err(Failure::Verdict) }
}

fn judge(arguments: &Arguments) -> Result<TranscriptVerdict, Failure> {
    let list = arguments.source.load("large")?.into();
    if std::io::stdin().is_terminal() {
        note(
            "Type a line for each guess, such as: e _e__e. End with Ctrl-D, or Ctrl-Z on Windows.",
        );
    }
    let mut transcript = Vec::new();
    std::io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut transcript)?;
    Ok(work::finish(async |pace| check(&list, &transcript, arguments.opponent, pace).await)?)
}

fn tell(verdict: &TranscriptVerdict) -> Result<(), Failure> {
    let (words, length) = (counted(verdict.words, "word", "words"), verdict.length);
    say(format!("The list has {words} of {}.", counted(length, "letter", "letters")))?;
    let Some(wrong) = &verdict.wrong else {
        return say(format!(
            "Right: {}, and no wrong answer.",
            counted(verdict.guesses, "guess", "guesses")
        ));
    };
    let WrongAnswer { turn, line, letter, board, .. } = wrong;
    let why = match wrong.cause {
        Objection::NotLargest => "Another family is larger.",
        Objection::CouldHaveMissed => {
            "A word without that letter was left, so the answer had to be no."
        }
        _ if board.chars().count() != length as usize => "That board has another length.",
        _ => "No word that was left gives that board.",
    };
    say(format!("Wrong at turn {turn} (line {line}): {letter} {}. {why}\n", printable(board)))?;
    say(format!(
        "{letter} splits {} into {}:",
        counted(wrong.candidates, "word", "words"),
        counted(wrong.occurring, "family", "families")
    ))?;
    wrong.families.iter().try_for_each(|judged| say(row(judged)))?;
    match wrong.occurring as usize - wrong.families.len() {
        0 => Ok(()),
        more => say(format!("         and {more} more")),
    }
}

fn row(Judged { family, taken, right, .. }: &Judged) -> String {
    const NAMED: usize = 3;
    let mark = match (taken, right) {
        (true, _) => "taken",
        (_, true) => "right",
        _ => "",
    };
    let named = family.words[..family.words.len().min(NAMED)].join(", ");
    let more = if family.size as usize > NAMED { ", ..." } else { "" };
    printable(&format!("  {mark:<5}  {} {:>6}  {named}{more}", family.pattern, family.size))
}
