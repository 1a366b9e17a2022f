// Words a text: from the host's replacements, else from a translation, else in English.

import screen from "./en/screen.js";

/** @import { Value, ValuesFor } from "./keys.js" */
/** @typedef {import("./keys.js").Key} Key */
/** @typedef {import("./keys.js").PlainKey} PlainKey */
/** @typedef {Record<string, Value>} Values */
/** @typedef {<K extends Key>(key: K, ...values: ValuesFor<K>) => string} Say */
/** @typedef {[text: PlainKey, click: () => void]} Way Something that a message offers to do. */
/** @typedef {{ locale: string, texts: Record<string, unknown> }} Layer */

/** @type {Layer} */
const english = { locale: "en", texts: { ...screen } };

const RIGHT_TO_LEFT = /^(Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/;

/** Adds the English of a part that loads later. @param {Record<string, string>} texts */
export const addTexts = (texts) => void Object.assign(english.texts, texts);

// The first use of Intl takes tens of milliseconds, so English does without it where it can.

/** @type {(count: number, locale: string) => string} */
const pluralOf = (count, locale) =>
  locale !== "en" ? new Intl.PluralRules(locale).select(count) : count === 1 ? "one" : "other";

export class Texts {
  /** Best first. */
  #layers = [english];
  /** The language of the texts, for numbers, dates and `lang`. */
  locale = "en";
  rtl = false;
  /** Whether a translation is on its way, so that the English is not to be shown. */
  pending = false;

  /**
   * @param {Record<string, unknown> | undefined} own The host's texts.
   * @param {string} asked The locale that was asked for.
   * @param {Record<string, unknown>} [translation] Ours, for that locale.
   */
  use(own, asked, translation) {
    const locale = own?.locale ?? (own || translation ? asked : "en");
    this.locale = locale === "en" ? locale : (Intl.getCanonicalLocales(`${locale}`)[0] ?? "en");
    this.rtl =
      this.locale !== "en" &&
      RIGHT_TO_LEFT.test(`${new Intl.Locale(this.locale).maximize().script}`);
    this.#layers = [
      { locale: this.locale, texts: own ?? {} },
      ...(translation ? [{ locale: asked, texts: translation }] : []),
      english,
    ];
  }

  /**
   * The text of a key. A `count` among the values chooses its plural form.
   * @type {Say}
   */
  get = (key, ...[values = {}]) => {
    const text = this.#first([key], values);
    // `tsc` has checked that the key exists, but not that its feature's English has loaded.
    if (text === undefined) globalThis.reportError?.(new Error(`The text ${key} has not loaded.`));
    return text ?? key;
  };

  /**
   * The text of a key that is made from data, and so may have none.
   * @param {string} key
   * @param {string} fallback
   * @param {Values} [values]
   */
  or(key, fallback, values = {}) {
    return this.#first([key], values) ?? fallback;
  }

  /**
   * The sentence for an error of the engine's, or for a `Fault`. A parameter that is itself a sentence
   * comes with its key beside it, as `reasonKey` for `reason`. A fault with a `cause` quotes that as its
   * `message`, worded now, so that it follows a change of language.
   * @param {unknown} error
   * @returns {string}
   */
  explain(error) {
    const {
      code,
      detail,
      params = {},
      message,
      cause,
    } = /** @type {import("../engine/fault.js").Fault} */ (error);
    /** @type {Values} */
    const values = { message, cause: this.or(`cause.${detail}`, message, params), ...params };
    if (cause) values.message = this.explain(cause);
    for (const [name, value] of Object.entries(params))
      if (`${name}Key` in params)
        values[name] = this.or(`${params[`${name}Key`]}`, `${value}`, params);
    return this.#first([`error.${code}.${detail}`, `error.${code}`], values) ?? message;
  }

  /**
   * @param {string[]} keys Best first. Any of a better layer's comes before all of the next one's.
   * @param {Values} values
   */
  #first(keys, values) {
    for (const { locale, texts } of this.#layers) {
      const plural = "count" in values && pluralOf(+values.count, locale);
      const forms = keys.flatMap((key) => (plural ? [`${key}.${plural}`, key] : [key]));
      const text = forms.map((form) => texts[form]).find((found) => (found ?? null) !== null);
      if (text !== undefined)
        return `${text}`.replace(/{(\w+)}/g, (all, name) => this.#spell(values[name] ?? all));
    }
  }

  /** A date is a day, wherever the player is. @param {Values[string]} value */
  #spell(value) {
    if (value instanceof Date)
      return value.toLocaleDateString(this.locale, { dateStyle: "medium", timeZone: "UTC" });
    return this.locale === "en" && +value < 1000 ? `${value}` : value.toLocaleString(this.locale);
  }
}
