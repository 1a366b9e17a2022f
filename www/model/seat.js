// Where one element in one tab stands: the settings in force, and which saved game is its own.

import { digest } from "../store/format.js";
import { Saves } from "../store/saves.js";
import { choosesGame, gather, has, only, parse, same, write } from "./settings.js";

/** @import { Save } from "../store/saves.js" */
/** @import { Row, Settings, Test, Written } from "./settings.js" */

/** @typedef {() => Settings | undefined} Suggest What new games are played with until the player chooses. */

/** @type {Test} */
const isMode = ({ group }) => group === "mode";
/** @type {Test} */
const isParticular = ({ particular }) => particular;

/** The `started` of a game that has been dealt, but not yet shown. */
export const UNSTARTED = -1;

export class Seat {
  /** What the host or a link asks for. @type {Settings} */
  given;
  /** What the player chose instead. @type {Settings | null} */
  chosen = null;
  /** A way to play that has interrupted the usual game, in this tab alone. @type {Settings | null} */
  detour = null;
  /** @type {Suggest | undefined} */
  #suggest;
  /** @type {Settings} */
  #base;
  /** Why `given` cannot be played, if it cannot. @type {unknown} */
  #fault;
  #store;
  #id;
  #saves;
  #left;
  #linked;

  /**
   * @param {import("../store/store.js").Store} store
   * @param {Written} attributes
   * @param {string} id Tells this element's games from those of another with the same attributes.
   * @param {() => void} [left] Marks the attributes as a link's, and is told when the player has
   *   left its game. The player's games are then those of a page without a link.
   */
  constructor(store, attributes, id, left) {
    this.#store = store;
    this.#id = id;
    this.#left = left;
    this.#linked = !!left;
    this.given = parse(attributes, (fault) => (this.#fault = fault));
    if (has(this.given, isMode)) this.detour = this.given;
    const ofBase = (/** @type {Row} */ row) =>
      choosesGame(row) && !isMode(row) && !(left && this.detour);
    this.#base = only(this.given, ofBase);
    const base = gather((name) => attributes[name], ofBase);
    this.#saves = new Saves(store, this.#slotOf(base), this.#slotOf(attributes));
  }

  /** The settings of the player's usual game. */
  get usual() {
    return this.chosen ?? this.#base;
  }

  /** Whether the usual game's words are the host's, and not a link's or the player's. */
  get hosted() {
    const wordsOf = (/** @type {Settings} */ { words, src }) => words ?? src;
    return (
      !this.#linked &&
      wordsOf(this.usual) !== undefined &&
      wordsOf(this.usual) === wordsOf(this.given)
    );
  }

  /** What the player has chosen for the game after the one that is on. */
  get next() {
    const written = this.#store.read("note", `next-${this.#saves.place}`);
    return written && only(parse(written), choosesGame);
  }

  set next(settings) {
    if (settings || this.next)
      this.#store.write("note", `next-${this.#saves.place}`, settings && write(settings));
  }

  /** What the next usual game changes to, if anything. */
  get waiting() {
    return this.next ?? (this.chosen ? undefined : this.suggested);
  }

  /** The settings of the next usual game. Whatever the player starts now takes its language from them. */
  get upcoming() {
    return this.waiting ?? this.usual;
  }

  get suggested() {
    return this.#suggest?.();
  }

  /** It counts only if nothing is given for the usual game. @param {Suggest} [suggest] */
  consult(suggest) {
    if (same(this.#base, {})) this.#suggest = suggest;
  }

  /** Whether there is a usual game to go back to. A host that asks for a mode has no other in mind. */
  get canLeave() {
    return !!this.chosen || (!!this.detour && (this.detour !== this.given || !!this.#left));
  }

  /** The settings in force. Throws if an attribute that counts is bad. */
  settings() {
    if (this.#fault && !this.chosen) throw this.#fault;
    return this.detour ?? this.usual;
  }

  /**
   * Takes up where this tab was, and says whether it has been here before.
   * @param {boolean} anew The attributes have just changed, so they count over the tab's past.
   */
  restore(anew) {
    const own = anew ? undefined : this.#saves.own();
    const saved = this.saved();
    if (own?.detour !== undefined) this.detour = own.detour && parse(own.detour);
    else if (saved?.detour && !this.detour) this.detour = parse(saved.detour);
    this.follow(saved);
    return !!own;
  }

  /** The usual game that this tab should show. */
  saved() {
    return this.#saves.current();
  }

  /** Makes a saved game's settings the player's. @param {Save} [saved] */
  follow(saved) {
    this.chosen = saved?.chosen ? only(parse(saved.chosen), choosesGame) : null;
  }

  /** A game that another tab has begun in place of this one, and that is still on. @param {Save} save */
  successor(save) {
    const latest = this.#saves.latest();
    const isNext = latest && latest.id !== save.id && !latest.over && !save.aside;
    return isNext && this.isChosen(latest) ? latest : undefined;
  }

  /** Whether a game was dealt with the settings that are now the player's. @param {Save} save */
  isChosen({ chosen }) {
    return same(parse(chosen ?? {}), this.chosen ?? {});
  }

  /** @param {Settings | null} settings `null` goes back to what was given. */
  choose(settings) {
    const isDetour = !!settings && has(settings, isMode);
    this.detour = isDetour ? settings : null;
    if (isDetour) return;
    [this.chosen, this.next] = [settings && only(settings, choosesGame), undefined];
    if (!settings) this.#suggest = undefined;
  }

  /** Where a game is saved. @param {string} [place] That of a game which is played once. */
  savesOf(place) {
    return place ? new Saves(this.#store, place) : this.#saves;
  }

  /** Whether a game is another than the particular one that was given. @param {number} round */
  #strays(round) {
    const given = only(this.#base, isParticular);
    const asked = only(this.usual, ({ name }) => name in given);
    return !same(given, asked) || (round > 0 && given.seed !== undefined);
  }

  /**
   * As `keep`, for a game that has just come on the screen.
   * @param {Save} save
   * @param {string} [place]
   */
  start(save, place) {
    const left = has(this.given, isMode) ? !same(this.detour ?? {}, this.given) : this.#strays(0);
    if (this.#left && left) {
      [this.#base, this.#saves] = [{}, new Saves(this.#store, this.#slotOf({}))];
      this.#left();
      this.#left = undefined;
    }
    if (save.started === UNSTARTED) save.started = save.played = this.savesOf(place).now();
    this.keep(save, place);
  }

  /**
   * Saves a game, and notes that this tab is at it.
   * @param {Save} save
   * @param {string} [place]
   */
  keep(save, place) {
    const detour = this.detour && write(this.detour);
    if (!place) {
      save.chosen = this.chosen && write(this.chosen);
      // A host's or a link's particular game must still open in the next tab.
      save.aside = this.#strays(save.round);
    }
    this.savesOf(place).keep(save);
    this.#saves.note(place ? this.saved() : save, detour);
  }

  /** A short, stable name for the games of an element with these attributes. @param {Written} attributes */
  #slotOf(attributes) {
    return digest(JSON.stringify(attributes) + this.#id);
  }
}
