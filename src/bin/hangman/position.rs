//! `hangman solve --board`: help with a position from a game played elsewhere.

use crate::console::{Failure, counted, printable, say};
use crate::source::Source;
use evil_hangman::guesser::{Advice, Chance, WordAdvice, advise};
use evil_hangman::work;

/// The candidates shown to a person, for each word.
const SHOWN_WORDS: usize = 60;
const LINE_WIDTH: usize = 78;

#[derive(clap::Args)]
#[group(id = "position")]
pub struct Arguments {
    /// Solve this position instead, such as _a__e; _ ? . and * are blanks
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["length", "threads", "budget"])]
    pub board: Option<String>,
    /// The letters that have missed on that board
    #[arg(long, value_name = "LETTERS", requires = "board", num_args = 0..=1)]
    missed: Option<String>,
}

pub fn run(arguments: &Arguments, source: &Source, json: bool) -> Result<(), Failure> {
    let list = source.load("large")?;
    let [board, missed] =
        [&arguments.board, &arguments.missed].map(|text| text.as_deref().unwrap_or_default());
    let limit = if json { usize::MAX } else { SHOWN_WORDS };
    let advice = work::finish(async |pace| advise(&list, board, missed, limit, pace).await)?;
    if json {
        return say(serde_json::to_string(&advice).map_err(std::io::Error::from)?);
    }
    say(summary(&advice))?;
    say("\nChance of a hit:")?;
    say(wrapped(advice.chances.iter().map(percentage)))?;
    advice.words.iter().try_for_each(show_word)
}

fn summary(advice: &Advice) -> String {
    let risk = match advice.par {
        0 => "Perfect play from here misses no more.".to_owned(),
        par => format!("Perfect play from here risks at most {}.", counted(par, "miss", "misses")),
    };
    let unfit = advice.words.iter().filter(|word| word.count == 0);
    let left_out = unfit.map(|word| printable(&word.pattern)).collect::<Vec<_>>().join(", ");
    let caveat =
        if left_out.is_empty() { left_out } else { format!(" That leaves out {left_out}.") };
    format!("Best letter: {}. {risk}{caveat}", advice.letter)
}

/// Rounded, but never to a certainty.
fn percentage(Chance { letter, chance }: &Chance) -> String {
    match (chance * 100.0).round() {
        0.0 => format!("{letter} <1%"),
        100.0 if *chance < 1.0 => format!("{letter} >99%"),
        percent => format!("{letter} {percent}%"),
    }
}

fn show_word(word: &WordAdvice) -> Result<(), Failure> {
    let pattern = printable(&word.pattern);
    if word.count == 0 {
        return say(format!("\nNo word in the list fits {pattern}, so it is left out."));
    }
    say(format!("\n{} {pattern}:", counted(word.count, "word fits", "words fit")))?;
    let more = word.count as usize - word.candidates.len();
    let rest = (more > 0).then(|| format!("and {more} more (--json lists them all)"));
    say(wrapped(word.candidates.iter().map(|word| printable(word)).chain(rest)))
}

/// Indented lines, with two spaces between items.
fn wrapped(items: impl Iterator<Item = String>) -> String {
    let (mut text, mut width) = (String::new(), 0);
    for item in items {
        let own = 2 + item.chars().count();
        if width > 0 && width + own > LINE_WIDTH {
            text.push('\n');
            width = 0;
        }
        text.push_str("  ");
        text.push_str(&item);
        width += own;
    }
    text
}
