//! KDE's KVTML, which KHangMan, Kanagram and Parley use, in both of its versions.

use super::xml::{Node, walk};
use crate::Error;
use crate::words::import::container::page::one_line;
use crate::words::import::container::signature::first_bytes;
use crate::words::list::written::{EXACT_LINE, LANGUAGE_LINE};
use crate::words::list::{LanguageTag, check_size};
use crate::work::Pace;
use std::collections::HashMap;

/// Grammar and marks, some of which have a `text` or a `comment` of their own.
const IGNORED: [&str; 10] = [
    "information",
    "conjugation",
    "comparison",
    "declension",
    "multiplechoice",
    "grade",
    "wordtypes",
    "leitnerboxes",
    "article",
    "personalpronouns",
];

/// An entry: its word, its comment and its first translation.
#[derive(Default)]
struct Entry {
    id: String,
    texts: [String; 3],
}

pub fn is_kvtml(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(first_bytes(bytes));
    head.trim_start_matches('\u{feff}').trim_start().starts_with('<') && head.contains("<kvtml")
}

/// The entries of a KVTML file, in the exact form of a list's text.
pub async fn text(xml: &str, pace: &Pace) -> Result<String, Error> {
    let (mut entries, mut lessons) = (Vec::<Entry>::new(), HashMap::new());
    let (mut locale, mut lesson, mut text) = (String::new(), String::new(), String::new());
    let (mut in_lessons, mut translations) = (false, 0);
    walk(&mut xml.as_bytes(), &IGNORED, pace, &mut |node| {
        match node {
            Node::Open("lessons", _) => in_lessons = true,
            Node::Close("lessons") => in_lessons = false,
            Node::Open("entry", element) if in_lessons => {
                lessons.entry(element.get("id").unwrap_or_default()).or_insert(lesson.clone());
            }
            Node::Open("entry" | "e", element) => {
                entries.pop_if(|last| last.texts.iter().all(String::is_empty));
                entries
                    .push(Entry { id: element.get("id").unwrap_or_default(), ..Entry::default() });
                translations = 0;
            }
            Node::Open("translation", _) => translations += 1,
            Node::Open(..) => text.clear(),
            Node::Text(more) => text += more,
            Node::Close("locale") if locale.is_empty() => locale = one_line(&text),
            Node::Close("name") if in_lessons => {
                lesson = one_line(&text).chars().take(60).collect()
            }
            Node::Close(name) => {
                let slot = match (name, translations) {
                    ("o", _) | ("text", 1) => 0,
                    ("comment", 1) | ("h", _) => 1,
                    ("t", _) | ("text", 2) => 2,
                    _ => return Ok(()),
                };
                if let Some(entry) = entries.last_mut().filter(|entry| entry.texts[slot].is_empty())
                {
                    entry.texts[slot] = one_line(&text);
                }
            }
        }
        Ok(())
    })
    .await?;

    let tag = locale.replace("@latin", "-Latn").replace('_', "-");
    let tag = tag.split('@').next().and_then(|tag| tag.parse::<LanguageTag>().ok());
    let mut out = tag.map_or(String::new(), |tag| format!("{LANGUAGE_LINE} {}\n", tag.as_str()));
    out.extend([EXACT_LINE, "\n"]);
    for Entry { id, texts: [word, comment, translation] } in &entries {
        let clue = if translation.is_empty() { comment } else { translation };
        out.extend([&word[..], "\t", clue, "\t", lessons.get(id).map_or("", |name| name), "\n"]);
        check_size(out.len() as u64)?;
    }
    Ok(out)
}
