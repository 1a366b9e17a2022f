//! A plain solver to measure `hangman solve` against: a depth-first search with a hash table, the
//! commonest letter first, rhymes and zones. It shares only the file reader with the real one.
//!
//! `baseline WORDS NODES` prints `length least most` for each length, with the bounds on par that
//! it reached by searching at most that many sets of a layout.

use evil_hangman::WordList;
use evil_hangman::native::NativeUnicode;
use evil_hangman::words::{Letter, MAX_LETTERS, Pool};
use std::cmp::Reverse;
use std::collections::HashMap;

/// A bit for each letter.
type Letters = u64;

struct Word<'a> {
    cells: &'a [u8],
    letters: Letters,
    /// For each of its letters, a number that it shares with the words that differ in no other.
    rhymes: Vec<usize>,
}

/// What is known of a set of words.
#[derive(Clone, Copy)]
struct Bounds {
    least: u32,
    /// The letters of the words that force `least`.
    zone: Letters,
    most: u32,
}

struct OutOfNodes;

struct Solver<'a> {
    words: Vec<Word<'a>>,
    /// Room to count the words and letters of each rhyme in.
    rhymes: Vec<(u32, Letters)>,
    table: HashMap<Vec<u32>, Bounds>,
    nodes_left: u64,
}

/// A bit for each place at which `letter` stands.
fn places(cells: &[u8], letter: u8) -> u64 {
    cells.iter().fold(0, |places, &cell| places << 1 | u64::from(cell == letter))
}

impl<'a> Solver<'a> {
    fn new(all: &[&'a [u8]], nodes_left: u64) -> Self {
        let mut numbers = HashMap::new();
        let mut words = Vec::new();
        for &cells in all {
            let mut word = Word { cells, letters: 0, rhymes: Vec::new() };
            for Letter(letter) in cells.iter().copied().filter_map(Letter::in_cell) {
                if word.letters & 1 << letter == 0 {
                    word.letters |= 1 << letter;
                    let rest: Vec<_> = cells.iter().map(|&c| (c != letter).then_some(c)).collect();
                    let next = numbers.len();
                    word.rhymes.push(*numbers.entry(rest).or_insert(next));
                }
            }
            words.push(word);
        }
        Self { words, rhymes: vec![(0, 0); numbers.len()], table: HashMap::new(), nodes_left }
    }

    /// Bounds on par, which meet unless the nodes run out.
    fn par(&mut self) -> (u32, u32) {
        let all: Vec<u32> = (0..self.words.len() as u32).collect();
        let mut least = 0;
        loop {
            match self.forces(&all, least + 1) {
                Ok(Some(_)) => least += 1,
                Ok(None) => return (least, least),
                Err(OutOfNodes) => return (least, MAX_LETTERS as u32),
            }
        }
    }

    /// The bounds that a set has from its size and its largest rhyme.
    fn first_bounds(&mut self, set: &[u32]) -> Bounds {
        let words = || set.iter().map(|&index| &self.words[index as usize]);
        let zone = self.words[set[0] as usize].letters;
        let mut bounds = Bounds { least: 0, zone, most: set.len() as u32 - 1 };
        for word in words() {
            for &rhyme in &word.rhymes {
                let (size, zone) = &mut self.rhymes[rhyme];
                *zone |= word.letters;
                if *size > bounds.least {
                    (bounds.least, bounds.zone) = (*size, *zone);
                }
                *size += 1;
            }
        }
        for &rhyme in words().flat_map(|word| &word.rhymes) {
            self.rhymes[rhyme] = (0, 0);
        }
        bounds
    }

    /// If the set forces `goal` misses, the letters of the words that do it.
    fn forces(&mut self, set: &[u32], goal: u32) -> Result<Option<Letters>, OutOfNodes> {
        if set.len() <= goal as usize {
            return Ok(None);
        }
        let mut bounds = self.table.get(set).copied().unwrap_or_else(|| self.first_bounds(set));
        if bounds.least < goal && goal <= bounds.most {
            match self.search(set, goal)? {
                Some(zone) => (bounds.least, bounds.zone) = (goal, zone),
                None => bounds.most = goal - 1,
            }
            self.table.insert(set.to_vec(), bounds);
        }
        Ok((goal <= bounds.least).then_some(bounds.zone))
    }

    fn search(&mut self, set: &[u32], goal: u32) -> Result<Option<Letters>, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        let has = |index: u32, letter: u8| self.words[index as usize].letters & 1 << letter != 0;
        let used = set.iter().fold(0, |used, &index| used | self.words[index as usize].letters);
        let mut letters: Vec<_> = (0..MAX_LETTERS as u8).filter(|l| used & 1 << l != 0).collect();
        letters.sort_by_cached_key(|&l| Reverse(set.iter().filter(|&&i| has(i, l)).count()));
        let (mut unanswered, mut all_zones) = (used, 0);
        for letter in letters {
            if unanswered & 1 << letter == 0 {
                continue;
            }
            let pattern = |index: u32| places(self.words[index as usize].cells, letter);
            let mut sorted: Vec<_> = set.iter().map(|&index| (pattern(index), index)).collect();
            sorted.sort_unstable();
            let families: Vec<_> = sorted.chunk_by(|a, b| a.0 == b.0).collect();
            if families.len() == 1 {
                continue;
            }
            let mut answered = false;
            for family in families {
                let (missed, members) = (family[0].0 == 0, family.iter().map(|word| word.1));
                let rest = goal - u32::from(missed);
                let Some(zone) = self.forces(&members.collect::<Vec<_>>(), rest)? else { continue };
                if !missed {
                    return Ok(Some(zone));
                }
                // The same words answer every letter that none of them has.
                (unanswered, all_zones, answered) = (unanswered & zone, all_zones | zone, true);
                break;
            }
            if !answered {
                return Ok(None);
            }
        }
        Ok(Some(all_zones))
    }
}

/// The words of a pool, grouped by what a board shows of them from the start.
fn layouts(pool: &Pool) -> impl Iterator<Item = Vec<&[u8]>> {
    let mut layouts: HashMap<Vec<_>, Vec<_>> = HashMap::new();
    for cells in pool.ids().map(|id| pool.word(id)) {
        let shown = cells.iter().map(|&cell| Letter::in_cell(cell).is_none().then_some(cell));
        layouts.entry(shown.collect()).or_default().push(cells);
    }
    layouts.into_values()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, path, nodes] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: baseline WORDS NODES".into());
    };
    let list = WordList::parse(&std::fs::read(path)?, &NativeUnicode)?;
    let nodes = nodes.parse()?;
    for pool in list.pools() {
        let pars = layouts(pool).map(|words| Solver::new(&words, nodes).par());
        let (least, most) = pars.fold((0, 0), |all, par| (all.0.max(par.0), all.1.max(par.1)));
        println!("{} {least} {most}", pool.length());
    }
    Ok(())
}
