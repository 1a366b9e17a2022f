// Settings as links, and links as settings.

import { LONGEST_LINK, decode, encode } from "../link/codec.js";
import { ROWS, has, only, write } from "./settings.js";
import { keptId, languageOf, originOf } from "./words.js";

/** @import { Settings, Test } from "./settings.js" */

/** No list with more words packs into a link, or belongs in a snippet. */
const MOST_WORDS = 20_000;

/** None of these names an address to fetch. @type {Test} */
export const inLink = ({ link }) => link && link !== "frame";
/** The site that frames the game wrote its address, so that may set more. @type {Test} */
export const inFrame = ({ link }) => link;

/**
 * The attributes in a fragment. Rejects with the code `bad-link` or `huge-link`.
 * @param {string} fragment Without its `#`.
 * @param {Test} [allowed]
 */
export async function readLink(fragment, allowed = inLink) {
  const names = ROWS.filter(allowed).map(({ attribute }) => attribute);
  const { lesson, ...others } = await decode(fragment, names);
  // A list is packed to keep it from a pupil's eye, and the lesson would show it.
  const isPacked = "words" in others && !new URLSearchParams(fragment).has("words");
  return lesson === undefined || isPacked ? others : { ...others, lesson };
}

/** @param {Settings} settings */
export const fragmentOf = (settings) =>
  encode(
    write(settings),
    has(settings, ({ link }) => link === "packed"),
  );

/**
 * @param {URL} page
 * @param {Settings | null} settings
 * @returns {Promise<string | null>} `null` if it would be too long.
 */
export async function linkTo(page, settings) {
  const link = settings && `${page}#${await fragmentOf(settings)}`.replace(/#$/, "");
  return link && link.length <= LONGEST_LINK ? link : null;
}

/**
 * Settings that mean the same in another browser: someone's own list is written out, and shipped
 * words have their language named.
 * @param {Settings} settings With those of the look.
 * @param {import("../pkg/evil_hangman.js").WordList} words
 * @param {import("../store/store.js").Store} store
 * @returns {Settings | null} `null` if the list is too long.
 */
export function portable(settings, words, store) {
  const all = { ...settings };
  if (originOf(all) === "own") {
    if (words.info().count > MOST_WORDS) return null;
    const kept = store.read("list", keptId(all) ?? "");
    if (kept?.name) all.listName = kept.name;
    if (kept?.language) all.language = kept.language;
    if (kept?.plainLetters) all.plainLetters = true;
    if (kept?.punctuation) all.punctuation = true;
    // The text has the chosen category's words alone.
    Object.assign(all, {
      list: undefined,
      reading: undefined,
      category: undefined,
      words: words.text(),
    });
  } else all.language = languageOf(all);
  return only(all, ({ link }) => link === "plain" || link === "packed");
}
