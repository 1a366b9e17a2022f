// A list while it is being edited: its source, the rows that were read from it, and its saving.

import { loadWhole } from "../../../engine/load.js";
import { run } from "../../../engine/slices.js";
import { uniqueId } from "../../../store/store.js";
import { freeName, put, editStampOf } from "./kept.js";
import { questionOf } from "./question.js";
import { parse, write } from "../../../model/settings.js";

/** @import { Engine } from "../../../engine/load.js" */
/** @import { ListOptions, ListRow, WordList, WrittenRow } from "../../../pkg/evil_hangman.js" */
/** @import { Entries } from "../../../store/format.js" */
/** @import { List, Session } from "./kept.js" */
/** @import { Settings } from "../../../model/settings.js" */

/** A browser stores about five million characters for a site, and writes them in one long task. */
const MOST_STORED = 1_000_000;
/** A text area with more in it makes the page sluggish. */
export const MOST_TYPED = 50_000;
/** A list with more rows is too long for a lesson. Writing it takes a moment, and a title that is one
 * of so many words gives no answer away. */
const MOST_TAUGHT = 5000;
/** The rows of a larger file would take too much memory. */
const MOST_TABLED = 5_000_000;

const PRESELECTED = /** @type {const} */ (["language", "plainLetters"]);

/** Takes back the choices that suit only one particular source. */
const AS_FOUND = { reading: null, columns: null, encoding: null };

/**
 * @param {string | Uint8Array} source
 * @returns {source is string}
 */
export const isTypable = (source) => typeof source === "string" && source.length <= MOST_TYPED;

/** @param {WrittenRow} row */
const isFilled = ({ spelling }) => spelling.trim() !== "";

/** @param {WrittenRow[]} rows */
const cellsOf = (rows) =>
  JSON.stringify(
    rows.map((row) => [row.spelling, row.clue, row.category].map((x) => x?.trim() || "")),
  );

/** The words of a text in lower case, with one space between them and at each end. @param {string} text */
const spaced = (text) =>
  ` ${text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]+/gu, " ")
    .trim()} `;

export class Draft {
  /** The id of the list that it is saved as. */
  id = uniqueId();
  name = "";
  /** @type {string | Uint8Array} */
  source = "";
  /** @type {ListOptions} */
  options = { punctuation: true };
  /** How it is played, once that has been changed here. @type {Settings | null} */
  settings = null;
  /** Whether it holds anything that is not saved. */
  changed = false;
  /** The name of the file that it came from. */
  fileName = "";
  /** Every entry, in the source's order; none of a huge file. @type {ListRow[]} */
  rows = [];
  /** What was last read, if that gave a list. @type {WordList | undefined} */
  words;
  /** Why it gave none. @type {unknown} */
  fault;
  /** What the player is asked, where another reading is close. @type {import("./question.js").Question | undefined} */
  question;
  /** The options that were chosen for the player, from what the source holds. @type {ListOptions} */
  #preselected = {};
  /** The edit stamp of the kept list that the edit began from. @type {string | null} */
  #base = null;
  /** The storage key of this unsaved edit. Each editor has its own, so that no tab overwrites another's. */
  #key = uniqueId();
  /** Whether the rows have changed since the source was written. */
  #rowsLead = false;
  #reading = new AbortController();
  /** The engine that reads files, once the first reading has loaded it. @type {Engine | undefined} */
  #importer;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Why a file gives no list, if it gives none. @type {(session: Session, bytes: Uint8Array) => Promise<unknown>} */
  static async faultOf(session, bytes) {
    const trial = new Draft(session);
    trial.source = bytes;
    await trial.read();
    trial.close();
    return trial.fault;
  }

  /** Begins from a kept list. @type {(id: string, list: List) => this} */
  edit(id, list) {
    const { name, text, typed, file, language, plainLetters, punctuation } = list;
    const { reading, columns } = file ?? typed ?? {};
    Object.assign(this, { id, name, source: file?.bytes ?? typed?.text ?? text });
    this.options = /** @type {ListOptions} */ ({
      reading,
      columns,
      encoding: file?.encoding,
      language,
      plainLetters,
      punctuation,
    });
    this.#base = editStampOf(list);
    return this;
  }

  /** Takes over an edit that was left unsaved. @type {(key: string, left: Entries["draft"]) => this} */
  resume(key, { of: id, base, name, source, options, settings }) {
    Object.assign(this, { id, name, source, options, changed: true });
    this.settings = settings && parse(settings);
    this.#base = base;
    this.keepUnsaved();
    this.#session.store.write("draft", key, undefined);
    return this;
  }

  /** The kept list that saving would replace. */
  get kept() {
    return this.#session.store.read("list", this.id);
  }

  /** Whether a reading has to wait for the importer to download. */
  get lacksImporter() {
    return !this.#importer;
  }

  get isLong() {
    return this.rows.length > MOST_TAUGHT;
  }

  /** How it is to be played. */
  get played() {
    return this.settings ?? parse(this.kept?.settings ?? {});
  }

  /** The name that the list gives itself, unless that would show an answer over the blanks. */
  get title() {
    const titles = [this.words?.report().title?.replace(/\s*:$/, ""), this.fileName];
    const tells = (/** @type {string} */ title) =>
      !this.isLong &&
      this.rows.some(({ spelling }) => {
        const word = spaced(spelling);
        // `birthdays` gives `birthday` away too.
        return word.length > 2 && title.includes(word.length > 5 ? word.trimEnd() : word);
      });
    return titles.find((title) => title && !tells(spaced(title)))?.slice(0, 60);
  }

  /** @param {string} name */
  rename(name) {
    [this.name, this.changed] = [name, true];
  }

  /** @param {Settings} changes */
  adjust(changes) {
    [this.settings, this.changed] = [{ ...this.played, ...changes }, true];
  }

  /** @param {string | Uint8Array} source */
  replace(source) {
    const before = !this.#rowsLead && isTypable(this.source) && this.source.trimEnd();
    // More lines under a list do not take back the answer to how it is read.
    const goesOn = !!before && isTypable(source) && source.startsWith(before);
    [this.source, this.#rowsLead] = [source, false];
    this.#unselect();
    this.choose({ ...(!goesOn && AS_FOUND), punctuation: this.options.punctuation ?? true });
  }

  /** Changes how the source is read. @param {ListOptions} options */
  choose(options) {
    this.#reading.abort();
    this.#writeRows();
    // Other columns may be in another language.
    if (options.columns) this.#unselect();
    for (const name of PRESELECTED) if (name in options) delete this.#preselected[name];
    [this.options, this.changed] = [{ ...this.options, ...options }, true];
  }

  /** Takes back what was preselected. */
  #unselect() {
    for (const name of PRESELECTED) if (name in this.#preselected) delete this.options[name];
    this.#preselected = {};
  }

  /** Changes the rows in place. The source follows them. @param {(rows: ListRow[]) => unknown} change */
  correct(change) {
    this.#reading.abort();
    // The source is about to lose its title and any line that names its language.
    if (!this.#rowsLead) {
      this.fileName = this.words?.report().title?.replace(/\s*:$/, "") ?? this.fileName;
      if (!this.rows.every(({ spelling }) => /^[ -~]*$/.test(spelling)))
        this.options.language ??= this.words?.info().language;
    }
    delete this.#preselected.language;
    this.options.punctuation ??= true;
    change(this.rows);
    this.#rowsLead = this.changed = true;
  }

  /** Makes the clues the words, and the words their clues. A row without a clue stays. */
  swap() {
    this.correct((rows) => {
      for (const row of rows) if (row.clue) [row.spelling, row.clue] = [row.clue, row.spelling];
    });
    this.#unselect();
    if (!this.kept) this.options.language = null;
  }

  /**
   * Reads the source afresh. Rejects only if something has changed meanwhile.
   * @param {{ keepRows?: boolean, progress?: (done: number) => void }} [how] With `keepRows`, rows
   *   that were corrected stay the same objects, the empty ones too.
   */
  async read({ keepRows = this.#rowsLead, progress } = {}) {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    this.#writeRows();
    const options = { ...this.options, locale: this.#session.locale };
    const { source } = this;
    /** @type {[ListRow[], WordList | undefined, unknown, Draft["question"], ListOptions]} */
    let [rows, words, fault, question, preselected] = [[], undefined, undefined, undefined, {}];
    try {
      const { WordList } = (this.#importer ??= await loadWhole());
      const rowsWith = (/** @type {ListOptions} */ more) =>
        run(WordList.rows(source, { ...options, ...more }), signal);
      const listWith = (/** @type {ListOptions} */ more) =>
        run(WordList.start(source, { ...options, ...more }), signal, progress);
      if (source !== "" && source.length <= MOST_TABLED) rows = await rowsWith({});
      if (source !== "") words = await listWith({});
      if (words && !keepRows) question = await questionOf(words.report(), rows, rowsWith);
      if (words) preselected = preselectionFor(words, options);
      if (Object.keys(preselected).length) {
        words?.free();
        words = undefined;
        words = await listWith(preselected);
      }
    } catch (error) {
      fault = error;
    }
    if (signal.aborted) words?.free();
    signal.throwIfAborted();
    this.words?.free();
    [this.words, this.fault, this.question] = [words, fault, question];
    Object.assign(this.options, preselected);
    Object.assign(this.#preselected, preselected);
    if (!keepRows) this.rows = rows;
    else this.rows.filter(isFilled).forEach((row, at) => (row.skipped = rows[at]?.skipped ?? null));
  }

  /** Stores what is not saved, so that closing the dialog or the tab loses none of it. */
  keepUnsaved() {
    if (!this.changed) return;
    this.#writeRows();
    const { id, name, settings } = this;
    const { source, options } = this.#portable();
    const isEmpty = !source && !name;
    const left = {
      of: id,
      base: this.#base,
      name,
      source,
      options,
      settings: settings && write(settings),
    };
    const held = source.length > MOST_STORED ? { ...left, file: true } : left;
    this.#session.store.write("draft", this.#key, isEmpty ? undefined : held);
  }

  /**
   * Keeps the list that was last read. It becomes another list if that is asked for, if the first
   * has been changed meanwhile, or if both its name and most of its words are new.
   * @param {string} unnamed Its name, if it has none.
   * @param {{ asNew?: boolean, forGood?: boolean }} [how] `forGood` keeps no copy of the list as it was.
   * @returns {ReturnType<typeof put> & { id: string, name: string, clashes?: boolean, huge?: boolean }}
   */
  save(unnamed, { asNew, forGood } = {}) {
    const { store } = this.#session;
    const [before, settings] = [this.kept, this.played];
    const words = /** @type {WordList} */ (this.words);
    const clean = this.source.length > MOST_TABLED ? "" : words.text();
    const text = clean.length > MOST_STORED ? "" : clean;
    const { source, options } = this.#portable();
    const { reading = null, columns = null, language = null } = options;
    const { reading: own = null, columns: ownColumns = null, encoding } = this.options;
    const { category } = settings;
    const hasCategory = words.info().categories.some(({ name }) => name === category);
    /** @type {List} */
    const list = {
      name: this.name.trim() || before?.name || freeName(store, this.title ?? unnamed),
      text,
      typed: source && isTypable(source) ? { text: source, reading, columns } : null,
      language,
      plainLetters: !!options.plainLetters,
      punctuation: !!options.punctuation,
      count: words.info().count,
      settings: write({ ...settings, category: hasCategory ? category : undefined }),
      ...(!text && { file: { bytes: this.source, reading: own, columns: ownColumns, encoding } }),
    };
    // An editor that has changed nothing has nothing to say against another tab's edit.
    if (before && !this.changed && !asNew)
      return { id: this.id, name: before.name, outcome: "saved" };
    const clashes = !!before && ![this.#base, editStampOf(list)].includes(editStampOf(before));
    const isOther = before && (asNew || clashes || isMeantAsNew(before, list));
    const id = isOther ? uniqueId() : this.id;
    if (isOther || list.name !== before?.name) list.name = freeName(store, list.name);
    const first = /** @type {const} */ ({ kind: "draft", id: this.#key, data: undefined });
    let stored = put(this.#session, id, list, { first, forGood });
    // A new list puts nothing at risk, so without room it is held until the page is left.
    if (stored.outcome === "full" && !store.read("list", id)) {
      store.write("draft", this.#key, undefined);
      stored = { outcome: store.write("list", id, list) ? "saved" : "unsaved" };
    }
    if (stored.outcome !== "full")
      [this.id, this.name, this.changed, this.#base] = [id, list.name, false, editStampOf(list)];
    return { ...stored, id, name: list.name, clashes, huge: !text };
  }

  /** Stores what is unsaved, and frees what was read. */
  close() {
    this.#reading.abort();
    this.keepUnsaved();
    this.words?.free();
    this.words = undefined;
  }

  /** The source as text, with the options that read it. Empty for a huge file, and for one
   * whose reading is still in question, as its rows may be the wrong ones. */
  #portable() {
    const { source, options } = this;
    if (typeof source === "string") return { source, options };
    if (this.question) return { source: "", options };
    const text = this.isLong && this.words ? this.words.text() : this.#textOfRows();
    return { source: text, options: { ...options, ...AS_FOUND } };
  }

  #writeRows() {
    if (!this.#rowsLead) return;
    this.options = { ...this.options, ...AS_FOUND };
    [this.source, this.#rowsLead] = [this.#textOfRows(), false];
  }

  /** As a person would type them, where that reads back the same. */
  #textOfRows() {
    const rows = this.rows.filter(isFilled);
    if (!rows.length || !this.#importer) return "";
    const { WordList } = this.#importer;
    const exact = WordList.write(rows);
    if (!isTypable(exact)) return exact;
    const lines = rows.map(({ spelling, clue, category }, at) => {
      const heading = category && category !== rows[at - 1]?.category ? `${category}:\n` : "";
      return `${heading}${spelling.trim()}${clue?.trim() ? ` - ${clue.trim()}` : ""}\n`;
    });
    const options = { ...this.options, ...AS_FOUND };
    try {
      const back = WordList.rows(lines.join(""), options).finish();
      return cellsOf(back) === cellsOf(rows) ? lines.join("") : exact;
    } catch {
      return exact;
    }
  }
}

/**
 * What a new list starts with, of the options that nobody has set: the language that its header
 * names, and for Russian plain letters, as most people write `е` for `ё`.
 * @type {(words: WordList, options: ListOptions) => ListOptions}
 */
function preselectionFor(words, { language, plainLetters }) {
  const named = language === undefined && words.report().reading.params.language;
  const isRussian = (named || words.info().language) === "ru";
  return {
    ...(named && { language: named }),
    ...(isRussian && plainLetters === undefined && { plainLetters: true }),
  };
}

/**
 * Did the player type a new list over a kept one, rather than edit it? Then it has another name,
 * and under half of the words.
 * @type {(before: List, after: List) => boolean}
 */
function isMeantAsNew(before, after) {
  if (before.name === after.name) return false;
  const wordsOf = (/** @type {List} */ { text }) =>
    text
      .toLowerCase()
      .replace(/^(#.*\n)*(word\tclue.*\n)?/, "")
      .match(/^[^\t\n]+/gm) ?? [];
  const [old, now] = [wordsOf(before), new Set(wordsOf(after))];
  return old.filter((word) => now.has(word)).length * 2 < old.length;
}
