// The saved games under one key, which any number of tabs may be playing.
//
// A save never replaces a later state of the same game, or a game that was started later. The game
// that was started last is stored as the key's `game`. The few before it are its `earlier`, so that a
// tab which is still at one of them can go on.

import { complete } from "./format.js";

/** @typedef {import("./format.js").Save} Save */

const MOST_EARLIER = 4;

/** Whether a state of a game comes after another. A state with a result is later than any without. @type {(one: Save, other: Save) => boolean} */
export const isLater = (one, other) => (+one.counted - +other.counted || one.step - other.step) > 0;

/** Whether the player has put anything into a game. @param {Save} save */
export const isBegun = ({ record, counted }) => counted || !!record.moves?.length;

/** The saves as they were stored when it was made. Make a new one after any wait, as other tabs write too. */
export class Saves {
  #store;
  #key;
  #tabKey;
  #earlier;

  /**
   * @param {import("./store.js").Store} store
   * @param {string} key
   * @param {string} [tabKey] The key of this tab's own note of the game that it is at.
   */
  constructor(store, key, tabKey = key) {
    this.#store = store;
    this.#key = key;
    this.#tabKey = tabKey;
    /** The game that was started last. */
    this.latest = this.#whole(store.read("game", key));
    this.#earlier = (store.read("earlier", key) ?? []).flatMap((game) => this.#whole(game) ?? []);
    const noted = store.read("game", tabKey, "sessionStorage");
    /** This tab's own copy of its usual game, with its detour. `record` is `null` if it had no usual game. */
    this.noted = noted && complete(noted, key);
  }

  /** The present time, or just after the latest save if the clock has been put back. */
  now() {
    const times = [this.latest, ...this.#earlier].map((save) => (save?.played ?? 0) + 1);
    return Math.max(Date.now(), ...times);
  }

  /** The latest state of a game. @param {string} id */
  find(id) {
    return [this.latest, ...this.#earlier, this.#whole(this.noted)]
      .filter((save) => save?.id === id)
      .reduce((best, save) => (best && save && !isLater(save, best) ? best : save), undefined);
  }

  /** The game that this tab should show: the latest, unless the player is in the middle of another. */
  current() {
    const { latest, noted } = this;
    const own = noted?.record && this.find(noted.id);
    if (!latest) return own || undefined;
    if (own && (own.id === latest.id || own.aside)) return own;
    if (own && isBegun(own) && (!own.over || !isBegun(latest))) return own;
    if (isBegun(latest) && !latest.over) return latest;
    const goneOn = this.#earlier.find((save) => !save.aside && save.played > latest.played);
    return goneOn && !goneOn.over ? goneOn : latest;
  }

  /** Stores a save as the key's `game` if it was started last, and otherwise among `earlier`. @param {Save} save */
  keep(save) {
    const [{ latest }, known] = [this, this.find(save.id)];
    if (known && isLater(known, save)) return;
    const leads =
      !save.aside && (!latest || latest.id === save.id || save.started > latest.started);
    const behind = leads ? latest?.id !== save.id && latest : save;
    if (behind && isBegun(behind)) {
      const all = [behind, ...this.#earlier.filter(({ id }) => id !== behind.id)];
      // Games that are over make room first.
      const last = all.findLast(({ over }, rank) => over && rank) ?? all.at(-1);
      const kept = all.filter((one) => all.length <= MOST_EARLIER || one !== last);
      this.#store.write("earlier", this.#key, kept);
    }
    if (leads) this.#store.write("game", this.#key, save);
  }

  /**
   * Notes where this tab is, for a reload.
   * @param {Save | undefined} save
   * @param {Save["detour"]} detour
   */
  note(save, detour) {
    const none = { id: "none", chosen: null, round: 0, counted: false, record: null };
    this.#store.write("game", this.#tabKey, { ...(save ?? none), detour }, "sessionStorage");
  }

  /** Moves a game that cannot be opened out of the way. @param {Save} save */
  setAside({ id }) {
    const store = this.#store;
    const others = this.#earlier.filter((save) => save.id !== id);
    if (this.latest?.id === id) store.setAside("game", this.#key);
    else if (others.length < this.#earlier.length) {
      store.setAside("earlier", this.#key);
      store.write("earlier", this.#key, others);
    } else store.setAside("game", this.#tabKey, "sessionStorage");
    if (this.noted?.id === id) store.write("game", this.#tabKey, undefined, "sessionStorage");
  }

  /** @param {import("./format.js").StoredGame} [stored] */
  #whole(stored) {
    return stored?.record ? { ...complete(stored, this.#key), record: stored.record } : undefined;
  }
}
