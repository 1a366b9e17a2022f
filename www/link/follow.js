// Gives a game the settings of a link.

import { WARN } from "../element/element.js";
import { decode } from "./codec.js";

/**
 * A link that cannot be read, or whose game cannot start, gets a message and a normal game.
 * @param {import("../evil-hangman.js").EvilHangman} game
 * @param {string} fragment
 * @param {string[]} [allowed]
 */
export async function follow(game, fragment, allowed) {
  try {
    const settings = Object.entries(await decode(fragment, allowed));
    const started = new AbortController();
    const giveUp = (/** @type {Event} */ event) => {
      const { code, message } = /** @type {CustomEvent} */ (event).detail;
      // A failed download is not the link's fault, and the game offers to try again.
      if (code === "no-engine" || code === "fetch-failed") return;
      started.abort();
      for (const [name] of settings) game.removeAttribute(name);
      game[WARN]("unplayable-link", { message });
    };
    for (const [name, value] of settings) game.setAttribute(name, value);
    game.addEventListener("hangman-error", giveUp, { signal: started.signal });
    game.addEventListener("hangman-start", () => started.abort(), { signal: started.signal });
  } catch (error) {
    game[WARN](/** @type {import("../engine/fault.js").Fault} */ (error).code);
  }
}
