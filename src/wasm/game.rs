//! The `Game` class.

use super::fields::{self, Fields};
use super::options::{origin_named, read_options};
use super::plain;
use super::task::Task;
use super::word_list::WordList;
use crate::game::{Help, Move, Record};
use crate::work::{self, Pace};
use crate::{Error, problems};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

/// One game of hangman. Each `start…` method is the method of that name, as a task.
#[wasm_bindgen]
pub struct Game(Rc<RefCell<Rc<crate::Game>>>);

#[wasm_bindgen]
impl Game {
    /// Starts a game. Throws an `Error` with a `code` for a bad or unknown option.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Self, Error> {
        work::finish(Self::begin(words, options))
    }

    /// The constructor, in slices.
    #[wasm_bindgen(unchecked_return_type = "Task<Game>")]
    pub fn start(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Task {
        let begin = Self::begin(words, options);
        Task::new(async |pace| Ok(begin(pace).await?.into()))
    }

    /// What options come to, with no word drawn. A shipped list may be left out.
    #[wasm_bindgen(unchecked_return_type = "Plan")]
    pub fn plan(
        #[wasm_bindgen(unchecked_param_type = "WordList | null")] words: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<JsValue, Error> {
        let list = (!words.is_null()).then(|| list_in(words)).transpose()?;
        Ok(plain(&read_options(&options, list.as_deref())?.plan(list.as_deref())))
    }

    /// Opens what `record` returned.
    #[wasm_bindgen(unchecked_return_type = "Game")]
    pub fn resume(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: JsValue,
    ) -> Result<JsValue, Error> {
        Self::start_resume(words, record).finish()
    }

    /// `resume`, in slices.
    #[wasm_bindgen(js_name = startResume, unchecked_return_type = "Task<Game>")]
    pub fn start_resume(
        #[wasm_bindgen(unchecked_param_type = "WordList")] words: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: JsValue,
    ) -> Task {
        let list = list_in(words);
        Task::new(async move |pace| {
            let damaged = |error: Error| problems::RECORD_FIELD.with(&[("cause", &error)]);
            let record = read_record(&record).map_err(damaged)?;
            Ok(Self::wrap(crate::Game::resume(list?, &record, pace).await?).into())
        })
    }

    /// Guesses a letter or a whole word.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn guess(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] guess: JsValue,
    ) -> Result<JsValue, Error> {
        self.start_guess(guess).finish()
    }

    /// `guess`, in slices.
    #[wasm_bindgen(js_name = startGuess, unchecked_return_type = "Task<View>")]
    pub fn start_guess(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] guess: JsValue,
    ) -> Task {
        self.changing(async move |game, pace| {
            game.guess_paced(&guess.as_string().unwrap_or_default(), pace).await;
            plain(&game.view())
        })
    }

    /// What the player sees.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&self) -> JsValue {
        plain(&self.now().view())
    }

    /// Behind the scenes.
    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn inspect(&self) -> JsValue {
        plain(&self.now().inspect())
    }

    /// The word that the opponent would claim if the game ended now.
    #[wasm_bindgen(js_name = wordSoFar)]
    pub fn word_so_far(&self) -> String {
        self.now().word_so_far()
    }

    /// The game written down, for `Game.resume`.
    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self) -> JsValue {
        plain(&self.now().record())
    }

    /// The options to change for the game after this one, on a `shipped` list or one's `own`.
    #[wasm_bindgen(unchecked_return_type = "Deal")]
    pub fn next(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Origin")] origin: &JsValue,
    ) -> Result<JsValue, Error> {
        Ok(plain(&self.now().next(origin_named(&fields::text("origin", origin)?)?)))
    }

    /// The options to change for someone else to be dealt this very game.
    #[wasm_bindgen(unchecked_return_type = "Deal")]
    pub fn rematch(&self) -> JsValue {
        plain(&self.now().rematch())
    }

    /// How often the opponent dodged, and what it dropped; `null` while the game is on.
    #[wasm_bindgen(unchecked_return_type = "Reveal | null")]
    pub fn reveal(&self) -> JsValue {
        plain(&self.now().reveal())
    }

    /// Loses the game.
    #[wasm_bindgen(js_name = giveUp, unchecked_return_type = "View")]
    pub fn give_up(&self) -> JsValue {
        self.change(&crate::Game::give_up)
    }

    /// Takes back the last guess, or giving up.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn undo(&self) -> JsValue {
        self.change(&crate::Game::undo)
    }

    /// Goes back to when only `keep` guesses had been made.
    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn rewind(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] keep: &JsValue,
    ) -> Result<JsValue, Error> {
        let keep = fields::number("keep", keep)? as usize;
        Ok(self.change(&|game| game.rewind(keep)))
    }

    /// `inspect` for the player's eyes: it marks the game as played with the X-ray.
    #[wasm_bindgen(unchecked_return_type = "Inspection")]
    pub fn xray(&self) -> JsValue {
        self.change(&|game| game.note(Help::Xray));
        self.inspect()
    }

    /// A letter that is best under perfect play, or `null` once the game has ended.
    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn hint(&self) -> Result<JsValue, Error> {
        self.start_hint().finish()
    }

    /// `hint`, in slices.
    #[wasm_bindgen(js_name = startHint, unchecked_return_type = "Task<Hint | null>")]
    pub fn start_hint(&self) -> Task {
        self.changing(async |game, pace| plain(&game.hint(pace).await))
    }

    /// Par of the whole game.
    #[wasm_bindgen(unchecked_return_type = "Par")]
    pub fn par(&self) -> Result<JsValue, Error> {
        self.start_par().finish()
    }

    /// `par`, in slices.
    #[wasm_bindgen(js_name = startPar, unchecked_return_type = "Task<Par>")]
    pub fn start_par(&self) -> Task {
        let game = self.now();
        Task::new(async move |pace| Ok(plain(&game.par(pace).await)))
    }

    /// Par from this position, and whether a win can still be forced.
    #[wasm_bindgen(unchecked_return_type = "Outlook")]
    pub fn outlook(&self) -> Result<JsValue, Error> {
        self.start_outlook().finish()
    }

    /// `outlook`, in slices.
    #[wasm_bindgen(js_name = startOutlook, unchecked_return_type = "Task<Outlook>")]
    pub fn start_outlook(&self) -> Task {
        let game = self.now();
        Task::new(async move |pace| Ok(plain(&game.outlook(pace).await)))
    }

    /// What really happened, or `null` while the game is on.
    #[wasm_bindgen(unchecked_return_type = "Review | null")]
    pub fn review(&self) -> Result<JsValue, Error> {
        self.start_review().finish()
    }

    /// `review`, in slices.
    #[wasm_bindgen(js_name = startReview, unchecked_return_type = "Task<Review | null>")]
    pub fn start_review(&self) -> Task {
        let (game, partial) = (self.now(), Rc::new(RefCell::new(JsValue::UNDEFINED)));
        let shown = partial.clone();
        let so_far = move |review: &_| drop(shown.replace(plain(review)));
        let task =
            Task::new(async move |pace| Ok(plain(&game.review_by_rows(&so_far, pace).await)));
        task.showing(partial)
    }
}

impl Game {
    fn wrap(game: crate::Game) -> Self {
        Self(Rc::new(RefCell::new(Rc::new(game))))
    }

    fn begin(
        words: &JsValue,
        options: JsValue,
    ) -> impl AsyncFnOnce(&Pace) -> Result<Self, Error> + use<> {
        let read = list_in(words).and_then(|list| Ok((read_options(&options, Some(&list))?, list)));
        async move |pace| {
            let (options, list) = read?;
            Ok(Self::wrap(crate::Game::new_paced(list, &options, pace).await?))
        }
    }

    pub(super) fn now(&self) -> Rc<crate::Game> {
        self.0.borrow().clone()
    }

    fn change(&self, change: &dyn Fn(&mut crate::Game)) -> JsValue {
        change(Rc::make_mut(&mut self.0.borrow_mut()));
        self.view()
    }

    /// Works on a copy, which replaces the game at the end unless that has moved on meanwhile.
    fn changing(
        &self,
        job: impl AsyncFnOnce(&mut crate::Game, &Pace) -> JsValue + 'static,
    ) -> Task {
        let (shared, base) = (self.0.clone(), self.now());
        Task::new(async move |pace| {
            let mut game = crate::Game::clone(&base);
            let result = job(&mut game, pace).await;
            if !Rc::ptr_eq(&base, &shared.borrow()) {
                return Err(problems::STALE_TASK.error());
            }
            shared.replace(Rc::new(game));
            Ok(result)
        })
    }
}

#[wasm_bindgen]
extern "C" {
    type MaybeWordList;

    #[wasm_bindgen(method, catch, js_name = shareList)]
    fn share_list(this: &MaybeWordList) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
impl WordList {
    /// Another handle on the same words.
    #[wasm_bindgen(js_name = shareList, skip_typescript)]
    pub fn share_list(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The words of a `WordList`. Given anything else, wasm-bindgen's own check would throw an error
/// with no code; and taking a class out of a `JsValue` uses it up, hence the second handle.
pub(super) fn list_in(words: &JsValue) -> Result<Rc<crate::WordList>, Error> {
    let shared =
        words.unchecked_ref::<MaybeWordList>().share_list().and_then(WordList::try_from_js_value);
    shared.map(|words| words.0).map_err(|_| problems::NO_WORD_LIST.error())
}

fn read_record(value: &JsValue) -> Result<Record, Error> {
    let known = [
        "list", "opponent", "lives", "seed", "board", "missed", "clues", "clue", "used", "moves",
        "gaveUp", "helps", "exact",
    ];
    let fields = Fields::new(value, &known)?;
    let missing = |name: &str| problems::NOT_GIVEN.with(&[("name", &name)]);
    let read_move = |value: &JsValue| {
        let fields = Fields::new(value, &["guess", "pattern"])?;
        Ok(Move {
            guess: fields.text("guess")?.unwrap_or_default(),
            pattern: fields.text("pattern")?.unwrap_or_default(),
        })
    };
    Ok(Record {
        list: fields.text("list")?.ok_or_else(|| missing("list"))?,
        opponent: fields.text("opponent")?.unwrap_or_default().parse()?,
        lives: fields.number("lives")?.ok_or_else(|| missing("lives"))?,
        seed: fields.number("seed")?.ok_or_else(|| missing("seed"))?,
        board: fields.text("board")?.unwrap_or_default(),
        missed: fields.text("missed")?.unwrap_or_default(),
        clues: fields.flag("clues")?.unwrap_or(false),
        clue: fields.text("clue")?,
        used: fields.texts("used")?,
        moves: fields.list("moves")?.iter().map(read_move).collect::<Result<_, Error>>()?,
        gave_up: fields.flag("gaveUp")?.unwrap_or(false),
        helps: fields.texts("helps")?.iter().map(|name| name.parse()).collect::<Result<_, _>>()?,
        exact: fields.flag("exact")?.unwrap_or(true),
    })
}
