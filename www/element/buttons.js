// The buttons of the first screen, which `controls` shows and `texts` names.

import { button, iconButton, set } from "../ui/dom.js";

/** @import { Button } from "../model/features.js" */
/** @import { Play } from "../model/session.js" */
/** @typedef {Omit<Button, "slot"> & { part?: string }} Spec Its `part` is that of its text unless it names one. */

export class Buttons {
  /** @type {(Spec & { element: HTMLElement })[]} */
  #all = [];
  #live;
  #added;
  #open;

  /**
   * @param {() => boolean} live Whether the board on the screen still takes input.
   * @param {readonly Button[]} added Those of the features.
   * @param {(panel: string) => void} open
   */
  constructor(live, added, open) {
    this.#live = live;
    this.#added = added;
    this.#open = open;
  }

  /**
   * @param {Spec} spec
   * @param {() => unknown} click
   */
  make(spec, click) {
    /** @type {() => unknown} */
    const press = () => element.hasAttribute("aria-disabled") || !this.#live() || click();
    const part = `button ${spec.part ?? spec.text}`;
    const element = spec.icon
      ? iconButton(spec.icon, press, { part })
      : button("", press, { class: spec.style ?? "quiet", part });
    this.#all.push({ ...spec, element });
    return element;
  }

  /** Makes the buttons that features put in a slot. @param {Button["slot"]} slot */
  inSlot(slot) {
    return this.#added
      .filter((spec) => spec.slot === slot)
      .map((spec) => this.make({ ...spec, part: spec.control }, () => this.#open(spec.control)));
  }

  /**
   * @param {Set<string>} controls
   * @param {Play | null} play
   * @param {import("../locales/texts.js").Say} t
   */
  draw(controls, play, t) {
    for (const { control, element, when, variant, ...usual } of this.#all) {
      const { text, style } = { ...usual, ...(play && variant?.(play)) };
      element.hidden = !controls.has(control) || (!!play && when?.(play) === false);
      if (usual.icon) set(element, { "aria-label": t(text), title: t(text) });
      else if (element.textContent !== t(text)) element.textContent = t(text);
      if (variant) set(element, { class: style });
    }
  }
}
