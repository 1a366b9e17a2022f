// Compares a translation with the English of the page and of the engine.

import { existsSync, readFileSync } from "node:fs";
import { FEATURES } from "../../www/features/index.js";
import dialogs from "../../www/locales/en/dialogs.js";
import screen from "../../www/locales/en/screen.js";
import { initSync, problems } from "../../www/pkg/evil_hangman.js";

const ROOT = new URL("../../", import.meta.url);
const PLURAL = /\.(zero|one|two|few|many)$/;

/**
 * The engine's parameters that hold English, by the key of their text. A translation has to use the
 * one beside each in its place, or to do without it.
 * @type {Record<string, [string, string]>}
 */
export const ENGLISH_PARAMS = {
  "error.bad-option.unknown-name": ["{kind}", ""],
  "error.bad-record.field": ["{cause}", ""],
  "error.no-such-length.single": ["{lengths}", "{spans}"],
  "error.no-such-length.range": ["{lengths}", "{spans}"],
};

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

/** The engine's sentences, under the keys by which the page replaces them. */
function engineTexts() {
  initSync({ module: readFileSync(new URL("www/pkg/evil_hangman_bg.wasm", ROOT)) });
  return Object.fromEntries(
    problems().map(({ code, detail, template }) => [
      code === "invalid" ? `invalid.${detail}` : `error.${code}.${detail}`,
      template,
    ]),
  );
}

/** The English that is in www/, by key. @returns {Promise<Record<string, string>>} */
export async function pageTexts() {
  const later = await Promise.all(
    FEATURES.all("panelTexts").map(async (load) => (await load()).default),
  );
  return Object.assign({}, screen, dialogs, ...FEATURES.all("texts"), ...later);
}

/** Every text that can show, by key. @returns {Promise<Record<string, string>>} */
export const english = async () => ({ ...engineTexts(), ...(await pageTexts()) });

/** @param {string} tag @returns {Record<string, string>} */
export function translation(tag) {
  const path = `www/locales/${tag}/texts.json`;
  return existsSync(new URL(path, ROOT)) ? JSON.parse(read(path)) : {};
}

/** @param {string} text */
const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort();

/**
 * What is wrong with a translation: each fault by its key, with the English.
 * @param {string} tag
 * @param {Record<string, string>} [own]
 */
export async function faultsOf(tag, own = translation(tag)) {
  const source = await english();
  const rules = new Intl.PluralRules(tag);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  // The plain key stands for the form of five, which is the commonest.
  const forms = [...new Set(counts.map((count) => rules.select(count)))].filter(
    (form) => form !== rules.select(5),
  );
  /** @type {string[]} */
  const faults = [];
  for (const [key, text] of Object.entries(source).filter(([key]) => !PLURAL.test(key))) {
    const wanted = key in ENGLISH_PARAMS ? text.replace(...ENGLISH_PARAMS[key]) : text;
    const one = source[`${key}.one`];
    const variants = forms.map((form) => `${key}.${form}`).filter((name) => one || name in own);
    for (const name of [key, ...variants]) {
      const form = name.match(PLURAL)?.[1];
      // "Once" can do without the number only where no other number shares its form.
      const alone = counts.filter((count) => count && rules.select(count) === form).length === 1;
      const kept = (/** @type {string} */ text) =>
        `${placeholders(text).filter((found) => !alone || found !== "{count}")}`;
      const fault =
        typeof own[name] !== "string" || !own[name]
          ? "missing"
          : kept(own[name]) !== kept(wanted)
            ? "placeholders differ"
            : own[name] === text && /\p{Ll}{2} \p{Ll}{2}/u.test(text)
              ? "still English"
              : "";
      if (fault) faults.push(`${name} (${fault}): ${form === "one" && one ? one : wanted}`);
    }
  }
  const unknown = Object.keys(own).filter((key) => !(key.replace(PLURAL, "") in source));
  return [...faults, ...unknown.map((key) => `${key} (no such text)`)];
}
