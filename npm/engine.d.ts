/// <reference lib="esnext.disposable" />

import type { WordList } from "../www/pkg/evil_hangman.js";

export type * from "../www/pkg/evil_hangman.js";
export { Game, Guesser, WordList, advise, levels, startAdvice } from "../www/pkg/evil_hangman.js";

export type ShippedList = "easy" | "standard" | "large";

/** Loads the WebAssembly. Await it before the first `new WordList`; later calls change nothing. */
export default function init(): Promise<void>;

/** Reads one of the package's lists, `standard` by default, and loads the WebAssembly too. */
export function shippedList(name?: ShippedList): Promise<WordList>;
