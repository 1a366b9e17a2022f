//! `hangman solve`: par and a best first letter for each length of a list.

use crate::console::{Failure, printable, say};
use crate::position;
use crate::source::{Source, note};
use evil_hangman::solver::{self, Limits, Position, Progress, Team};
use evil_hangman::words::{Letter, Pool, WordId};
use evil_hangman::work::{Pace, Work};
use evil_hangman::{Error, Level, WordList};
use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The cap on the table of each length that is being solved.
const TABLE_BYTES: usize = 512 << 20;
const MOST_THREADS: i64 = 256;
/// How long a length may take before progress is shown. Each later wait is twice as long, up to
/// [`LONGEST_SILENCE`].
const FIRST_SILENCE: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Solve only this length [default: all]
    #[arg(long, value_name = "N")]
    length: Option<u32>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
    /// Settle for an upper bound after this much work on a search; 250000000 takes about a second
    #[arg(long, value_name = "WORK")]
    budget: Option<u64>,
    #[command(flatten)]
    position: position::Arguments,
    /// Print a JSON object for each length, or one for the position
    #[arg(long)]
    json: bool,
}

/// A length that is still to be solved.
struct Job {
    /// Its index among the pools being solved.
    index: usize,
    threads: usize,
    team: Arc<Team>,
}

/// What a thread has found out about the pool with this index.
enum News {
    Bounds(usize, Progress),
    Solved(usize, Progress),
}

/// The lengths to solve, and how.
struct Workshop<'a> {
    pools: Vec<&'a Pool>,
    jobs: Mutex<Vec<Job>>,
    /// Set if each length is left to one thread, so that the result is always the same.
    alone: Option<Limits>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.position.board.is_some() {
        return position::run(&arguments.position, &arguments.source, arguments.json);
    }
    let list = arguments.source.load(Level::DEFAULT.list)?;
    let pools = match arguments.length {
        None => list.pools().iter().collect(),
        Some(length) => {
            let pool = list.pool(length as usize);
            vec![pool.ok_or_else(|| Error::no_such_length(&list, length, length))?]
        }
    };
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = arguments.threads.map_or_else(cores, usize::from);
    let limits = Limits { work: arguments.budget.unwrap_or(u64::MAX), table_bytes: TABLE_BYTES };
    let job = |index| Job { index, threads: 0, team: Arc::new(Team::new(TABLE_BYTES)) };
    let workshop = &Workshop {
        jobs: Mutex::new((0..pools.len()).map(job).collect()),
        alone: (threads == 1 || arguments.budget.is_some()).then_some(limits),
        pools,
    };
    thread::scope(|scope| {
        let (sender, news) = mpsc::channel();
        let started = (0..threads).try_for_each(|_| {
            let sender = sender.clone();
            thread::Builder::new().spawn_scoped(scope, move || workshop.work(&sender)).map(drop)
        });
        drop(sender);
        let shown = started
            .map_err(Failure::from)
            .and_then(|()| show_results(&list, &workshop.pools, &news, arguments.json));
        // This stops the threads if the output was closed early.
        workshop.jobs().clear();
        shown
    })
}

impl Workshop<'_> {
    fn jobs(&self) -> MutexGuard<'_, Vec<Job>> {
        self.jobs.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Solves lengths that nobody has started, and then helps with the others.
    fn work(&self, sender: &Sender<News>) {
        // Nobody listens once the output is closed.
        let tell = |news| drop(sender.send(news));
        while let Some((index, team)) = self.take_job() {
            let report = |progress| tell(News::Bounds(index, progress));
            let mut work = Work::new(async |pace| self.solve(index, &team, &report, pace).await);
            while self.jobs().iter().any(|job| job.index == index) {
                if let Some(result) = work.step() {
                    self.jobs().retain(|job| job.index != index);
                    tell(News::Solved(index, result));
                }
            }
        }
    }

    fn take_job(&self) -> Option<(usize, Arc<Team>)> {
        let mut jobs = self.jobs();
        let job = jobs.iter_mut().min_by_key(|job| job.threads)?;
        job.threads += 1;
        (job.threads == 1 || self.alone.is_none()).then(|| (job.index, job.team.clone()))
    }

    /// A game shows its spaces and hyphens, so a length is as hard as its hardest layout.
    async fn solve(
        &self,
        index: usize,
        team: &Team,
        report: &dyn Fn(Progress),
        pace: &Pace,
    ) -> Progress {
        let pool = self.pools[index];
        let mut found = Vec::new();
        let layouts = layouts(pool);
        // The bounds of one layout among several are not those of the length.
        let report = if layouts.len() == 1 { report } else { &|_| {} };
        for candidates in layouts {
            let position = Position { pool, candidates: &candidates };
            found.push(match self.alone {
                Some(limits) => solver::solve(position, limits, report, pace).await,
                None => team.solve(position, report, pace).await,
            });
        }
        let harder = |first: Progress, second: Progress| {
            let (least, work) = (first.least.max(second.least), first.work + second.work);
            let mut hint =
                if second.hint.par.misses > first.hint.par.misses { second } else { first }.hint;
            hint.par.exact = hint.par.misses == least;
            Progress { least, hint, work }
        };
        found.into_iter().reduce(harder).expect("a pool has a word")
    }
}

/// The words of a pool, grouped by the places of their spaces, hyphens and other signs.
fn layouts(pool: &Pool) -> impl ExactSizeIterator<Item = Vec<WordId>> {
    let mut layouts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for id in pool.ids() {
        let signs = (0..).zip(pool.word(id)).filter(|(_, cell)| Letter::in_cell(**cell).is_none());
        // Most words have none, and `None` is far quicker to compare than an empty vector.
        let layout = Some(signs.collect::<Vec<(u8, _)>>()).filter(|signs| !signs.is_empty());
        layouts.entry(layout).or_default().push(id);
    }
    layouts.into_values()
}

/// Prints each length as soon as it and all shorter ones are solved, and progress while waiting.
fn show_results(
    list: &WordList,
    pools: &[&Pool],
    news: &Receiver<News>,
    json: bool,
) -> Result<(), Failure> {
    if !json {
        say("Length    Words   Par  First letter")?;
    }
    let (mut solved, mut bounds) = (BTreeMap::new(), BTreeMap::new());
    let start = Instant::now();
    for (next, pool) in pools.iter().enumerate() {
        let (mut silence, mut since) = (FIRST_SILENCE, Instant::now());
        while !solved.contains_key(&next) {
            match news.recv_timeout(silence.saturating_sub(since.elapsed())) {
                Ok(News::Solved(index, result)) => drop(solved.insert(index, result)),
                Ok(News::Bounds(index, progress)) => drop(bounds.insert(index, progress)),
                Err(RecvTimeoutError::Timeout) => {
                    let known = bounds.get(&next).map_or("still open".into(), |progress| {
                        format!("from {} to {}", progress.least, progress.hint.par.misses)
                    });
                    let (seconds, done, all) =
                        (start.elapsed().as_secs(), solved.len(), pools.len());
                    let length = pool.length();
                    note(&format!(
                        "{seconds} s: {done} of {all} lengths solved. Par for length {length} is {known}."
                    ));
                    (silence, since) = (LONGEST_SILENCE.min(2 * silence), Instant::now());
                }
                Err(RecvTimeoutError::Disconnected) => unreachable!("every job ends in a result"),
            }
        }
        say(row(list, pool, solved[&next], json))?;
    }
    Ok(())
}

fn row(list: &WordList, pool: &Pool, result: Progress, json: bool) -> String {
    let Progress { least, hint, work } = result;
    let (length, words, par, exact) =
        (pool.length(), pool.count(), hint.par.misses, hint.par.exact);
    let letter = hint.letter.map(|letter| list.alphabet().show(&[letter.0]));
    if json {
        let letter = serde_json::Value::from(letter);
        return format!(
            r#"{{"length":{length},"words":{words},"par":{par},"exact":{exact},"least":{least},"letter":{letter},"work":{work}}}"#
        );
    }
    let letter = printable(letter.as_deref().unwrap_or("-"));
    let doubt =
        if exact { String::new() } else { format!("  (not exact: par is from {least} to {par})") };
    format!("{length:6} {words:8} {par:5}  {letter}{doubt}")
}
