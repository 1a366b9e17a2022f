// The computer guesses the player's word.

import { Drawing } from "../../drawing/canvas.js";
import { figure as gallows } from "../../drawing/gallows.js";
import { figure as snowman } from "../../drawing/snowman.js";
import { GuesserGame } from "./model/game.js";
import { languageOf } from "../../model/words.js";
import { button, fill, focusBeside, h, set } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { LANGUAGES } from "../../words/catalogue.js";
import { field, submitButton, wordInput } from "../../panels/fields.js";
import { boast, talk } from "./talk.js";
import { wordsLanguage } from "../../panels/words-language.js";
import sheet from "./styles.css.js";
import { Places } from "./places.js";

/** @import { GuesserView } from "../../pkg/evil_hangman.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "shadow" | "texts" | "t" | "show" | "signal">} Panel */

export const title = "guesser.title";
export const anchored = true;
export const styles = [sheet];
export const lasting = true;

/** @param {Panel} panel */
export async function render(panel) {
  const { session, store, shadow, t, show, signal } = panel;
  show(h("progress", { "aria-label": t("loading") }));
  const of = {
    id: shadow.host.id,
    language: languageOf(session.next.settings, panel.texts.locale),
  };
  new Table(panel, await GuesserGame.open(store, of, signal)).open();
}

class Table {
  #drawing = new Drawing();
  #boast = h("p", { class: "boast" });
  #tally = h("p", { class: "tally-line" });
  #missed = h("ul", { class: "misses" });
  #said = h("div", { class: "said", role: "status", id: "guesser-said" });
  #trouble = h("p", { class: "warning", role: "alert" });
  #replies = h("div", { class: "replies" });
  #panel;
  #game;
  #places;
  /** It stays from one letter to the next, and so keeps the focus. */
  #answer;
  #undo;
  #new;
  #board;

  /**
   * @param {Panel} panel
   * @param {GuesserGame} game
   */
  constructor(panel, game) {
    const { t, signal } = (this.#panel = panel);
    this.#game = game;
    this.#places = new Places(t, game.info, () => this.#wordAnswer());
    this.#answer = this.#button(t("guesser.absent"), () => game.answer([...this.#places.marked]));
    this.#undo = this.#button(t("undo"), () => game.undo(), "quiet");
    this.#new = button(t("guesser.new"), () => this.#askLength(), { class: "quiet" });
    const holds = h("p", { class: "note" }, t("guesser.boast-holds"));
    const language = wordsLanguage(panel.texts, game.info.language ?? "en");
    set(this.#missed, { "aria-label": t("misses") });
    this.#board = h(
      "div",
      { class: "stack", keydown: (/** @type {KeyboardEvent} */ event) => this.#typed(event) },
      h(
        "div",
        { class: "computer" },
        h("div", { class: "picture" }, this.#drawing.element),
        h("div", {}, this.#boast, holds, language, this.#tally, this.#missed),
      ),
      this.#said,
      this.#places.element,
      this.#trouble,
      this.#replies,
      h("div", { class: "row foot" }, this.#undo, this.#new),
    );
    this.#drawing.watch(signal);
  }

  open() {
    if (this.#game.view) this.#draw();
    else this.#askLength();
  }

  /** The last game stays until a length is chosen, so coming here by a slip costs nothing. */
  #askLength() {
    const { t, texts, look, show } = this.#panel;
    const game = this.#game;
    const lengths = game.info.lengths.map((count) => {
      const choice = this.#button(`${count}`, () => game.start(count));
      return set(choice, { "aria-label": t("guesser.letters", { count }) });
    });
    const isPlain = LANGUAGES[game.info.language ?? "en"].plainLetters;
    const question = h("h3", { id: "guesser-length", tabindex: -1 }, t("guesser.length"));
    show(
      game.replaced && h("p", { class: "warning" }, t("guesser.replaced")),
      h("p", {}, t("guesser.think"), !look.settings.stealth && ` ${t("guesser.cheat")}`),
      wordsLanguage(texts, game.info.language ?? "en"),
      isPlain && h("p", { class: "note" }, t("guesser.plain")),
      question,
      h("div", { class: "lengths", role: "group", "aria-labelledby": question.id }, ...lengths),
      game.view && button(t("guesser.resume"), () => this.#draw(), { class: "quiet link" }),
    );
    if (game.view) question.focus();
  }

  #draw() {
    const { t, look, show } = this.#panel;
    const { view, info } = this.#game;
    if (!view) return;
    const { status, misses, par, answers, candidates } = view;
    const arrives = !this.#board.isConnected;
    if (arrives) show(this.#board);

    // The figure is complete only if the computer is beaten.
    const lives = par + 1;
    const shown = { misses: status === "unknown" ? lives : Math.min(misses, par), lives };
    const figure = look.drawing === "snowman" ? snowman : gallows;
    this.#drawing.show(figure, { ...shown, status: status === "found" ? "won" : "playing" }, 0);
    this.#boast.textContent = boast(t, view);
    this.#tally.textContent = t("guesser.misses", { misses, par });
    const missed = answers.filter(({ guess, places }) => !places.length && !guess[1]);
    fill(this.#missed, ...missed.map(({ guess }) => h("li", {}, capitals(guess, info))));

    const [line, detail] = talk(t, view, info);
    const left = status === "guessing" && `${t("guesser.left", { count: candidates })} `;
    fill(
      this.#said,
      !answers.length && h("span", { class: "unseen" }, `${boast(t, view)} `),
      h("h3", {}, line),
      detail && h("p", {}, left, detail),
    );
    this.#places.show(view);
    this.#wordAnswer();
    fill(this.#trouble);
    set(this.#undo, { "aria-disabled": !answers.length });
    this.#new.hidden = view.word !== null;
    if (status !== "guessing" || !this.#answer.isConnected)
      fill(this.#replies, ...this.#repliesTo(view));
    const focused = focusBeside(this.#board);
    const stays = focused === this.#undo || focused === this.#answer;
    /** @type {HTMLElement | null} */
    const first = this.#replies.querySelector("input, button");
    // A live region that has only just arrived is not read, so the focus brings its text along.
    set(this.#replies, { role: "group", "aria-describedby": arrives && this.#said.id });
    if (arrives || !stays) first?.focus();
  }

  /** @param {GuesserView} view */
  #repliesTo({ status, conflict }) {
    const { t } = this.#panel;
    const game = this.#game;
    if (status === "guessing") return [this.#answer];
    if (status === "confirming")
      return [
        this.#button(t("guesser.yes"), () => game.answer(true), "primary"),
        this.#button(t("guesser.no"), () => game.answer(false)),
      ];
    if (status === "stumped") {
      const word = wordInput({ maxlength: 100 });
      const tell = submitButton(t("guesser.tell"), () => this.#move(() => game.reveal(word.value)));
      return [h("form", {}, field(t("guesser.word"), word), tell)];
    }
    return [
      conflict && this.#button(t("guesser.take-back"), () => game.undo(conflict.turn)),
      button(t("again"), () => this.#askLength(), { class: "primary" }),
    ];
  }

  /** One button gives either answer, so it can never be the wrong one for the marks. */
  #wordAnswer() {
    const { size } = this.#places.marked;
    this.#answer.textContent = this.#panel.t(size ? "guesser.present" : "guesser.absent");
    this.#answer.className = size ? "primary" : "";
  }

  /** A digit marks its place, and leaves Enter to give the answer. @param {KeyboardEvent} event */
  #typed(event) {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#places.toggle(+event.key || 10)) this.#answer.focus();
  }

  /**
   * A button for a move. The second half of a double click would answer the next question.
   * @param {string} label
   * @param {() => Promise<void>} move
   * @param {string} [style]
   */
  #button(label, move, style) {
    const click = (/** @type {MouseEvent} */ { detail }) => detail > 1 || this.#move(move);
    return h("button", { type: "button", part: "button", class: style, click }, label);
  }

  /** @param {() => Promise<void>} move */
  async #move(move) {
    const { texts, signal } = this.#panel;
    const before = this.#game.view;
    try {
      await move();
      if (this.#game.view !== before) this.#draw();
    } catch (error) {
      if (!signal.aborted) fill(this.#trouble, texts.explain(error));
    }
  }
}
