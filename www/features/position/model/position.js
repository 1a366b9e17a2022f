// Help with a position from a game played elsewhere. What was typed stays with the tab.

import { loadWhole } from "../../../engine/load.js";
import { run } from "../../../engine/slices.js";
import { borrowLargest, largestOf } from "../../../model/largest.js";

/** Nobody reads more of the words that fit. */
const MOST_SHOWN = 200;

export class Position {
  #search = new AbortController();
  #store;
  #noteId;
  #language;
  #signal;

  /**
   * @param {import("../../../store/store.js").Store} store
   * @param {{ id: string, language?: string }} of The element's id, and the language of its words.
   * @param {AbortSignal} signal Ends any search, and frees the words.
   */
  constructor(store, { id, language }, signal) {
    this.#store = store;
    this.#noteId = `position-${id}`;
    this.#language = language;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#search.abort());
  }

  get typed() {
    const { board = "", missed = "" } =
      this.#store.read("note", this.#noteId, "sessionStorage") ?? {};
    return { board, missed };
  }

  /** Any search under way is now for another position, and ends. */
  set typed({ board, missed }) {
    this.#search.abort();
    this.#store.write("note", this.#noteId, { board, missed }, "sessionStorage");
  }

  /**
   * The settings that play this position against a perfect opponent, with just enough lives.
   * A game has one word, so there are none for a board of several.
   * @param {import("../../../pkg/evil_hangman.js").Advice} advice
   */
  asGame({ words: [first, ...others] }) {
    if (others.length) return;
    const missed = this.typed.missed.replace(/\P{L}/gu, "");
    return { ...largestOf(this.#language), board: first.pattern, missed, opponent: "perfect" };
  }

  /** The advice, or `null` if the position changed first. Rejects if it cannot be solved. */
  async solve() {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    try {
      const words = await borrowLargest(this.#language, this.#store, this.#signal);
      const task = (await loadWhole()).startAdvice(words, { ...this.typed, limit: MOST_SHOWN });
      return { ...(await run(task, signal)), info: words.info() };
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}
