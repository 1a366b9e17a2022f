//! Long work, with its progress on standard error.

use evil_hangman::work::{Pace, Work};
use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

/// The wait before each showing: on a terminal, where each replaces the last, and in a log.
const TERMINAL_WAIT: Duration = Duration::from_millis(250);
const LOG_WAIT: Duration = Duration::from_secs(2);

/// Runs a job to its end. If that takes a while, says what it is `doing` and how far it has come.
pub fn finish<T>(doing: &str, job: impl AsyncFnOnce(&Pace) -> T) -> T {
    let start = Instant::now();
    show(doing, Work::new(job), &mut stderr(), stderr().is_terminal(), || start.elapsed())
}

/// If `out` is closed, the work goes on without it.
fn show<T>(
    doing: &str,
    mut work: Work<'_, T>,
    out: &mut dyn Write,
    is_terminal: bool,
    mut elapsed: impl FnMut() -> Duration,
) -> T {
    let (wait, ending) = if is_terminal { (TERMINAL_WAIT, '\r') } else { (LOG_WAIT, '\n') };
    let (mut due, mut line) = (wait, String::new());
    loop {
        if let Some(result) = work.step() {
            if is_terminal && !line.is_empty() {
                let _ = write!(out, "{}\r", " ".repeat(line.len()));
            }
            return result;
        }
        let now = elapsed();
        if now >= due {
            (due, line) = (now + wait, format!("{doing}: {:2}%", (100.0 * work.progress()) as u32));
            let _ = write!(out, "{line}{ending}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is shown of work in four slices, each of which takes this many milliseconds.
    fn shown(is_terminal: bool, slice: u64) -> String {
        let work = Work::new(async |pace| {
            for done in 1..4 {
                pace.report(done, 4);
                pace.pause().await;
            }
        });
        let (mut out, mut now) = (Vec::new(), Duration::ZERO);
        show("Go", work, &mut out, is_terminal, || {
            now += Duration::from_millis(slice);
            now
        });
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_terminal_gets_one_line_that_is_wiped_a_log_gets_few_and_quick_work_none() {
        assert_eq!(shown(true, 300), "Go: 25%\rGo: 50%\rGo: 75%\r       \r");
        assert_eq!(shown(false, 1000), "Go: 50%\n");
        assert_eq!(shown(true, 10), "");
    }
}
