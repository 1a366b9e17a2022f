// What takes the place of the keys when a game is over.

import { helped } from "../locales/wording.js";
import { h, refill } from "../ui/dom.js";
import { settle } from "./slips.js";

export class Ending {
  #helped = h("p", { class: "caption" });
  #teaser = h("div", { class: "added" });
  #added = h("div", { class: "added" });
  #review;
  #daily;

  /**
   * @param {import("./buttons.js").Buttons} buttons
   * @param {Pick<import("./screen.js").Input, "again" | "open">} input
   */
  constructor(buttons, { again, open }) {
    this.again = buttons.make("again", again, "primary");
    this.#review = buttons.make("review", () => open("review"), "lure");
    this.#daily = buttons.make("daily", () => open("daily"), "quiet link");
    this.element = h(
      "div",
      { class: "ending", part: "ending" },
      this.#helped,
      this.#teaser,
      this.#review,
      this.#added,
      h(
        "div",
        { class: "onward" },
        this.again,
        buttons.make("share", () => open("share"), ""),
      ),
      this.#daily,
    );
  }

  /**
   * @param {import("../model/session.js").Play} play
   * @param {import("../locales/texts.js").Say} t
   * @param {boolean} initiated Whether the player has seen a review.
   * @param {import("../model/settings.js").Settings} look
   */
  draw(play, t, initiated, look) {
    const { view, place, mode } = play;
    this.element.hidden = view.word === null;
    this.#helped.textContent = helped(t, view.helps);
    this.#daily.hidden ||= !!place || !!mode.without?.(play).includes("invitation");
    // A host that has worded this button may have no other in its language.
    const onward = view.word !== null && !look.texts?.again && mode.onward?.(play);
    if (onward) this.again.textContent = t(onward);
    this.#review.className = initiated ? "quiet link told" : "lure";
    if (initiated) this.#review.textContent = t("review.title");
  }

  /** @param {import("../panels/panel.js").Decoration[]} decorations */
  add(decorations) {
    refill(this.#teaser, ...decorations.flatMap(({ teaser = [] }) => teaser));
    refill(this.#added, ...decorations.flatMap(({ ending = [] }) => ending));
    if (this.element.matches(".settling")) settle(this.element);
  }
}
