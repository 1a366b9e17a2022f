// Runs first on each page of the folder, and asks for the engine while the modules are still coming.

import "../../../www/page/trouble.js";
import { decode } from "../../../www/link/codec.js";
import { LEAN, WHOLE, early } from "./engines.js";

/** These bring words of their own. Every other game is on a shipped list. */
const OWN_WORDS = ["words", "src", "friend"];

async function askForEngine() {
  const link = `${location.search.slice(1)}&${location.hash.slice(1)}`;
  const settings = await decode(link, OWN_WORDS).catch(() => ({}));
  const url = Object.keys(settings).length ? WHOLE : LEAN;
  // If the page's module came first, it has asked already.
  if (!customElements.get("evil-hangman")) early[url] = fetch(url).catch(() => {});
}

askForEngine();
