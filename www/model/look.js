// How a game is shown: the host's settings, under the player's choices.

import { localeOf } from "./locale.js";
import { ROWS, parse, write } from "./settings.js";

/** @import { Settings, Written } from "./settings.js" */

export class Look {
  /** By the host and the player. @type {Settings} */
  chosen = {};
  /** The tag of the interface's language. */
  locale = "en";
  /** Why a value was left out, if one was. @type {unknown} */
  fault;
  /** @type {Written} */
  #host = {};
  #controls;
  /** Attributes that the host has changed since the player last chose a value. The host's value wins. */
  #outranking = new Set();
  /** The game in which the player last turned the X-ray on. @type {string | undefined} */
  #xrayFor;
  #session;
  #changed;

  /**
   * @param {Pick<import("./session.js").Session, "store" | "play" | "tab" | "locale" | "features">} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#controls = session.features.controlsOf({});
    this.#changed = changed;
  }

  /**
   * Takes the host's attributes, and the player's choices as they are stored now.
   * @param {Written} [host]
   * @param {string} [changed] An attribute that has just changed.
   */
  refresh(host = this.#host, changed) {
    this.#host = host;
    this.#outranking.add(changed);
    const stored = this.#session.store.read("look", "all") ?? {};
    const kept = ROWS.filter(
      ({ attribute, player }) => player && attribute in stored && !this.#outranking.has(attribute),
    ).map(({ attribute }) => [attribute, stored[attribute]]);
    this.fault = undefined;
    this.chosen = parse({ ...host, ...Object.fromEntries(kept) }, (bad) => (this.fault = bad));
    try {
      this.#controls = this.#session.features.controlsOf(this.settings);
    } catch (bad) {
      this.fault = bad;
      this.#controls = this.#session.features.controlsOf({ stealth: this.settings.stealth });
    }
    try {
      this.locale = localeOf(this.settings.locale, globalThis.navigator?.languages ?? []);
    } catch (bad) {
      [this.fault, this.locale] = [bad, "en"];
    }
    this.#session.locale = this.locale;
    this.#changed();
  }

  /** Keeps the player's choices. One that is `undefined` is turned off. @param {Settings} choices */
  prefer(choices) {
    const { store, play } = this.#session;
    const [stored, written] = [{ ...store.read("look", "all") }, write(choices)];
    for (const { attribute } of ROWS.filter(({ name }) => name in choices)) {
      stored[attribute] = written[attribute] ?? null;
      this.#outranking.delete(attribute);
    }
    if (choices.xray) this.#xrayFor = play?.save.id;
    store.write("look", "all", stored);
    this.refresh();
  }

  /** The part of the look that the game's mode has fixed. @returns {Settings} */
  get fixed() {
    const { features, tab } = this.#session;
    return features.modeEntryOf(tab.detour ?? tab.usual)?.look ?? {};
  }

  /** @returns {Settings} */
  get settings() {
    return { ...this.chosen, ...this.fixed };
  }

  /** The controls to show, less those that the game's mode does without. @returns {Set<string>} */
  get controls() {
    const { play, features } = this.#session;
    const { hint = true, undo = true } = play?.mode.helps ?? {};
    const without = [!hint && "hint", !undo && "undo", ...(play?.mode.without?.(play) ?? [])];
    /** @param {string} name */
    const isLeftOut = (name) => {
      const { menu, forPupils } = features.controls[name];
      return without.includes(name) || (without.includes("menu") && !!menu && !forPupils);
    };
    return new Set([...this.#controls].filter((name) => !isLeftOut(name)));
  }

  /** Whether the player may turn the X-ray on. */
  get offersXray() {
    const { play } = this.#session;
    const isBarred = play?.mode.helps.xray === false || play?.mode.without?.(play).includes("xray");
    return !this.settings.stealth && !isBarred;
  }

  /** Whether the X-ray is on for this game. */
  get xray() {
    const { play } = this.#session;
    if (!play || !this.settings.xray || !this.offersXray) return false;
    const asked =
      "xray" in this.#host || this.#xrayFor === play.save.id || play.view.helps.includes("xray");
    return play.mode.helps.xray === true || asked;
  }

  /** The drawing of the game that is on. */
  get drawing() {
    return this.drawingAt(this.#session.play?.level);
  }

  /** The drawing that was chosen, or else the one that suits a level. @param {string | null} [level] */
  drawingAt(level) {
    return this.settings.drawing ?? (level === "child" ? "snowman" : "gallows");
  }
}
