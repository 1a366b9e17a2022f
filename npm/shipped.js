import { SHIPPED } from "../www/engine/lists.js";

/** Where a shipped list is. Throws as the engine does for a bad option. @param {string} name */
export function addressOf(name) {
  if (Object.hasOwn(SHIPPED, name)) return SHIPPED[name]();
  const names = Object.keys(SHIPPED).join(", ");
  const error = new Error(`There is no list called "${name}". Choose one of: ${names}.`);
  throw Object.assign(error, { code: "bad-option" });
}
