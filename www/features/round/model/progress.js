// The way through one list on one device. The rules are the engine's; this keeps their state between games.

import { digest } from "../../../store/format.js";
import { optionsOf } from "../../../model/series.js";
import { keptId } from "../../../model/words.js";
import { attemptsOfOld, firstAttempt, hasBegun, nextAttempt, withMarks } from "./attempts.js";
import { openWordOf, replay } from "./open-word.js";

/** @import { Game, GameOptions, Round, RoundProgress } from "../../../pkg/evil_hangman.js" */
/** @import { OpenWord, Save } from "../../../store/format.js" */
/** @import { Parts } from "../../../model/mode.js" */
/** @typedef {import("./attempts.js").Attempts & { progress?: RoundProgress, open?: OpenWord }} State */

/** The progress of lists that were played longer ago is forgotten. */
const MOST_LISTS = 50;

export class ListProgress {
  #parts;
  /** Names the assignment, or else these very words, played with these settings. */
  #id;
  /**
   * Whose progress does this list go on with, if it has none under `#id`? A corrected link without an
   * assignment has other words, and so another id, but the name of the link before it. Stored as `family`.
   */
  #family;
  /** A seed names the games from the first on, so each tab plays them through by itself. */
  #area;

  /** @param {Parts & Partial<Pick<import("../../../model/dealer.js").Play, "game" | "save">>} parts */
  constructor(parts) {
    const { settings, info } = (this.#parts = parts);
    const { words, src, listName, category, level, length, minLength, maxLength } = settings;
    const { seed, used, assignment } = settings;
    /** @param {string} [list] */
    const named = (list) =>
      digest(JSON.stringify([list, category, level, length, minLength, maxLength, seed, used]));
    const list = words === undefined ? (src ?? keptId(settings)) : info.hash;
    const isNamedLink = !assignment && words !== undefined && listName && seed === undefined;
    this.#id = assignment ? `assignment-${digest(assignment)}` : named(list);
    this.#family = isNamedLink ? named(listName) : null;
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
    if (afresh) {
      const progress = this.#with(undefined, (round) => round.progress(), options);
      this.state = { ...nextAttempt(this.state, false), progress };
    }
    const { used, length } = this.#change(
      (round, state) => ((state.open = undefined), round.deal()),
      options,
    );
    return { ...options, used, length: length ?? undefined };
  }

  /** Writes down the word on the screen. @type {(game: Game, save: Save) => void} */
  hold(game, save) {
    const open = openWordOf(game, save.id);
    if (JSON.stringify(open) === JSON.stringify(this.state.open)) return;
    this.#change((round, state) => {
      // A finished game may have been saved without any progress.
      if (save.counted && !state.progress) round.note(game);
      state.open = open;
    });
  }

  /**
   * The word that was written down, with its guesses, if the list still has it.
   * @param {GameOptions} options
   * @param {Save} [saved] The game that it has to be. Without it, any unfinished word without a mark.
   */
  reopen(options, saved) {
    const { open, progress } = this.state;
    if (!open || (saved && saved.id !== open.game)) return undefined;
    if (!saved && progress?.played.some(({ word }) => word === open.word)) return undefined;
    const only = this.#with(progress, (round) => round.dealWord(open.word), options);
    if (!only) return undefined;
    const { used, length } = only;
    const game = replay(this.#parts, { ...options, used, length: length ?? undefined }, open);
    if (saved || game.view().status === "playing") return game;
    game.free();
  }

  /** Counts a game that has just ended. Returns the round, if that was its last. @param {Game} game */
  note(game) {
    return this.#change((round, state) => {
      if (!round.note(game)) return undefined;
      const standing = round.standing();
      if (!standing.retry)
        state.attempt = withMarks(state.attempt, standing.words.slice(-1), Date.now());
      return standing.over ? standing : undefined;
    });
  }

  /** How the round stands, with the game that is on the screen. */
  get standing() {
    const { game, save } = this.#parts;
    const { progress } = this.state;
    return this.#with(progress, (round) => {
      if (game && !save?.counted) return round.standingIn(game);
      if (game && !progress) round.note(game);
      return round.standing();
    });
  }

  /** The attempts that have marks to send, the latest first. */
  get marked() {
    const { attempt, earlier } = this.state;
    return [...earlier, attempt].filter(({ marks }) => marks.length).reverse();
  }

  /** Whether an attempt is that of the pupil whose turn it is. @param {State["attempt"]} attempt */
  isOwn({ turn }) {
    return turn === this.state.attempt.turn;
  }

  /** Notes the name that an attempt is sent under, with the marks that it has now. @type {(id: string, name: string) => void} */
  sign(id, name) {
    const { attempt, earlier, ...rest } = this.state;
    /** @param {State["attempt"]} own */
    const signed = (own) =>
      own.id === id ? { ...own, name, sent: name ? own.marks.length : 0 } : own;
    this.state = { ...rest, attempt: signed(attempt), earlier: earlier.map(signed) };
  }

  /** The games from the next on have the words that were missed. */
  retry() {
    this.#change((round, state) => (round.retry(), (state.open = undefined)));
  }

  /** The next game is the first of a new attempt. */
  restart(bySomeoneElse = false) {
    this.#change((round, state) => {
      round.restart();
      Object.assign(state, nextAttempt(state, bySomeoneElse), { open: undefined });
    });
  }

  /**
   * @param {number} count 0 for none.
   * @param {Game} game The one on the screen.
   */
  setTeams(count, game) {
    this.#change((round) => round.setTeams(count, game));
  }

  /** What is stored, made to fit the list as it is now. @returns {State} */
  get state() {
    const { store, info } = this.#parts;
    const own = store.read("round", this.#id, this.#area);
    const isRelated = (/** @type {{ entry: { family: string | null } }} */ { entry }) =>
      entry.family === this.#family;
    const entry = own ?? (this.#family ? this.#all().find(isRelated)?.entry : undefined);
    if (!entry) return firstAttempt();
    const { attempt, earlier = [], open, hash = own && info.hash } = entry;
    const standingOf = (/** @type {RoundProgress} */ progress) =>
      this.#with(progress, (round) => round.standing());
    const attempts = attempt ? { attempt, earlier } : attemptsOfOld(entry, this.#id, standingOf);
    const state = { ...attempts, progress: entry.progress, open };
    return hash === info.hash ? state : this.#corrected(state);
  }

  set state(state) {
    const { store, info } = this.#parts;
    if (!store.read("round", this.#id, this.#area))
      for (const { id } of this.#all().slice(MOST_LISTS)) store.write("round", id, undefined);
    const progress = state.progress ?? this.#with(undefined, (round) => round.progress());
    const about = { family: this.#family, time: Date.now(), hash: info.hash, last: null };
    store.write("round", this.#id, { ...state, ...about, progress }, this.#area);
  }

  /**
   * A state that was stored for other words, without those that the list has lost. The engine takes a
   * list that has lost most of them for another list, but an assignment's id says that it is the same.
   * @param {State & { progress: RoundProgress }} state
   * @returns {State}
   */
  #corrected({ progress: stored, attempt, ...rest }) {
    const { words, settings } = this.#parts;
    const forms = words
      .entries()
      .flatMap(({ word, spelling }) =>
        [word, spelling.toLowerCase()].map((form) => /** @type {const} */ ([form, word])),
      );
    const listed = new Map(forms);
    const isListed = (/** @type {string} */ word) => listed.has(word.toLowerCase());
    // An older link may bring a word back, and its first try has to stand.
    const { marks: before, unlisted: aside = [] } = attempt;
    const marks = [...before, ...aside].filter(([word]) => isListed(word));
    const unlisted = [...before, ...aside].filter(([word]) => !isListed(word));
    const returned = aside.flatMap(([word]) => listed.get(word.toLowerCase()) ?? []);
    const remaining = () => ({
      ...stored,
      earlier: [...(stored.earlier ?? []).filter(isListed), ...returned],
      played: stored.played?.filter(({ word }) => isListed(word)),
    });
    const progress = this.#with(settings.assignment ? remaining() : stored, (own) =>
      own.progress(),
    );
    if (settings.assignment) return { ...rest, progress, attempt: { ...attempt, marks, unlisted } };
    if (!hasBegun(progress)) return { ...rest, ...firstAttempt(), progress };
    return { ...rest, progress, attempt: { ...attempt, marks } };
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
   * @param {(round: Round, state: State) => T} change It may change the state too.
   * @param {GameOptions} [options]
   */
  #change(change, options) {
    const { state } = this;
    /** @param {Round} round */
    const keep = (round) => {
      const result = change(round, state);
      const progress = round.progress();
      // After the last word the list starts over, and that is another attempt.
      const isReplay = state.attempt.marks.length > 0 && !hasBegun(progress);
      this.state = { ...state, ...(isReplay && nextAttempt(state, false)), progress };
      return result;
    };
    return this.#with(state.progress, keep, options);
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
