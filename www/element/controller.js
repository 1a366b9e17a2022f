// Joins one element's model to its screen: input goes down, and changes come back up.

import { codeOf } from "../engine/fault.js";
import { FEATURES } from "../features/index.js";
import { excerpt } from "../model/settings.js";
import { originOf, shippedFor } from "../model/words.js";
import { Texts, addTexts } from "../locales/texts.js";
import { Look } from "../model/look.js";
import { translationOf } from "../model/locale.js";
import { Session } from "../model/session.js";
import { sketchOf } from "../model/sketch.js";
import { Store } from "../store/store.js";
import { cased } from "../ui/letters.js";
import { Extras } from "./extras.js";
import { advice, describe } from "./narration.js";
import { Screen } from "./screen.js";

/** @import { Way } from "../locales/texts.js" */
/** @import { Cause, Play } from "../model/session.js" */

FEATURES.all("texts").forEach(addTexts);

/** Every answer shows this long after its guess, so that no pause tells how hard it was to find. */
const BEAT_MS = 120;
/** On a list of more words a search can outlast the beat, so every opponent takes its time. */
const [LARGE_LIST, LARGE_PAUSE_MS] = [20_000, 300];

/** For a move that the player made: if the game failed to load, the screen already says so. */
const quietly = () => undefined;

export class Controller {
  #texts = new Texts();
  #shadow;
  #screen;
  #extras;
  /** Is told whenever the texts may have changed. @type {((texts: Texts) => void) | undefined} */
  worded;
  /** The locale whose texts are on the screen. @type {string | undefined} */
  #shownLocale;
  /** A locale whose texts did not load. @type {string | undefined} */
  #untranslated;
  /** The keys of the notices whose "Try again" has been pressed. */
  #retried = new Set();
  #started = false;
  #guessedAt = 0;
  #losses = 0;
  /** The sentence of the look's fault, as it was last reported. */
  #lookFault = "";

  /** @param {ShadowRoot} shadow */
  constructor(shadow) {
    this.#shadow = shadow;
    const store = new Store((trouble, present) => this.#storeTrouble(trouble, present));
    /** @type {Session} */
    const session = (this.session = new Session(store, FEATURES, {
      loading: (progress) => this.expect(session.tab.detour ?? session.tab.usual, progress),
      changed: (cause, ended, news) => this.#changed(cause, ended, news),
      replaced: (why) =>
        this.#screen.notices.show("saved", () => texts.get(`store.${why}`), { brief: true }),
      failed: (error) => this.#failed(error),
    }));
    const look = (this.look = new Look(session, () => this.#lookChanged()));
    const texts = this.#texts;
    /** @type {Screen} */
    this.#screen = new Screen(
      shadow,
      { session, look, texts },
      {
        guess: (text) => this.#guess(text),
        hint: () => this.#hint(),
        undo: () => session.undo().catch(quietly),
        giveUp: () => session.giveUp().catch(quietly),
        again: () => session.again(),
        open: (name, given) => this.#extras.open(name, given),
      },
    );
    /** @type {Extras} */
    this.#extras = new Extras(
      shadow,
      this.#screen,
      { session, look, texts },
      {
        warn: (key, error, retry) => this.warn(key, error, retry),
        fire: (name, detail) => this.#fire(name, detail),
      },
    );
  }

  /**
   * Shows that a game is on its way: the first as an empty board, whose keys already work.
   * @param {import("../model/settings.js").Settings} settings
   */
  expect(settings, progress = 0) {
    if (this.look.fixed.drawing) this.#extras.figure();
    if (!this.#started) this.#screen.sketch(sketchOf(settings, FEATURES), progress);
    else if (!this.session.play) this.#screen.loading(progress);
  }

  /** Opens a dialog. @type {import("../panels/panel.js").Host["open"]} */
  open(name, given) {
    this.#extras.open(name, given);
  }

  /** Keeps up with other tabs, and with the room that the element has. @param {AbortSignal} signal */
  watch(signal) {
    const home = this.#shadow.ownerDocument;
    const catchUp = () => home.hidden || this.session.catchUp().then(() => this.#extras.decorate());
    this.session.store.watch(catchUp, signal);
    home.addEventListener("visibilitychange", catchUp, { signal });
    for (const name of ["pageshow", "focus"])
      home.defaultView?.addEventListener(name, catchUp, { signal });
    this.#screen.watch(signal);
  }

  /**
   * Reports a fault that the game can go on from.
   * @param {string} key Names the notice.
   * @param {unknown} error
   * @param {() => void} [retry]
   */
  warn(key, error, retry) {
    const ways = retry && this.#waysToRetry(key, error, retry);
    this.#screen.notices.show(key, () => this.#texts.explain(error), {
      ways,
      brief: key === "link",
    });
    this.#fireError(error);
  }

  /** @param {string} text */
  async #guess(text) {
    const { play } = this.session;
    // Keys typed during the very first load wait for it. Later ones were meant for another game.
    if (!play && this.#started) return;
    this.#guessedAt = performance.now();
    const isLarge = (play?.info.count ?? 0) > LARGE_LIST;
    const pause = isLarge
      ? new Promise((resolve) => setTimeout(resolve, LARGE_PAUSE_MS))
      : undefined;
    return this.session.guess(text, pause).catch(quietly);
  }

  async #hint() {
    const hint = await this.session.hint().catch(quietly);
    const { play } = this.session;
    if (!hint || !play) return;
    const stealth = !!this.look.settings.stealth;
    this.#screen.point(hint.letter);
    this.#screen.say(() => advice(this.#texts.get, cased(play, this.look.settings), hint, stealth));
  }

  #lookChanged() {
    const { fault } = this.look;
    this.#translate();
    const sentence = fault ? this.#texts.explain(fault) : "";
    if (!fault) this.#screen.notices.withdraw("look");
    else if (sentence !== this.#lookFault) this.warn("look", fault);
    this.#lookFault = sentence;
    this.#screen.draw();
    this.#screen.reword();
    this.#extras.refresh();
    if (!this.#texts.pending) this.worded?.(this.#texts);
  }

  /**
   * The last language stays up until a translation has come, and for good if that fails. At the very
   * start there is no last one: the screen waits without words, and falls back on English.
   */
  #translate() {
    const { locale, settings } = this.look;
    const failed = this.#untranslated === locale;
    const shown = failed ? (this.#shownLocale ?? "en") : locale;
    const translation = translationOf(shown);
    this.#texts.pending = translation instanceof Promise && !this.#shownLocale;
    if (!failed) this.#screen.notices.withdraw("texts");
    if (!(translation instanceof Promise)) {
      this.#shownLocale = shown;
      return this.#texts.use(settings.texts, shown, translation);
    }
    /** @param {string} [untranslated] */
    const again = (untranslated) => ((this.#untranslated = untranslated), this.#lookChanged());
    translation.then(
      () => this.#lookChanged(),
      (fault) => {
        if (this.#untranslated === locale || this.look.locale !== locale) return;
        again(locale);
        this.warn("texts", fault, () => again());
      },
    );
  }

  /**
   * @param {Cause} cause
   * @param {boolean} ended
   * @param {import("../model/mode.js").News | void} news
   */
  #changed(cause, ended, news) {
    const play = /** @type {Play} */ (this.session.play);
    const { view } = play;
    if (cause === "help") return this.#screen.draw();
    this.#screen.moved(cause, Math.max(0, this.#guessedAt + BEAT_MS - performance.now()));
    // The sentences for a loss take turns. Usual games are counted in their saves, which outlast a reload.
    const turn = play.saveKey ? this.#losses : play.save.round;
    if (ended && view.status === "lost") this.#losses++;
    this.#screen.say(() => {
      const { settings } = this.look;
      return describe(this.#texts, cased(play, settings), cause, settings.texts?.lost ? 0 : turn);
    });
    this.#extras.refresh(cause);
    if (cause === "start") this.#introduce(play);
    if (cause !== "give-up") this.#fire(cause, view);
    if (ended) this.#fire("end", view);
    if (news) this.#fire(news.name, news.detail);
  }

  /** @param {Play} play */
  #introduce(play) {
    const { notices } = this.#screen;
    notices.lastUntil(play.signal);
    let count = 0;
    /** @type {import("../model/mode.js").Introducer["notify"]} */
    const notify = (text, ways) =>
      notices.show(`introduction ${count++}`, text, { ways, brief: true });
    const [t, { language }] = [this.#texts.get, play.settings];
    if (
      language &&
      !shippedFor(language) &&
      originOf(play.settings) === "shipped" &&
      !play.save.round
    )
      notify(() => t("no-language", { language: excerpt(language) }));
    const has = (/** @type {string} */ panel) => !!FEATURES.ownerOf(panel);
    play.mode.introduce?.(play, { t, notify, has, open: (panel) => this.open(panel) });
    if (!this.#started) this.#extras.reopen();
    this.#started = true;
  }

  /**
   * @param {import("../store/store.js").Trouble} trouble
   * @param {boolean} present
   */
  #storeTrouble(trouble, present) {
    const { notices } = this.#screen;
    if (!present) return notices.withdraw(trouble);
    const mayLose = trouble === "fragile" || trouble === "cannot-save";
    const backups = FEATURES.all("backup").filter(
      ({ control }) => mayLose && this.look.controls.has(control),
    );
    /** @type {Way[]} */
    const ways = backups.map(({ control, text }) => [text, () => this.open(control)]);
    if (trouble === "fragile" && !ways.length) return;
    notices.show(trouble, () => this.#texts.get(`store.${trouble}`), {
      ways,
      // This notice comes only once, so it must not fade while a dialog covers it.
      brief: trouble === "fragile" && !this.#shadow.querySelector("dialog[open]"),
    });
  }

  /** @param {unknown} error */
  #failed(error) {
    const { session } = this;
    const ways = this.#waysToRetry("start", error, () => session.retry());
    if (session.tab.canLeave) ways.push(["usual-game", () => session.leave()]);
    this.#screen.fail(() => this.#texts.explain(error), ways);
    this.#fireError(error);
  }

  /**
   * Firefox remembers a script that failed until the page is reloaded, so a second failure offers that.
   * @param {string} key
   * @param {unknown} error
   * @param {() => void} retry
   * @returns {Way[]}
   */
  #waysToRetry(key, error, retry) {
    const stuck = this.#retried.has(key) && ["no-panel", "no-engine"].includes(codeOf(error));
    /** @type {Way} */
    const again = ["retry", () => (this.#retried.add(key), retry())];
    return stuck ? [again, ["reload", () => location.reload()]] : [again];
  }

  /** @param {unknown} error */
  #fireError(error) {
    const { detail = "", params = {} } = /** @type {import("../engine/fault.js").Fault} */ (error);
    this.#fire("error", {
      code: codeOf(error),
      detail,
      params,
      message: this.#texts.explain(error),
    });
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #fire(name, detail) {
    const init = { detail: structuredClone(detail), bubbles: true, composed: true };
    this.#shadow.host.dispatchEvent(new CustomEvent(`hangman-${name}`, init));
  }
}
