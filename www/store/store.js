// Reads and writes entries. Each has a key of its own, so that tabs never overwrite each other's.

import { VERSION, unwrap } from "./format.js";

/** @import { Entries } from "./format.js" */
/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @typedef {"cannot-save" | "fragile" | "damaged" | "newer"} Trouble */
/** @typedef {Pick<typeof globalThis, Area | "addEventListener" | "navigator">} Browser */

const QUIET_MS = 150;

export class Store {
  /** Entries that are not in the browser's storage, as it failed or is not used. They last as long as the element. @type {Map<string, any>} */
  #memory = new Map();
  /** Without one, nothing is stored. @type {string | null} */
  prefix = null;
  #told = new Set();
  #tell;
  #browser;

  /**
   * @param {(trouble: Trouble, present: boolean) => void} tell Hears once of each trouble, and when it is over.
   * @param {Browser} [browser]
   */
  constructor(tell, browser = globalThis) {
    this.#tell = tell;
    this.#browser = browser;
  }

  /** @param {string | null} prefix */
  use(prefix) {
    if (prefix !== this.prefix) this.#memory.clear();
    this.prefix = prefix;
  }

  /**
   * Calls back when another tab has stored something: once, however much that was.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  watch(changed, signal) {
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const note = (/** @type {StorageEvent} */ { key }) => {
      if (!key?.startsWith(`${this.prefix}/`)) return;
      clearTimeout(timer);
      timer = setTimeout(() => signal.aborted || changed(), QUIET_MS);
    };
    this.#browser.addEventListener("storage", note, { signal });
  }

  /**
   * Asks the browser not to clear this site's data, as Safari does after seven days without a visit.
   * Says whether it agreed.
   */
  async protect() {
    return !!this.prefix && this.#browser.navigator?.storage?.persist?.().catch(() => false);
  }

  /** A list is someone's own work, so the player is told, once, if the browser may clear it. */
  async #protectList() {
    if ((await this.protect()) || this.read("note", "fragile")) return;
    if (this.write("note", "fragile", {})) this.#say("fragile");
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
      this.withStorage(area, (storage) => this.#open(storage, kind, id).data)
    );
  }

  /**
   * Stores `data`, or removes the entry for `undefined`. Says whether it reached the browser's storage.
   * @template {keyof Entries} K
   * @param {K} kind
   * @param {string} id
   * @param {Entries[K] | undefined} data
   * @param {Area} [area]
   */
  write(kind, id, data, area = "localStorage") {
    const saved =
      !(data && "file" in data) &&
      this.withStorage(area, (storage) => {
        if (this.#open(storage, kind, id).fault === "newer") return false;
        const key = `${this.prefix}/${kind}/${id}`;
        if (data) storage.setItem(key, JSON.stringify({ version: VERSION, data }));
        else storage.removeItem(key);
        return true;
      });
    if (saved || !data) this.#memory.delete(`${area}/${kind}/${id}`);
    else this.#memory.set(`${area}/${kind}/${id}`, data);
    if (saved && kind === "list" && data) this.#protectList();
    if (saved && !this.#memory.size && this.#told.delete("cannot-save"))
      this.#tell("cannot-save", false);
    return !!saved;
  }

  /** Drops the games that are held only in memory. */
  forgetGames() {
    for (const key of this.#memory.keys())
      if (/^\w+\/(game|earlier)\//.test(key)) this.#memory.delete(key);
  }

  /** The ids of one kind of entry. @param {string} kind */
  ids(kind) {
    /** @type {(keys: Iterable<string>, start: string) => string[]} */
    const after = (keys, start) =>
      [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
    const stored = this.withStorage("localStorage", (storage) =>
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
   * @param {Area} [area]
   */
  setAside(kind, id, area = "localStorage") {
    this.#memory.delete(`${area}/${kind}/${id}`);
    this.withStorage(area, (storage) => this.#moveAside(storage, `${kind}/${id}`));
  }

  /**
   * @param {Storage} storage
   * @param {string} name
   */
  #moveAside(storage, name) {
    const json = storage.getItem(`${this.prefix}/${name}`);
    if (json === null) return;
    // If there is no room for the copy, this throws and the entry stays.
    this.#browser.localStorage.setItem(`${this.prefix}/aside/${name}/${uniqueId()}`, json);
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
   * Runs an action on the browser's own storage. Returns nothing if that is not used, or fails.
   * @template T
   * @param {Area} area
   * @param {(storage: Storage) => T} action
   */
  withStorage(area, action) {
    try {
      return this.prefix ? action(this.#browser[area]) : undefined;
    } catch {
      this.#say("cannot-save");
    }
  }

  /** @param {Trouble} what */
  #say(what) {
    if (!this.#told.has(what)) this.#tell(what, true);
    this.#told.add(what);
  }
}

export const uniqueId = () =>
  `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
