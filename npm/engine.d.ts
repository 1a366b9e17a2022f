/// <reference lib="esnext.disposable" />

import type { WordList } from "../www/pkg/evil_hangman.js";

export * from "../www/pkg/evil_hangman.js";

export type ShippedList = "easy" | "standard" | "large";
export type ShippedLanguage = "en" | "es" | "fr" | "de" | "it" | "pt" | "nl" | "pl" | "ru" | "tr";

export interface ShippedChoices {
  /** English by default, and only English has `large`. A region, as in `pt-BR`, is ignored. */
  language?: ShippedLanguage | `${ShippedLanguage}-${string}`;
}

/** Loads the WebAssembly. Await it before the first `new WordList`; later calls change nothing. */
export default function init(): Promise<void>;

/** Reads one of the package's lists, `standard` by default, and loads the WebAssembly too. */
export function shippedList(
  name?: ShippedList,
  choices?: ShippedChoices | ShippedLanguage,
): Promise<WordList>;
