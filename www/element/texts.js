// The texts of the first screen. Those of the dialogs are in ../panels/texts.js.

import { Fault } from "../engine/fault.js";

/** @type {Record<string, string>} */
export const TEXTS = {
  title: "Hangman",
  loading: "Loading…",
  prompt: "Pick a letter.",
  keyboard: "Letters",
  "key.hit": "{letter}, hit",
  "key.miss": "{letter}, miss",
  blank: "blank",
  space: "space",
  hyphen: "hyphen",
  board: "{count} letters: {letters}.",
  clue: "Clue: {clue}",
  misses: "Misses",
  "lives.one": "{count} life left",
  lives: "{count} lives left",
  hit: "Yes, the word has the letter {guess}.",
  miss: "No {guess} in the word.",
  "miss.word": "It is not {guess}.",
  repeat: "You have tried that already.",
  won: "You got it!",
  lost: "Out of lives.",
  "gave-up": "You gave up.",
  "word-was": "The word was {word}.",
  helped: "With help: {helps}.",
  "help.hint": "hint",
  "help.undo": "undo",
  "help.xray": "X-ray",
  "guess-word": "Guess word",
  "word-field": "The whole word",
  submit: "Guess",
  cancel: "Cancel",
  hint: "Hint",
  "hint.letter": "Try the letter {letter}.",
  "hint.inexact": "Try the letter {letter}, the best found.",
  "hint.winnable": "You can still force a win.",
  "hint.unwinnable": "A win can no longer be forced.",
  undo: "Undo",
  undone: "Taken back.",
  "give-up": "Give up",
  "give-up.sure": "Press again to give up this puzzle.",
  daily: "Try the daily puzzle",
  again: "Play again",
  share: "Share",
  review: "What really happened",
  settings: "Settings",
  menu: "Menu",
  dismiss: "Dismiss",
  retry: "Try again",
  "usual-game": "Play the usual game",
  "daily.caption": "Daily puzzle, {date}. Par {par}.",
  "daily.plain": "Daily puzzle, {date}.",
  "restraint.short": "This list is short, so you face the honest opponent. Settings has others.",
  "restraint.clues": "This list has clues, so you face the honest opponent. Settings has others.",
  "skipped.one": "{count} entry of this list cannot be played, and was skipped.",
  skipped: "{count} entries of this list cannot be played, and were skipped.",
  "skipped.why": "Why?",
  error: "The game cannot start",
  "error.no-engine":
    "Its WebAssembly did not load ({cause}). Check your connection and reload. If this is your site, build it with: wasm-pack build --target web --out-dir www/pkg",
  "error.fetch-failed":
    "{url} did not load ({cause}). Check the address and your connection, then try again.",
  "error.bad-attribute": '"{name}" cannot be "{value}". Use: {choices}.',
  "error.list-gone": "That list is no longer kept in this browser.",
  "error.no-panel": "That did not load. Check your connection and reload.",
  "error.bad-link": "That link is damaged, perhaps cut short. Here is a normal game instead.",
  "error.unplayable-link": "That link cannot be played. {message} Here is a normal game instead.",
  "error.huge-link": "That link unpacks to more than 64 MiB. Here is a normal game instead.",
  "error.no-daily": "There is no daily puzzle for {date}. They run from {first} to today.",
  "store.cannot-save":
    "This browser is not saving: its storage is blocked or full. You can still play.",
  "store.damaged": "Some saved data was damaged. It has been set aside, not erased.",
  "store.newer": "Some saved data is from a newer version. It has been left untouched.",
  "store.list-gone":
    "The list of your last game is no longer in this browser, so this is a new game.",
  "store.list-changed":
    "The word list has changed since your game was saved, so this is a new game.",
};

/** The texts of one element: the host's replacements over the defaults. */
export class Texts {
  /** @type {Record<string, unknown>} */
  #own = {};
  /** The language of the texts, for plurals, numbers and dates. */
  locale = "en";

  /** @param {string} [json] The `texts` attribute. */
  replace(json = "{}") {
    this.#own = {};
    this.locale = "en";
    try {
      const own = JSON.parse(json);
      if (own.constructor !== Object) throw own;
      this.locale = Intl.getCanonicalLocales(own.locale ?? "en")[0];
      this.#own = own;
    } catch {
      throw new Fault("bad-attribute", {
        name: "texts",
        value: json.slice(0, 40),
        choices: "a JSON object",
      });
    }
  }

  /**
   * A text with its `{placeholders}` filled. With a `count`, `key.one` and the like come first.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   * @param {string} [fallback] For a sentence that comes from the engine.
   */
  get = (key, values = {}, fallback = key) => {
    const form = "count" in values ? `${key}.${this.#plural(+values.count)}` : key;
    const text = this.#own[form] ?? this.#own[key] ?? TEXTS[form] ?? TEXTS[key];
    if (text === undefined) return fallback;
    return `${text}`.replace(/{(\w+)}/g, (all, name) => this.#spell(values[name] ?? all));
  };

  // The first use of Intl takes tens of milliseconds, so small English numbers do without it.

  /** @param {number} count */
  #plural(count) {
    if (this.locale === "en") return count === 1 ? "one" : "other";
    return new Intl.PluralRules(this.locale).select(count);
  }

  /** @param {string | number} value */
  #spell(value) {
    return this.locale === "en" && +value < 1000 ? `${value}` : value.toLocaleString(this.locale);
  }

  /** @param {unknown} error */
  explain(error) {
    const { code, details, message } = /** @type {Fault} */ (error);
    return this.get(`error.${code}`, details ?? { message }, message);
  }
}
