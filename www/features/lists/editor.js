// One list: paste, pick or drop it, correct what was read, and save it.

import { codeOf, isPassing } from "../../engine/fault.js";
import { ACCEPT, bytesOf } from "../../files/read.js";
import { Draft, MOST_TYPED, isTypable } from "./model/draft.js";
import { button, fill, h, set } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import { field, filePicker, onDroppedFile, saveFile } from "../../panels/fields.js";
import { bringBack, playKept } from "./kept-lists.js";
import {
  columnChoices,
  encodingChoice,
  letterChoices,
  playChoices,
  readingChoice,
} from "./options.js";
import { ask } from "./question.js";
import { Table } from "./table.js";
import { elsewhere, noRoom } from "./view.js";
import { findings } from "./report.js";

/** @import { ListOptions } from "../../pkg/evil_hangman.js" */
/** @import { News, View } from "./view.js" */

/** How long the typing must pause before a list is read again, and a long list. */
const [PAUSE_MS, LONG_PAUSE_MS] = [250, 1500];
/** Whether a file was refused for a cause that no option can mend. @param {unknown} fault */
const isOfNoUse = (fault) =>
  ["picture", "document", "not-text", "too-large"].includes(codeOf(fault));

/**
 * A table that was copied from a web page, as a file, if its plain text does not keep each row on
 * one line.
 * @type {(text: string, clipboard: DataTransfer | null) => Uint8Array | false}
 */
function brokenTable(text, clipboard) {
  const html = clipboard?.getData("text/html") ?? "";
  const isBroken = /<table[^]*<\/t[dh]>\s*<td/i.test(html) && /^[^\t\r\n]+$/m.test(text);
  return isBroken && new TextEncoder().encode(`<html>${html}</html>`);
}

export class Editor {
  #view;
  #draft;
  #table;
  #area = h("textarea", {
    rows: 4,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    autocorrect: "off",
  });
  #name = h("input", { maxlength: 60, dir: "auto", autocomplete: "off" });
  #status = h("div", { class: "stack", role: "status" });
  #tools = h("div", { class: "stack" });
  #letters = h("div", { class: "stack" });
  #played = h("div", { class: "stack" });
  #more = h("details", { class: "more", hidden: true });
  /** What was last said of a picked file. @type {HTMLElement | undefined} */
  #ofFile;
  /** Why saving changed nothing. */
  #full = h("div", { class: "stack" });
  #replaces = h("p", { class: "note whole" });
  /** What waits for the typing to pause. @type {{ timer: ReturnType<typeof setTimeout>, keepRows: boolean } | undefined} */
  #waiting;
  /** The latest reading. @type {Promise<unknown>} */
  #reading = Promise.resolve();
  #saving = false;

  /**
   * @param {View} view
   * @param {Draft} draft
   */
  constructor(view, draft) {
    this.#view = view;
    this.#draft = draft;
    this.#table = new Table(view.t, (change) => {
      draft.correct(change);
      this.#readSoon(true);
    });
    this.#name.addEventListener("input", () => {
      draft.rename(this.#name.value);
      if (isTypable(draft.source)) draft.keepUnsaved();
      this.#warn();
    });
    this.#area.addEventListener("input", () => {
      draft.replace(this.#area.value);
      draft.keepUnsaved();
      this.#readSoon(false);
    });
    this.#area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const { value, selectionStart, selectionEnd } = this.#area;
      const [before, after] = [value.slice(0, selectionStart), value.slice(selectionEnd)];
      const table = !(before + after).trim() && brokenTable(text, event.clipboardData);
      if (!table && text.length <= MOST_TYPED) return;
      event.preventDefault();
      draft.replace(table || before + text + after);
      this.#read(false);
    });
    const { signal } = view;
    addEventListener("pagehide", () => draft.keepUnsaved(), { signal });
    signal.addEventListener("abort", () => (clearTimeout(this.#waiting?.timer), draft.close()));
  }

  /** @param {File} [file] */
  async open(file) {
    const { store, t, show, go, signal } = this.#view;
    const { kept, name } = this.#draft;
    const hasOthers = ["list", "former"].some((kind) => store.ids(kind).length);
    const isBlank = () =>
      (!this.#draft.source || isOfNoUse(this.#draft.fault)) && !this.#draft.kept;
    const pick = (/** @type {File} */ one) => (isBlank() ? this.#take(one) : this.#leaveFor(one));
    const picker = filePicker(t("lists.pick"), pick);
    picker.querySelector("input")?.setAttribute("accept", ACCEPT);
    const link = { class: "quiet link" };
    this.#name.value = name;
    this.#name.placeholder = this.#unnamed;
    this.#showSource();
    fill(
      this.#more,
      h("summary", {}, t("lists.options")),
      h("div", { class: "stack" }, this.#letters, this.#played),
    );
    show(
      h(
        "div",
        { class: "row heading" },
        hasOthers && go.back(),
        h("h3", {}, kept ? t("lists.editing", { name: isolated(kept.name) }) : t("lists.new")),
      ),
      field(t("lists.name"), this.#name),
      field(t("lists.paste"), this.#area),
      h("div", { class: "row" }, picker, h("p", { class: "note grow" }, t("lists.file-kinds"))),
      this.#status,
      this.#tools,
      this.#table.element,
      this.#more,
      h(
        "div",
        { class: "row extras" },
        kept &&
          button(
            t("lists.save-new"),
            () => this.#save((_, news) => go.kept(news), { asNew: true }),
            link,
          ),
        button(t("lists.download"), () => this.#download(), link),
      ),
      this.#full,
      h(
        "div",
        { class: "row pinned saving" },
        this.#replaces,
        button(t("lists.save"), () => this.#save((_, news) => go.kept(news))),
        button(t("lists.keep"), () => this.#save((id, news) => this.#play(id, news)), {
          class: "primary",
        }),
        button(t("share"), () => this.#save(go.share)),
      ),
      !hasOthers && elsewhere(this.#view),
    );
    this.#area.closest("dialog")?.addEventListener("drop", onDroppedFile(pick), { signal });
    await (file ? this.#take(file) : this.#read(false));
  }

  get #unnamed() {
    const date = new Date().toLocaleDateString(this.#view.texts.locale, { dateStyle: "medium" });
    return this.#view.t("lists.dated", { date });
  }

  /** Makes a file the source at once, so that typing replaces it and saving waits for it. @param {File} file */
  #take(file) {
    const { signal } = this.#view;
    this.#showWait("lists.reading");
    return (this.#reading = bytesOf(file).then(
      (bytes) => {
        if (signal.aborted) return;
        this.#draft.replace(bytes);
        this.#draft.fileName = file.name.replace(/\.[^.]*$/, "");
        return this.#read(false);
      },
      (error) => (fill(this.#status), this.#refuse(error)),
    ));
  }

  /** A file is another list, so it gets an editor of its own, unless it is of no use. @param {File} file */
  async #leaveFor(file) {
    const { session, signal, go, t } = this.#view;
    this.#sayOfFile(h("progress", { "aria-label": t("lists.reading") }));
    const fault = await bytesOf(file).then(
      (bytes) => Draft.faultOf(session, bytes),
      (error) => error,
    );
    if (signal.aborted) return;
    if (isOfNoUse(fault)) this.#refuse(fault);
    else await go.file(file);
  }

  /** Puts a line above what is said of the list, which stays. @param {HTMLElement} line */
  #sayOfFile(line) {
    this.#ofFile?.remove();
    this.#status.prepend((this.#ofFile = line));
  }

  /** @param {unknown} error */
  #refuse(error) {
    this.#sayOfFile(h("p", { class: "warning" }, this.#view.texts.explain(error)));
    this.#revealStatus();
  }

  /** Says what is being waited for, and returns the bar that goes with that. @param {import("../../locales/texts.js").PlainKey} key */
  #showWait(key) {
    const text = this.#view.t(key);
    const bar = h("progress", { "aria-label": text });
    fill(this.#status, h("p", {}, text), bar);
    return bar;
  }

  /** @param {boolean} keepRows Whether the change was made in the table. */
  #readSoon(keepRows) {
    clearTimeout(this.#waiting?.timer);
    const pause = keepRows && this.#draft.isLong ? LONG_PAUSE_MS : PAUSE_MS;
    this.#waiting = { keepRows, timer: setTimeout(() => this.#read(keepRows), pause) };
    // The table is out of date until the typed text is read, and an edit there would undo the typing.
    this.#table.element.inert = this.#tools.inert = !keepRows;
  }

  /** @param {boolean} keepRows */
  #read(keepRows) {
    clearTimeout(this.#waiting?.timer);
    this.#waiting = undefined;
    this.#table.element.inert = !keepRows;
    if (this.#draft.lacksImporter) this.#showWait("lists.waiting");
    /** @type {HTMLProgressElement | undefined} */
    let bar;
    /** @param {number} done */
    const progress = (done) => {
      // A bar that came and went would move the row that is being typed in.
      if (done && !keepRows) (bar ??= this.#showWait("lists.reading")).value = done;
    };
    const read = this.#draft.read({ keepRows, progress });
    this.#showSource();
    return (this.#reading = read.then(
      () => this.#present(keepRows),
      () => {},
    ));
  }

  #showSource() {
    const { source } = this.#draft;
    const text = isTypable(source) ? source : "";
    if (this.#area.value !== text.replace(/\r\n?/g, "\n")) this.#area.value = text;
    this.#area.placeholder = this.#view.t(isTypable(source) ? "lists.sample" : "lists.loaded");
  }

  /** @param {ListOptions} options */
  #choose = (options) => {
    this.#draft.choose(options);
    this.#read(false);
  };

  /** The buttons of the question go, so the focus moves to what was read. @param {ListOptions} options */
  #answer = (options) => {
    set(this.#status, { tabindex: -1 }).focus({ preventScroll: true });
    this.#choose(options);
  };

  /** @param {boolean} keepRows */
  async #present(keepRows) {
    const [view, draft] = [this.#view, this.#draft];
    const { shadow, texts, t } = view;
    const { words, fault, options, rows, question } = draft;
    const [report, info] = [words?.report(), words?.info()];
    const focused = shadow.activeElement?.getAttribute("name");
    // A long file that has not been corrected is stored only when the editor is left.
    if (keepRows || !draft.isLong) draft.keepUnsaved();
    const readings = report && readingChoice(view, report, this.#choose);
    // Where the table shows clues and nothing looks wrong, other readings are seldom wanted.
    const doubtful = !!report && (!info?.clues || report.warnings.length > 0 || !!options.reading);
    const encodings = encodingChoice(view, draft, report, this.#choose);
    const swap = () => (draft.swap(), this.#table.show(draft.rows), this.#read(true));
    fill(
      this.#status,
      question && ask(view, question, this.#answer),
      info && h("h3", {}, t("report.count", { count: info.count })),
      !!fault && h("p", { class: "warning" }, texts.explain(fault)),
      isPassing(fault) &&
        h(
          "div",
          { class: "row" },
          button(t("retry"), () => this.#read(false)),
        ),
      ...(report ? findings(view, report, encodings, question?.warning) : [encodings]),
    );
    fill(
      this.#tools,
      doubtful && readings,
      report && columnChoices(view, report, this.#choose),
      rows.some(({ clue }) => clue) && button(t("lists.swap"), swap, { name: "swap" }),
    );
    fill(this.#letters, !doubtful && readings, ...letterChoices(view, options, info, this.#choose));
    this.#name.placeholder = draft.kept?.name ?? (words && draft.title) ?? this.#unnamed;
    if (fault) this.#area.placeholder = t("lists.sample");
    this.#more.hidden = !draft.source;
    // Plain letters need fewer keys, and signs keep more words, so those can mend a fault.
    const lacksSigns = !options.punctuation && !!report?.skipped.length;
    this.#more.open ||= (!!fault && !isPassing(fault)) || lacksSigns;
    // They would ask the question a second time.
    this.#tools.hidden = !!question;
    this.#table.element.inert = this.#tools.inert = false;
    if (keepRows) this.#table.mark();
    else this.#table.show(rows);
    this.#warn();
    /** @type {HTMLElement | null} */ (shadow.querySelector(`dialog [name="${focused}"]`))?.focus();
    // The row that is being corrected must stay where it is.
    const isTyping = shadow.activeElement === this.#area && isTypable(draft.source);
    if ((fault || (question && !isTyping)) && !keepRows) this.#revealStatus();
    /** @param {import("../../model/settings.js").Settings} changes */
    const adjust = (changes) => (draft.adjust(changes), draft.keepUnsaved(), this.#warn());
    fill(this.#played, ...(info ? await playChoices(view, info, draft.played, adjust) : []));
  }

  /** Scrolls an error or a question clear of the pinned buttons, whose height depends on the language and the width. */
  #revealStatus() {
    const dialog = this.#status.closest("dialog");
    const pinned = this.#replaces.parentElement;
    if (!dialog || !pinned) return;
    dialog.style.scrollPaddingBlockEnd = `${pinned.offsetHeight + 8}px`;
    (this.#status.querySelector(".question, .warning") ?? this.#status).scrollIntoView({
      block: "nearest",
    });
  }

  /** Beside the buttons, which are always on the screen. */
  #warn() {
    const { kept, changed, question } = this.#draft;
    const name = kept && changed && isolated(kept.name);
    const { t } = this.#view;
    const overwrites = name ? t("lists.overwrites", { name }) : "";
    this.#replaces.textContent = question ? t("lists.choose-first") : overwrites;
  }

  /** Waits until all that was typed has been read. If that gives no list, or leaves a question open, it shows that. */
  async #settled() {
    if (isPassing(this.#draft.fault)) this.#read(false);
    for (let awaited; awaited !== this.#reading || this.#waiting;) {
      if (this.#waiting) this.#read(this.#waiting.keepRows);
      await (awaited = this.#reading);
      if (this.#view.signal.aborted) return undefined;
    }
    const { words, fault, question } = this.#draft;
    if (words && !question) return words;
    if (!words && !fault)
      fill(this.#status, h("p", { class: "warning" }, this.#view.t("lists.empty")));
    const asked = /** @type {HTMLElement | null} */ (this.#status.querySelector(".question"));
    (asked ?? set(this.#status, { tabindex: -1 })).focus();
    this.#revealStatus();
  }

  /**
   * @param {(id: string, news: News & { urgent?: boolean }) => unknown} then
   * @param {{ asNew?: boolean, forGood?: boolean }} [how]
   */
  async #save(then, how) {
    const view = this.#view;
    if (this.#saving) return;
    this.#saving = true;
    const words = await this.#settled();
    this.#saving = false;
    if (!words) return;
    const { id, name, outcome, former, clashes, huge } = this.#draft.save(this.#unnamed, how);
    if (outcome === "full") {
      const save = () => this.#save(then, { forGood: true });
      fill(
        this.#full,
        noRoom(
          view,
          !how?.forGood && button(view.t("lists.save-for-good"), save, { class: "danger" }),
        ),
      );
      this.#replaces.textContent = "";
      return this.#full.scrollIntoView({ block: "center" });
    }
    const urgent =
      outcome === "unsaved"
        ? huge
          ? "lists.not-kept"
          : "lists.not-saved"
        : clashes && "lists.clash";
    const text = view.t(urgent || "lists.saved", { name: isolated(name) });
    then(id, {
      text,
      undo: former ? () => bringBack(view, former) : undefined,
      urgent: !!urgent,
    });
  }

  /** @type {(id: string, news: News & { urgent?: boolean }) => void} */
  #play(id, { urgent, text }) {
    if (urgent) this.#view.notify("list-saved", () => text);
    playKept(this.#view, id);
  }

  async #download() {
    const words = await this.#settled();
    if (words) saveFile(`${this.#draft.name.trim() || this.#name.placeholder}.txt`, words.text());
  }
}
