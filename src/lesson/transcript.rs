//! Reads a transcript: a line for each guess, with the letter and then the board after it.

use super::problems;
use crate::error::excerpt;
use crate::words::{Cell, Letter};
use crate::{Error, WordList};

/// The longest transcript, in bytes. A whole game takes a few hundred.
pub const MAX_BYTES: usize = 64 << 10;

const EXAMPLE: &str = "e _e__e";
/// A word processor makes a dash of a hyphen between spaces.
const BLANKS: [char; 5] = ['*', '-', '_', '–', '—'];

/// A guess, and the board that the program answered with.
pub(super) struct Step {
    /// Its line in the transcript, from 1.
    pub line: u32,
    pub letter: Letter,
    pub board: Vec<Cell>,
}

/// The steps of a transcript. There is at least one.
pub(super) fn read(list: &WordList, bytes: &[u8]) -> Result<Vec<Step>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(problems::TOO_LONG.with(&[("most", &MAX_BYTES)]));
    }
    // A byte order mark outranks UTF-8. PowerShell's `>` writes UTF-16 with one.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let lines = lines.filter(|(_, text)| !text.is_empty());
    let steps: Vec<_> =
        lines.map(|(line, text)| step(list, line, text)).collect::<Result<_, _>>()?;
    if steps.is_empty() {
        return Err(problems::EMPTY.with(&[("example", &EXAMPLE)]));
    }
    Ok(steps)
}

fn step(list: &WordList, line: u32, text: &str) -> Result<Step, Error> {
    let unreadable = || {
        problems::BAD_LINE.with(&[("line", &line), ("text", &excerpt(text)), ("example", &EXAMPLE)])
    };
    let cells = |part: &str| {
        list.cells(part).map_err(|character| {
            let character = excerpt(&character.to_string());
            problems::FOREIGN_CHARACTER.with(&[
                ("line", &line),
                ("character", &character),
                ("example", &EXAMPLE),
            ])
        })
    };
    let parts = text.split_once(char::is_whitespace).filter(|_| !text.starts_with(BLANKS));
    let (guess, board) = parts.ok_or_else(unreadable)?;
    let Ok(&[cell]) = cells(guess).as_deref() else {
        // One foreign letter is worth naming. Anything longer is no guess at all.
        let foreign = cells(guess).err().filter(|_| guess.chars().count() == 1);
        return Err(foreign.unwrap_or_else(unreadable));
    };
    let letter = Letter::in_cell(cell).ok_or_else(unreadable)?;
    let board = board.split_whitespace().collect::<String>().replace(BLANKS, "*");
    Ok(Step { line, letter, board: cells(&board)? })
}
