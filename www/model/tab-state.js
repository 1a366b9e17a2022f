// The state of one element in one tab: the settings in force, and which saved game is its own.

import { digest } from "../store/format.js";
import { Saves } from "../store/saves.js";
import { choosesGame, gather, has, only, parse, same, write } from "./settings.js";
import { originOf } from "./words.js";

/** @import { Save } from "../store/saves.js" */
/** @import { Row, Settings, Test, Written } from "./settings.js" */

/** @type {Test} */
const isMode = ({ group }) => group === "mode";
/** @type {Test} */
const isParticular = ({ particular }) => particular;

/** The `started` of a game that has been dealt, but not yet shown. */
export const UNSTARTED = -1;

export class TabState {
  /** What the host or a link asks for. @type {Settings} */
  given;
  /** What the player chose instead. @type {Settings | null} */
  chosen = null;
  /** A way to play that has interrupted the usual game, in this tab alone. @type {Settings | null} */
  detour = null;
  /** An unfinished detour that the present one has interrupted. Leaving goes back to it first. @type {Settings | null} */
  interrupted = null;
  /** The part of `given` that sets the usual game. @type {Settings} */
  #base;
  /** Why `given` cannot be played, if it cannot. @type {unknown} */
  #fault;
  #store;
  #id;
  /** The storage keys of the usual games, and of this tab's note of which game it shows. */
  #keys;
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
    // A corrected link goes on with the game of the link before it.
    const { assignment } = base;
    this.#keys = {
      saves: this.#keyOf(assignment ? { assignment } : base),
      note: this.#keyOf(attributes),
    };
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

  /** Whether an attribute or a link has set anything about the usual game. */
  get isPreset() {
    return has(this.#base, choosesGame);
  }

  /** Whether a link names one game by its seed. A link that brings its own words is played on through them. */
  get isDare() {
    return !!this.#left && this.#base.seed !== undefined && this.#base.words === undefined;
  }

  /** The key under which the usual games are saved. */
  get saveKey() {
    return this.#keys.saves;
  }

  /** Whether there is a usual game to go back to. An element whose attributes ask for a mode has none. */
  get canLeave() {
    return !!this.chosen || (!!this.detour && (this.detour !== this.given || !!this.#left));
  }

  /** The settings in force. Throws if an attribute that counts is bad. */
  settings() {
    if (this.#fault && !this.chosen) throw this.#fault;
    return this.detour ?? this.usual;
  }

  /**
   * Restores the settings and the detour that this tab had before a reload. Says whether it had stored any.
   * @param {boolean} anew The attributes have just changed, so what this tab stored is ignored.
   */
  restore(anew) {
    const saves = this.readSaves();
    const [own, saved] = [anew ? undefined : saves.noted, this.#currentOf(saves)];
    if (own?.detour !== undefined) this.detour = own.detour && parse(own.detour);
    else if (saved?.detour && !this.detour) this.detour = parse(saved.detour);
    const interrupted = own && this.#store.read("note", this.#interruptedId, "sessionStorage");
    this.interrupted = interrupted ? parse(interrupted) : null;
    this.follow(saved);
    return !!own;
  }

  /** The usual game that this tab should show. */
  saved() {
    return this.#currentOf(this.readSaves());
  }

  /**
   * All tabs share one way through someone's own list. So once a tab has dealt its next game, no other
   * goes on with the game before, whose mark could go to the next pupil.
   * @param {Saves} saves
   */
  #currentOf(saves) {
    const [own, { latest }] = [saves.current(), saves];
    if (!own || !latest || own.aside) return own;
    const settingsOf = (/** @type {Save} */ { chosen }) => (chosen ? parse(chosen) : this.#base);
    const isShared =
      originOf(settingsOf(own)) === "own" && same(settingsOf(own), settingsOf(latest));
    return isShared ? latest : own;
  }

  /** Makes a saved game's settings the player's. @param {Save} [saved] */
  follow(saved) {
    this.chosen = saved?.chosen ? only(parse(saved.chosen), choosesGame) : null;
  }

  /** A game that another tab has begun in place of this one, and that is still on. @param {Save} save */
  successor(save) {
    const { latest } = this.readSaves();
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
    // A usual game ends every detour, and a detour replaces an earlier one of the same mode.
    const isSameMode = (/** @type {Row} */ row) => isMode(row) && this.interrupted?.[row.name];
    if (!isDetour || has(settings, isSameMode)) this.interrupted = null;
    if (!isDetour) this.chosen = settings && only(settings, choosesGame);
  }

  /** Reads the saves of the usual games. @param {string} [saveKey] Reads those of a game that is played once instead. */
  readSaves(saveKey) {
    return new Saves(this.#store, saveKey ?? this.#keys.saves, saveKey ?? this.#keys.note);
  }

  /** The saved games that a new usual game would take the place of. @param {Settings} settings */
  replacedBy(settings) {
    const leavesLink = this.#left && this.#strays(0, settings);
    return [this.saved(), leavesLink ? this.readSaves(this.#keyOf({})).current() : undefined];
  }

  /**
   * Whether a game differs from the particular one that a given seed or list names.
   * @param {number} earlierGames
   * @param {Settings} [settings] Those of the game.
   */
  #strays(earlierGames, settings = this.usual) {
    const given = only(this.#base, isParticular);
    const asked = only(settings, ({ name }) => name in given);
    return !same(given, asked) || (earlierGames > 0 && given.seed !== undefined);
  }

  /** From now on, this tab's games are those of the page without a link. */
  leaveLink() {
    [this.#base, this.#keys] = [{}, { saves: this.#keyOf({}), note: this.#keyOf({}) }];
    this.#left?.();
    this.#left = undefined;
  }

  /**
   * Saves a game that has just come on the screen. If it is not the link's game, the link is left first.
   * @param {Save} save
   * @param {string} [saveKey]
   */
  start(save, saveKey) {
    const left = has(this.given, isMode) ? !same(this.detour ?? {}, this.given) : this.#strays(0);
    if (this.#left && left) this.leaveLink();
    const saves = this.readSaves(saveKey);
    if (save.started === UNSTARTED) save.started = save.played = saves.now();
    this.keep(save, saves, saveKey);
    const interrupted = this.interrupted ? write(this.interrupted) : undefined;
    this.#store.write("note", this.#interruptedId, interrupted, "sessionStorage");
  }

  /**
   * Saves a game, and notes that this tab shows it.
   * @param {Save} save
   * @param {Saves} saves The saves under this game's key, freshly read.
   * @param {string} [saveKey]
   */
  keep(save, saves, saveKey) {
    const detour = this.detour && write(this.detour);
    if (!saveKey) {
      save.chosen = this.chosen && write(this.chosen);
      // A host's or a link's particular game must still open in the next tab.
      save.aside = this.#strays(save.round);
    }
    saves.keep(save);
    const usual = saveKey ? this.readSaves() : saves;
    usual.note(saveKey ? usual.current() : save, detour);
  }

  get #interruptedId() {
    return `interrupted-${this.#keys.note}`;
  }

  /** A short, stable key for the games of an element with these attributes. @param {Written} attributes */
  #keyOf(attributes) {
    return digest(JSON.stringify(attributes) + this.#id);
  }
}
