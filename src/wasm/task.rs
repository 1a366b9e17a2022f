//! Long work, for JavaScript to run in slices.

use crate::Error;
use crate::work::{Pace, Work};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Work that runs one short slice for each call of `step`. Freeing it abandons the work.
#[wasm_bindgen(skip_typescript)]
pub struct Task {
    work: Work<'static, Result<JsValue, Error>>,
    result: Option<Result<JsValue, Error>>,
    partial: Option<Rc<RefCell<JsValue>>>,
}

impl Task {
    pub(super) fn new(job: impl AsyncFnOnce(&Pace) -> Result<JsValue, Error> + 'static) -> Self {
        Self { work: Work::new(job), result: None, partial: None }
    }

    /// The same task, whose job puts its result so far into `partial`.
    pub(super) fn showing(self, partial: Rc<RefCell<JsValue>>) -> Self {
        Self { partial: Some(partial), ..self }
    }
}

#[wasm_bindgen]
impl Task {
    /// Runs one slice, and says whether the work is done.
    pub fn step(&mut self) -> bool {
        if self.result.is_none() {
            self.result = self.work.step();
        }
        self.result.is_some()
    }

    /// From 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f32 {
        self.work.progress()
    }

    /// The result so far, where the work has one.
    #[wasm_bindgen(getter)]
    pub fn partial(&self) -> JsValue {
        self.partial.as_ref().map_or(JsValue::UNDEFINED, |partial| partial.borrow().clone())
    }

    /// Runs what is left, frees the task, and returns its result or throws its error.
    pub fn finish(self) -> Result<JsValue, Error> {
        self.result.unwrap_or_else(|| self.work.finish())
    }
}
