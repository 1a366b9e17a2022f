// One element's games: starts, plays, saves and resumes them. It knows nothing of the DOM.

import { borrowList } from "../engine/lists.js";
import { loadEngine } from "../engine/load.js";
import { run } from "../engine/slices.js";
import { areaOf, count, save, slotOf } from "../store/games.js";
import { isOwnList, leanSourceOf, optionsOf } from "./attributes.js";

/** @import { Game, GameOptions, ListInfo, View, WordList } from "../pkg/evil_hangman.js" */
/** @import { Settings } from "./attributes.js" */
/** @import { Store } from "../store/store.js" */

/**
 * @typedef {object} Play A game that is on the screen.
 * @property {Game} game
 * @property {WordList} words
 * @property {ListInfo} info
 * @property {View} view
 * @property {Settings} settings
 * @property {number} round The number of earlier games with these settings.
 * @property {boolean} counted Whether its result is in the statistics.
 * @property {import("../daily/puzzle.js").Puzzle} [puzzle]
 * @property {AbortSignal} signal Aborts when the game is replaced, and then `game` is freed.
 */

/**
 * @typedef {object} Listener
 * @property {(progress: number) => void} loading
 * @property {(cause: "start" | "guess" | "give-up" | "undo" | "help", ended: boolean) => void} changed
 * @property {(error: unknown) => void} failed
 */

/** @type {{ round: number, used?: string[], hash?: string }} */
const FIRST = { round: 0 };

/** @param {Settings} settings */
const withoutPuzzle = (settings) =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => name !== "daily"));

export class Session {
  /** @type {Play | null} */
  play = null;
  /** What the host's attributes ask for. @type {Settings} */
  base = {};
  /** What the player chose instead. @type {Settings | null} */
  chosen = null;
  #listener;
  #stop = new AbortController();
  /** @type {Promise<unknown>} */
  #starting = Promise.resolve();
  /** @type {Promise<unknown>} */
  #moves = Promise.resolve();
  /** Names the saved game of `base`. */
  slot = "";
  /** What the next game is dealt from. `used` holds for the list with that hash. */
  #next = FIRST;
  /** The latest start, to try again. @type {(signal: AbortSignal) => Promise<Play>} */
  #load = (signal) => this.#deal(signal);

  /**
   * @param {Store} store
   * @param {Listener} listener
   */
  constructor(store, listener) {
    this.store = store;
    this.#listener = listener;
  }

  get settings() {
    return this.chosen ?? this.base;
  }

  /**
   * Resumes the game that was saved under these attributes, or starts one.
   * @param {Settings} base
   * @param {string} id Tells this element's saved game from that of another with the same attributes.
   * @param {boolean} [changed] The attributes have just changed, so only a stored game that is
   *   still on is worth resuming.
   */
  open(base, id, changed) {
    if (changed) this.store.forgetGames();
    [this.base, this.slot, this.chosen, this.#next] = [base, slotOf(base, id), null, FIRST];
    this.#begin((signal) => {
      const area = areaOf(this.store, this.slot);
      this.chosen = this.store.read("game", this.slot, area)?.chosen ?? null;
      const reloaded = area === "sessionStorage" && !changed;
      return this.#carryOn(signal, reloaded || "daily" in base || "seed" in base);
    });
  }

  /**
   * The saved game, or the one after it.
   * @param {AbortSignal} signal
   * @param {boolean} [evenIfOver]
   * @returns {Promise<Play>}
   */
  async #carryOn(signal, evenIfOver) {
    const { store, slot } = this;
    const area = areaOf(store, slot);
    // A puzzle has one saved game, however it was reached, and dealing it resumes that.
    const resuming =
      "daily" in this.settings ? this.#deal(signal) : this.#resume(slot, area, signal);
    const play = await resuming.catch((error) => {
      if (error.code !== "list-gone" || !this.chosen) throw error;
      store.setAside("game", slot, area, "list-gone");
      this.chosen = null;
    });
    if (!play) return this.#deal(signal);
    if (evenIfOver || play.view.status === "playing") return play;
    this.#moveOn(play);
    play.game.free();
    return play.puzzle ? this.#carryOn(signal) : this.#deal(signal);
  }

  /** Starts a game with the player's settings, or with the host's for `null`. @param {Settings | null} chosen */
  choose(chosen) {
    if (this.play) this.#moveOn(this.play);
    this.chosen = chosen;
    this.#next = { ...this.#next, round: 0 };
    this.#begin((signal) => this.#deal(signal));
  }

  /** Starts the next game with the same settings or, after a puzzle, goes back to the last one. */
  again() {
    if (this.play?.puzzle) return this.leavePuzzle();
    if (this.play) this.#moveOn(this.play);
    this.#begin((signal) => this.#deal(signal));
  }

  /** Goes back to the game that a puzzle interrupted. */
  leavePuzzle() {
    this.chosen = withoutPuzzle(this.settings);
    this.#begin((signal) => this.#carryOn(signal));
  }

  /** Tries a start that failed once more. */
  retry() {
    this.#begin(this.#load);
  }

  /** Frees the game and its list. */
  close() {
    this.#stop.abort();
    this.play?.game.free();
    this.play = null;
  }

  /** The game, once it has loaded. Rejects if it cannot. @returns {Promise<Play>} */
  async ready() {
    for (let awaited; awaited !== this.#starting;) await (awaited = this.#starting);
    if (this.play) return this.play;
    throw (await this.#starting) ?? this.#stop.signal.reason;
  }

  /**
   * @param {string} text
   * @param {Promise<unknown>} [pause] The answer is held back until this is over.
   */
  guess(text, pause) {
    return this.#move("guess", (play) =>
      Promise.all([run(play.game.startGuess(text), play.signal), pause]),
    );
  }

  giveUp() {
    return this.#move("give-up", (play) => play.game.giveUp());
  }

  /** @param {number} [keep] The number of guesses to keep; all but the last by default. */
  undo(keep) {
    return this.#move("undo", ({ game }) => (keep === undefined ? game.undo() : game.rewind(keep)));
  }

  /** Runs something that may mark the game as helped. @param {(play: Play) => unknown} action */
  help(action) {
    return this.#move("help", action);
  }

  /**
   * Moves run one after another, each on the game that is on the screen when its turn comes.
   * @param {Parameters<Listener["changed"]>[0]} cause
   * @param {(play: Play) => unknown} action
   * @returns {Promise<View>}
   */
  #move(cause, action) {
    const moved = this.#moves.then(async () => {
      const play = await this.ready();
      try {
        await action(play);
      } catch (error) {
        if (!play.signal.aborted) throw error;
      }
      if (play.signal.aborted) return (await this.ready()).view;
      const wasOn = play.view.status === "playing";
      const view = (play.view = play.game.view());
      const ended = wasOn && view.status !== "playing";
      if (ended && !play.counted) count(this.store, play);
      play.counted ||= ended;
      save(this.store, this, play);
      this.#listener.changed(cause, ended);
      return view;
    });
    this.#moves = moved.catch(() => {});
    return moved;
  }

  /** @param {(signal: AbortSignal) => Promise<Play>} load */
  #begin(load) {
    this.close();
    this.#load = load;
    const { signal } = (this.#stop = new AbortController());
    this.#listener.loading(0);
    // Waiting a moment lets several changes of attribute share one start.
    const loaded = Promise.resolve().then(() => (signal.throwIfAborted(), load(signal)));
    this.#starting = loaded.then(
      (play) => {
        if (signal.aborted) return play.game.free();
        save(this.store, this, (this.play = play));
        this.#listener.changed("start", false);
      },
      (error) => (signal.aborted || this.#listener.failed(error), error),
    );
  }

  /** Notes what the game after `play` starts from. A puzzle gives way to a normal game. @param {Play} play */
  #moveOn({ game, view, info, settings, round, puzzle }) {
    if (puzzle) {
      this.chosen = withoutPuzzle(settings);
    } else {
      const used = game.record().used.concat(view.word ?? []);
      this.#next = { round: round + 1, ...(isOwnList(settings) && { used, hash: info.hash }) };
    }
  }

  /** @param {AbortSignal} signal */
  async #deal(signal) {
    const { round, used, hash } = this.#next;
    const { engine, ...parts } = await this.#prepare(signal);
    const resumed = parts.puzzle && (await this.#resume(parts.puzzle.id, "localStorage", signal));
    if (resumed) return resumed;
    /** @type {GameOptions} */
    const options = parts.puzzle?.options ?? optionsOf(parts.settings);
    if (hash === parts.info.hash) options.used = used;
    if (round && !parts.puzzle && typeof options.seed === "number")
      options.seed = (options.seed + round) >>> 0;
    const game = await run(engine.Game.start(parts.words, options), signal);
    return { ...parts, game, view: game.view(), round, counted: false };
  }

  /**
   * @param {string} slot
   * @param {import("../store/store.js").Area} area
   * @param {AbortSignal} signal
   * @returns {Promise<Play | undefined>}
   */
  async #resume(slot, area, signal) {
    const saved = this.store.read("game", slot, area);
    if (!saved?.record) return;
    const { engine, ...parts } = await this.#prepare(signal);
    try {
      const game = await run(engine.Game.startResume(parts.words, saved.record), signal);
      return { ...parts, game, view: game.view(), round: saved.round, counted: saved.counted };
    } catch (error) {
      signal.throwIfAborted();
      const { code } = /** @type {{ code: string }} */ (error);
      this.store.setAside("game", slot, area, code === "list-changed" ? code : "damaged");
    }
  }

  /** Loads the engine and the words that the settings ask for. @param {AbortSignal} signal */
  async #prepare(signal) {
    const { settings } = this;
    const puzzle =
      "daily" in settings
        ? await (await import("../daily/puzzle.js")).puzzleOf(settings.daily)
        : undefined;
    const level =
      settings.level && (await loadEngine()).levels().find(({ name }) => name === settings.level);
    const source = puzzle?.source ?? leanSourceOf(settings, this.store, level || undefined);
    const words = await borrowList(
      source,
      signal,
      (done) => signal.aborted || this.#listener.loading(done),
    );
    const engine = await loadEngine();
    return { engine, words, info: words.info(), settings, puzzle, signal };
  }
}
