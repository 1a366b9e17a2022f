//! Long work that can be run a slice at a time.
//!
//! Long work is an `async fn` that takes a [`Pace`] and awaits [`Pace::pause`] every millisecond or
//! so. Nothing ever waits: `async` only lets the compiler keep the place between slices. The result
//! is the same however the slices are spread over time.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// The link from running work to whoever drives it.
#[derive(Clone, Default)]
pub struct Pace {
    progress: Rc<Cell<Stage>>,
}

/// How far work has come.
#[derive(Clone, Copy, Default)]
struct Stage {
    done: usize,
    total: usize,
    /// The share of the next part that is done.
    part: f32,
}

impl Pace {
    /// Ends the current slice.
    pub async fn pause(&self) {
        let mut paused = false;
        poll_fn(
            |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
    }

    /// Says that `done` of `total` parts are finished.
    pub fn report(&self, done: usize, total: usize) {
        self.progress.set(Stage { done, total, part: 0.0 });
    }

    /// Says that this share of the next part is done, or of the whole if no parts were reported.
    /// Progress neither goes back nor reaches the part's end by this.
    pub fn report_part(&self, share: f32) {
        let stage = self.progress.get();
        self.progress.set(Stage { part: share.min(0.99).max(stage.part), ..stage });
    }
}

/// Work in progress. Dropping it abandons the work and frees what it held.
pub struct Work<'a, T> {
    future: Pin<Box<dyn Future<Output = T> + 'a>>,
    pace: Pace,
}

impl<'a, T> Work<'a, T> {
    /// Wraps a job, without starting it.
    pub fn new(job: impl AsyncFnOnce(&Pace) -> T + 'a) -> Self {
        let pace = Pace::default();
        let own = pace.clone();
        let future = Box::pin(async move { job(&own).await });
        Self { future, pace }
    }

    /// Runs one slice. Must not be called again once it has given the result.
    pub fn step(&mut self) -> Option<T> {
        match self.future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }

    /// From 0 to 1, as last reported.
    pub fn progress(&self) -> f32 {
        let Stage { done, total, part } = self.pace.progress.get();
        (done as f32 + part) / total.max(1) as f32
    }

    /// Runs all the slices that are left.
    pub fn finish(mut self) -> T {
        loop {
            if let Some(result) = self.step() {
                return result;
            }
        }
    }
}

/// Runs a job to its end.
pub fn finish<T>(job: impl AsyncFnOnce(&Pace) -> T) -> T {
    Work::new(job).finish()
}
