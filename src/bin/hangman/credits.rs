//! `hangman credits`: the sources, authors and licences of the built-in words.

use crate::console::{Failure, say};
use evil_hangman::catalogue::Language;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Written by `scripts/make-words`. The page's help shows the same file.
const CREDITS: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/www/words/credits.json"));
/// The name and text of each notice. They are built in, as `cargo install` keeps only the program.
const NOTICES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/notices.rs"));
const OWN_LICENCE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE"));

#[derive(clap::Args)]
pub struct Arguments {
    /// Show only the sources of this language
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Print the full copyright notices too
    #[arg(long)]
    notices: bool,
}

#[derive(Deserialize)]
struct Credits {
    languages: Vec<Lists>,
    sources: Vec<Source>,
    /// Where each licence can be read.
    addresses: BTreeMap<String, String>,
}

/// The lists of one language, and the licences that they are shared under.
#[derive(Deserialize)]
struct Lists {
    tag: String,
    name: String,
    licences: Vec<String>,
}

/// `scripts/words/credited.mjs` describes the fields.
#[derive(Deserialize)]
struct Source {
    name: String,
    by: String,
    url: String,
    licences: Vec<String>,
    languages: Vec<String>,
    gave: String,
    via: Option<String>,
    #[serde(default)]
    possible: bool,
    notice: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Credits { mut languages, mut sources, addresses } =
        serde_json::from_str(CREDITS).expect("the built-in credits are well formed");
    if let Some(tag) = &arguments.language {
        let only = Language::named(tag)?.tag;
        languages.retain(|lists| lists.tag == only);
        sources.retain(|source| source.languages.iter().any(|tag| tag == only));
    }

    say("Evil Hangman's code is under the MIT licence. Its word lists are under these:\n")?;
    for Lists { tag, name, licences } in &languages {
        say(format!("{tag:4}{name:12}{}", licences.join(" and ")))?;
    }
    say("\nThey are a modified selection from these sources:")?;
    for source in &sources {
        say(format!("\n{}", describe(source)))?;
    }
    say("\nThe licences can be read at:\n")?;
    for (licence, address) in &addresses {
        if sources.iter().any(|source| source.licences.contains(licence)) {
            say(format!("{licence:24}{address}"))?;
        }
    }
    if arguments.notices {
        print_notices(&sources)
    } else {
        say("\nFor the full copyright notices, add --notices.")
    }
}

fn describe(source: &Source) -> String {
    let Source { name, by, url, licences, languages, gave, via, possible, .. } = source;
    let route = match via {
        Some(via) if *possible => format!(", possibly, through {via}"),
        Some(via) => format!(", through {via}"),
        None => String::new(),
    };
    let terms = if licences.is_empty() { "not established".into() } else { licences.join(" and ") };
    let languages = languages.join(" ");
    format!("{name} ({languages}){route}\n  {gave}\n  By: {by}\n  Licence: {terms}\n  {url}")
}

fn print_notices(sources: &[Source]) -> Result<(), Failure> {
    let wanted = NOTICES.iter().filter_map(|&(file, text)| {
        let source = sources.iter().find(|source| source.notice.as_deref() == Some(file))?;
        Some((source.name.as_str(), text))
    });
    for (name, text) in [("Evil Hangman", OWN_LICENCE)].into_iter().chain(wanted) {
        say(format!("\n{}\n{name}\n\n{}", "-".repeat(72), text.trim_end()))?;
    }
    Ok(())
}
