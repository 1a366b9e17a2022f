//! `hangman lists`: the built-in languages, with their lists and categories.

use crate::console::{Failure, say};
use evil_hangman::catalogue::{CATEGORIES, Language};
use evil_hangman::{Error, WordList};
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Arguments {
    /// Show only this language, with the size of each category
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// Print a JSON object for each language
    #[arg(long)]
    json: bool,
}

/// Names, each with its number of words.
type Sizes = Vec<(&'static str, usize)>;

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let only = arguments.language.as_deref().map(Language::named).transpose()?;
    for language in only.map_or(Language::ALL, std::slice::from_ref) {
        let Language { tag, name, .. } = language;
        let lists = sizes(language.lists.iter().map(|list| list.0), |name| language.list(name))?;
        let categories = sizes(CATEGORIES.iter().copied(), |name| language.category(name))?;
        if arguments.json {
            let [lists, categories] = [lists, categories].map(object);
            say(
                json!({ "language": tag, "name": name, "lists": lists, "categories": categories }),
            )?;
        } else {
            say(format!("{tag:4}{name:12}{}", in_words(&lists)))?;
            if only.is_some() {
                say(format!("\nCategories: {}", in_words(&categories)))?;
            }
        }
    }
    if !arguments.json {
        if only.is_none() {
            say(format!("\nCategories in each: {}", CATEGORIES.join(", ")))?;
        }
        let tag = only.map_or("es", |language| language.tag);
        say(format!("Play one with: hangman --language {tag} --category {}", CATEGORIES[0]))?;
    }
    Ok(())
}

fn sizes(
    names: impl Iterator<Item = &'static str>,
    read: impl Fn(&str) -> Result<WordList, Error>,
) -> Result<Sizes, Error> {
    names.map(|name| Ok((name, read(name)?.count()))).collect()
}

fn object(sizes: Sizes) -> Map<String, Value> {
    sizes.into_iter().map(|(name, count)| (name.to_owned(), count.into())).collect()
}

fn in_words(sizes: &Sizes) -> String {
    sizes.iter().map(|(name, count)| format!("{name} ({count})")).collect::<Vec<_>>().join(", ")
}
