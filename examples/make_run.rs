//! Prints the numbered run of puzzles for a frozen word list, in the form of the daily table. None has
//! the candidates of a daily puzzle. The `human` bot's wins in each hundred go to standard error.
//!
//! `cargo run --release --example make_run es www/daily/es > www/daily/es/run-1.txt`

mod puzzles;

use evil_hangman::arena::{Arena, Bot};
use evil_hangman::{Error, Game, Opponent, Options};
use puzzles::{Position, Words, candidates};
use std::cmp::Reverse;
use std::collections::HashSet;

/// The games that the bot plays to say how hard a puzzle is.
const GAMES: u32 = 100;

/// A stretch of the run, and the positions that it takes.
struct Stage {
    puzzles: usize,
    /// So many are found, of which it keeps those that the bot wins most often.
    found: usize,
    most_candidates: usize,
    takes: fn(&Position, usize) -> bool,
}

const STAGES: [Stage; 3] = [
    Stage {
        puzzles: 100,
        found: 300,
        most_candidates: 3,
        takes: |position, candidates| {
            candidates > 1 && position.par > 0 && position.board.len() > 4
        },
    },
    Stage {
        puzzles: 350,
        found: 1200,
        most_candidates: 12,
        takes: |position, candidates| {
            candidates > 3
                && position.par > 0
                && position.best_letters() == 1
                && !commonest_loses(position)
        },
    },
    Stage {
        puzzles: 50,
        found: 60,
        most_candidates: 12,
        takes: |position, candidates| candidates > 3 && commonest_loses(position),
    },
];

/// Whether every letter that the most candidates have throws the win away.
fn commonest_loses(position: &Position) -> bool {
    let most = position.letters.iter().map(|&(holders, _)| holders).max();
    position.letters.iter().all(|&(holders, cost)| Some(holders) != most || cost > position.par)
}

fn options(board: &str, missed: &str, lives: u32) -> Options {
    Options {
        opponent: Some(Opponent::Perfect),
        board: Some(board.into()),
        missed: missed.into(),
        lives: Some(lives),
        ..Options::default()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, tag, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: make_run TAG FOLDER".into());
    };
    let frozen = Words::read(tag, &format!("{folder}/words-1.txt"))?;
    let mut taken = HashSet::new();
    for line in std::fs::read_to_string(format!("{folder}/puzzles-1.txt"))?.lines() {
        let [board, missed, ..] = line.split(' ').collect::<Vec<_>>()[..] else { continue };
        taken.insert(candidates(&Game::new(frozen.list.clone(), &options(board, missed, 1))?));
    }
    let mut wins = Vec::new();
    for stage in &STAGES {
        for (won, position) in stage.choose(&frozen, &mut taken)? {
            println!("{}", position.line(0));
            wins.push(won);
        }
    }
    let percent = |hundred: &[u32]| format!("{}%", hundred.iter().sum::<u32>() / GAMES);
    eprintln!("{tag}: {}", wins.chunks(100).map(percent).collect::<Vec<_>>().join(", "));
    Ok(())
}

impl Stage {
    /// Its puzzles with the bot's wins, the easiest first.
    fn choose(
        &self,
        frozen: &Words,
        taken: &mut HashSet<Vec<String>>,
    ) -> Result<Vec<(u32, Position)>, Error> {
        let (mut arena, mut found) = (Arena::new(frozen.list.clone()), Vec::new());
        for seed in 0.. {
            if found.len() == self.found {
                break;
            }
            let game = frozen.part_played(seed, self.most_candidates)?;
            let words = candidates(&game);
            let position = (!taken.contains(&words)).then(|| Position::of(&game)).flatten();
            if let Some(position) = position.filter(|own| (self.takes)(own, words.len())) {
                let options = options(&position.board, &position.missed, position.par + 1);
                found.push((arena.play(Bot::Human, &options, GAMES)?.wins, position));
                taken.insert(words);
            }
        }
        found.sort_by_key(|&(wins, _)| Reverse(wins));
        found.truncate(self.puzzles);
        Ok(found)
    }
}
