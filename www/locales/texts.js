// Words a text: from the host's replacements, or else in English.

import screen from "./en/screen.js";

/** @typedef {Record<string, string | number | Date>} Values */
/** @typedef {(key: string, values?: Values, fallback?: string) => string} Say */

/** @type {Record<string, string>} */
const english = { ...screen };

/** Adds the English of a part that loads later. @param {Record<string, string>} texts */
export const addTexts = (texts) => void Object.assign(english, texts);

export class Texts {
  /** @type {Record<string, unknown>} */
  #own = {};
  /** The language of the texts, for plurals, numbers and dates. */
  locale = "en";

  /** @param {Record<string, unknown>} [own] The host's texts. */
  replace(own = {}) {
    this.#own = own;
    this.locale = Intl.getCanonicalLocales(/** @type {string} */ (own.locale ?? "en"))[0] ?? "en";
  }

  /**
   * A text with its `{placeholders}` filled. With a `count`, `key.one` and the like come first. The
   * fallback is for a sentence that comes from the engine.
   * @type {Say}
   */
  get = (key, values = {}, fallback = key) => this.#first([key], values) ?? fallback;

  /** The sentence for an error of the engine's, or for a `Fault`. @param {unknown} error */
  explain(error) {
    const { code, detail, params, message } = /** @type {import("../engine/fault.js").Fault} */ (
      error
    );
    const values = { message, cause: this.get(`cause.${detail}`, params, message), ...params };
    return this.#first([`error.${code}.${detail}`, `error.${code}`], values) ?? message;
  }

  /**
   * @param {string[]} keys Best first. Any of the host's comes before any of ours.
   * @param {Values} values
   */
  #first(keys, values) {
    const plural = "count" in values && this.#plural(+values.count);
    const forms = keys.flatMap((key) => (plural ? [`${key}.${plural}`, key] : [key]));
    const text = [this.#own, english]
      .flatMap((texts) => forms.map((form) => texts[form]))
      .find((found) => found !== undefined && found !== null);
    if (text === undefined) return text;
    return `${text}`.replace(/{(\w+)}/g, (all, name) => this.#spell(values[name] ?? all));
  }

  // The first use of Intl takes tens of milliseconds, so small English numbers do without it.

  /** @param {number} count */
  #plural(count) {
    if (this.locale === "en") return count === 1 ? "one" : "other";
    return new Intl.PluralRules(this.locale).select(count);
  }

  /** A date is a day, wherever the player is. @param {Values[string]} value */
  #spell(value) {
    if (value instanceof Date)
      return value.toLocaleDateString(this.locale, { dateStyle: "medium", timeZone: "UTC" });
    return this.locale === "en" && +value < 1000 ? `${value}` : value.toLocaleString(this.locale);
  }
}
