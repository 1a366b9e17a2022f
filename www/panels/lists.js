// The list editor: paste, pick or drop a list, see what was read, then keep, play or share it.

import { KEPT } from "../model/words.js";
import { button, fill, h } from "../ui/dom.js";
import { MOST_BYTES } from "../engine/download.js";
import { loadEngine } from "../engine/load.js";
import { run } from "../engine/slices.js";
import { linkTo, portable } from "../model/links.js";
import { copyBox, homeOf, privateWarning } from "./copy.js";
import { field, filePicker, saveFile } from "./fields.js";
import { gameFields } from "./game-fields.js";
import { keptLists } from "./kept-lists.js";
import { MOST_EDITED, MOST_STORED, draftOf, isEditable, keep, newDraft } from "./list-draft.js";
import { letterChoices, readingChoice } from "./list-options.js";
import { skipped, wordsRead } from "./report.js";

/** @import { ListOptions, WordList } from "../pkg/evil_hangman.js" */
/** @import { Draft } from "./list-draft.js" */
/** @import { Panel } from "./panel.js" */

const TYPING_PAUSE_MS = 250;

/** What was left in each element's editor when it closed. @type {WeakMap<object, Draft>} */
const unfinished = new WeakMap();

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} */
const wait = (milliseconds, signal) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => signal.throwIfAborted());

/** @param {Panel} panel */
export async function render(panel) {
  const editor = new Editor(panel, await loadEngine());
  if (panel.given.file) await editor.takeFile(panel.given.file);
  else editor.load(unfinished.get(panel.session) ?? newDraft());
}

class Editor {
  #panel;
  #engine;
  #kept;
  #draft = newDraft();
  /** The list as a clean file; empty if it is too large to store. */
  #text = "";
  #reading = new AbortController();
  #area = h("textarea", {
    rows: 4,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    autocorrect: "off",
  });
  #name = h("input", {
    maxlength: 60,
    dir: "auto",
    autocomplete: "off",
    input: () => (this.#draft.name = this.#name.value),
  });
  #status = h("div", { class: "stack", role: "status" });
  #result = h("div", { class: "stack" });
  #shared = h("div", { class: "stack", role: "status" });

  /**
   * @param {Panel} panel
   * @param {import("../engine/load.js").Engine} engine
   */
  constructor(panel, engine) {
    const { t, signal } = (this.#panel = panel);
    this.#engine = engine;
    this.#kept = keptLists(panel, (id, list) => {
      this.load(draftOf(id, list));
      this.#area.focus();
    });
    this.#area.addEventListener("input", () => {
      // Typing over a list that is too long to show starts another list.
      if (!isEditable(this.#draft.source)) [this.#draft, this.#name.value] = [newDraft(), ""];
      unfinished.set(panel.session, this.#draft);
      this.#draft.source = this.#area.value;
      delete this.#draft.options.reading;
      this.#read(TYPING_PAUSE_MS);
    });
    this.#area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_EDITED) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#area;
      this.load({
        ...this.#draft,
        source: value.slice(0, selectionStart) + text + value.slice(selectionEnd),
        options: {},
      });
    });
    signal.addEventListener("abort", () => this.#reading.abort());
    const picker = h(
      "div",
      { class: "row" },
      filePicker(t("lists.pick"), (file) => this.takeFile(file)),
      h("p", { class: "note grow" }, t("lists.formats")),
    );
    panel.show(
      field(t("lists.paste"), this.#area),
      picker,
      this.#status,
      this.#result,
      this.#kept.element,
      this.#givenList(),
    );
  }

  /** A list that came in a link can be opened, but only on request: it holds the answers. */
  #givenList() {
    const { session, t } = this.#panel;
    const { words, reading, language, plainLetters, listName: name = "" } = session.seat.given;
    const options = /** @type {ListOptions} */ ({ reading, language, plainLetters });
    return (
      !!words &&
      button(t("lists.given"), () => this.load(newDraft({ source: words, name, options })), {
        class: "quiet link",
      })
    );
  }

  /** @param {File} file */
  async takeFile(file) {
    try {
      const source = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
      this.load(newDraft({ source, name: file.name.replace(/\.[^.]*$/, "").slice(0, 60) }));
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {Draft} draft */
  load(draft) {
    const { source, name } = (this.#draft = draft);
    this.#name.value = name;
    this.#area.value = isEditable(source) ? source : "";
    this.#area.placeholder = this.#panel.t(isEditable(source) ? "lists.example" : "lists.loaded");
    this.#read();
  }

  /** Reads the source afresh. The list lives until the next reading. @param {number} [delay] */
  async #read(delay = 0) {
    const { shadow, t } = this.#panel;
    const { source, options } = this.#draft;
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    const active = shadow.activeElement;
    const focused = `[name=${active && this.#result.contains(active) && active.getAttribute("name")}]`;
    this.#result.inert = true;
    try {
      await wait(delay, signal);
      if (source === "") return [this.#status, this.#result].forEach((part) => fill(part));
      const progress = h("progress", { "aria-label": t("lists.reading") });
      const words = await run(this.#engine.WordList.start(source, options), signal, (done) => {
        progress.value = done;
        if (!progress.isConnected && done)
          fill(this.#status, h("p", {}, t("lists.reading")), progress);
      });
      signal.addEventListener("abort", () => words.free());
      await wait(0, signal);
      this.#text = source.length > MOST_STORED ? "" : words.text();
      await wait(0, signal);
      await this.#present(words);
      const control =
        this.#result.querySelector(`${focused}:checked`) ?? this.#result.querySelector(focused);
      /** @type {HTMLElement | null} */ (control)?.focus();
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
  }

  /** @param {ListOptions} options */
  #change = (options) => {
    Object.assign(this.#draft.options, options);
    this.#read();
  };

  /** @param {unknown} error */
  #refuse(error) {
    this.#reading.abort();
    const { code } = /** @type {{ code?: string }} */ (error);
    // A language names its code page, and plain letters need fewer keys, so those can mend these.
    const accents = code === "too-many-letters";
    const mendable = accents || code === "unknown-encoding";
    fill(
      this.#result,
      ...(mendable
        ? letterChoices(this.#panel, { ...this.#draft.options, accents }, this.#change)
        : []),
    );
    this.#result.inert = false;
    fill(this.#status, h("p", { class: "warning" }, this.#panel.texts.explain(error)));
  }

  /** @param {WordList} words */
  async #present(words) {
    const panel = this.#panel;
    const { session, store, look, t, close } = panel;
    const { options, settings } = this.#draft;
    const { count, restraint, alphabet, accents, language } = words.info();
    const report = words.report();
    const before = store.read("list", this.#draft.id);
    const isEnglish = !accents && !options.language && alphabet.every((letter) => letter <= "z");
    const game = await gameFields(panel, (changes) => {
      Object.assign(settings, changes);
      fill(this.#shared);
    });
    game.show(settings);
    const play = () => {
      const chosen = this.#keep();
      close(() => session.choose(chosen));
    };
    const download = () =>
      saveFile(
        `${this.#draft.name.trim() || "words"}.txt`,
        /** @type {BlobPart} */ (this.#text || this.#draft.source),
      );
    this.#name.placeholder =
      report.title?.replace(/\s*:$/, "") ?? t("lists.unnamed", { word: words.entries(1)[0].word });
    fill(this.#shared);
    fill(this.#status, h("h3", {}, t("report.count", { count })));
    fill(
      this.#result,
      ...wordsRead(panel, words),
      ...skipped(panel, words),
      readingChoice(panel, report, this.#change),
      ...(isEnglish ? [] : letterChoices(panel, { ...options, accents, language }, this.#change)),
      h("div", { class: "fields" }, game.opponent, game.lives),
      restraint && !look.settings.stealth && h("p", { class: "note" }, t(`lists.${restraint}`)),
      field(t("lists.name"), this.#name),
      before &&
        before.text !== this.#text &&
        h("p", { class: "warning" }, t("lists.replaces", { name: before.name })),
      this.#shared,
      h(
        "div",
        { class: "row pinned" },
        button(t("lists.keep"), play, { class: "primary" }),
        button(t("share"), () => this.#share(words)),
        button(t("lists.download"), download),
      ),
    );
    this.#result.inert = false;
  }

  /** Stores the list, and returns the settings that play it. */
  #keep() {
    const { session, store, notify } = this.#panel;
    const draft = this.#draft;
    const lasts = keep(store, draft, draft.name.trim() || this.#name.placeholder, this.#text);
    const why = this.#text ? "lists.not-saved" : "lists.not-kept";
    if (!lasts) notify(why);
    unfinished.delete(session);
    this.#kept.refresh();
    return { list: KEPT + draft.id, ...draft.settings };
  }

  /** @param {WordList} words */
  async #share(words) {
    const panel = this.#panel;
    const { look, store } = panel;
    const link = await linkTo(
      homeOf(look),
      portable({ ...look.settings, ...this.#keep() }, words, store),
    );
    if (link)
      fill(this.#shared, copyBox(panel.t, panel.t("lists.link"), link), privateWarning(panel));
    else fill(this.#shared, h("p", { class: "warning" }, panel.t("lists.too-long")));
    this.#shared.scrollIntoView({ block: "nearest" });
  }
}
