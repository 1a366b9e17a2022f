// Builds DOM without parsing markup, so that text always stays text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, unknown>} attributes A function is a listener; false or null removes.
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name, /** @type {EventListener} */ (value));
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else element.setAttribute(name, `${value}`);
  }
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/**
 * As `fill`, but if the children look like those in place, those stay. They keep the focus, and a press
 * that began on one of them still ends on it.
 * @type {typeof fill}
 */
export function refill(element, ...children) {
  const [wanted, present] = [children.filter(Boolean), element.childNodes];
  const isAlike = wanted.every(
    (child, at) => child instanceof Node && child.isEqualNode(present[at] ?? null),
  );
  if (wanted.length !== present.length || !isAlike) fill(element, ...wanted);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {Record<string, unknown>} [attributes]
 */
export const button = (label, click, attributes) =>
  h("button", { type: "button", part: "button", click, ...attributes }, label);

/** @param {string} d */
export const svgPath = (d) =>
  set(document.createElementNS("http://www.w3.org/2000/svg", "path"), { d });

export const CROSS = "M6 6l12 12M18 6L6 18";

/** @param {string} d A path on a grid of 24. */
export function icon(d) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.append(svgPath(d));
  return set(svg, { viewBox: "0 0 24 24", "aria-hidden": true });
}

/**
 * @param {string} d As for an icon.
 * @param {() => unknown} click
 * @param {Record<string, unknown>} [attributes]
 */
export function iconButton(d, click, attributes) {
  const made = button("", click, { class: "quiet icon", ...attributes });
  made.append(icon(d));
  return made;
}

/** @type {WeakMap<Element, () => string>} */
const wordings = new WeakMap();

/**
 * Gives an element a text that `reword` works out again, for when the host replaces the texts.
 * @template {Element} E
 * @param {E} element
 * @param {() => string} text
 */
export function worded(element, text) {
  wordings.set(element, text);
  element.textContent = text();
  return element;
}

/** @param {Element} root */
export function reword(root) {
  for (const element of root.querySelectorAll("*")) {
    const text = wordings.get(element)?.();
    if (text !== undefined && text !== element.textContent) element.textContent = text;
  }
}

/** What has the focus in the same tree as a node. @param {Node} node */
export const focusBeside = (node) => /** @type {ShadowRoot} */ (node.getRootNode()).activeElement;

/**
 * If a change hides or removes what has the focus, the focus stays in the game.
 * @param {Element} within
 * @param {() => void} change
 */
export function keepingFocus(within, change) {
  const active = focusBeside(within);
  change();
  if (!active || (active.isConnected && !active.closest("[hidden]"))) return;
  /** @type {HTMLElement | null} */ (within.closest(".game"))?.focus({ preventScroll: true });
}
