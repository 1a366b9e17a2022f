// The game in which the computer guesses. It belongs to one tab, beside the usual game.

import { loadWhole } from "../../../engine/load.js";
import { run } from "../../../engine/slices.js";
import { borrowLargest } from "../../../model/largest.js";

/** @import { Guesser, GuesserView, WordList } from "../../../pkg/evil_hangman.js" */
/** @import { Store } from "../../../store/store.js" */

export class GuesserGame {
  /** `null` until a length has been chosen. @type {GuesserView | null} */
  view = null;
  /** Whether a saved game could not be opened. */
  replaced = false;
  /** @type {Guesser | undefined} */
  #guesser;
  #busy = false;
  #words;
  #signal;
  #save;

  /**
   * Loads the words, and this tab's game if it is in their language.
   * @param {Store} store
   * @param {{ id: string, language?: string }} of The element's id, and the language of its words.
   * @param {AbortSignal} signal Frees the game and the words.
   */
  static async open(store, { id, language }, signal) {
    const saveKey = `${id}-${language ?? ""}`;
    const words = await borrowLargest(language, store, signal);
    const game = new GuesserGame(words, signal, (record) =>
      store.write("guesser", saveKey, record, "sessionStorage"),
    );
    const record = store.read("guesser", saveKey, "sessionStorage");
    if (!record) return game;
    try {
      await game.#begin(({ Guesser }) => Guesser.startResume(words, record));
    } catch {
      signal.throwIfAborted();
      store.setAside("guesser", saveKey, "sessionStorage");
      game.replaced = true;
    }
    return game;
  }

  /**
   * @param {WordList} words
   * @param {AbortSignal} signal
   * @param {(record: import("../../../pkg/evil_hangman.js").GuesserRecord) => void} save
   */
  constructor(words, signal, save) {
    this.info = words.info();
    this.#words = words;
    this.#signal = signal;
    this.#save = save;
    signal.addEventListener("abort", () => this.#guesser?.free());
  }

  /** Starts a game in place of any other. @param {number} length */
  start(length) {
    return this.#begin(({ Guesser }) => Guesser.start(this.#words, { length }));
  }

  /** @param {number[] | boolean} places Those of the letter, or yes or no to a word. */
  answer(places) {
    return this.#move(() => this.#guesser && run(this.#guesser.startAnswer(places), this.#signal));
  }

  /** @param {string} word */
  reveal(word) {
    return this.#move(() => this.#guesser?.reveal(word));
  }

  /** @param {number} [keep] The number of answers to keep; all but the last by default. */
  undo(keep) {
    const guesser = this.#guesser;
    return this.#move(() => (keep === undefined ? guesser?.undo() : guesser?.rewind(keep)));
  }

  /** @param {(engine: import("../../../engine/load.js").Engine) => import("../../../pkg/evil_hangman.js").Task<Guesser>} task */
  #begin(task) {
    return this.#move(async () => {
      const guesser = await run(task(await loadWhole()), this.#signal);
      this.#guesser?.free();
      this.#guesser = guesser;
      this.replaced = false;
    });
  }

  /**
   * A move that comes while the computer thinks is dropped: it answers a question not yet seen.
   * @param {() => unknown} action
   */
  async #move(action) {
    if (this.#busy || this.#signal.aborted) return;
    this.#busy = true;
    try {
      await action();
    } finally {
      this.#busy = false;
    }
    if (!this.#guesser || this.#signal.aborted) return;
    this.view = this.#guesser.view();
    this.#save(this.#guesser.record());
  }
}
