// Runs first on each page of the folder, and asks for the engine that its link will need.

import { decode } from "../../../www/link/codec.js";
import { LEAN, WHOLE, early } from "./engines.js";

/** @param {string[]} names The settings that take the whole engine. */
export async function headStart(names) {
  const link = `${location.search.slice(1)}&${location.hash.slice(1)}`;
  const settings = await decode(link, names).catch(() => ({}));
  const url = Object.keys(settings).length ? WHOLE : LEAN;
  // If the page's module came first, it has asked already.
  if (!customElements.get("evil-hangman")) early[url] = fetch(url).catch(() => {});
}
