// One element's games, one after another: the queue of their moves, and the cancelling of both.

import { codeOf } from "../engine/fault.js";
import { run } from "../engine/slices.js";
import { isBegun, isLater } from "../store/saves.js";
import { Dealer, gameOf, sequelOf } from "./dealer.js";
import { recordResult } from "./results.js";
import { NextGame } from "./next-game.js";
import { TabState } from "./tab-state.js";

/** @import { Hint, View } from "../pkg/evil_hangman.js" */
/** @import { Saves } from "../store/saves.js" */
/** @import { Settings, Written } from "./settings.js" */

/**
 * @template [Facts=any]
 * @typedef {import("./dealer.js").Play<Facts>} Play
 */
/** @typedef {"start" | "guess" | "give-up" | "undo" | "help"} Cause */

/**
 * @typedef {object} Listener
 * @property {(progress: number) => void} loading
 * @property {(cause: Cause, ended: boolean, news?: import("./mode.js").News | void) => void} changed
 * @property {(why: "list-gone" | "list-changed" | "damaged") => void} replaced A saved game could
 *   not be opened, so a new one is coming.
 * @property {(error: unknown) => void} failed
 */

/** How a game that is over ended. @param {View} view */
export const endOf = ({ status, misses, lives }) =>
  status === "won" ? "won" : misses < lives ? "gave-up" : "lost";

/** A later state of a game, if another tab has saved one. @type {(play: Play, saves: Saves) => Play["save"] | undefined} */
function laterState({ save }, saves) {
  const stored = saves.find(save.id);
  return stored && isLater(stored, save) ? stored : undefined;
}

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
  /** @type {import("./mode.js").Sequel | undefined} */
  #sequel;
  /** How the latest game was to be loaded, kept for `retry`. @type {(dealer: Dealer) => Promise<Play>} */
  #load = (dealer) => dealer.deal();

  /**
   * @param {import("../store/store.js").Store} store
   * @param {import("./features.js").Features} features
   * @param {Listener} listener
   */
  constructor(store, features, listener) {
    this.store = store;
    this.features = features;
    this.tab = new TabState(store, {}, "");
    this.next = new NextGame(store, this.tab);
    this.#listener = listener;
  }

  /**
   * Resumes the game that was saved under these attributes, or starts one.
   * @param {Written} attributes
   * @param {{ id?: string, anew?: boolean, left?: () => void, suggest?: import("./next-game.js").Suggest }} [how] `TabState` explains `id`
   *   and `left`, and `NextGame` explains `suggest`. `anew` says that the attributes have just changed, so this tab's
   *   own past is ignored.
   */
  open(attributes, { id = "", anew = false, left, suggest } = {}) {
    if (anew) this.store.forgetGames();
    const tab = (this.tab = new TabState(this.store, attributes, id, left));
    this.next = new NextGame(this.store, tab, suggest);
    this.#sequel = undefined;
    this.#begin((dealer) =>
      this.#carryOn(dealer, tab.restore(anew) || tab.given.seed !== undefined),
    );
  }

  /** Starts a game with the player's settings, or with the host's for `null`. @param {Settings | null} settings */
  choose(settings) {
    const { play, tab } = this;
    if (play?.mode.awaitsReturn && !play.save.over) tab.interrupted = tab.detour;
    this.#moveOn();
    this.#adopt(settings);
    this.#sequel &&= { ...this.#sequel, earlierGames: 0 };
    this.#begin((dealer) => dealer.deal(this.#sequel));
  }

  /** As `choose`, but a game that the player is in the middle of is played out first. @param {Settings} settings */
  chooseNext(settings) {
    const { play, tab } = this;
    if (tab.detour || (play && isBegun(play.save) && !play.save.over)) this.next.chosen = settings;
    else this.choose(settings);
  }

  /** Starts what follows this game. */
  again() {
    const { play, tab } = this;
    const follows = play?.mode.follows?.(play);
    if (follows) return this.choose(follows);
    if (play && tab.detour) return this.leave();
    this.#moveOn();
    this.#begin((dealer) => this.#following(dealer, play?.save));
  }

  /** Goes back to the game that a detour interrupted, or that was on before a choice failed to start. */
  leave() {
    const { tab } = this;
    const saved = tab.saved();
    if (!tab.detour && (!saved || tab.isChosen(saved))) return this.choose(null);
    [tab.detour, tab.interrupted] = [tab.interrupted, null];
    this.#begin((dealer) => this.#carryOn(dealer, false));
  }

  /** Opens the usual game again after an edit of its list. Whoever edited it needs no notice of that. */
  reopen() {
    const listener = this.#listener;
    this.#begin((dealer) => this.#carryOn(dealer, true), {
      loading: listener.loading,
      replaced: (why) => why === "list-changed" || listener.replaced(why),
    });
  }

  /** Tries a start that failed once more. */
  retry() {
    this.#begin(this.#load);
  }

  /** Shows what other tabs have done meanwhile. */
  catchUp() {
    return this.#inTurn(async () => {
      const { play, tab } = this;
      if (!play) return;
      await this.#sync(play, tab.readSaves(play.saveKey)).catch(() => {});
      if (play.signal.aborted) return;
      const elsewhere = !play.saveKey && (tab.saved() ?? play.save).id !== play.save.id;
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
      let saves = this.tab.readSaves(play.saveKey);
      try {
        do {
          await this.#sync(play, saves);
          await action(play);
          // Another tab may have moved during a search.
          saves = this.tab.readSaves(play.saveKey);
        } while (!play.signal.aborted && laterState(play, saves));
      } catch (error) {
        if (!play.signal.aborted) throw error;
      }
      if (play.signal.aborted) return (await this.ready()).view;
      const wasOn = play.view.status === "playing";
      const view = (play.view = play.game.view());
      const news = this.#save(play, saves);
      play.mode.shown?.(play);
      this.#listener.changed(cause, wasOn && view.status !== "playing", news);
      return view;
    });
  }

  /**
   * Saves the game if it has changed. At its first ending, records the result and returns any event
   * that the mode has for the host.
   * @param {Play} play
   * @param {Saves} saves
   */
  #save(play, saves) {
    const { save, view, game, saveKey } = play;
    const [record, over] = [game.record(), view.status !== "playing"];
    if (JSON.stringify(record) === JSON.stringify(save.record)) return;
    const [step, counted] = [save.step + 1, save.counted || over];
    const played = saves.now();
    this.tab.keep((play.save = { ...save, record, over, counted, step, played }), saves, saveKey);
    if (!over || save.counted || this.store.read("result", save.id)) return;
    recordResult(this.store, play);
    return play.mode.ended?.(play, this.store);
  }

  /**
   * Brings a game to its latest state.
   * @param {Play} play
   * @param {Saves} saves
   */
  async #sync(play, saves) {
    const stored = laterState(play, saves);
    if (!stored) return;
    const game = await gameOf(play, stored).catch(() => {});
    if (play.signal.aborted) game?.free();
    play.signal.throwIfAborted();
    // If the stored state is damaged, this tab keeps its game, and the next move saves over that state.
    play.save = { ...stored, detour: undefined };
    if (!game) return;
    play.game.free();
    [play.game, play.view] = [game, game.view()];
    this.#listener.changed("start", false);
  }

  /** Puts settings in force. If they are for a usual game, any that waited for the next game are dropped. @param {Settings | null} settings */
  #adopt(settings) {
    this.tab.choose(settings);
    if (!this.tab.detour) this.next.chosen = undefined;
    if (!settings) this.next.stopSuggesting();
  }

  /** Remembers the seed and the used words that a usual game leaves to the next. */
  #moveOn(play = this.play) {
    if (play && !play.saveKey) this.#sequel = sequelOf(play);
  }

  /**
   * Resumes the saved game. If there is none, or it is over, goes on to the next.
   * @param {Dealer} dealer
   * @param {boolean} evenIfOver Shows a finished game instead of going on, as a reload should.
   */
  async #carryOn(dealer, evenIfOver) {
    const saved = !this.tab.detour && this.tab.saved();
    const givesWay = saved && this.next.chosen && !isBegun(saved);
    const play = saved && !givesWay && (await dealer.resume(saved));
    if (play && (evenIfOver || play.view.status === "playing")) return play;
    if (play) {
      this.#moveOn(play);
      play.game.free();
    }
    return this.#following(dealer, play ? play.save : undefined);
  }

  /**
   * The game after `last`: one that another tab has begun since, or else a new one. After a dare,
   * it is the player's usual game.
   * @param {Dealer} dealer
   * @param {import("../store/saves.js").Save} [last]
   * @returns {Promise<Play>}
   */
  async #following(dealer, last) {
    const { tab } = this;
    if (tab.isDare && !tab.detour && this.#sequel?.earlierGames) {
      this.#sequel = undefined;
      tab.leaveLink();
      tab.follow(tab.saved());
      return this.#carryOn(dealer, false);
    }
    const begun = last && tab.successor(last);
    const resumed = begun && (await dealer.resume(begun));
    if (resumed) return resumed;
    const waiting = !tab.detour && this.next.change;
    if (waiting) this.#adopt(waiting);
    return dealer.deal(this.#sequel && { ...this.#sequel, ...(waiting && { earlierGames: 0 }) });
  }

  /**
   * @param {(dealer: Dealer) => Promise<Play>} load
   * @param {Pick<Listener, "loading" | "replaced">} listener Is told how the dealing goes.
   */
  #begin(load, listener = this.#listener) {
    const saveKey = this.play?.mode.repeatable && this.play.saveKey;
    if (saveKey && this.tab.readSaves(saveKey).latest?.over)
      this.store.write("game", saveKey, undefined);
    this.close();
    this.#load = load;
    const { tab } = this;
    const { signal } = (this.#stop = new AbortController());
    const dealer = new Dealer(this, signal, listener);
    this.#listener.loading(0);
    // Waiting a moment lets several changes of attribute share one start.
    const loaded = Promise.resolve()
      .then(() => (signal.throwIfAborted(), load(dealer)))
      .catch((error) => {
        if (codeOf(error) !== "list-gone" || !tab.chosen || signal.aborted) throw error;
        this.#listener.replaced("list-gone");
        this.#adopt(this.next.suggested ?? null);
        return dealer.deal();
      });
    this.#starting = loaded.then(
      (play) => {
        if (signal.aborted) return play.game.free();
        tab.start((this.play = play).save, play.saveKey);
        play.mode.shown?.(play);
        this.#listener.changed("start", false);
      },
      (error) => (signal.aborted || this.#listener.failed(error), error),
    );
  }
}
