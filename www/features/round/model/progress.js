// One player's way through one list. The rules are the engine's; this keeps their state between games.

import { digest } from "../../../store/format.js";
import { optionsOf } from "../../../model/series.js";
import { keptId } from "../../../model/words.js";

/** @import { Game, GameOptions, Round, RoundProgress } from "../../../pkg/evil_hangman.js" */
/** @import { Entries } from "../../../store/format.js" */
/** @import { Parts } from "../../../model/mode.js" */

/** The progress of lists that were played longer ago is forgotten. */
const MOST_LISTS = 50;

export class ListProgress {
  #parts;
  /** Names these very words, played with these settings. */
  #id;
  /**
   * Whose progress does this list go on with, if it has none under `#id`? A corrected link has other
   * words, and so another id, but the name of the link before it. Stored as `family`.
   */
  #family;
  /** A seed names the games from the first on, so each tab plays them through by itself. */
  #area;

  /** @param {Parts & Partial<Pick<import("../../../model/dealer.js").Play, "game" | "save">>} parts */
  constructor(parts) {
    const { settings, info } = (this.#parts = parts);
    const { words, src, listName, category, level, length, minLength, maxLength } = settings;
    const { seed, used } = settings;
    /** @param {string} [list] */
    const named = (list) =>
      digest(JSON.stringify([list, category, level, length, minLength, maxLength, seed, used]));
    this.#id = named(words === undefined ? (src ?? keptId(settings)) : info.hash);
    this.#family = words !== undefined && listName && seed === undefined ? named(listName) : null;
    this.#area = /** @type {import("../../../store/store.js").Area} */ (
      seed === undefined ? "localStorage" : "sessionStorage"
    );
  }

  /**
   * Keeps a game to the words that are still to come.
   * @param {GameOptions} options
   * @param {boolean} afresh Whether the list starts over.
   * @returns {GameOptions}
   */
  deal(options, afresh) {
    if (afresh) this.#parts.store.write("round", this.#id, undefined, this.#area);
    const { used, length } = this.#change((round) => round.deal(), options);
    return { ...options, used, length: length ?? undefined };
  }

  /** Counts a game that has just ended. Returns the round, if that was its last. @param {Game} game */
  note(game) {
    return this.#change((round, entry) => {
      const standing = round.note(game) && round.standing();
      if (!standing || !standing.over) return undefined;
      if (!standing.retry) entry.last = { time: Date.now(), progress: round.progress() };
      return standing;
    });
  }

  /** How the round stands, with the game that is on the screen. */
  get standing() {
    const { game, save } = this.#parts;
    const progress = this.#entry()?.progress;
    return this.#with(progress, (round) => {
      if (game && !save?.counted) return round.standingIn(game);
      if (game && !progress) round.note(game);
      return round.standing();
    });
  }

  /** The first tries of the last round that was finished, and when that was. */
  get last() {
    const last = this.#entry()?.last;
    const standing = last && this.#with(last.progress, (round) => round.standing());
    return standing?.words.length ? { ...standing, time: last?.time ?? 0 } : undefined;
  }

  /** The games from the next on have the words that were missed. */
  retry() {
    this.#change((round) => round.retry());
  }

  /** The next game is the first of the list. */
  restart() {
    this.#change((round) => round.restart());
  }

  /**
   * @param {number} count 0 for none.
   * @param {Game} game The one on the screen.
   */
  setTeams(count, game) {
    this.#change((round) => round.setTeams(count, game));
  }

  #entry() {
    const own = this.#parts.store.read("round", this.#id, this.#area);
    if (own || !this.#family) return own;
    return this.#all().find(({ entry }) => entry.family === this.#family)?.entry;
  }

  /** The latest first. */
  #all() {
    const { store } = this.#parts;
    const found = store.ids("round").flatMap((id) => {
      const entry = store.read("round", id);
      return entry ? [{ id, entry }] : [];
    });
    return found.sort((a, b) => b.entry.time - a.entry.time);
  }

  /**
   * @template T
   * @param {(round: Round, entry: Pick<Entries["round"], "last">) => T} change
   * @param {GameOptions} [options]
   */
  #change(change, options) {
    const { store } = this.#parts;
    const before = this.#entry();
    const entry = { last: null, ...before, family: this.#family, time: Date.now() };
    if (!before)
      for (const { id } of this.#all().slice(MOST_LISTS)) store.write("round", id, undefined);
    /** @param {Round} round */
    const keep = (round) => {
      const result = change(round, entry);
      store.write("round", this.#id, { ...entry, progress: round.progress() }, this.#area);
      return result;
    };
    return this.#with(before?.progress, keep, options);
  }

  /**
   * @template T
   * @param {RoundProgress | undefined} progress Without it, a saved game's used words count.
   * @param {(round: Round) => T} action
   * @param {GameOptions} [options]
   */
  #with(progress, action, options) {
    const { engine, words, settings, save } = this.#parts;
    const given = options ?? { ...optionsOf(settings), used: save?.record.used };
    /** @type {Round} */
    let round;
    try {
      round = new engine.Round(words, given, progress);
    } catch {
      // Damaged progress costs only itself. If the options are at fault, this throws again.
      round = new engine.Round(words, given);
    }
    try {
      return action(round);
    } finally {
      round.free();
    }
  }
}
