// What the model needs of a browser, in plain Node: the engine, its files, and storage for many tabs.

import { readFileSync } from "node:fs";
import { FEATURES } from "../../../www/features/index.js";
import { Look } from "../../../www/model/look.js";
import { Session } from "../../../www/model/session.js";
import { initSync } from "../../../www/pkg/evil_hangman.js";
import { Store } from "../../../www/store/store.js";

initSync({
  module: readFileSync(new URL("../../../www/pkg/evil_hangman_bg.wasm", import.meta.url)),
});
globalThis.fetch = async (url) => new Response(readFileSync(new URL(url)));

/** As in a browser, its keys are its own properties, and its values are text. */
export class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = `${value}`;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** One element in one tab. Its methods wait for the game that they lead to. */
export class Tab {
  sessionStorage = new Storage();
  /** What the player was told, and how often a link was left. */
  told = [];

  /** @param profile Holds the `localStorage` and `navigator` that tabs share, and any other `features`. */
  constructor(profile, attributes, linked) {
    Object.assign(this, { profile, attributes, linked });
  }

  async reload() {
    this.session?.close();
    const { localStorage, navigator } = this.profile;
    const browser = { localStorage, navigator, sessionStorage: this.sessionStorage };
    this.store = new Store((trouble, present) => present && this.told.push(trouble), browser);
    this.store.use("hangman");
    this.session = new Session(this.store, this.profile.features ?? FEATURES, {
      loading() {},
      changed() {},
      replaced: (why) => this.told.push(why),
      failed: (error) => this.told.push(error.code),
    });
    this.look = new Look(this.session, () => {});
    this.look.refresh();
    // The page takes a link out of its address.
    const left = () => Object.assign(this, { attributes: {}, linked: false });
    this.session.open(this.attributes, {
      left: this.linked ? left : undefined,
      suggest: () => this.profile.suggested,
    });
    return this.#ready();
  }

  get view() {
    return this.session.play.view;
  }

  get letters() {
    return this.view.guesses.map(({ guess }) => guess).join("");
  }

  async guess(letters) {
    for (const letter of letters) await this.session.guess(letter);
    return this;
  }

  /** Plays by hints to the end. */
  async win() {
    while (this.view.status === "playing") await this.guess((await this.session.hint()).letter);
    return this;
  }

  /** Calls a method of the session. */
  async do(method, ...values) {
    await this.session[method](...values);
    return this.#ready();
  }

  async #ready() {
    await this.session.ready();
    return this;
  }
}

/** A browser profile that holds these entries. `open()` is a new tab, and `follow()` one on a link. */
export function profile(entries = {}, navigator = { storage: { persist: async () => true } }) {
  const localStorage = new Storage();
  for (const [key, value] of Object.entries(entries))
    localStorage.setItem(key, JSON.stringify(value));
  const made = {
    localStorage,
    navigator,
    open: (attributes = {}) => new Tab(made, attributes, false).reload(),
    follow: (attributes) => new Tab(made, attributes, true).reload(),
    /** The data of one kind of entry, by id. */
    stored: (kind) =>
      Object.fromEntries(
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith(`hangman/${kind}/`))
          .map(([key, json]) => [key.split("/")[2], JSON.parse(json).data]),
      ),
  };
  return made;
}

/** Sets the clock to noon of a day, for one test. */
export function setDate(t, date) {
  t.mock.timers.reset();
  t.mock.timers.enable({ apis: ["Date"], now: new Date(`${date}T12:00`) });
}

/** A seeded source of whole numbers below a bound. */
export function randomOf(seed) {
  let state = 48271 * (seed + 1);
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}
