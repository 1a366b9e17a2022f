// Messages above the game. Each has a key, so that none shows twice and any can be withdrawn.

import { CROSS, button, h, iconButton, keepingFocus, worded } from "../ui/dom.js";

export class Notices {
  element = h("div", { class: "notices", role: "status" });
  /** @type {Map<string, { notice: HTMLElement, text: () => string, brief?: boolean }>} */
  #shown = new Map();
  #t;

  /** @param {import("../locales/texts.js").Say} t */
  constructor(t) {
    this.#t = t;
  }

  /**
   * @param {string} key
   * @param {() => string} text
   * @param {{ ways?: import("../locales/texts.js").Way[], brief?: boolean }} [how] A brief
   *   notice goes with the game that it is about.
   */
  show(key, text, { ways = [], brief } = {}) {
    for (const [other, shown] of this.#shown)
      if (other === key || shown.text() === text()) this.withdraw(other);
    const dismiss = iconButton(CROSS, () => this.withdraw(key));
    dismiss.append(worded(h("span", { class: "unseen" }), () => this.#t("dismiss")));
    const notice = h(
      "div",
      { class: "notice", part: "notice" },
      worded(h("p"), text),
      ...ways.map(([text, click]) =>
        worded(button("", click, { class: "quiet link" }), () => this.#t(text)),
      ),
      dismiss,
    );
    this.#shown.set(key, { notice, text, brief });
    this.element.append(notice);
  }

  /** @param {string} key */
  withdraw(key) {
    keepingFocus(this.element, () => this.#shown.get(key)?.notice.remove());
    this.#shown.delete(key);
  }

  /** Withdraws the brief ones when a game is replaced. @param {AbortSignal} signal */
  lastUntil(signal) {
    signal.addEventListener("abort", () => {
      for (const [key, { brief }] of this.#shown) if (brief) this.withdraw(key);
    });
  }
}
