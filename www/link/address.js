// The address that a link to the game on the screen needs.

import { KEPT, isOwnList } from "../element/attributes.js";
import { LINKED, LONGEST_LINK, encode } from "./codec.js";

/** @import { Controller } from "../element/controller.js" */
/** @import { Settings } from "../element/attributes.js" */
/** @import { WordList } from "../pkg/evil_hangman.js" */

/** No list with more words packs into a link, or belongs in a snippet. */
const MOST_WORDS = 20_000;

/** The page that opens links: `share-url`, or else the page beside the script. @param {Controller} app */
export function homeOf({ look }) {
  // Held in a variable, so that bundlers do not take the folder for an asset.
  const script = import.meta.url;
  return look["share-url"] ? new URL(look["share-url"], location.href) : new URL("..", script);
}

/** Whether only this computer can open an address. @param {URL} url */
export const isPrivate = ({ protocol, hostname }) =>
  protocol === "file:" || /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/.test(hostname);

/**
 * Settings that mean the same in another browser: someone's own list is written out.
 * @param {Controller} app
 * @param {Settings} settings
 * @param {WordList} words
 * @returns {Settings | null} `null` if the list is too long.
 */
export function portable(app, settings, words) {
  const all = { ...app.look, ...settings };
  if ("daily" in all) for (const name of ["list", "words", "list-name"]) delete all[name];
  else if (isOwnList(all)) {
    if (words.info().count > MOST_WORDS) return null;
    const kept =
      all.list?.startsWith(KEPT) && app.session.store.read("list", all.list.slice(KEPT.length));
    if (kept && kept.name) all["list-name"] = kept.name;
    if (kept && kept.language) all.language = kept.language;
    if (kept && kept.plainLetters) all["plain-letters"] = "";
    delete all.list;
    delete all.reading;
    all.words = words.text();
  }
  return Object.fromEntries(
    Object.entries(all).filter(([name]) => LINKED.includes(name) && name !== "keyboard"),
  );
}

/**
 * @param {URL} page
 * @param {Settings | null} settings
 * @returns {Promise<string | null>} `null` if it would be too long.
 */
export async function linkTo(page, settings) {
  const link = settings && `${page}#${await encode(settings)}`.replace(/#$/, "");
  return link && link.length <= LONGEST_LINK ? link : null;
}
