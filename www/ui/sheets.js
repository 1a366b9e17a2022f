// Style sheets, added in a way that a strict content security policy allows.

/** Marks a template as CSS, for the formatter, the linter and the build. */
export const css = String.raw;

/** A sheet serves only the document that made it. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const made = new WeakMap();
/** @type {WeakMap<ShadowRoot, Set<string>>} */
const wanted = new WeakMap();

/**
 * Adds styles. With none, it renews those of a root that has moved to another document.
 * @param {ShadowRoot} root
 * @param {string[]} styles
 */
export function adopt(root, ...styles) {
  const all = new Set([...(wanted.get(root) ?? []), ...styles]);
  const { ownerDocument: home } = root;
  const sheets = made.get(home) ?? new Map();
  wanted.set(root, all);
  made.set(home, sheets);
  if (!home.defaultView) return;
  for (const text of all) {
    if (!sheets.has(text))
      sheets.set(text, new home.defaultView.CSSStyleSheet()).get(text).replaceSync(text);
    if (!root.adoptedStyleSheets.includes(sheets.get(text)))
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheets.get(text)];
  }
}
