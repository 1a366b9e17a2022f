// Keeps a tap or a key press that was meant for one thing from landing on another.

import { set } from "../ui/dom.js";

/** Longer than the gap between two hurried taps, and shorter than reading what has come up. */
const SETTLING_MS = 800;

/** @type {WeakMap<Element, ReturnType<typeof setTimeout>>} */
const settling = new WeakMap();

/** @type {(area: HTMLElement, on: boolean) => void} */
function mark(area, on) {
  area.classList.toggle("settling", on);
  for (const button of area.querySelectorAll("button")) set(button, { "aria-disabled": on });
}

/** Buttons that have just come up under the player's finger take no input for a moment. @param {HTMLElement} area */
export function settle(area) {
  clearTimeout(settling.get(area));
  settling.set(area, setTimeout(mark, SETTLING_MS, area, false));
  mark(area, true);
}

/** Buttons that were added to an area while it settles wait with the others. @param {HTMLElement} area */
export function joinSettling(area) {
  if (area.matches(".settling")) mark(area, true);
}

/** @param {HTMLElement} root */
export function guardAgainstSlips(root) {
  /** @type {EventTarget | null} */
  let first = null;
  const isKey = (/** @type {EventTarget | null} */ target) =>
    /** @type {Element | null} */ (target)?.closest(".key, .places");
  const swallow = (/** @type {Event} */ event) => (event.stopPropagation(), event.preventDefault());

  /** @param {MouseEvent} event */
  const click = (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.detail === 1) first = target;
    // Two quick taps on neighbouring keys or places can count as a double click too.
    const strayed = event.detail > 1 && target !== first && !(isKey(first) && isKey(target));
    if (strayed || target.closest(".settling")) swallow(event);
  };
  /** A held key would press whatever gets the focus next. @param {KeyboardEvent} event */
  const keydown = (event) => {
    const typing = /** @type {Element} */ (event.target).matches("textarea");
    if (event.repeat && event.key === "Enter" && !typing) swallow(event);
  };
  root.addEventListener("click", click, true);
  root.addEventListener("keydown", keydown, true);
}
