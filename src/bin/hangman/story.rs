//! The X-ray and the review, as text.

use crate::console::{Failure, counted, say};
use crate::settings::describe;
use evil_hangman::game::{FamilyView, Inspection, Review, ReviewedGuess};

const FAMILIES_SHOWN: usize = 4;
const BAR_WIDTH: f64 = 30.0;

/// Shows the candidates, and the families of the last guess.
pub fn xray(inspection: &Inspection) -> Result<(), Failure> {
    show_families(&inspection.families)?;
    let samples = &inspection.spellings;
    let few: Vec<String> = samples.iter().step_by(samples.len().div_ceil(6)).cloned().collect();
    say(format!(
        "X-ray: {}: {}\n",
        counted(inspection.candidates, "word fits", "words fit"),
        listed(&few, inspection.candidates)
    ))
}

/// Tells what really happened.
pub fn tell(review: &Review) -> Result<(), Failure> {
    say(format!(
        "\nWhat really happened\n\nYour opponent was {}: it {}.",
        review.opponent.name(),
        describe(review.opponent)
    ))?;
    say(match review.settled_after {
        Some(0) => format!("It had {} from the start.", review.spelling),
        Some(count) => {
            format!(
                "It had no word until guess {count}, when it had to settle on {}.",
                review.spelling
            )
        }
        None => {
            format!(
                "It never had a word. It named {} only when the game was over.",
                review.spelling
            )
        }
    })?;
    let bound = if review.start.exact { "" } else { "at most " };
    let verdict = match review.start.winnable {
        Some(true) => ": a win could be forced",
        Some(false) => ": too few lives to force a win",
        None => "",
    };
    say(format!("Par was {bound}{}{verdict}.\n", counted(review.start.par, "miss", "misses")))?;
    say(format!(
        "Start{:>24}  {}",
        counted(review.candidates, "word", "words"),
        bar(review.candidates, review.candidates)
    ))?;
    for (number, made) in (1..).zip(&review.guesses) {
        let title = format!("{number}. {}, {}", made.guess, if made.hit { "hit" } else { "miss" });
        say(format!(
            "\n{title:<15}{:>14}  {}",
            counted(made.candidates, "word", "words"),
            bar(made.candidates, review.candidates)
        ))?;
        show_families(&made.families)?;
        say(format!("    {}", judge(made)))?;
        if review.slipped_after == Some(number) {
            say("    After this guess a win could no longer be forced.")?;
        }
        if review.settled_after == Some(number) {
            say("    Here it had to settle on a word.")?;
        }
    }
    let fitting = review.guesses.iter().filter(|made| made.fits).count();
    say(format!(
        "\nIt never lied. Answers that {} fits: {fitting} of {}.",
        review.spelling,
        review.guesses.len()
    ))?;
    say(format!("https://en.wiktionary.org/wiki/{}\n", review.spelling.replace(' ', "_")))
}

fn judge(made: &ReviewedGuess) -> String {
    match (made.best, &made.better) {
        (Some(true), _) => "A best guess.".to_owned(),
        (Some(false), Some(better)) => format!(
            "Better was {better}: at worst it leads to {}, where yours could lead to {}.",
            counted(made.par, "more miss", "more misses"),
            made.cost
        ),
        _ => "Too many words to tell whether this was a best guess.".to_owned(),
    }
}

fn show_families(families: &[FamilyView]) -> Result<(), Failure> {
    let shown: Vec<&FamilyView> = (0..)
        .zip(families)
        .filter(|(rank, family)| *rank < FAMILIES_SHOWN || family.taken)
        .map(|(_, family)| family)
        .collect();
    for family in &shown {
        let mark = if family.taken { '>' } else { ' ' };
        say(format!(
            "  {mark} {} {:>6}  {}",
            family.pattern,
            family.size,
            listed(&family.spellings, family.size)
        ))?;
    }
    match (families.len() - shown.len()) as u32 {
        0 => Ok(()),
        rest => say(format!("    and {}", counted(rest, "smaller family", "smaller families"))),
    }
}

fn listed(samples: &[String], of: u32) -> String {
    samples.join(", ") + if samples.len() < of as usize { ", ..." } else { "" }
}

/// On a logarithmic scale, on which the last few words still show.
fn bar(count: u32, most: u32) -> String {
    let share = f64::from(count).ln_1p() / f64::from(most).ln_1p();
    "#".repeat((share * BAR_WIDTH).ceil() as usize)
}
