// Where a student is in the lesson: the step, the moves made in each step, and the words.

import { download } from "../../../engine/download.js";
import { borrowWhole } from "../../../engine/lists.js";
import { loadWhole } from "../../../engine/load.js";
import { checkSize } from "../../../engine/size.js";
import { run } from "../../../engine/slices.js";
import { LONGEST_LINK, encode } from "../../../link/codec.js";
import { portable } from "../../../model/links.js";
import { only, write } from "../../../model/settings.js";
import { originOf, sourceOf } from "../../../model/words.js";
import { gameTree, splitScene, strategiesScene } from "./scenes.js";

/** @import { WordList } from "../../../pkg/evil_hangman.js" */
/** @import { Settings } from "../../../model/settings.js" */
/** @import { Move, Stage } from "./scenes.js" */

export const STEPS = /** @type {const} */ ([
  "families",
  "computer",
  "strategies",
  "tree",
  "full-size",
  "checker",
]);
/** @typedef {(typeof STEPS)[number]} Step */

export const FIRST_WORDS = "boot boon pole bone hoot";
/**
 * O is a best first letter. Its largest family then costs no miss, as S tells those words apart.
 * The other family costs two.
 */
export const TREE = { words: "bows post soap milk fund", letter: "o" };

/** Room for the page's address before the fragment. */
const LONGEST_FRAGMENT = LONGEST_LINK - 200;

export class Lesson {
  /** @type {Step} */
  step = STEPS[0];
  /** Of the words that are played, where the list has several. @type {number | undefined} */
  length;
  /** The student's list, with the settings that give it in a link if it fits one. @type {{ words: WordList, linked: Settings | null } | undefined} */
  own;
  /** @type {Partial<Record<Step, Move[]>>} */
  #moves = {};
  /** @type {Promise<WordList> | undefined} */
  #dictionary;
  #search = new AbortController();
  #first;
  #tree;
  #engine;
  #setting;

  /**
   * @typedef {object} Setting
   * @property {import("../../../store/store.js").Store} store
   * @property {string} language That of the dictionary.
   * @property {string} locale Helps to guess the encoding of a file.
   * @property {AbortSignal} signal Ends any search, and frees the words.
   */

  /**
   * @param {Setting} setting
   * @param {Settings} given They may name a list, and in `lessonAt` a step and its moves.
   */
  static async open(setting, given) {
    const lesson = new Lesson(await loadWhole(), setting);
    if (originOf(given) === "own") {
      const { url, text = "", options } = sourceOf(given, setting.store, "");
      await lesson.useOwn(url ? await download(url, checkSize) : text, options, given);
    }
    lesson.length = given.length;
    await lesson.#goTo(given.lessonAt ?? "");
    return lesson;
  }

  /**
   * @param {Stage["engine"]} engine
   * @param {Setting} setting
   */
  constructor(engine, setting) {
    this.#engine = engine;
    this.#setting = setting;
    this.#first = new engine.WordList(FIRST_WORDS);
    this.#tree = new engine.WordList(TREE.words);
    setting.signal.addEventListener("abort", () => {
      this.#search.abort();
      for (const words of [this.#first, this.#tree, this.own?.words]) words?.free();
    });
  }

  /** Those of the present step. */
  get moves() {
    return (this.#moves[this.step] ??= []);
  }

  /** The present step's list. */
  async words() {
    if (this.step === "tree") return this.#tree;
    if (this.own || this.step !== "full-size") return this.own?.words ?? this.#first;
    const { language, store, signal } = this.#setting;
    this.#dictionary ??= borrowWhole(sourceOf({ language }, store, "standard"), signal);
    return this.#dictionary.catch(
      (error) => ((this.#dictionary = undefined), Promise.reject(error)),
    );
  }

  /** Adds a guess, unless it is no letter of the list or has been made. @param {string} typed */
  async guess(typed) {
    const { moves, step } = this;
    const { alphabet, language } = (await this.words()).info();
    const letter = typed.toLocaleLowerCase(language ?? "en");
    if (!alphabet.includes(letter) || moves.some((move) => move.letter === letter)) return;
    // A letter that has no answer yet was a change of mind.
    if (step === "computer" && moves.at(-1)?.kept === undefined) moves.pop();
    moves.push({ letter });
  }

  undo() {
    this.moves.pop();
  }

  /** Answers the last guess with one of its families. @param {number} index */
  keep(index) {
    const last = this.moves.at(-1);
    if (last) last.kept = index;
  }

  /** Puts other moves in place of the present step's. @param {Move[]} moves */
  follow(moves) {
    this.#moves[this.step] = moves;
  }

  /** @param {number | undefined} length */
  useLength(length) {
    [this.length, this.#moves] = [length, {}];
  }

  /**
   * Takes the student's list for every step but the tree. If it cannot be read, nothing changes.
   * @param {string | Uint8Array} source
   * @param {import("../../../pkg/evil_hangman.js").ListOptions} [options]
   * @param {Settings} [settings] Those that gave it.
   */
  async useOwn(source, options, settings) {
    const { store, locale, signal } = this.#setting;
    const words = await run(this.#engine.WordList.start(source, { ...options, locale }), signal);
    const all = portable({ ...settings, words: "" }, words, store);
    const linked = all && only(all, ({ group }) => group === "list");
    const fits = linked && (await encode(write(linked), false)).length <= LONGEST_FRAGMENT;
    this.forgetOwn();
    this.own = { words, linked: fits ? linked : null };
  }

  forgetOwn() {
    this.#search.abort();
    this.own?.words.free();
    this.own = undefined;
    this.useLength(undefined);
  }

  /** What the present step shows. Rejects with an `AbortError` if a later call has replaced this one. */
  async scene() {
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    const { step, moves } = this;
    const words = await this.words();
    signal.throwIfAborted();
    const info = words.info();
    const length = info.lengths.find((own) => own === this.length);
    const stage = { engine: this.#engine, words, length, signal };
    if (step === "checker") return { step, info };
    if (step === "tree") return { step, info, tree: await gameTree(stage, TREE.letter) };
    const played = [...moves];
    /** Drops the moves that came after the word was found. @param {number} count */
    const keep = (count) => count < played.length && moves.splice(count);
    if (step === "strategies") {
      const scene = await strategiesScene(stage, played);
      keep(Math.max(...scene.columns.map((rows) => rows.length - 1)));
      return { step, info, ...scene };
    }
    const scene = await splitScene(stage, played, step === "computer");
    keep(scene.turns.length);
    return { step, info, ...scene };
  }

  /** @type {(transcript: string, opponent: "greedy" | "dodger") => Promise<import("../../../pkg/evil_hangman.js").TranscriptVerdict>} */
  check = async (transcript, opponent) => {
    const task = this.#engine.startCheckTranscript(await this.words(), transcript, { opponent });
    return run(task, this.#setting.signal);
  };

  /** The settings that open the lesson as it stands. Moves on a list that no link holds are left out. @returns {Settings} */
  get settings() {
    const isWhole = this.own?.linked !== null;
    const moves = this.moves.map(({ letter, kept }) => letter + (kept ?? "")).join("");
    const parts = [STEPS.indexOf(this.step) + 1, ...(isWhole ? [this.length ?? "", moves] : [])];
    const at = parts.join("-").replace(/-+$/, "");
    const dictionary = !this.own && this.step === "full-size" ? this.#setting.language : undefined;
    const list = this.own?.linked ?? { language: dictionary };
    return only({ ...list, lesson: true, lessonAt: at === "1" ? undefined : at });
  }

  /** Reads `step-length-moves`, such as `2-4-o1l0`. What makes no sense is passed over. @param {string} at */
  async #goTo(at) {
    const [step, length, moves = ""] = at.split("-");
    [this.step, this.length] = [STEPS[+step - 1] ?? STEPS[0], +length || this.length];
    for (const [, letter, kept] of moves.slice(0, 200).matchAll(/(\D)(\d*)/gu)) {
      await this.guess(letter);
      if (kept && this.moves.at(-1)?.letter === letter) this.keep(+kept);
    }
  }
}
