// The iframe page: takes its settings from its address, and tells its parent what happens.

import { EvilHangman } from "../evil-hangman.js";
import { inFrame } from "../model/links.js";
import { ROWS } from "../model/settings.js";
import { adopt } from "../ui/sheets.js";
import { follow } from "./follow.js";
import { watchHeight } from "./resize.js";
import frameStyles from "./frame.css.js";

const game = /** @type {import("../evil-hangman.js").EvilHangman} */ (
  document.querySelector("evil-hangman")
);

/**
 * Any site may frame the game, and the messages hold only what its screen shows.
 * @type {(type: string, detail: unknown) => void}
 */
const post = (type, detail) =>
  void (parent === window || parent.postMessage({ type, detail }, "*"));

for (const name of ["start", "guess", "undo", "end", "round-end", "error", "link"]) {
  game.addEventListener(`hangman-${name}`, (event) =>
    post(event.type, /** @type {CustomEvent} */ (event).detail),
  );
}
// A browser that is too old has a stand-in for the game, and may lack adopted style sheets.
if (game instanceof EvilHangman && game.shadowRoot) {
  adopt(game.shadowRoot, frameStyles);
  watchHeight(game, (height) => post("hangman-resize", { height }));
}

// Site builders add parameters of their own to a frame's query, so unknown ones are passed over.
const query = [...new URLSearchParams(location.search)].filter(
  ([name]) => name === "z" || ROWS.some((row) => row.attribute === name && inFrame(row)),
);
// The game is hidden until now, and so starts nothing while its settings are read.
follow(game, `${new URLSearchParams(query)}&${location.hash.slice(1)}`, inFrame).then(() => {
  game.hidden = false;
});
addEventListener("hashchange", () => location.reload());
