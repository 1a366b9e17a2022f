// Reads and writes entries. Each has a key of its own, so that tabs never overwrite each other's.

import { VERSION, unwrap } from "./format.js";

/** @import { Entries } from "./format.js" */
/** @typedef {"localStorage" | "sessionStorage"} Area */

export class Store {
  /** What could not be stored, or was not to be. It lasts as long as the element. @type {Map<string, any>} */
  #memory = new Map();
  #told = new Set();
  #tell;

  /**
   * @param {string | null} prefix Without one, nothing is stored.
   * @param {(text: string) => void} tell Gets the key of a text for the player, once for each.
   */
  constructor(prefix, tell) {
    this.prefix = prefix;
    this.#tell = tell;
  }

  /**
   * @template {keyof Entries} K
   * @param {K} kind
   * @param {string} id
   * @param {Area} [area]
   * @returns {Entries[K] | undefined}
   */
  read(kind, id, area = "localStorage") {
    return (
      this.#memory.get(`${area}/${kind}/${id}`) ??
      this.#use(area, (storage) => this.#open(storage, kind, id).data)
    );
  }

  /**
   * Stores `data`, or removes the entry for `undefined`. Says whether that will last.
   * @template {keyof Entries} K
   * @param {K} kind
   * @param {string} id
   * @param {Entries[K] | undefined} data
   * @param {Area} [area]
   */
  write(kind, id, data, area = "localStorage") {
    const saved =
      !(data && "file" in data) &&
      this.#use(area, (storage) => {
        if (this.#open(storage, kind, id).fault === "newer") return false;
        const key = `${this.prefix}/${kind}/${id}`;
        if (data) storage.setItem(key, JSON.stringify({ version: VERSION, data }));
        else storage.removeItem(key);
        return true;
      });
    if (saved || !data) this.#memory.delete(`${area}/${kind}/${id}`);
    else this.#memory.set(`${area}/${kind}/${id}`, data);
    return !!saved;
  }

  /** Drops the games that are held only in memory. */
  forgetGames() {
    for (const key of this.#memory.keys()) if (key.includes("/game/")) this.#memory.delete(key);
  }

  /** The ids of one kind of entry. @param {string} kind */
  ids(kind) {
    /** @type {(keys: Iterable<string>, start: string) => string[]} */
    const after = (keys, start) =>
      [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    const stored = this.#use("localStorage", (storage) =>
      after(Object.keys(storage), `${this.prefix}/${kind}/`),
    );
    return [
      ...new Set([...(stored ?? []), ...after(this.#memory.keys(), `localStorage/${kind}/`)]),
    ];
  }

  /**
   * Moves an entry that cannot be used out of the way.
   * @param {string} kind
   * @param {string} id
   * @param {Area} area
   * @param {string} why
   */
  setAside(kind, id, area, why) {
    this.#memory.delete(`${area}/${kind}/${id}`);
    this.#say(why);
    this.#use(area, (storage) => this.#moveAside(storage, `${kind}/${id}`));
  }

  /**
   * @param {Storage} storage
   * @param {string} name
   */
  #moveAside(storage, name) {
    const json = storage.getItem(`${this.prefix}/${name}`);
    if (json === null) return;
    // If there is no room for the copy, this throws and the entry stays.
    localStorage.setItem(`${this.prefix}/aside/${name}/${uniqueId()}`, json);
    storage.removeItem(`${this.prefix}/${name}`);
  }

  /**
   * @param {Storage} storage
   * @param {string} kind
   * @param {string} id
   */
  #open(storage, kind, id) {
    const json = storage.getItem(`${this.prefix}/${kind}/${id}`);
    const entry = json === null ? {} : unwrap(kind, json);
    if (entry.fault) this.#say(entry.fault);
    if (entry.fault === "damaged") this.#moveAside(storage, `${kind}/${id}`);
    return entry;
  }

  /**
   * @template T
   * @param {Area} area
   * @param {(storage: Storage) => T} action
   */
  #use(area, action) {
    try {
      return this.prefix ? action(window[area]) : undefined;
    } catch {
      this.#say("cannot-save");
    }
  }

  /** @param {string} what */
  #say(what) {
    if (!this.#told.has(what)) this.#tell(`store.${what}`);
    this.#told.add(what);
  }
}

export const uniqueId = () =>
  `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
