// Where the words of a game come from.

import { Fault } from "../engine/fault.js";
import { CATEGORIES, LANGUAGES } from "../words/catalogue.js";
import { oneOf } from "./settings.js";

/** @import { Source } from "../engine/lists.js" */
/** @import { ListOptions } from "../pkg/evil_hangman.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Settings } from "./settings.js" */

/** Starts the `list` setting of a list that the player has kept. */
export const KEPT = "kept:";

/** The list and the lengths that most games need. Each language has them in a small file. */
const USUAL = { list: "standard", least: 6, most: 9 };

/** The id of the kept list that the settings name. @param {Settings} settings */
export const keptId = ({ list }) => (list?.startsWith(KEPT) ? list.slice(KEPT.length) : undefined);

/** @param {Settings} settings */
export const originOf = (settings) =>
  (settings.words ?? settings.src ?? keptId(settings)) === undefined ? "shipped" : "own";

/** The shipped language of a tag such as `pt-BR`, if there is one. @param {string} tag */
export function shippedFor(tag) {
  const [language] = tag.toLowerCase().split("-");
  return Object.hasOwn(LANGUAGES, language) ? language : undefined;
}

/**
 * The language of the shipped words that go with these settings. It is English unless they name another.
 * @param {Settings} settings
 * @param {string} [locale] Stands in where they name someone's own list, whose language says nothing.
 */
export const languageOf = (settings, locale) =>
  shippedFor((originOf(settings) === "own" ? locale : settings.language) ?? "") ?? "en";

/**
 * The language in which a game's words are to be spoken. English lists name none, and someone's own
 * list may have none.
 * @param {{ info: { language: string | null }, settings: Settings }} game
 */
export const spokenLanguageOf = ({ info, settings }) =>
  info.language ?? (originOf(settings) === "shipped" ? languageOf(settings) : null);

/** Settings that name the language of shipped words, unless it is English. @param {string} language */
export const inLanguage = (language) => (language === "en" ? {} : { language });

/** The shipped category that the settings are played in. Puzzles have words of their own. @param {Settings} settings */
export function categoryOf(settings) {
  if (originOf(settings) === "own" || (settings.daily ?? settings.puzzle) !== undefined) return;
  return settings.category ?? (settings.forChildren && "animals");
}

/** Whose rules the engine plays these settings by. @param {Settings} settings */
export const defaultsOf = (settings) => (categoryOf(settings) ? "category" : originOf(settings));

/**
 * A file that is read by the habits of its language. English files state no language.
 * @param {string} language
 * @param {URL} file
 * @param {string} [category]
 * @returns {Source}
 */
export function shippedSource(language, file, category) {
  const habits = language !== "en" && { language, plainLetters: LANGUAGES[language].plainLetters };
  return { url: file, options: { ...habits, ...(category && { category }) } };
}

/** @type {(settings: Settings, list: string) => Source} */
function shippedWords(settings, list) {
  const [language, category] = [languageOf(settings), categoryOf(settings)];
  const { lists, categories } = LANGUAGES[language];
  return category
    ? shippedSource(language, categories(), oneOf("category", category, Object.keys(CATEGORIES)))
    : shippedSource(language, lists[oneOf("list", list, Object.keys(lists))]());
}

/**
 * @param {Settings} settings
 * @param {Store} store
 * @param {string} shipped The list to use if none is named.
 * @returns {Source}
 */
export function sourceOf(settings, store, shipped) {
  const { words, src, list = shipped, reading, language, plainLetters = false } = settings;
  const { punctuation, category, encoding } = settings;
  // The engine refuses a reading that it does not know.
  const options = /** @type {ListOptions} */ ({
    reading,
    language,
    plainLetters,
    punctuation,
    category,
  });
  if (words !== undefined) return { text: words, options };
  if (src !== undefined) return { url: src, options: { ...options, encoding } };
  const id = keptId(settings);
  if (id === undefined) return shippedWords(settings, list);
  const kept = store.read("list", id);
  if (!kept) throw new Fault("list-gone");
  const { text, file } = kept;
  const own = /** @type {ListOptions} */ ({
    reading: file?.reading,
    columns: file?.columns,
    encoding: file?.encoding,
    language: kept.language,
    plainLetters: kept.plainLetters,
    punctuation: kept.punctuation,
    category,
  });
  return {
    key: file && `${list} ${file.bytes.length} ${JSON.stringify(own)}`,
    text: file?.bytes ?? text,
    options: own,
  };
}

/**
 * As `sourceOf`, but only the words that a game with these settings can draw, where that is less.
 * @param {Settings} settings
 * @param {Store} store
 * @param {import("../pkg/evil_hangman.js").Level} [level] By default that of the usual words, which
 *   can then load beside the engine.
 * @returns {Source}
 */
export function smallestSourceOf(settings, store, level) {
  const [{ list, least, most }, language] = [USUAL, languageOf(settings)];
  const shipped = settings.list ?? level?.list ?? list;
  const usual =
    shipped === list &&
    defaultsOf(settings) === "shipped" &&
    (settings.length ?? settings.minLength ?? settings.maxLength) === undefined &&
    (!level || (level.minLength >= least && level.maxLength <= most));
  return usual
    ? shippedSource(language, LANGUAGES[language].usual())
    : sourceOf(settings, store, shipped);
}
