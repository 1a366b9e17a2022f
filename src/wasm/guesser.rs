//! The `Guesser` class.

use super::fields::{self, Fields};
use super::game::list_in;
use super::plain;
use super::task::Task;
use super::unicode::HostUnicode;
use crate::Error;
use crate::guesser::{GuesserRecord, GuesserStatus, Reply};
use crate::problems::{NOT_GIVEN, RECORD_FIELD, STALE_TASK};
use crate::work::{self, Pace};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("guesser.d.ts");

/// A game in which the computer guesses the player's word. Each `start…` method is the method of
/// that name, as a task. Places are counted from 1.
#[wasm_bindgen]
pub struct Guesser(Rc<RefCell<Rc<crate::Guesser>>>);

#[wasm_bindgen]
impl Guesser {
    /// Starts a game. Throws an `Error` with a `code` if the list lacks the length.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GuesserOptions")] options: JsValue,
    ) -> Result<Self, Error> {
        work::finish(Self::begin(words, &options))
    }

    /// The constructor, in slices.
    #[wasm_bindgen(unchecked_return_type = "Task<Guesser>")]
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GuesserOptions")] options: JsValue,
    ) -> Task {
        let begin = Self::begin(words, &options);
        Task::new(async |pace| Ok(begin(pace).await?.into()))
    }

    /// Opens what `record` returned.
    #[wasm_bindgen(unchecked_return_type = "Guesser")]
    pub fn resume(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GuesserRecord")] record: JsValue,
    ) -> Result<JsValue, Error> {
        Self::start_resume(words, record).finish()
    }

    /// `resume`, in slices.
    #[wasm_bindgen(js_name = startResume, unchecked_return_type = "Task<Guesser>")]
    pub fn start_resume(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GuesserRecord")] record: JsValue,
    ) -> Task {
        let list = list_in(words);
        let record = read_record(&record).map_err(|error| RECORD_FIELD.with(&[("cause", &error)]));
        Task::new(async move |pace| {
            let guesser = crate::Guesser::resume(list?, &record?, &HostUnicode, pace).await?;
            Ok(Self::wrap(guesser).into())
        })
    }

    /// Answers the guess: the places of the letter, or `false` or `[]` for a miss. `true` confirms a
    /// whole word.
    #[wasm_bindgen(unchecked_return_type = "GuesserView")]
    pub fn answer(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number[] | boolean")] places: JsValue,
    ) -> Result<JsValue, Error> {
        self.start_answer(places).finish()
    }

    /// `answer`, in slices. The game changes when the task is done, unless it has moved on.
    #[wasm_bindgen(js_name = startAnswer, unchecked_return_type = "Task<GuesserView>")]
    pub fn start_answer(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number[] | boolean")] places: JsValue,
    ) -> Task {
        let (shared, base) = (self.0.clone(), self.now());
        let places = match places.as_bool() {
            Some(true) if base.status() == GuesserStatus::Confirming => Ok(base.blanks()),
            Some(false) => Ok(Vec::new()),
            _ => read_places(&places),
        };
        Task::new(async move |pace| {
            let mut guesser = crate::Guesser::clone(&base);
            guesser.answer_paced(&places?, pace).await?;
            if !Rc::ptr_eq(&base, &shared.borrow()) {
                return Err(STALE_TASK.error());
            }
            let view = plain(&guesser.view());
            shared.replace(Rc::new(guesser));
            Ok(view)
        })
    }

    /// Tells a computer that is stumped what the word was.
    #[wasm_bindgen(unchecked_return_type = "GuesserView")]
    pub fn reveal(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] word: &JsValue,
    ) -> Result<JsValue, Error> {
        let word = fields::text("word", word)?;
        Rc::make_mut(&mut self.0.borrow_mut()).reveal(&word, &HostUnicode)?;
        Ok(self.view())
    }

    /// Takes back the revealed word or, with none, the last answer.
    #[wasm_bindgen(unchecked_return_type = "GuesserView")]
    pub fn undo(&self) -> JsValue {
        Rc::make_mut(&mut self.0.borrow_mut()).undo();
        self.view()
    }

    /// Goes back to when only `keep` answers had been given.
    #[wasm_bindgen(unchecked_return_type = "GuesserView")]
    pub fn rewind(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] keep: &JsValue,
    ) -> Result<JsValue, Error> {
        let keep = fields::number("keep", keep)? as usize;
        Rc::make_mut(&mut self.0.borrow_mut()).rewind(keep);
        Ok(self.view())
    }

    /// What the player sees.
    #[wasm_bindgen(unchecked_return_type = "GuesserView")]
    pub fn view(&self) -> JsValue {
        plain(&self.now().view())
    }

    /// The game written down, for `Guesser.resume`.
    #[wasm_bindgen(unchecked_return_type = "GuesserRecord")]
    pub fn record(&self) -> JsValue {
        plain(&self.now().record())
    }
}

impl Guesser {
    fn wrap(guesser: crate::Guesser) -> Self {
        Self(Rc::new(RefCell::new(Rc::new(guesser))))
    }

    fn begin(
        words: &JsValue,
        options: &JsValue,
    ) -> impl AsyncFnOnce(&Pace) -> Result<Self, Error> + use<> {
        let list = list_in(words);
        let length = Fields::new(options, &["length"]).and_then(|fields| read_length(&fields));
        async move |pace| Ok(Self::wrap(crate::Guesser::new_paced(list?, length?, pace).await?))
    }

    fn now(&self) -> Rc<crate::Guesser> {
        self.0.borrow().clone()
    }
}

fn read_length(fields: &Fields) -> Result<u32, Error> {
    fields.number("length")?.ok_or_else(|| NOT_GIVEN.with(&[("name", &"length")]))
}

fn read_places(value: &JsValue) -> Result<Vec<u32>, Error> {
    numbers(&fields::list("places", value)?)
}

fn numbers(places: &[JsValue]) -> Result<Vec<u32>, Error> {
    places.iter().map(|place| fields::number("places", place)).collect()
}

fn read_record(value: &JsValue) -> Result<GuesserRecord, Error> {
    let fields = Fields::new(value, &["list", "length", "answers", "word"])?;
    let read_reply = |value: &JsValue| {
        let fields = Fields::new(value, &["guess", "places"])?;
        let guess = fields.text("guess")?.unwrap_or_default();
        Ok(Reply { guess, places: numbers(&fields.list("places")?)? })
    };
    Ok(GuesserRecord {
        list: fields.text("list")?.ok_or_else(|| NOT_GIVEN.with(&[("name", &"list")]))?,
        length: read_length(&fields)?,
        answers: fields.list("answers")?.iter().map(read_reply).collect::<Result<_, Error>>()?,
        word: fields.text("word")?,
    })
}
