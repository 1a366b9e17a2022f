// The buttons of the first screen, which `controls` shows and `texts` names.

import { CROSS, button, iconButton, set } from "../ui/dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  settings: "M4 7h8m4 0h4M4 17h3m4 0h9M14 5a2 2 0 1 0 .1 0M9 15a2 2 0 1 0 .1 0",
  menu: "M4 6h16M4 12h16M4 18h16",
  cancel: CROSS,
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
};

export class Buttons {
  /** @type {{ control: string, element: HTMLElement, name: string }[]} */
  #all = [];
  #live;

  /** @param {() => boolean} live Whether the board on the screen still takes input. */
  constructor(live) {
    this.#live = live;
  }

  /**
   * @param {string} control Shows it.
   * @param {() => unknown} click
   * @param {string} [style]
   * @param {string} [name] Of its part and its text.
   */
  make(control, click, style = "quiet", name = control) {
    const press = () => element.ariaDisabled || !this.#live() || click();
    const part = `button ${name}`;
    const element =
      name in ICONS
        ? iconButton(ICONS[name], press, { part })
        : button("", press, { class: style, part });
    this.#all.push({ control, element, name });
    return element;
  }

  /**
   * @param {Set<string>} controls
   * @param {import("../locales/texts.js").Say} t
   */
  draw(controls, t) {
    for (const { control, element, name } of this.#all) {
      element.hidden = !controls.has(control);
      if (name in ICONS) set(element, { "aria-label": t(name), title: t(name) });
      else if (element.textContent !== t(name)) element.textContent = t(name);
    }
  }
}
