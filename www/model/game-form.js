// The settings of a game while the player is choosing them, and what they come to.

import { borrowList } from "../engine/lists.js";
import { CATEGORIES, LANGUAGES } from "../words/catalogue.js";
import { optionsOf } from "./modes/series.js";
import { only } from "./settings.js";
import { KEPT, categoryOf, languageOf, originOf, sourceOf } from "./words.js";

/** @import { Player } from "../engine/load.js" */
/** @import { ListInfo, WordList } from "../pkg/evil_hangman.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Settings } from "./settings.js" */

/** Stands for the list that the host or a link gave. */
const GIVEN = "given";
/** Starts the value that stands for a shipped category. */
const CATEGORY = "category.";

/** Settings that name the language of shipped words, unless it is English. @param {string} language */
const inLanguage = (language) => (language === "en" ? {} : { language });

/**
 * The player's usual game, moved to a shipped category or, without one, to all words.
 * @param {Settings} usual
 * @param {string | undefined} category
 * @param {string} language
 */
export function inCategory(usual, category, language) {
  const { level, opponent, lives, spare } = originOf(usual) === "shipped" ? usual : {};
  return only({ level, opponent, lives, spare, category, ...inLanguage(language) });
}

export class GameForm {
  /** Exactly what will be started. @type {Settings} */
  settings;
  /** Of the list, once it has loaded. @type {ListInfo | undefined} */
  info;
  /** Why the list did not load, or why the settings cannot be played. @type {unknown} */
  fault;
  /** A length that was given up, as the list has no such word. */
  dropped = 0;
  /** @type {WordList | null} */
  #words = null;
  #loading = new AbortController();
  #engine;
  #given;
  #store;
  #language;
  #locale;
  #changed = () => {};

  /**
   * @param {Player} engine
   * @param {Pick<import("./seat.js").Seat, "upcoming" | "given">} seat
   * @param {Store} store
   * @param {string} [locale] Gives the language of shipped words, on the way back from someone's own.
   */
  constructor(engine, { upcoming: usual, given }, store, locale) {
    this.#language = languageOf(usual, locale);
    this.#locale = locale;
    this.#engine = engine;
    this.#store = store;
    this.#given = only(given, ({ group }) => group === "list");
    this.levels = engine.levels();
    // These name one deal. A shared game has its length for that reason too.
    const length = usual.used && usual.seed !== undefined ? undefined : usual.length;
    this.settings = only({ ...usual, seed: undefined, used: undefined, length });
  }

  /**
   * Loads the list, and tells of every change from now on.
   * @param {() => void} changed
   * @param {AbortSignal} signal Aborts when the form is closed.
   */
  watch(changed, signal) {
    this.#changed = changed;
    signal.addEventListener("abort", () => this.#loading.abort());
    if (!signal.aborted) this.#load();
  }

  /** What the settings come to. Of someone's own list, that is known once it has loaded. */
  get plan() {
    try {
      return this.#engine.Game.plan(this.#words, optionsOf(this.settings));
    } catch {
      return undefined;
    }
  }

  get isShipped() {
    return originOf(this.settings) === "shipped";
  }

  /**
   * The lists to choose from. Shipped ones have the key of a text in place of a name.
   * @returns {{ value: string, key?: string, name?: string }[]}
   */
  get lists() {
    const { words, src, listName } = this.#given;
    const kept = this.#store.ids("list").flatMap((id) => {
      const name = this.#store.read("list", id)?.name;
      return name === undefined ? [] : [{ value: KEPT + id, name }];
    });
    return [
      ...Object.keys(LANGUAGES[this.#language].lists).map((value) => ({
        value,
        key: `list.${value}`,
      })),
      ...Object.keys(CATEGORIES).map((name) => ({ value: CATEGORY + name, key: CATEGORY + name })),
      ...((words ?? src) === undefined
        ? []
        : [{ value: GIVEN, key: "list.given", name: listName }]),
      ...kept,
    ];
  }

  /** The one of `lists` that will be played. */
  get list() {
    const { words, src, list } = this.settings;
    const category = categoryOf(this.settings);
    if (category) return CATEGORY + category;
    return (words ?? src) === undefined ? (list ?? this.#level.list) : GIVEN;
  }

  get isLevelsList() {
    return this.list === this.#level.list;
  }

  /** The lengths to choose from. The chosen one is among them while the list loads, too. */
  get lengths() {
    const { length } = this.settings;
    return this.info?.lengths ?? (length ? [length] : []);
  }

  /** Whether anything differs from what the level or the list would give. */
  get isAdjusted() {
    return Object.keys(only(this.settings, ({ group }) => group === "game")).some(
      (name) => name !== "level",
    );
  }

  /** Changes some settings, and leaves the others as they are. @param {Settings} changes */
  change(changes) {
    const [{ list }, level] = [this, this.plan?.level ?? undefined];
    // Naming an opponent would otherwise take the default level's lives away.
    const pinned = changes.opponent ? { level } : {};
    // A level is a game on shipped words, and so is the way back from someone's own.
    const kept = only(
      this.settings,
      ({ group }) => group !== "list" || this.isShipped || !changes.level,
    );
    const back = changes.level && !this.isShipped && inLanguage(this.#language);
    this.settings = only({ ...kept, ...back, ...pinned, ...changes });
    this.dropped = 0;
    if (list !== this.list || this.fault) this.#load();
    this.#changed();
  }

  /** @param {string} value One of `lists`. */
  chooseList(value) {
    const game = only(this.settings, ({ group }) => group === "game");
    this.settings = { ...game, ...this.#listFor(value) };
    // A level's lengths and lives were tuned for the shipped words.
    this.settings = only({ ...this.settings, ...(!this.isShipped && { level: undefined }) });
    this.dropped = 0;
    this.#load();
    this.#changed();
  }

  /** Takes back all but the level and the list. */
  reset() {
    this.settings = only(this.settings, ({ name, group }) => name === "level" || group === "list");
    this.change({});
  }

  /** @type {(value: string) => Settings} */
  #listFor = (value) => {
    if (value === GIVEN) return this.#given;
    if (value.startsWith(KEPT)) return { list: value };
    const language = inLanguage(this.#language);
    if (value.startsWith(CATEGORY)) return { ...language, category: value.slice(CATEGORY.length) };
    return value === this.#level.list ? language : { ...language, list: value };
  };

  get #level() {
    const { level } = this.settings;
    return this.levels.find((one) => (level ? one.name === level : one.default)) ?? this.levels[0];
  }

  async #load() {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    [this.#words, this.info, this.fault] = [null, undefined, undefined];
    try {
      const source = sourceOf(this.settings, this.#store, this.#level.list);
      const { words } = await borrowList(source, signal, { locale: this.#locale });
      [this.#words, this.info] = [words, words.info()];
      const { length } = this.settings;
      if (length && !this.info.lengths.includes(length))
        [this.settings, this.dropped] = [only({ ...this.settings, length: undefined }), length];
    } catch (error) {
      if (signal.aborted) return;
      this.fault = error;
    }
    this.#changed();
  }
}
