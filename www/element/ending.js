// What takes the place of the keys when a game is over.

import { helped } from "../locales/wording.js";
import { h, refill } from "../ui/dom.js";
import { joinSettling } from "./slips.js";

/** Of the lines that could stand at an ending's foot, the first of these does. */
const NUDGES = ["comparison", "twist", "overdue-level", "invitation", "level", "way-back"];

export class Ending {
  #helped = h("p", { class: "caption" });
  #card = h("div", { class: "added word-card" });
  #nudge = h("div", { class: "added nudge" });
  #teaser = h("div", { class: "added" });
  #added = h("div", { class: "added" });

  /**
   * @param {import("./buttons.js").Buttons} buttons
   * @param {() => unknown} again
   */
  constructor(buttons, again) {
    this.again = buttons.make({ control: "again", text: "again", style: "primary" }, again);
    this.element = h(
      "div",
      { class: "ending", part: "ending" },
      this.#card,
      this.#helped,
      this.#teaser,
      ...buttons.inSlot("lure"),
      this.#added,
      h("div", { class: "onward" }, this.again, ...buttons.inSlot("onward")),
      this.#nudge,
    );
  }

  /**
   * @param {import("../model/session.js").Play} play
   * @param {import("../locales/texts.js").Say} t
   * @param {import("../model/settings.js").Settings} look
   * @param {boolean} canLeave Whether there is a usual game to go back to.
   */
  draw(play, t, look, canLeave) {
    const { view, mode } = play;
    this.element.hidden = view.word === null;
    this.#helped.textContent = helped(t, view.helps);
    // A host's own text for this button stays, as the mode's text may not be in the host's language.
    const onward = view.word !== null && !look.texts?.again && mode.onward?.(play, canLeave);
    if (onward) this.again.textContent = t(onward);
  }

  /** @param {import("../panels/panel.js").Decoration[]} decorations */
  add(decorations) {
    const nudges = decorations.flatMap(({ nudge }) => nudge ?? []);
    const [first] = NUDGES.flatMap((wanted) => nudges.filter(({ kind }) => kind === wanted));
    refill(this.#nudge, first?.show());
    refill(this.#card, ...decorations.flatMap(({ card = [] }) => card));
    refill(this.#teaser, ...decorations.flatMap(({ teaser = [] }) => teaser));
    refill(this.#added, ...decorations.flatMap(({ ending = [] }) => ending));
    // An ending has one filled button.
    this.again.classList.toggle("primary", !this.#added.querySelector(".primary"));
    joinSettling(this.element);
  }
}
