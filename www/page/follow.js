// Gives a game the settings of a link.

import { WARN } from "../element/element.js";
import { Fault, isPassing } from "../engine/fault.js";
import { readLink } from "../model/links.js";

/**
 * A link that cannot be read, or whose game cannot start, gets a message and a normal game, both in
 * the link's `locale`.
 * @param {import("../evil-hangman.js").EvilHangman} game
 * @param {string} fragment
 * @param {import("../model/settings.js").Test} [allowed]
 */
export async function follow(game, fragment, allowed) {
  try {
    const settings = Object.entries(await readLink(fragment, allowed));
    const started = new AbortController();
    const giveUp = (/** @type {Event} */ event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      // A failed download is not the link's fault, and the game offers to try again.
      if (isPassing(detail)) return;
      started.abort();
      for (const [name] of settings) if (name !== "locale") game.removeAttribute(name);
      game[WARN](new Fault("unplayable-link", "", { message: detail.message }, { cause: detail }));
    };
    for (const [name, value] of settings) game.setAttribute(name, value);
    game.addEventListener("hangman-error", giveUp, { signal: started.signal });
    game.addEventListener("hangman-start", () => started.abort(), { signal: started.signal });
  } catch (error) {
    game[WARN](error);
  }
}
