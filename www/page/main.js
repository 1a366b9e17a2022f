// The page: gives the game the keyboard, the Back button, and the settings of a link.

import { LINK_LEFT, WORDED, OPEN } from "../element/element.js";
import "../evil-hangman.js";
import { FEATURES } from "../features/index.js";
import { follow } from "./follow.js";
import { keepHistory } from "./history.js";
import { keepIcon } from "./icon.js";

const game = /** @type {import("../evil-hangman.js").EvilHangman} */ (
  document.querySelector("evil-hangman")
);

const focus = () => game.focus({ preventScroll: true });
/** To focus is to lay the page out, so the downloads go first. */
const focusSoon = () => setTimeout(focus);
const forgetLink = keepHistory(game);

async function followLink() {
  // A hidden game starts nothing while the link is read.
  game.hidden = true;
  game[LINK_LEFT] = forgetLink;
  await follow(game, location.hash.slice(1));
  game.hidden = false;
  focusSoon();
}

const link = location.hash;
/** The panel that the link is for, if it is for no game. It opens once the page has its language. */
let panel = FEATURES.all("link").find(({ start }) => link.startsWith(start))?.panel;
if (panel) forgetLink();

game[WORDED](({ get, locale }) => {
  document.documentElement.lang = locale;
  for (const title of document.querySelectorAll("title, h1")) title.textContent = get("title");
  if (panel) game[OPEN](panel, { link });
  panel = undefined;
});
game.setAttribute("share-url", location.href.split(/[?#]/)[0]);
keepIcon(game);
if (location.hash.length > 1) followLink();
else focusSoon();

// A key pressed while nothing has the focus still belongs to the game.
addEventListener("keydown", (event) => {
  if (event.target !== document.body || event.key.length > 1) return;
  focus();
  game.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
});
