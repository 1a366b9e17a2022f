// Turns settings into a game: a new one, or one that was saved.

import { Fault, codeOf } from "../engine/fault.js";
import { borrowList } from "../engine/lists.js";
import { loadPlayer } from "../engine/load.js";
import { run } from "../engine/slices.js";
import { isBegun } from "../store/saves.js";
import { uniqueId } from "../store/store.js";
import { listOf } from "./series.js";
import { UNSTARTED } from "./tab-state.js";
import { defaultsOf, keptId } from "./words.js";

/** @import { Game, ListInfo, ListReport, View, WordList } from "../pkg/evil_hangman.js" */
/** @import { Save } from "../store/saves.js" */
/** @import { Mode, Sequel } from "./mode.js" */

/**
 * @template [Facts=any]
 * @typedef {object} Play A game that is on the screen.
 * @property {Game} game
 * @property {View} view
 * @property {Save} save The state that it was last saved in.
 * @property {import("../engine/load.js").Player} engine
 * @property {WordList} words
 * @property {ListReport} [report] How someone's own list was read.
 * @property {ListInfo} info
 * @property {import("./settings.js").Settings} settings
 * @property {string | null} level The level that counts, if one does.
 * @property {Mode<Facts>} mode
 * @property {Facts} facts
 * @property {string} [saveKey] As in the mode's setup.
 * @property {import("../store/store.js").Store} store
 * @property {boolean} shipped Whether its words are ours, and not from someone's list or a friend.
 * @property {boolean} hosted Whether the host gave its words, and so has chosen the controls for them.
 * @property {AbortSignal} signal Aborts when the game is replaced, and then `game` is freed.
 */

/** What a game leaves to the next. @type {(play: Play) => Sequel} */
export const sequelOf = (play) => ({
  deal: play.game.next(defaultsOf(play.settings)),
  list: listOf(play),
  earlierGames: play.save.round + 1,
});

/**
 * The game of a save. If its list has changed since, its mode may still know how to go on.
 * @type {(parts: import("./mode.js").Parts & Pick<Play, "mode" | "signal">, saved: Save) => Promise<Game>}
 */
export const gameOf = (parts, saved) =>
  run(parts.engine.Game.startResume(parts.words, saved.record), parts.signal).catch((error) => {
    const game = codeOf(error) === "list-changed" && parts.mode.reopen?.(parts, saved);
    return game || Promise.reject(error);
  });

export class Dealer {
  #session;
  #tab;
  #signal;
  #listener;

  /**
   * Each start of a game has its own dealer, which `signal` cancels.
   * @param {Pick<import("./session.js").Session, "tab" | "store" | "features" | "locale">} session
   * @param {AbortSignal} signal
   * @param {Pick<import("./session.js").Listener, "loading" | "replaced">} listener
   */
  constructor(session, signal, listener) {
    this.#session = session;
    this.#tab = session.tab;
    this.#signal = signal;
    this.#listener = listener;
  }

  /**
   * Deals a new game. A game such as the daily puzzle is played once, so its saved game is returned
   * if there is one.
   * @param {Sequel} [sequel]
   * @returns {Promise<Play>}
   */
  async deal(sequel) {
    const parts = await this.#prepare();
    const saved = parts.saveKey && this.#tab.readSaves(parts.saveKey).latest;
    const resumed = saved && (await this.#open(parts, saved));
    if (resumed) return resumed;
    const game = parts.mode.reopen?.(parts) ?? (await this.#start(parts, sequel));
    return this.#play(parts, game, {
      id: parts.saveKey ?? uniqueId(),
      started: UNSTARTED,
      played: 0,
      step: 0,
      over: false,
      counted: false,
      round: parts.saveKey ? 0 : (sequel?.earlierGames ?? 0),
      chosen: null,
      record: game.record(),
    });
  }

  /**
   * Opens one of the player's usual games. Returns nothing if it is damaged, and has been set aside.
   * @param {Save} saved
   */
  async resume(saved) {
    this.#tab.follow(saved);
    return this.#open(await this.#prepare(), saved);
  }

  /**
   * Rejects if another tab's game is on another version of the words, as when that tab has a corrected
   * link. Each tab would otherwise take the other's game for outdated, and deal over it.
   * @param {Save} saved
   */
  async checkWordsOf(saved) {
    this.#tab.follow(saved);
    const { info, settings } = await this.#prepare();
    // All tabs read a kept list from the store, so there it is the game that is outdated.
    const isKept = keptId(settings) !== undefined;
    if (!isKept && saved.record.list !== info.hash) throw new Fault("other-tab");
  }

  /** @typedef {Omit<Play, "game" | "view" | "save" | "level"> & import("./mode.js").Parts} Prepared */

  /** @type {(parts: Prepared, sequel?: Sequel) => Promise<Game>} */
  #start = (parts, sequel) => {
    const asked = parts.mode.options(parts, sequel);
    const options = parts.mode.deal?.(parts, asked, sequel) ?? asked;
    return run(parts.engine.Game.start(parts.words, options), this.#signal, this.#progress);
  };

  /**
   * @param {Prepared} parts
   * @param {Save} saved
   */
  async #open(parts, saved) {
    try {
      const game = await gameOf(parts, saved);
      return await this.#play(parts, game, { ...saved, detour: undefined });
    } catch (error) {
      this.#signal.throwIfAborted();
      this.#tab.readSaves(parts.saveKey).setAside(saved);
      if (codeOf(error) !== "list-changed") this.#listener.replaced("damaged");
      // Nobody misses a game in which they had not guessed yet.
      else if (isBegun(saved)) this.#listener.replaced("list-changed");
    }
  }

  /** @type {(parts: Prepared, game: Game, save: Save) => Promise<Play>} */
  #play = async (parts, game, save) => {
    const { level } = parts.engine.Game.plan(parts.words, parts.mode.options(parts));
    return { ...parts, game, view: game.view(), save, level };
  };

  /** @param {number} progress Of reading the words, and then of finding par. */
  #progress = (progress) => this.#signal.aborted || this.#listener.loading(progress);

  /** Loads the mode and the words that the settings ask for. @returns {Promise<Prepared>} */
  async #prepare() {
    const [{ store, features, locale }, signal, settings] = [
      this.#session,
      this.#signal,
      this.#tab.settings(),
    ];
    // The settings may have changed since the start began: a saved game brings its own.
    this.#progress(0);
    // The engine need not wait for the mode's module. A failure is reported below, where it is awaited.
    loadPlayer().catch(() => {});
    const mode = await features.modeOf(settings);
    const { source, facts, saveKey } = await mode.prepare(settings, store);
    const how = { locale, progress: this.#progress };
    const { words, report } = await borrowList(source, signal, how);
    const [engine, info] = [await loadPlayer(), words.info()];
    const origin = { shipped: source.url instanceof URL, hosted: this.#tab.hosted };
    return {
      mode,
      settings,
      facts,
      saveKey,
      ...origin,
      engine,
      words,
      report,
      info,
      store,
      signal,
    };
  }
}
