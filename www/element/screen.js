// The first screen: draws the game, and passes on what the player does.

import { Drawing } from "../drawing/canvas.js";
import { figure as gallows } from "../drawing/gallows.js";
import { button, fill, h, iconButton, set, worded } from "./dom.js";
import { Keyboard, capitals } from "./keyboard.js";
import { listenForLetters } from "./typing.js";
import { Word } from "./word.js";

/** @import { Controller } from "./controller.js" */
/** @import { Play } from "./session.js" */

const PATIENCE_MS = 200;
export const CROSS = "M6 6l12 12M18 6L6 18";
/** @type {Record<string, string>} */
const ICONS = {
  settings: "M4 7h8m4 0h4M4 17h3m4 0h9M14 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
  menu: "M4 6h16M4 12h16M4 18h16",
};
export const MENU = ["daily", "stats", "lists", "embed", "help"];

/**
 * The second click of a double click must not land on whatever the first one brought up.
 * @param {HTMLElement} root
 */
function ignoreStrayClicks(root) {
  /** @type {EventTarget | null} */
  let first = null;
  /** @param {EventTarget | null} target */
  const isKey = (target) => target instanceof Element && target.matches(".key");
  /** @param {MouseEvent} event */
  const guard = (event) => {
    if (event.detail === 1) first = event.target;
    // Two quick taps on neighbouring keys can count as a double click too.
    if (event.detail < 2 || event.target === first || (isKey(first) && isKey(event.target))) return;
    event.stopPropagation();
    event.preventDefault();
  };
  root.addEventListener("click", guard, true);
}

export class Screen {
  drawing = new Drawing();
  figure = gallows;
  /** The X-ray, which covers the drawing. */
  xray = h("section", { part: "xray", hidden: true, tabindex: 0 });
  /** A letter to point out until the next move. @type {string | undefined} */
  hinted;
  #app;
  #word = new Word();
  #keyboard = new Keyboard((letter) => this.#app.guess(letter));
  /** Controls by name, with the keys of their texts. @type {[string, HTMLElement, string][]} */
  #controls = [];
  #title = h("h2", { part: "title" });
  #notices = h("div", { role: "status" });
  #status = h("div", { class: "status", part: "status" });
  #caption = h("p", { class: "caption", part: "clue", dir: "auto" });
  #message = h("p", { class: "message", part: "message", role: "status" });
  #lives = h("p");
  #pips = h("div", { class: "pips" });
  #misses = h("ul", { class: "misses", part: "misses" });
  #helped = h("p", { class: "caption" });
  #field = h("input", {
    part: "field",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    dir: "auto",
    maxlength: 100,
  });
  #spoken = "";
  #progress = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #patience;
  /** The game in which the whole-word field was opened. @type {AbortSignal | undefined} */
  #askedIn;

  /** @param {Controller} app */
  constructor(app) {
    this.#app = app;
    /** @type {(name: string, click: () => unknown, style?: string, text?: string) => HTMLButtonElement} */
    const control = (name, click, style = "quiet", text = name) => {
      const press = () => made.ariaDisabled || this.stale || click();
      const part = `button ${text}`;
      const made =
        name in ICONS
          ? iconButton(ICONS[name], press, { part })
          : button("", press, { class: style, part });
      this.#controls.push([name, made, text]);
      return made;
    };
    /** @param {string} name */
    const opener = (name) => control(name, () => app.openPanel(name));
    this.undo = control("undo", () => app.quietly(app.session.undo()));
    this.again = control("again", () => app.session.again(), "primary");
    this.actions = h(
      "div",
      { class: "actions", part: "actions" },
      control("word", () => this.#askWord(true), "quiet", "guess-word"),
      control("hint", () => app.hint()),
      this.undo,
      control("give-up", () => app.giveUp()),
    );
    this.form = h(
      "form",
      {
        hidden: true,
        keydown: (/** @type {KeyboardEvent} */ event) =>
          event.key === "Escape" && this.#askWord(false),
      },
      this.#field,
      set(
        control("word", () => this.#submit(), "primary", "submit"),
        // Enter clicks this button. The form is never submitted, which a sandboxed frame forbids.
        { type: "submit", click: (/** @type {Event} */ event) => event.preventDefault() },
      ),
      control("word", () => this.#askWord(false), "quiet", "cancel"),
    );
    this.ending = h(
      "div",
      { class: "ending", part: "ending" },
      this.#helped,
      h(
        "div",
        {},
        this.again,
        control("share", () => app.openPanel("share"), ""),
      ),
      control("review", () => app.openPanel("review"), "quiet link"),
      (this.daily = control("daily", () => app.openPanel("daily"), "quiet")),
    );
    this.play = h(
      "div",
      { class: "play", hidden: true },
      h(
        "div",
        { class: "stage" },
        h("div", { class: "picture" }, this.drawing.element, this.xray),
        h("div", { class: "tally", part: "lives" }, this.#lives, this.#pips, this.#misses),
      ),
      h(
        "div",
        { class: "desk" },
        this.#caption,
        this.#word.element,
        this.#message,
        this.actions,
        this.form,
        this.#keyboard.element,
        this.ending,
      ),
    );
    const header = h(
      "header",
      { part: "header", role: "none" },
      this.#title,
      h("span"),
      opener("settings"),
      opener("menu"),
    );
    this.root = h(
      "div",
      { part: "game", role: "group", tabindex: 0 },
      h("div", { class: "sheet" }, header, this.#notices, this.#status, this.play),
    );
    /** @param {DragEvent} event */
    const takeFile = (event) => {
      if (!app.controls.has("lists") || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") app.openPanel("lists", event.dataTransfer.files[0]);
    };
    set(this.root, { dragover: takeFile, drop: takeFile });
    this.root.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target === this.root && !this.again.closest("[hidden]"))
        this.again.click();
    });
    ignoreStrayClicks(this.root);
    listenForLetters(this.root, (letter) => app.session.play?.view.word || app.guess(letter));
  }

  /** Whether the player is in this game, so that it may speak and move the focus. */
  get #focused() {
    return !!(/** @type {ShadowRoot} */ (this.root.getRootNode()).activeElement);
  }

  /** Shows the session's game, or only the frame while there is none. @param {number} [wait] */
  draw(wait = 0) {
    const { t, look, controls, session, texts } = this.#app;
    const { play } = session;
    const status = play?.view.status;
    const over = status && status !== "playing";
    const high = look.contrast === "high" || matchMedia("(prefers-contrast: more)").matches;
    this.#keepingFocus(() => {
      set(this.root, {
        class: `game ${look.theme ?? ""} ${high ? "high" : ""} ${over ? `over ${status}` : ""}`,
        "aria-label": t("title"),
        lang: texts.locale,
      });
      this.root.style.setProperty("--wait", `${wait}ms`);
      this.#title.textContent = t("title");
      this.#title.hidden = !controls.has("title");
      for (const [name, element, text] of this.#controls) {
        element.hidden =
          name === "menu" ? !MENU.some((item) => controls.has(item)) : !controls.has(name);
        if (name in ICONS) set(element, { "aria-label": t(text), title: t(text) });
        else element.textContent = t(text);
      }
      if (!play) return;
      clearTimeout(this.#patience);
      this.#patience = undefined;
      this.#status.hidden = true;
      this.play.hidden = false;
      this.form.hidden ||= !!over || !controls.has("word") || play.signal !== this.#askedIn;
      this.actions.hidden = !!over || !this.form.hidden;
      this.#keyboard.element.hidden = !!over || !controls.has("keyboard");
      this.ending.hidden = !over;
      this.#drawGame(play, wait);
    });
  }

  /**
   * @param {Play} play
   * @param {number} wait
   */
  #drawGame({ view, info, puzzle, settings }, wait) {
    const { t, look, texts, stealth } = this.#app;
    const left = view.lives - view.misses;
    this.#lives.textContent = t("lives", { count: left });
    this.#spoken = `${this.#lives.textContent}. ${this.#word.show(view, info, t)}`;
    this.#keyboard.show(view, info, t, look.keyboard, this.hinted);
    this.drawing.show(this.figure, view, wait);
    if (this.#pips.childElementCount !== view.lives)
      fill(this.#pips, ...Array.from({ length: view.lives }, () => h("i")));
    [...this.#pips.children].forEach((pip, index) => pip.classList.toggle("spent", index >= left));
    const missed = view.guesses.filter(({ hit }) => !hit).map(({ guess }) => capitals(guess, info));
    fill(
      set(this.#misses, { "aria-label": t("misses") }),
      ...missed.map((guess) => h("li", { class: [...guess].length > 1 && "whole" }, guess)),
    );
    const daily =
      puzzle &&
      t(stealth ? "daily.plain" : "daily.caption", {
        date: puzzle.title(texts.locale),
        par: puzzle.par,
      });
    this.#caption.textContent =
      daily ?? (view.clue ? t("clue", { clue: view.clue }) : (settings["list-name"] ?? ""));
    set(this.#caption, { tabindex: this.#caption.textContent.length > 90 && 0 });
    this.#helped.textContent = this.helped(view);
    set(this.#field, { "aria-label": t("word-field"), placeholder: t("word-field") });
    set(this.undo, { "aria-disabled": !view.guesses.length });
    this.undo.hidden ||= !!puzzle;
    this.daily.hidden ||= !!puzzle;
  }

  /** The line that marks the help taken, if any. @param {Play["view"]} view */
  helped({ helps }) {
    const { t } = this.#app;
    return helps.length
      ? t("helped", { helps: helps.map((help) => t(`help.${help}`)).join(", ") })
      : "";
  }

  /** Shows a line under the word. A screen reader hears the board after it. @param {() => string} text */
  say(text) {
    this.#message.ariaLive =
      this.#focused || this.#app.session.play?.view.outcome ? "polite" : "off";
    fill(
      this.#message,
      worded(h("span"), text),
      worded(h("small", { class: "unseen" }), () => ` ${this.#spoken}`),
    );
  }

  /** Whether the board is that of a game which has gone, so that it must take no input. */
  get stale() {
    return !this.play.hidden && !this.#app.session.play;
  }

  /** A quick start keeps the old board in place, so that nothing flickers. @param {number} progress */
  loading(progress) {
    this.#progress = progress;
    if (this.play.hidden) this.#showProgress();
    else this.#patience ||= setTimeout(() => this.stale && this.#showProgress(), PATIENCE_MS);
  }

  #showProgress() {
    const progress = this.#progress;
    const label = this.#app.t("loading");
    this.#showStatus(
      worded(h("p"), () => this.#app.t("loading")),
      progress > 0 && h("progress", { value: progress, "aria-label": label }),
    );
  }

  /**
   * @param {() => string} message
   * @param {Record<string, () => void>} ways What the player can do, by the keys of its texts.
   */
  fail(message, ways) {
    const { t } = this.#app;
    const buttons = Object.entries(ways).map(([text, click]) =>
      worded(button("", click), () => t(text)),
    );
    this.#showStatus(
      worded(h("h2"), () => t("error")),
      worded(h("p", { role: "alert" }), message),
      ...buttons,
    );
  }

  /**
   * A message that stays until it is dismissed, or until `signal` aborts.
   * @param {() => string} text
   * @param {AbortSignal} [signal]
   * @param {HTMLElement} [action]
   */
  notify(text, signal, action) {
    const remove = () => this.#keepingFocus(() => notice.remove());
    const dismiss = iconButton(CROSS, remove);
    const notice = h(
      "div",
      { class: "notice", part: "notice" },
      worded(h("p"), text),
      action,
      dismiss,
    );
    dismiss.append(worded(h("span", { class: "unseen" }), () => this.#app.t("dismiss")));
    signal?.addEventListener("abort", remove);
    this.#notices.append(notice);
  }

  /** @param {import("./dom.js").Child[]} children */
  #showStatus(...children) {
    this.#keepingFocus(() => {
      this.play.hidden = true;
      this.#status.hidden = false;
      fill(this.#status, ...children);
    });
  }

  /** If a change hides what has the focus, the focus stays in the game. @param {() => void} change */
  #keepingFocus(change) {
    const active = /** @type {ShadowRoot} */ (this.root.getRootNode()).activeElement;
    change();
    if (!active || (active.isConnected && !active.closest("[hidden]"))) return;
    (this.again.closest("[hidden]") ? this.root : this.again).focus({ preventScroll: true });
  }

  /** @param {boolean} open */
  #askWord(open) {
    this.form.hidden = !open;
    this.#askedIn = this.#app.session.play?.signal;
    this.#field.value = "";
    this.draw();
    if (open) this.#field.focus({ preventScroll: true });
  }

  /** A word that does not count stays in the field, to be corrected. */
  async #submit() {
    const view = await this.#app.guess(this.#field.value);
    if (view?.outcome === "hit" || view?.outcome === "miss") this.#askWord(false);
  }
}
