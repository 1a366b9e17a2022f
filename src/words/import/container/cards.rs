//! Flash cards that were exported with `;` between them, as Quizlet can do.

use crate::words::list::letters::head;
use crate::work::Pace;

/// The bytes that tell whether a text is such an export, and the cards in one slice.
const HEAD: usize = 8 << 10;
const BLOCK: usize = 500;

/// What parts each word from its clue, if the text is such an export. Between any two of these
/// there is then a `;`, and seldom a line end.
pub fn separator(text: &str) -> Option<&'static str> {
    ["\t", " - ", ",", ":"].into_iter().find(|&separator| {
        let pieces: Vec<&str> = head(text, HEAD).split(separator).collect();
        let [_, inner @ .., _] = &pieces[..] else { return false };
        let ends_card = |piece: &&str| match separator {
            // `elm, oak; fir, yew` is a list that someone typed.
            "," => piece.contains(';') && !piece.starts_with(' '),
            // So are `Trees: elm; Birds: owl` and `Trees:elm;oak;Birds:owl`. A time has a colon too.
            ":" => piece.matches(';').count() == 1 && piece.starts_with(char::is_alphabetic),
            _ => piece.contains(';'),
        };
        let broken = inner.iter().filter(|piece| piece.contains(['\n', '\r'])).count();
        inner.iter().all(ends_card) && broken * 3 < inner.len()
    })
}

/// The cards, one to a line. A clue may have a `;` of its own, so it ends at the last.
pub async fn to_lines(text: &str, separator: &str, pace: &Pace) -> String {
    let mut lines = String::with_capacity(text.len());
    let mut pieces = text.trim_end().trim_end_matches(';').split(separator).enumerate().peekable();
    while let Some((index, piece)) = pieces.next() {
        let piece = piece.replace(['\n', '\r'], " ");
        lines += if index > 0 { "\t" } else { "" };
        match piece.rsplit_once(';').filter(|_| index > 0 && pieces.peek().is_some()) {
            Some((clue, word)) => lines.extend([clue, "\n", word]),
            None => lines += &piece,
        }
        if index % BLOCK == 0 {
            pace.pause().await;
        }
    }
    lines
}
