// The language of the interface.

import { download } from "../engine/download.js";
import { Fault } from "../engine/fault.js";
import { LANGUAGES } from "../words/catalogue.js";
import { excerpt } from "./settings.js";
import { shippedFor } from "./words.js";

/**
 * The tag that the `locale` setting comes to. Throws for one that is no tag.
 * @param {string | undefined} setting
 * @param {readonly string[]} preferred The browser's languages, best first.
 */
export function localeOf(setting = "en", preferred) {
  if (setting === "auto") return preferred.map(shippedFor).find(Boolean) ?? "en";
  try {
    return setting === "en" ? setting : Intl.getCanonicalLocales(setting)[0];
  } catch {
    const choices = ["auto", ...Object.keys(LANGUAGES)].join(", ");
    throw new Fault("bad-attribute", "choice", {
      name: "locale",
      value: excerpt(setting),
      choices,
    });
  }
}

/** Shared by every game on the page. @type {Map<string, Record<string, unknown> | Promise<void>>} */
const translations = new Map();

/**
 * Our texts for a locale: nothing if there are none, and a promise to wait for if they have not come yet.
 * @param {string} locale
 */
export function translationOf(locale) {
  const language = shippedFor(locale) ?? "en";
  const address = LANGUAGES[language].texts?.();
  if (address && !translations.has(language)) {
    const coming = download(address)
      .then((bytes) => void translations.set(language, JSON.parse(new TextDecoder().decode(bytes))))
      .catch(() => {
        translations.delete(language);
        throw new Fault("no-panel", "texts", { name: LANGUAGES[language].name });
      });
    translations.set(language, coming);
  }
  return translations.get(language);
}
