// <evil-hangman> as its host sees it: attributes, properties, methods and life cycle.

import { ROWS, choosesGame, gather, parse } from "../model/settings.js";
import { shippedFor } from "../model/words.js";
import { adopt } from "../ui/sheets.js";
import { Controller } from "./controller.js";
import { whenNearby } from "./nearby.js";

/** A server has no `HTMLElement`, and never makes an instance. */
const Base = globalThis.HTMLElement ?? Object;

// These are for our own pages, and no part of the public interface.
export const WARN = Symbol();
export const OPEN = Symbol();
export const LINK_LEFT = Symbol();
export const WORDED = Symbol();

export class EvilHangman extends Base {
  static observedAttributes = ROWS.map(({ attribute }) => attribute);

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  #app = new Controller(this.#shadow);
  #nearby = whenNearby(() => this.#wake());
  /** Aborts when the element has left the document. @type {AbortController | undefined} */
  #placed;
  /** Whether it holds a game, or is loading one. */
  #awake = false;

  /** Marks the attributes as a link's, and is called when the player leaves its game. @type {(() => void) | undefined} */
  [LINK_LEFT];

  /**
   * Marks our own page, whose words follow the language of its interface until the player chooses.
   * It is told at once of the texts, and of every change in them.
   * @param {(texts: import("../locales/texts.js").Texts) => void} tell
   */
  [WORDED](tell) {
    this.#app.worded = tell;
    this.#app.look.refresh();
  }

  constructor() {
    super();
    this.#shadow.addEventListener("focusin", () => this.#wake());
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

  /** Shows a fault of a link above the game, and fires `hangman-error`. @param {unknown} fault */
  [WARN](fault) {
    this.#app.warn("link", fault);
  }

  /** Opens a dialog. @type {import("../panels/panel.js").Host["open"]} */
  [OPEN](name, given) {
    this.#app.open(name, given);
  }

  connectedCallback() {
    if (this.#placed) return;
    // A property that was set before the upgrade hides the accessor.
    for (const { name } of ROWS) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const { signal } = (this.#placed = new AbortController());
    // The host's scripts have run by then. The observer would tell only after the board's first layout.
    if (document.readyState !== "complete" && isOnScreen(this))
      document.addEventListener("DOMContentLoaded", () => this.hidden || this.#wake(), { signal });
    this.#dress();
    if (!this.#awake) {
      this.#app.expect(parse(this.#attributes(choosesGame), () => {}));
      this.#nearby.observe(this);
    }
    this.#app.watch(signal);
  }

  /** A move is a removal and an insertion, so only a removal that lasts frees the game. */
  disconnectedCallback() {
    this.#shadow.querySelector("dialog")?.close();
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#unplace();
      this.#awake = false;
      this.#app.session.close();
    });
  }

  adoptedCallback() {
    adopt(this.#shadow);
    this.#unplace();
  }

  /**
   * @param {string} attribute
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(attribute, before, after) {
    const row = ROWS.find((row) => row.attribute === attribute);
    if (before === after || !row) return;
    if (this.#placed && !choosesGame(row)) this.#dress(attribute);
    if (this.#awake && row.group !== "look") this.#open(!!choosesGame(row));
  }

  #unplace() {
    this.#placed?.abort();
    this.#placed = undefined;
    this.#nearby.disconnect();
  }

  /** @param {string} [changed] An attribute that now outranks the player's choice. */
  #dress(changed) {
    this.#app.session.store.use(this.getAttribute("storage-key"));
    this.#app.look.refresh(
      this.#attributes(({ group }) => group === "look"),
      changed,
    );
  }

  /** @param {boolean} anew */
  #open(anew) {
    const { session, look, worded } = this.#app;
    const [attributes, left] = [this.#attributes(choosesGame), this[LINK_LEFT]];
    const suggest = () => {
      const language = worded && shippedFor(look.locale);
      return language && language !== "en" ? { language } : undefined;
    };
    session.open(attributes, { id: this.id, anew, left, suggest });
  }

  #wake() {
    if (!this.#awake) {
      this.#awake = true;
      this.#nearby.disconnect();
      if (!this.#placed) this.#dress();
      this.#open(false);
    }
    return this.#app.session;
  }

  /** @param {import("../model/settings.js").Test} test */
  #attributes(test) {
    return gather((attribute) => this.getAttribute(attribute), test);
  }
}

for (const { name, attribute, type } of ROWS) {
  Object.defineProperty(EvilHangman.prototype, name, {
    configurable: true,
    /** @this {HTMLElement} */
    get() {
      const value = this.getAttribute(attribute);
      if (type === "flag") return value !== null;
      if (value === null) return null;
      return type === "number" ? +value : type === "json" ? parsed(value) : value;
    },
    /**
     * @this {HTMLElement}
     * @param {unknown} value
     */
    set(value) {
      if (type === "flag") this.toggleAttribute(attribute, !!value || value === "");
      else if (value === null || value === undefined) this.removeAttribute(attribute);
      else
        this.setAttribute(
          attribute,
          typeof value === "object" && name !== "src" ? JSON.stringify(value) : `${value}`,
        );
    },
  });
}

/** Only an observer can tell from inside a frame. @param {HTMLElement} element */
function isOnScreen(element) {
  const [box] = element.ownerDocument.defaultView === top ? element.getClientRects() : [];
  return box?.bottom >= 0 && box.right >= 0 && box.top < innerHeight && box.left < innerWidth;
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}
