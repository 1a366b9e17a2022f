// The page: gives the game the keyboard, and the settings of a link.

import { WARN } from "../element/element.js";
import "../evil-hangman.js";

const game = /** @type {import("../evil-hangman.js").EvilHangman} */ (
  document.querySelector("evil-hangman")
);

const focus = () => game.focus({ preventScroll: true });

async function followLink() {
  // A hidden game starts nothing while the link is read.
  game.hidden = true;
  try {
    await (await import("../link/follow.js")).follow(game, location.hash.slice(1));
  } catch {
    game[WARN]("no-panel");
  }
  game.hidden = false;
  focus();
}

game.setAttribute("share-url", location.href.split(/[?#]/)[0]);
if (location.hash.length > 1) followLink();
else focus();
addEventListener("hashchange", () => location.reload());

// A key pressed while nothing has the focus still belongs to the game.
addEventListener("keydown", (event) => {
  if (event.target !== document.body || event.key.length > 1) return;
  focus();
  game.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
});
