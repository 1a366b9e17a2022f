// One element's games, one after another: the queue of their moves, and the cancelling of both.

import { codeOf } from "../engine/fault.js";
import { run } from "../engine/slices.js";
import { isBegun, isLater } from "../store/saves.js";
import { Dealer, sequelOf } from "./dealer.js";
import { recordResult } from "./results.js";
import { Seat } from "./seat.js";

/** @import { Hint, View } from "../pkg/evil_hangman.js" */
/** @import { Settings, Written } from "./settings.js" */

/**
 * @template [Facts=any]
 * @typedef {import("./dealer.js").Play<Facts>} Play
 */
/** @typedef {"start" | "guess" | "give-up" | "undo" | "help"} Cause */

/**
 * @typedef {object} Listener
 * @property {(progress: number) => void} loading
 * @property {(cause: Cause, ended: boolean, news?: import("./modes/mode.js").News | void) => void} changed
 * @property {(why: "list-gone" | "list-changed" | "damaged") => void} replaced A saved game could
 *   not be opened, so a new one is coming.
 * @property {(error: unknown) => void} failed
 */

/** How a game stands or ended. @param {View} view */
export const endOf = ({ status, misses, lives }) =>
  status === "lost" && misses < lives ? "gave-up" : status;

export class Session {
  /** @type {Play | null} */
  play = null;
  /** The interface's language, which helps to guess the encoding of a list's file. */
  locale = "en";
  #listener;
  #stop = new AbortController();
  /** @type {Promise<unknown>} */
  #starting = Promise.resolve();
  /** @type {Promise<unknown>} */
  #moves = Promise.resolve();
  /** The search for a hint, which any move cancels. @type {{ stop: AbortController, found: Promise<Hint | null> } | undefined} */
  #hinting;
  /** @type {import("./modes/mode.js").Sequel | undefined} */
  #sequel;
  /** The latest start, to try again. @type {(dealer: Dealer) => Promise<Play>} */
  #load = (dealer) => dealer.deal();

  /**
   * @param {import("../store/store.js").Store} store
   * @param {Listener} listener
   */
  constructor(store, listener) {
    this.store = store;
    this.seat = new Seat(store, {}, "");
    this.#listener = listener;
  }

  /**
   * Resumes the game that was saved under these attributes, or starts one.
   * @param {Written} attributes
   * @param {{ id?: string, anew?: boolean, left?: () => void, suggest?: import("./seat.js").Suggest }} [how] See `Seat`. With `anew`, only
   *   a stored game that is still on is worth resuming.
   */
  open(attributes, { id = "", anew = false, left, suggest } = {}) {
    if (anew) this.store.forgetGames();
    const seat = (this.seat = new Seat(this.store, attributes, id, left));
    seat.consult(suggest);
    this.#sequel = undefined;
    this.#begin((dealer) =>
      this.#carryOn(dealer, seat.restore(anew) || seat.given.seed !== undefined),
    );
  }

  /** Starts a game with the player's settings, or with the host's for `null`. @param {Settings | null} settings */
  choose(settings) {
    this.#moveOn();
    this.seat.choose(settings);
    this.#sequel &&= { ...this.#sequel, round: 0 };
    this.#begin((dealer) => dealer.deal(this.#sequel));
  }

  /** As `choose`, but a game that the player is in the middle of is played out first. @param {Settings} settings */
  chooseNext(settings) {
    const { play, seat } = this;
    if (seat.detour || (play && isBegun(play.save) && !play.save.over)) seat.next = settings;
    else this.choose(settings);
  }

  /** Starts what follows this game. */
  again() {
    const { play, seat } = this;
    const follows = play?.mode.follows?.(play);
    if (follows) return this.choose(follows);
    if (play && seat.detour) return this.leave();
    this.#moveOn();
    this.#begin((dealer) => this.#next(dealer, play?.save));
  }

  /** Goes back to the usual game, from a way to play that interrupted it or a choice that failed. */
  leave() {
    const { seat } = this;
    const saved = seat.saved();
    if (!seat.detour && (!saved || seat.isChosen(saved))) return this.choose(null);
    seat.detour = null;
    this.#begin((dealer) => this.#carryOn(dealer, false));
  }

  /** Tries a start that failed once more. */
  retry() {
    this.#begin(this.#load);
  }

  /** Shows what other tabs have done meanwhile. */
  catchUp() {
    return this.#inTurn(async () => {
      const { play, seat } = this;
      if (!play) return;
      await this.#sync(play).catch(() => {});
      if (play.signal.aborted) return;
      const elsewhere = !play.place && (seat.saved() ?? play.save).id !== play.save.id;
      if (elsewhere || play.mode.outdated?.(play))
        this.#begin((dealer) => this.#carryOn(dealer, true));
    });
  }

  /** Frees the game and its list. */
  close() {
    this.#stop.abort();
    this.#hinting?.stop.abort();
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
    return this.#move("guess", ({ game, signal }) =>
      Promise.all([run(game.startGuess(text), signal), pause]),
    );
  }

  giveUp() {
    return this.#move("give-up", ({ game }) => game.giveUp());
  }

  /** @param {number} [keep] The number of guesses to keep; all but the last by default. */
  async undo(keep) {
    if (this.play && !this.play.mode.helps.undo) return this.play.view;
    return this.#move("undo", ({ game, mode }) => {
      if (mode.helps.undo) return keep === undefined ? game.undo() : game.rewind(keep);
    });
  }

  /** A best letter; `null` if a move came first. Asking again meanwhile starts no second search. */
  hint() {
    if (this.#hinting && !this.#hinting.stop.signal.aborted) return this.#hinting.found;
    const stop = new AbortController();
    /** @type {Hint | null} */
    let hint = null;
    const searched = this.#move("help", async ({ game, mode }) => {
      if (mode.helps.hint) hint = await run(game.startHint(), stop.signal).catch(() => null);
    });
    this.#hinting = { stop, found: searched.then(() => hint).finally(() => stop.abort()) };
    return this.#hinting.found;
  }

  /** Looks behind the scenes, which marks the game as helped. `null` where the mode forbids it. */
  async xray() {
    /** @type {import("../pkg/evil_hangman.js").Inspection | null} */
    let seen = null;
    await this.#move("help", ({ game, mode }) => mode.helps.xray && (seen = game.xray()));
    return /** @type {import("../pkg/evil_hangman.js").Inspection | null} */ (seen);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#moves.then(work);
    this.#moves = done.catch(() => {});
    return done;
  }

  /**
   * Moves run one after another, each on the latest state of the game that is on the screen.
   * @param {Cause} cause
   * @param {(play: Play) => unknown} action
   * @returns {Promise<View>}
   */
  #move(cause, action) {
    if (cause !== "help") this.#hinting?.stop.abort();
    return this.#inTurn(async () => {
      const play = await this.ready();
      try {
        do {
          await this.#sync(play);
          await action(play);
          // Another tab may have moved during a search.
        } while (!play.signal.aborted && this.#ahead(play));
      } catch (error) {
        if (!play.signal.aborted) throw error;
      }
      if (play.signal.aborted) return (await this.ready()).view;
      const wasOn = play.view.status === "playing";
      const view = (play.view = play.game.view());
      const news = this.#save(play);
      this.#listener.changed(cause, wasOn && view.status !== "playing", news);
      return view;
    });
  }

  /** Returns what the mode has to tell of an ending. @param {Play} play */
  #save(play) {
    const { save, view, game, place } = play;
    const [record, over] = [game.record(), view.status !== "playing"];
    if (JSON.stringify(record) === JSON.stringify(save.record)) return;
    const [step, counted] = [save.step + 1, save.counted || over];
    const played = this.seat.savesOf(place).now();
    this.seat.keep((play.save = { ...save, record, over, counted, step, played }), place);
    if (!over || save.counted || this.store.read("result", save.id)) return;
    recordResult(this.store, play);
    return play.mode.ended?.(play, this.store);
  }

  /** A later state of a game, if another tab has saved one. @param {Play} play */
  #ahead({ save, place }) {
    const stored = this.seat.savesOf(place).find(save.id);
    return stored && isLater(stored, save) ? stored : undefined;
  }

  /** Brings a game to its latest state. @param {Play} play */
  async #sync(play) {
    const stored = this.#ahead(play);
    if (!stored) return;
    const { Game } = play.engine;
    const game = await run(Game.startResume(play.words, stored.record), play.signal).catch(
      () => {},
    );
    if (play.signal.aborted) game?.free();
    play.signal.throwIfAborted();
    // If that state is damaged, this tab's own takes its place at the next move.
    play.save = { ...stored, detour: undefined };
    if (!game) return;
    play.game.free();
    [play.game, play.view] = [game, game.view()];
    this.#listener.changed("start", false);
  }

  /** Notes what the next usual game starts from. */
  #moveOn(play = this.play) {
    if (play && !play.place) this.#sequel = sequelOf(play);
  }

  /**
   * The saved game, or the one after it.
   * @param {Dealer} dealer
   * @param {boolean} evenIfOver
   */
  async #carryOn(dealer, evenIfOver) {
    const saved = !this.seat.detour && this.seat.saved();
    const givesWay = saved && this.seat.next && !isBegun(saved);
    const play = saved && !givesWay && (await dealer.resume(saved));
    if (play && (evenIfOver || play.view.status === "playing")) return play;
    if (play) {
      this.#moveOn(play);
      play.game.free();
    }
    return this.#next(dealer, play ? play.save : undefined);
  }

  /**
   * The game that another tab has begun after the last one, or else a new one.
   * @param {Dealer} dealer
   * @param {import("../store/saves.js").Save} [last]
   */
  async #next(dealer, last) {
    const { seat } = this;
    const begun = last && seat.successor(last);
    const resumed = begun && (await dealer.resume(begun));
    if (resumed) return resumed;
    const waiting = !seat.detour && seat.waiting;
    if (waiting) seat.choose(waiting);
    return dealer.deal(this.#sequel && { ...this.#sequel, ...(waiting && { round: 0 }) });
  }

  /** @param {(dealer: Dealer) => Promise<Play>} load */
  #begin(load) {
    this.close();
    this.#load = load;
    const { seat } = this;
    const { signal } = (this.#stop = new AbortController());
    const dealer = new Dealer(seat, this.store, signal, this.#listener, this.locale);
    this.#listener.loading(0);
    // Waiting a moment lets several changes of attribute share one start.
    const loaded = Promise.resolve()
      .then(() => (signal.throwIfAborted(), load(dealer)))
      .catch((error) => {
        if (codeOf(error) !== "list-gone" || !seat.chosen || signal.aborted) throw error;
        this.#listener.replaced("list-gone");
        seat.choose(seat.suggested ?? null);
        return dealer.deal();
      });
    this.#starting = loaded.then(
      (play) => {
        if (signal.aborted) return play.game.free();
        seat.start((this.play = play).save, play.place);
        this.#listener.changed("start", false);
      },
      (error) => (signal.aborted || this.#listener.failed(error), error),
    );
  }
}
