// The first screen: lays its parts out, and shows a game, its loading or its failure.

import { isCustom } from "../model/series.js";
import { spokenLanguageOf } from "../model/words.js";
import { Keyboard } from "../panels/keyboard.js";
import { button, fill, h, keepingFocus, refill, reword, set, worded } from "../ui/dom.js";
import { cased } from "../ui/letters.js";
import { adopt } from "../ui/sheets.js";
import { Actions } from "./actions.js";
import { Board } from "./board.js";
import { Buttons } from "./buttons.js";
import { Ending } from "./ending.js";
import { Notices } from "./notices.js";
import styles from "./screen.css.js";
import { guardAgainstSlips, settle } from "./slips.js";
import { Topic } from "./topic.js";
import { Typing } from "./typing.js";

/** @import { Decoration } from "../panels/panel.js" */
/** @typedef {Pick<import("../panels/panel.js").Host, "session" | "look" | "texts">} Model */

/**
 * @typedef {object} Input What the player can do.
 * @property {(text: string) => Promise<import("../pkg/evil_hangman.js").View | undefined>} guess
 * @property {() => Promise<void>} hint
 * @property {() => unknown} undo
 * @property {() => unknown} giveUp
 * @property {() => unknown} again
 * @property {import("../panels/panel.js").Host["open"]} open
 */

const PATIENCE_MS = 200;
const BARS = "M4 6h16M4 12h16M4 18h16";
const UNPLAYED = { word: null, opening: [], guesses: [] };

export class Screen {
  board = new Board();
  /** @type {import("../panels/panel.js").Page} */
  page = { element: h("div", { class: "page", hidden: true }) };
  #model;
  #input;
  #buttons;
  #keyboard = new Keyboard((letter) => this.#take(letter));
  #actions;
  #ending;
  #typing;
  #topic;
  #title = h("h2", { part: "title" });
  #status = h("div", { class: "status", part: "status" });
  #banner = h("div", { class: "banner" });
  #play = h("div", { class: "play", hidden: true });
  /** What features have added. The two kinds load apart, so that neither waits for the other. @type {Record<"decorations" | "endings", Decoration[]>} */
  #added = { decorations: [], endings: [] };
  /** A letter to point out until the next move. @type {string | undefined} */
  #hinted;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #patience;
  /** Stands in for the first game while it loads. @type {import("../model/sketch.js").Sketch | undefined} */
  #sketch;
  /** The letters that were played on the sketch. @type {string[]} */
  #waiting = [];

  /**
   * @param {ShadowRoot} shadow
   * @param {Model} model
   * @param {Input} input
   */
  constructor(shadow, model, input) {
    this.#model = model;
    this.#input = input;
    const { features } = model.session;
    // While the next game loads, the last one's board stays up, and takes no input.
    const isLive = () => !!(this.#play.hidden || this.#sketch || model.session.play);
    this.#buttons = new Buttons(isLive, features.all("buttons").flat(), input.open);
    this.#topic = new Topic(features.all("topic")[0], input.open);
    this.notices = new Notices(model.texts.get);
    this.#actions = new Actions(this.#buttons, input, () => this.draw());
    this.#ending = new Ending(this.#buttons, input.again);
    const desk = [
      this.#topic.element,
      ...this.board.lines,
      this.#actions.element,
      this.#keyboard.element,
      this.#ending.element,
    ];
    fill(this.#play, this.board.stage, h("div", { class: "desk" }, this.#banner, ...desk));
    const menu = this.#buttons.make({ control: "menu", text: "menu", icon: BARS }, () =>
      input.open("menu"),
    );
    const openers = [...this.#buttons.inSlot("header"), menu];
    set(this.board.overlay, { part: features.all("overlay")[0]?.panel });
    const header = h(
      "header",
      { part: "header", role: "none" },
      this.#title,
      h("span"),
      ...openers,
    );
    /** @param {DragEvent} event */
    const takeFile = (event) => {
      const taker = [...model.look.controls].find((name) => features.controls[name].takesFiles);
      const ofGame = taker && ((/** @type {File} */ file) => input.open(taker, { file }));
      const take = this.page.element.hidden ? ofGame : this.page.takeFile;
      if (!take || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    };
    const sheet = [header, this.notices.element, this.#status, this.#play, this.page.element];
    this.page.element.append(worded(h("p", { class: "status" }), () => model.texts.get("loading")));
    this.root = h(
      "div",
      { part: "game", role: "group", tabindex: 0, dragover: takeFile, drop: takeFile },
      h("div", { class: "sheet" }, ...sheet),
    );
    guardAgainstSlips(this.root);
    const { again } = this.#ending;
    this.#typing = new Typing(this.root, {
      letter: (letter) =>
        this.page.element.hidden
          ? model.session.play?.view.word || this.#take(letter)
          : this.page.takeLetter?.(letter),
      enter: () => again.closest("[hidden], .paged") || again.click(),
    });
    adopt(shadow, styles);
    shadow.append(this.root);
  }

  /** @param {AbortSignal} signal Aborts when the element leaves the document. */
  watch(signal) {
    this.board.drawing.watch(signal);
  }

  /**
   * Draws the game after a move or a start.
   * @param {import("../model/session.js").Cause} cause
   * @param {number} wait Milliseconds until the answer shows.
   */
  moved(cause, wait) {
    const wasOn = this.#ending.element.hidden;
    this.#hinted = undefined;
    this.#actions.close(cause === "start");
    this.#added = { decorations: [], endings: [] };
    keepingFocus(this.root, () => this.#ending.add([]));
    fill(this.board.aside);
    if (cause === "start") fill(this.#banner);
    this.#nameDecorations();
    this.draw(wait);
    if (wasOn && !this.#ending.element.hidden && cause !== "start") settle(this.#ending.element);
  }

  /** Shows the session's game, or only the frame while there is none. @param {number} [wait] */
  draw(wait = 0) {
    const { session, look, texts } = this.#model;
    const [{ play, features }, { settings, controls }, t] = [session, look, texts.get];
    const over = play && play.view.status !== "playing" ? `over ${play.view.status}` : "";
    const high = settings.contrast === "high" || matchMedia("(prefers-contrast: more)").matches;
    const paged = features.pageFor(look) ? "paged" : "";
    keepingFocus(this.root, () => {
      this.page.element.hidden = !paged;
      set(this.root, {
        class: `game ${settings.theme ?? ""} ${high ? "high" : ""} ${over} ${paged} ${texts.pending ? "wordless" : ""}`,
        "aria-label": t("title"),
        lang: texts.locale,
        dir: texts.rtl ? "rtl" : "ltr",
      });
      this.root.style.setProperty("--wait", `${wait}ms`);
      this.#title.textContent = t("title");
      this.#title.style.setProperty("--letters", `${t("title").length}`);
      this.#title.hidden = !controls.has("title");
      const hasMenu = features.menuOf(controls).length > 0;
      this.#buttons.draw(hasMenu ? new Set([...controls, "menu"]) : controls, play, t);
      if (play) this.#sketch = undefined;
      this.#play.classList.toggle("sketch", !!this.#sketch);
      if (this.#sketch) this.#drawSketch(cased(this.#sketch, settings));
      if (!play) return;
      const shown = cased(play, settings);
      const { view, info, level } = shown;
      clearTimeout(this.#patience);
      this.#patience = undefined;
      [this.#status.hidden, this.#play.hidden] = [true, false];
      this.board.level.textContent =
        level && [...controls].some((name) => features.controls[name].showsLevel)
          ? texts.or(`level.${isCustom(play.settings) ? "custom" : level}`, level)
          : "";
      this.#topic.draw(play.settings, controls, texts);
      this.board.draw(shown, settings, t, wait);
      this.#actions.draw(view, controls, t);
      this.#keyboard.show(view, info, t, {
        layout: settings.keyboard,
        hinted: this.#hinted,
        free: this.#actions.spelling,
        lang: spokenLanguageOf(play),
      });
      this.#keyboard.element.hidden = !!over || !controls.has("keyboard");
      this.#ending.draw(play, t, settings, session.tab.canLeave);
      this.#typing.expect(info.alphabet);
    });
  }

  /**
   * @param {"decorations" | "endings"} layer
   * @param {Decoration[]} made
   */
  decorate(layer, made) {
    this.#added[layer] = made;
    const all = Object.values(this.#added).flat();
    const aside = all.flatMap(({ aside }) => (aside ? ` ${aside}` : [])).join("");
    // A screen reader says the whole message again whenever a part of it is written.
    if (this.board.aside.textContent !== aside) this.board.aside.textContent = aside;
    keepingFocus(this.root, () => {
      if (layer === "decorations")
        refill(this.#banner, ...made.flatMap(({ banner = [] }) => banner));
      this.#ending.add(all);
      this.#nameDecorations();
    });
  }

  /** Lists the classes of what features have added, so that their styles can make room without `:has()`. */
  #nameDecorations() {
    const added = [...this.#play.querySelectorAll(".banner > *, .added > *")];
    this.#play.dataset.holds = added.map(({ className }) => className).join(" ");
  }

  /** Points a letter out until the next move. @param {string} letter */
  point(letter) {
    this.#hinted = letter;
    this.draw();
  }

  /** @param {() => string} text */
  say(text) {
    this.board.say(text);
  }

  /** Words every message anew. */
  reword() {
    reword(this.root);
  }

  /**
   * Shows an empty board, laid out as the game's will be.
   * @param {import("../model/sketch.js").Sketch} sketch
   * @param {number} progress
   */
  sketch(sketch, progress) {
    const isShown = JSON.stringify(sketch) === JSON.stringify(this.#sketch);
    this.#sketch = sketch;
    if (!isShown) this.draw();
    this.board.loading(this.#model.texts.get, progress);
  }

  /** A quick start keeps the old board in place, so that nothing flickers. @param {number} progress */
  loading(progress) {
    const t = this.#model.texts.get;
    const show = () =>
      this.#showStatus(
        worded(h("p"), () => t("loading")),
        progress > 0 && h("progress", { value: progress, "aria-label": t("loading") }),
      );
    if (this.#play.hidden) show();
    else this.#patience ||= setTimeout(show, PATIENCE_MS);
  }

  /**
   * @param {() => string} message
   * @param {import("../locales/texts.js").Way[]} ways
   */
  fail(message, ways) {
    const t = this.#model.texts.get;
    this.#showStatus(
      worded(h("h2"), () => t("error")),
      worded(h("p", { role: "alert" }), message),
      ...ways.map(([text, click]) => worded(button("", click), () => t(text))),
    );
  }

  /** @param {string} letter */
  #take(letter) {
    if (this.#actions.spelling) this.#actions.spell(letter);
    else this.#input.guess(letter);
    if (!this.#sketch) return;
    this.#waiting.push(letter);
    this.draw();
  }

  /** @param {import("../model/sketch.js").Sketch} sketch */
  #drawSketch({ settings, info, keysKnown, captioned }) {
    const { look, texts } = this.#model;
    [this.#status.hidden, this.#play.hidden, this.#ending.element.hidden] = [true, false, true];
    this.#topic.draw(settings, look.controls, texts);
    this.board.sketch(captioned, texts.get);
    this.#actions.draw(UNPLAYED, look.controls, texts.get);
    const how = {
      layout: look.settings.keyboard,
      free: false,
      waiting: this.#waiting,
      lang: info.language,
    };
    this.#keyboard.show(UNPLAYED, info, texts.get, how);
    this.#keyboard.element.hidden = !look.controls.has("keyboard");
    this.#keyboard.element.classList.toggle("unknown", !keysKnown);
  }

  /** @param {import("../ui/dom.js").Child[]} children */
  #showStatus(...children) {
    clearTimeout(this.#patience);
    this.#patience = this.#sketch = undefined;
    this.#waiting = [];
    keepingFocus(this.root, () => {
      [this.#status.hidden, this.#play.hidden] = [false, true];
      fill(this.#status, ...children);
    });
  }
}
