// The row over the keys: the helps, and in their place the whole-word field or the doubt about giving up.

import { CROSS, h, set } from "../ui/dom.js";
import { settle } from "./slips.js";

/** @import { Input } from "./screen.js" */

const ERASE = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

export class Actions {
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
  #question = h("p");
  /** @type {"helps" | "word" | "doubt"} */
  #showing = "helps";
  #rows;
  #undo;
  #hint;
  #stay;
  #input;
  #redraw;

  /**
   * @param {import("./buttons.js").Buttons} buttons
   * @param {Input} input
   * @param {() => void} redraw
   */
  constructor(buttons, input, redraw) {
    this.#input = input;
    this.#redraw = redraw;
    const back = () => this.show("helps");
    this.#undo = buttons.make({ control: "undo", text: "undo" }, input.undo);
    this.#hint = buttons.make({ control: "hint", text: "hint" }, () => this.#askHint());
    this.#stay = buttons.make({ control: "give-up", text: "play-on", style: "" }, back);
    const submit = buttons.make({ control: "word", text: "submit", style: "primary" }, () =>
      this.#submit(),
    );
    this.#rows = {
      helps: h(
        "div",
        { class: "actions", part: "actions" },
        buttons.make({ control: "word", text: "guess-word" }, () => this.show("word")),
        this.#hint,
        this.#undo,
        buttons.make({ control: "give-up", text: "give-up" }, () => this.show("doubt")),
      ),
      word: h(
        "form",
        {},
        this.#field,
        buttons.make({ control: "word", text: "erase", icon: ERASE }, () => this.#erase()),
        // Enter clicks this button. The form is never submitted, which a sandboxed frame forbids.
        set(submit, {
          type: "submit",
          click: (/** @type {Event} */ event) => event.preventDefault(),
        }),
        buttons.make({ control: "word", text: "cancel", icon: CROSS }, back),
      ),
      // "Keep playing" comes up where "Give up" was, so a second tap is harmless however late it is.
      doubt: h(
        "div",
        { class: "actions doubt", part: "actions", role: "group" },
        this.#question,
        h(
          "span",
          {},
          buttons.make({ control: "give-up", text: "confirm", style: "danger" }, input.giveUp),
        ),
        this.#stay,
      ),
    };
    const keydown = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && back();
    this.element = h("div", { class: "over-keys", keydown }, ...Object.values(this.#rows));
  }

  /** Whether letters go into the whole-word field. */
  get spelling() {
    return this.#showing === "word";
  }

  /** Adds to the whole-word field. @param {string} text */
  spell(text) {
    const { selectionStart, selectionEnd } = this.#field;
    this.#field.setRangeText(text, selectionStart ?? 0, selectionEnd ?? 0, "end");
  }

  /** @param {"helps" | "word" | "doubt"} row */
  show(row) {
    this.#showing = row;
    this.#field.value = "";
    this.#redraw();
    if (row === "word") this.#field.focus({ preventScroll: true });
    if (row !== "doubt") return;
    settle(/** @type {HTMLElement} */ (this.#question.nextSibling));
    this.#stay.focus({ preventScroll: true });
  }

  /**
   * Takes back the question before giving up.
   * @param {boolean} all Closes the field for a whole word too, as a new game or an ending does.
   */
  close(all) {
    if (all || !this.spelling) this.#showing = "helps";
  }

  /**
   * @param {Pick<import("../pkg/evil_hangman.js").View, "word" | "guesses">} view
   * @param {Set<string>} controls
   * @param {import("../locales/texts.js").Say} t
   */
  draw(view, controls, t) {
    if (view.word !== null || !controls.has(this.spelling ? "word" : "give-up")) this.close(true);
    for (const [name, row] of Object.entries(this.#rows)) row.hidden = name !== this.#showing;
    this.element.hidden = view.word !== null;
    this.element.parentElement?.classList.toggle("doubting", this.#showing === "doubt");
    this.#question.textContent = t("give-up.sure");
    set(this.#rows.doubt, { "aria-label": t("give-up.sure") });
    set(this.#field, { "aria-label": t("word-field"), placeholder: t("word-field") });
    set(this.#undo, { "aria-disabled": !view.guesses.length });
  }

  async #askHint() {
    set(this.#hint, { "aria-disabled": true, "aria-busy": true });
    await this.#input.hint();
    set(this.#hint, { "aria-disabled": false, "aria-busy": false });
  }

  #erase() {
    const { value, selectionStart, selectionEnd } = this.#field;
    const [start, end] = [selectionStart ?? 0, selectionEnd ?? 0];
    const last = start === end ? ([...value.slice(0, end)].pop()?.length ?? 0) : 0;
    this.#field.setRangeText("", start - last, end, "end");
  }

  /** A word that does not count stays in the field, to be corrected. */
  async #submit() {
    const view = await this.#input.guess(this.#field.value);
    if (view?.outcome === "hit" || view?.outcome === "miss") this.show("helps");
  }
}
