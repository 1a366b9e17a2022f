// The settings that wait for the player's next usual game, such as a language that was chosen in the
// middle of a word.

import { choosesGame, only, parse, write } from "./settings.js";

/** @import { Settings } from "./settings.js" */

/** @typedef {() => Settings | undefined} Suggest What new games are played with until the player chooses. */

export class NextGame {
  #store;
  #tab;
  #suggest;

  /**
   * @param {import("../store/store.js").Store} store
   * @param {import("./tab-state.js").TabState} tab
   * @param {Suggest} [suggest] Suggestions apply only when no attribute or link has chosen the game.
   */
  constructor(store, tab, suggest) {
    this.#store = store;
    this.#tab = tab;
    this.#suggest = suggest;
  }

  /** What the player has chosen for the game after the one that is on. */
  get chosen() {
    const written = this.#store.read("note", `next-${this.#tab.saveKey}`);
    return written && only(parse(written), choosesGame);
  }

  set chosen(settings) {
    if (settings || this.chosen)
      this.#store.write("note", `next-${this.#tab.saveKey}`, settings && write(settings));
  }

  get suggested() {
    return this.#tab.isPreset ? undefined : this.#suggest?.();
  }

  /** The settings that the next usual game switches to, if it does not keep the present ones. */
  get change() {
    return this.chosen ?? (this.#tab.chosen ? undefined : this.suggested);
  }

  /** The settings of the next usual game. Whatever the player starts now takes its language from them. */
  get settings() {
    return this.change ?? this.#tab.usual;
  }

  /** From now on, the next game is the host's unless the player chooses another. */
  stopSuggesting() {
    this.#suggest = undefined;
  }
}
