// What a game looks like: the drawing, the lives, the word and the line under it.

import { Drawing } from "../drawing/canvas.js";
import { spokenLanguageOf } from "../model/words.js";
import { fill, focusBeside, h, set, worded } from "../ui/dom.js";
import { capitals, isPicture } from "../ui/letters.js";
import { Word } from "./word.js";

/** @import { Figure } from "../drawing/plan.js" */
/** @import { Play } from "../model/session.js" */

/** What is drawn before there is a game. */
const BARE = /** @type {const} */ ({ status: "playing", misses: 0, lives: 1 });

export class Board {
  drawing = new Drawing();
  /** @type {Figure | undefined} */
  figure;
  /** A feature may cover the drawing with this. */
  overlay = h("section", { hidden: true, tabindex: 0 });
  level = h("p", { class: "level", part: "level" });
  #word = new Word();
  #caption = h("p", { class: "caption", part: "clue", dir: "auto" });
  #message = h("p", { class: "message", part: "message", role: "status" });
  /** Follows the first line of the message. */
  aside = h("small", { class: "aside", part: "progress" });
  #lives = h("p");
  #pips = h("div", { class: "pips" });
  #misses = h("ul", { class: "misses", part: "misses" });
  #spoken = "";
  /** @type {Play["view"] | undefined} */
  #view;
  #progress = h("progress");

  stage = h(
    "div",
    { class: "stage" },
    h("div", { class: "picture" }, this.drawing.element, this.overlay),
    h("div", { class: "tally", part: "lives" }, this.level, this.#lives, this.#pips, this.#misses),
  );
  lines = [this.#caption, this.#word.element, this.#message];

  /** @param {Figure | undefined} figure Without one, nothing is drawn. */
  useFigure(figure) {
    this.drawing.element.hidden = !figure;
    if (figure && figure !== this.figure) this.drawing.show(figure, this.#view ?? BARE, 0);
    this.figure = figure;
  }

  /**
   * @param {Play} play
   * @param {import("../model/settings.js").Settings} look
   * @param {import("../locales/texts.js").Say} t
   * @param {number} wait
   */
  draw(play, look, t, wait) {
    const { view, info, mode } = play;
    const left = view.lives - view.misses;
    const lang = spokenLanguageOf(play);
    this.#view = view;
    set(this.#word.element, { lang });
    this.#lives.textContent = t("lives", { count: left });
    this.#spoken = `${this.#lives.textContent}. ${this.#word.show(view, info, t)}`;
    if (this.figure) this.drawing.show(this.figure, view, wait);
    if (this.#pips.childElementCount !== view.lives)
      fill(this.#pips, ...Array.from({ length: view.lives }, () => h("i")));
    this.#pips.classList.toggle("many", view.lives > 20);
    [...this.#pips.children].forEach((pip, index) => pip.classList.toggle("spent", index >= left));
    const missed = view.guesses.filter(({ hit }) => !hit).map(({ guess }) => capitals(guess, info));
    fill(
      set(this.#misses, { "aria-label": t("misses") }),
      ...missed.map((guess) => h("li", { class: [...guess].length > 1 && "whole", lang }, guess)),
    );
    const own = mode.caption?.(play, look, t);
    const { clue } = view;
    const picture = !own && !!clue && isPicture(clue);
    const [before, ...after] = (picture ? "\0" : t("clue", { clue: "\0" })).split("\0");
    // A clue has a direction of its own, or a Hebrew one would end on the wrong side.
    const usual = clue
      ? [before, ...after.flatMap((text) => [h("bdi", { lang }, clue), text])]
      : [];
    this.#caption.className = `caption ${own ? "" : picture ? "emoji" : "clue"}`;
    fill(this.#caption, ...(own ? [own] : usual));
    set(this.#caption, { tabindex: this.#caption.textContent.length > 90 && 0 });
  }

  /**
   * Keeps the room that a game will need.
   * @param {boolean} captioned
   * @param {import("../locales/texts.js").Say} t
   */
  sketch(captioned, t) {
    this.#lives.textContent = t("lives", { count: 6 });
    fill(this.#pips, h("i"));
    this.#caption.textContent = captioned ? "\u00a0" : "";
  }

  /** @type {(t: import("../locales/texts.js").Say, progress: number) => void} */
  loading(t, progress) {
    fill(
      this.#message,
      progress > 0
        ? set(this.#progress, { value: progress, "aria-label": t("loading") })
        : worded(h("div"), () => t("loading")),
    );
  }

  /** Shows a line under the word. A screen reader hears the board after it. @param {() => string} text */
  say(text) {
    const live = focusBeside(this.#message) || this.#view?.outcome ? "polite" : "off";
    set(this.#message, { "aria-live": live });
    fill(
      this.#message,
      h(
        "span",
        {},
        worded(h("span", { class: "result" }), () => text().replace(/\n[^]*/, "")),
        this.aside,
        worded(h("span"), () => text().replace(/.*/, "")),
      ),
      worded(h("small", { class: "unseen" }), () => ` ${this.#spoken}`),
    );
  }
}
