// The list editor: paste, pick or drop a list, see what was read, then keep, play or share it.

import { KEPT, isOwnList } from "../element/attributes.js";
import { button, fill, h } from "../element/dom.js";
import { MOST_BYTES } from "../engine/download.js";
import { loadEngine } from "../engine/load.js";
import { run } from "../engine/slices.js";
import { homeOf, linkTo, portable } from "../link/address.js";
import { uniqueId } from "../store/store.js";
import { copyBox, privateWarning } from "./copy.js";
import { check, field, filePicker, offer, saveFile } from "./fields.js";
import { gameFields } from "./game-fields.js";
import { keptLists } from "./kept-lists.js";
import { skipped, wordsRead } from "./report.js";

/** @import { ListOptions, WordList } from "../pkg/evil_hangman.js" */
/** @import { Panel } from "./open.js" */

const TYPING_PAUSE_MS = 250;
/** A browser stores about five million characters for a site, and writes them in one long task. */
const MOST_STORED = 1_000_000;
/** A text area with more in it makes the page sluggish. */
const MOST_EDITED = 50_000;
const LANGUAGES = "en es fr de it pt nl tr pl cs hu ro sv da nb fi is ru uk bg sr el he ar".split(
  " ",
);

/** @param {Panel} panel */
export async function render(panel) {
  const editor = new Editor(panel, await loadEngine());
  const { play } = panel.app.session;
  if (panel.file) return editor.takeFile(panel.file);
  // A list that came in a link is not kept yet, so it is offered here.
  if (!play || play.puzzle || !isOwnList(play.settings) || play.settings.list) return;
  const { words = null, reading, language, "list-name": name = "" } = play.settings;
  if (words !== null)
    editor.load(
      words,
      name,
      /** @type {ListOptions} */ ({
        reading,
        language,
        plainLetters: "plain-letters" in play.settings,
      }),
    );
}

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} */
const wait = (milliseconds, signal) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => signal.throwIfAborted());

class Editor {
  #panel;
  #engine;
  #kept;
  /** The opponent and lives to play it with. @type {Record<string, string>} */
  #draft = {};
  #id = uniqueId();
  /** @type {string | Uint8Array} */
  #source = "";
  /** @type {ListOptions} */
  #options = {};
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
  #name = h("input", { maxlength: 60, dir: "auto", autocomplete: "off" });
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
    this.#kept = keptLists(panel, (id, { text, file, name, language, plainLetters }) => {
      this.load(
        file?.bytes ?? text,
        name,
        /** @type {ListOptions} */ ({ reading: file?.reading, language, plainLetters }),
        id,
      );
      this.#area.focus();
    });
    this.#area.placeholder = t("lists.example");
    this.#area.addEventListener("input", () => {
      this.#source = this.#area.value;
      delete this.#options.reading;
      this.#read(TYPING_PAUSE_MS);
    });
    this.#area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.length <= MOST_EDITED) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#area;
      this.load(
        value.slice(0, selectionStart) + text + value.slice(selectionEnd),
        this.#name.value,
        {},
        this.#id,
      );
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
    );
  }

  /** @param {File} file */
  async takeFile(file) {
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
      this.load(bytes, file.name.replace(/\.[^.]*$/, "").slice(0, 60), {});
    } catch (error) {
      this.#refuse(error);
    }
  }

  /**
   * @param {string | Uint8Array} source
   * @param {string} name
   * @param {ListOptions} options
   * @param {string} [id] That of the kept list which this one replaces.
   */
  load(source, name, options, id = uniqueId()) {
    const editable = typeof source === "string" && source.length <= MOST_EDITED;
    this.#area.value = editable ? source : "";
    this.#area.placeholder = this.#panel.t(editable ? "lists.example" : "lists.loaded");
    [this.#source, this.#name.value, this.#options, this.#id] = [source, name, options, id];
    this.#read();
  }

  /** Reads the source afresh. The list lives until the next reading. @param {number} [delay] */
  async #read(delay = 0) {
    const { t } = this.#panel;
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    const active = this.#panel.app.shadow.activeElement;
    const refocus = active && this.#result.contains(active) && active.getAttribute("name");
    this.#result.inert = true;
    try {
      await wait(delay, signal);
      if (this.#source === "") return [this.#status, this.#result].forEach((part) => fill(part));
      const progress = h("progress", { "aria-label": t("lists.reading") });
      const words = await run(
        this.#engine.WordList.start(this.#source, this.#options),
        signal,
        (done) => {
          progress.value = done;
          if (!progress.isConnected && done)
            fill(this.#status, h("p", {}, t("lists.reading")), progress);
        },
      );
      signal.addEventListener("abort", () => words.free());
      await wait(0, signal);
      this.#text = this.#source.length > MOST_STORED ? "" : words.text();
      await wait(0, signal);
      this.#present(words);
      this.#result.inert = false;
      /** @type {HTMLElement | null} */ (
        this.#result.querySelector(`[name=${refocus}]:checked`) ??
          this.#result.querySelector(`[name=${refocus}]`)
      )?.focus();
    } catch (error) {
      if (!signal.aborted) this.#refuse(error);
    }
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#reading.abort();
    const { code } = /** @type {{ code?: string }} */ (error);
    // A language names its code page, and may fold enough letters away, so it can mend these.
    const mendable = code === "unknown-encoding" || code === "too-many-letters";
    fill(this.#result, ...(mendable ? this.#letterOptions(code === "too-many-letters") : []));
    this.#result.inert = false;
    fill(this.#status, h("p", { class: "warning" }, this.#panel.app.texts.explain(error)));
  }

  /** @param {WordList} words */
  #present(words) {
    const panel = this.#panel;
    const { app, t, close } = panel;
    const { count, restraint, alphabet, accents, language } = words.info();
    const isEnglish =
      !accents && !this.#options.language && alphabet.every((letter) => letter <= "z");
    const game = gameFields(panel, this.#draft, () => fill(this.#shared));
    const play = () => {
      const settings = this.#keep(words);
      close(() => app.session.choose(settings));
    };
    fill(this.#shared);
    fill(this.#status, h("h3", {}, t("report.count", { count })));
    fill(
      this.#result,
      ...wordsRead(panel, words),
      ...skipped(panel, words),
      this.#readings(words),
      ...(isEnglish ? [] : this.#letterOptions(accents, language)),
      h("div", { class: "fields" }, game.opponent, game.lives),
      restraint && !app.stealth && h("p", { class: "note" }, t(`lists.${restraint}`)),
      field(t("lists.name"), this.#name),
      h(
        "div",
        { class: "row wide" },
        button(t("lists.keep"), play, { class: "primary" }),
        button(t("share"), () => this.#share(words)),
        button(t("lists.download"), () => this.#download()),
      ),
      this.#shared,
    );
  }

  /** @param {WordList} words */
  #readings(words) {
    const { t } = this.#panel;
    const { reading, otherReadings } = words.report();
    const choices = [reading, ...otherReadings].sort((a, b) => a.id.localeCompare(b.id));
    const radios = choices.map(({ id, description }) =>
      check(
        t(`reading.${id}`, {}, description),
        id === reading.id,
        () => this.#change({ reading: id }),
        "reading",
      ),
    );
    return (
      otherReadings.length > 0 && h("fieldset", {}, h("legend", {}, t("lists.readings")), ...radios)
    );
  }

  /**
   * @param {boolean} accents Whether plain letters would make a difference.
   * @param {string | null} [language]
   */
  #letterOptions(accents, language = this.#options.language) {
    const { app, t } = this.#panel;
    const { plainLetters } = this.#options;
    const names = new Intl.DisplayNames(app.texts.locale, { type: "language" });
    const tags = [...new Set([...LANGUAGES, language ?? "und"])].filter((tag) => tag !== "und");
    const choices = tags
      .map((tag) => [tag, names.of(tag.split("-")[0]) ?? tag])
      .sort((a, b) => a[1].localeCompare(b[1]));
    const select = h("select", {
      name: "language",
      change: () => this.#change({ language: select.value }),
    });
    const plain = check(t("lists.plain-letters"), !!plainLetters, (on) =>
      this.#change({ plainLetters: on }),
    );
    plain.querySelector("input")?.setAttribute("name", "plain");
    return [
      field(
        t("lists.language"),
        offer(select, [["und", t("lists.no-language")], ...choices], language ?? "und"),
      ),
      (accents || plainLetters) && plain,
    ];
  }

  /** @param {ListOptions} options */
  #change(options) {
    Object.assign(this.#options, options);
    this.#read();
  }

  /** Stores the list, and returns the settings that play it. @param {WordList} words */
  #keep(words) {
    const { app, t } = this.#panel;
    const { reading, language = null, plainLetters } = this.#options;
    const name = this.#name.value.trim() || t("lists.unnamed", { word: words.entries(1)[0].word });
    const file = { bytes: this.#source, reading: reading ?? undefined };
    const content = this.#text ? { text: this.#text } : { text: "", file };
    if ("file" in content) app.screen.notify(t("lists.not-kept"));
    // With another name and other words, it is another list, and the first one stays.
    const before = app.session.store.read("list", this.#id);
    if (before && before.name !== name && before.text !== content.text) this.#id = uniqueId();
    app.session.store.write("list", this.#id, {
      name,
      language,
      plainLetters: !!plainLetters,
      ...content,
    });
    this.#kept.refresh();
    return { list: KEPT + this.#id, ...this.#draft };
  }

  /** @param {WordList} words */
  async #share(words) {
    const panel = this.#panel;
    const link = await linkTo(homeOf(panel.app), portable(panel.app, this.#keep(words), words));
    if (link)
      fill(this.#shared, copyBox(panel, panel.t("lists.link"), link), privateWarning(panel));
    else fill(this.#shared, h("p", { class: "warning" }, panel.t("lists.too-long")));
    this.#shared.scrollIntoView({ block: "nearest" });
  }

  #download() {
    const content = this.#text || this.#source;
    saveFile(`${this.#name.value.trim() || "words"}.txt`, /** @type {BlobPart} */ (content));
  }
}
