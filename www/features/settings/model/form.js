// The settings of a game while the player is choosing them, and what they come to.

import { loaded } from "../../../engine/fault.js";
import { loadPlayer } from "../../../engine/load.js";
import { borrowList } from "../../../engine/lists.js";
import { LANGUAGES } from "../../../words/catalogue.js";
import { isCustom, optionsOf } from "../../../model/series.js";
import { only } from "../../../model/settings.js";
import { categoryOf, inLanguage, languageOf, originOf, sourceOf } from "../../../model/words.js";

/** @import { Player } from "../../../engine/load.js" */
/** @import { ListInfo, WordList } from "../../../pkg/evil_hangman.js" */
/** @import { WordChoice, WordChoices } from "../../../model/features.js" */
/** @import { Session } from "../../../model/session.js" */
/** @import { Settings } from "../../../model/settings.js" */

/** Stands for the list that the host or a link gave. */
const GIVEN = "given";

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
  #offered;
  #store;
  #language;
  #locale;
  #changed = () => {};

  /** Loads the engine, and the words that the features offer. @param {Session} session */
  static async open(session) {
    const offers = session.features.all("wordChoices").map((load) => loaded(load()));
    const [engine, ...modules] = await Promise.all([loadPlayer(), ...offers]);
    return new GameForm(
      engine,
      session,
      modules.map(({ choices }) => choices),
    );
  }

  /**
   * @param {Player} engine
   * @param {Session} session
   * @param {WordChoices[]} offers
   */
  constructor(engine, { tab, next: { settings: usual }, store, locale }, offers) {
    // On the way back from someone's own list, the shipped words are in the interface's language.
    this.#language = languageOf(usual, locale);
    this.#locale = locale;
    this.#engine = engine;
    this.#store = store;
    this.#offered = offers.flatMap((choices) => choices(this.#language, store));
    this.#given = only(tab.given, ({ group }) => group === "list");
    this.levels = engine.levels();
    // A seed, used words and a shared game's length belong to one deal, so a new game drops them.
    const isShared = usual.seed !== undefined && (tab.isDare || usual.used);
    const length = isShared ? undefined : usual.length;
    this.settings = only({ ...usual, seed: undefined, used: undefined, dare: undefined, length });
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
   * The words to choose from: shipped ones first, and then someone's own.
   * @returns {Pick<WordChoice, "value" | "name">[]}
   */
  get lists() {
    const { words, src, listName } = this.#given;
    const sizes = /** @type {("easy" | "standard" | "large")[]} */ (
      Object.keys(LANGUAGES[this.#language].lists)
    );
    /** @param {string} origin */
    const offered = (origin) =>
      this.#offered.filter(({ settings }) => originOf(settings) === origin);
    /** @type {(value: string, name: WordChoice["name"]) => Pick<WordChoice, "value" | "name">} */
    const choice = (value, name) => ({ value, name });
    return [
      ...sizes.map((size) => choice(size, (t) => t(`list.${size}`))),
      ...offered("shipped"),
      ...((words ?? src) === undefined ? [] : [choice(GIVEN, (t) => listName ?? t("list.given"))]),
      ...offered("own"),
    ];
  }

  /** The value of the one among `lists` that will be played. */
  get list() {
    const { words, src, list } = this.settings;
    if ((words ?? src) !== undefined) return GIVEN;
    return this.#chosenOffer?.value ?? list ?? this.#level.list;
  }

  /** Whether the player has a say in whether clues show. */
  get asksAboutClues() {
    return !!this.info?.clues && (!this.#chosenOffer?.levelSetsClues || !!this.settings.noClues);
  }

  get #chosenOffer() {
    return this.#offered.find(({ isChosen }) => isChosen(this.settings));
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

  /** Whether the game will be called Custom in place of its level. */
  get isCustom() {
    return !!this.plan?.level && isCustom(this.settings);
  }

  /** A preset's settings, on the shipped words that are chosen. @param {Settings} preset */
  withPreset(preset) {
    return only({ ...inLanguage(this.#language), category: categoryOf(this.settings), ...preset });
  }

  /** Changes some settings, and leaves the others as they are. @param {Settings} changes */
  change(changes) {
    const [{ list }, level] = [this, this.plan?.level ?? undefined];
    // Naming an opponent would otherwise take the default level's lives away.
    const pinned = changes.opponent ? { level } : {};
    // Levels are for shipped words, so picking a level leaves someone's own list.
    const kept = only(
      this.settings,
      ({ group }) => group !== "list" || this.isShipped || !changes.level,
    );
    const back = changes.level && !this.isShipped && inLanguage(this.#language);
    // Picking a level is also the way out of the children's game.
    const noPreset = changes.level && { forChildren: undefined };
    this.settings = only({ ...kept, ...back, ...noPreset, ...pinned, ...changes });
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
    const offer = this.#offered.find((one) => one.value === value);
    if (offer) return offer.settings;
    const language = inLanguage(this.#language);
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
