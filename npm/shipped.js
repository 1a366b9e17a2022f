import { LANGUAGES } from "../www/words/catalogue.js";

/**
 * Throws as the engine does for a bad option.
 * @param {string} kind
 * @param {string} name
 * @param {string[]} known
 */
function oneOf(kind, name, known) {
  if (known.includes(name)) return name;
  const params = { kind, name, choices: known.join(", ") };
  const error = new Error(
    `There is no ${kind} called "${name}". Choose one of: ${params.choices}.`,
  );
  throw Object.assign(error, { code: "bad-option", detail: "unknown-name", params });
}

/**
 * Where a shipped list is, and how it is read.
 * @param {string} name
 * @param {string | { language?: string }} choices A language alone may be given as its tag.
 */
export function shipped(name, choices) {
  const { language: asked = "en" } = typeof choices === "string" ? { language: choices } : choices;
  const language = oneOf(
    "language",
    `${asked}`.split("-")[0].toLowerCase(),
    Object.keys(LANGUAGES),
  );
  const { lists, plainLetters } = LANGUAGES[language];
  return {
    url: lists[oneOf("list", name, Object.keys(lists))](),
    options: language === "en" ? {} : { language, plainLetters },
  };
}
