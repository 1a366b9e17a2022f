// Takes the place of www/page/embed.js in a SCORM package. The game gets no `storage-key`, as pupils
// may share the browser.

import { EvilHangman } from "../../../www/evil-hangman.js";
import { LIST_FILE } from "../../../www/features/gradebook/model/package.js";
import frameStyles from "../../../www/page/frame.css.js";
import { adopt } from "../../../www/ui/sheets.js";

const game = /** @type {HTMLElement} */ (document.querySelector("evil-hangman"));

async function start() {
  /** @type {Record<string, string>} */
  const attributes = await (await fetch(LIST_FILE)).json();
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  document.documentElement.lang = attributes.locale;
  document.title = attributes["list-name"];
  if (game instanceof EvilHangman && game.shadowRoot) adopt(game.shadowRoot, frameStyles);
  game.hidden = false;
}

start().catch(() => document.querySelector("#no-script")?.removeAttribute("hidden"));
