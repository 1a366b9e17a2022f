// <evil-hangman> as its host sees it: attributes, properties, methods and life cycle.

import { Fault } from "../engine/fault.js";
import { ATTRIBUTES, GAME, LOOK, camelCase } from "./attributes.js";
import { Controller } from "./controller.js";

/** A server has no `HTMLElement`, and never makes an instance. */
const Base = globalThis.HTMLElement ?? Object;

/** A method for our own pages, and no part of the public interface. */
export const WARN = Symbol();

export class EvilHangman extends Base {
  static observedAttributes = Object.keys(ATTRIBUTES);

  #app = new Controller(this.attachShadow({ mode: "open", delegatesFocus: true }));
  #nearby = new IntersectionObserver(
    (seen) => seen.some((entry) => entry.isIntersecting) && this.#wake(),
    { rootMargin: "300px" },
  );
  #placed = false;
  /** Whether it holds a game, or is loading one. */
  #awake = false;

  constructor() {
    super();
    this.#app.screen.root.addEventListener("focusin", () => this.#wake());
  }

  /** The current view, or `null` until the game has loaded. */
  get view() {
    return structuredClone(this.#app.session.play?.view ?? null);
  }

  /** Guesses a letter or a word, once the game has loaded. @param {string} text */
  async guess(text) {
    return structuredClone(await this.#wake().guess(text));
  }

  /** Loses the game. */
  async giveUp() {
    return structuredClone(await this.#wake().giveUp());
  }

  /** Starts the next game. */
  async newGame() {
    const session = this.#wake();
    session.again();
    return structuredClone((await session.ready()).view);
  }

  /**
   * Shows the text `error.<code>` above the game, and fires `hangman-error`.
   * @param {string} code
   * @param {Record<string, string>} [details] Fills the text's placeholders.
   */
  [WARN](code, details) {
    this.#app.warn(new Fault(code, details));
  }

  connectedCallback() {
    if (this.#placed) return;
    // A property that was set before the upgrade hides the accessor.
    for (const name of Object.keys(ATTRIBUTES).map(camelCase)) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#placed = true;
    this.#dress();
    this.#app.screen.drawing.watch(true);
    if (this.#awake) return;
    this.#app.screen.loading(0);
    this.#nearby.observe(this);
  }

  /** A move is a removal and an insertion, so only a removal that lasts frees the game. */
  disconnectedCallback() {
    this.shadowRoot?.querySelector("dialog")?.close();
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#placed = this.#awake = false;
      this.#nearby.disconnect();
      this.#app.screen.drawing.watch(false);
      this.#app.session.close();
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (this.#placed && !(name in GAME)) this.#dress(name);
    if (this.#awake && !(name in LOOK))
      this.#app.session.open(this.#settings(GAME), this.id, name in GAME);
  }

  /** @param {string} [changed] An attribute that now outranks the player's choice. */
  #dress(changed) {
    this.#app.storeUnder(this.getAttribute("storage-key"));
    if (changed) this.#app.outranking.add(changed);
    this.#app.dress(this.#settings(LOOK));
  }

  #wake() {
    const { session } = this.#app;
    if (!this.#awake) {
      this.#awake = true;
      this.#nearby.disconnect();
      if (!this.#placed) this.#dress();
      session.open(this.#settings(GAME), this.id);
    }
    return session;
  }

  /** @param {typeof GAME} group */
  #settings(group) {
    const given = Object.keys(group).filter((name) => this.hasAttribute(name));
    const entries = given.map((name) => [name, this.getAttribute(name)]);
    // Templates leave an attribute empty to mean that it is not set.
    return Object.fromEntries(
      entries.filter(
        ([name, value]) =>
          value ||
          group[`${name}`] === "flag" ||
          ["words", "daily", "controls"].includes(`${name}`),
      ),
    );
  }
}

for (const [name, kind] of Object.entries(ATTRIBUTES)) {
  Object.defineProperty(EvilHangman.prototype, camelCase(name), {
    configurable: true,
    /** @this {HTMLElement} */
    get() {
      const value = this.getAttribute(name);
      if (kind === "flag") return value !== null;
      if (value === null) return null;
      return kind === "number" ? +value : kind === "json" ? parsed(value) : value;
    },
    /**
     * @this {HTMLElement}
     * @param {unknown} value
     */
    set(value) {
      if (kind === "flag") this.toggleAttribute(name, !!value || value === "");
      else if (value === null || value === undefined) this.removeAttribute(name);
      else
        this.setAttribute(
          name,
          typeof value === "object" && name !== "src" ? JSON.stringify(value) : `${value}`,
        );
    },
  });
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
