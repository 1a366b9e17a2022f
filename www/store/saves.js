// The saved games of one place, which any number of tabs may be playing.
//
// A save never replaces a later state of the same game, or a game that was started later. The game
// that was started last is the place's `game`. The few before it are its `earlier`, where a tab that
// is still at one of them goes on.

import { complete } from "./format.js";

/** @typedef {import("./format.js").Save} Save */

const MOST_EARLIER = 4;

/** Whether a state of a game comes after another. An ending is never unmade. @type {(one: Save, other: Save) => boolean} */
export const isLater = (one, other) => (+one.counted - +other.counted || one.step - other.step) > 0;

/** Whether the player has put anything into a game. @param {Save} save */
export const isBegun = ({ record, counted }) => counted || !!record.moves?.length;

export class Saves {
  #store;
  #place;
  #tab;

  /**
   * @param {import("./store.js").Store} store
   * @param {string} place
   * @param {string} [tab] Names a tab's own note of the game that it is at.
   */
  constructor(store, place, tab = place) {
    this.#store = store;
    this.#place = place;
    this.#tab = tab;
  }

  get place() {
    return this.#place;
  }

  /** The game that was started last. */
  latest() {
    return this.#whole(this.#store.read("game", this.#place));
  }

  /** What this tab last noted. It has no record if there was no game. */
  own() {
    const stored = this.#store.read("game", this.#tab, "sessionStorage");
    return stored && complete(stored, this.#place);
  }

  /** The time, made later than that of any save here, also after the clock has been put back. */
  now() {
    const times = [this.latest(), ...this.#earlier()].map((save) => (save?.played ?? 0) + 1);
    return Math.max(Date.now(), ...times);
  }

  /** The latest state of a game. @param {string} id */
  find(id) {
    return [this.latest(), ...this.#earlier(), this.#whole(this.own())]
      .filter((save) => save?.id === id)
      .reduce((best, save) => (best && save && !isLater(save, best) ? best : save), undefined);
  }

  /** The game that this tab should show: the latest, unless that would take a game from the player. */
  current() {
    const [latest, noted] = [this.latest(), this.#whole(this.own())];
    const own = noted && this.find(noted.id);
    if (own && (!latest || own.id === latest.id || own.aside)) return own;
    if (own && isBegun(own) && (!own.over || !isBegun(latest ?? own))) return own;
    if (!latest || (isBegun(latest) && !latest.over)) return latest;
    const goneOn = this.#earlier().find((save) => !save.aside && save.played > latest.played);
    return goneOn && !goneOn.over ? goneOn : latest;
  }

  /** @param {Save} save */
  keep(save) {
    const [latest, known] = [this.latest(), this.find(save.id)];
    if (known && isLater(known, save)) return;
    const leads =
      !save.aside && (!latest || latest.id === save.id || save.started > latest.started);
    const behind = leads ? latest?.id !== save.id && latest : save;
    if (behind && isBegun(behind)) {
      const all = [behind, ...this.#earlier().filter(({ id }) => id !== behind.id)];
      // Games that are over make room first.
      const last = all.findLast(({ over }, rank) => over && rank) ?? all.at(-1);
      const kept = all.filter((one) => all.length <= MOST_EARLIER || one !== last);
      this.#store.write("earlier", this.#place, kept);
    }
    if (leads) this.#store.write("game", this.#place, save);
  }

  /**
   * Notes where this tab is, for a reload.
   * @param {Save | undefined} save
   * @param {Save["detour"]} detour
   */
  note(save, detour) {
    const none = { id: "none", chosen: null, round: 0, counted: false, record: null };
    this.#store.write("game", this.#tab, { ...(save ?? none), detour }, "sessionStorage");
  }

  /** Moves a game that cannot be opened out of the way. @param {Save} save */
  setAside({ id }) {
    const store = this.#store;
    if (this.latest()?.id === id) store.setAside("game", this.#place);
    else if (this.#earlier().some((save) => save.id === id)) {
      const others = this.#earlier().filter((save) => save.id !== id);
      store.setAside("earlier", this.#place);
      store.write("earlier", this.#place, others);
    } else store.setAside("game", this.#tab, "sessionStorage");
    if (this.own()?.id === id) store.write("game", this.#tab, undefined, "sessionStorage");
  }

  #earlier() {
    const stored = this.#store.read("earlier", this.#place) ?? [];
    return stored.flatMap((game) => this.#whole(game) ?? []);
  }

  /** @param {import("./format.js").StoredGame} [stored] */
  #whole(stored) {
    return stored?.record ? { ...complete(stored, this.#place), record: stored.record } : undefined;
  }
}
