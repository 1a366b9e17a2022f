// Made from www/words/catalogue.json by scripts/make-words.

/** @type {Record<string, { words: () => URL, puzzles: () => URL, run: () => URL }>} */
export const TABLES = {
  en: {
    words: () => new URL("./words-1.txt", import.meta.url),
    puzzles: () => new URL("./puzzles-1.txt", import.meta.url),
    run: () => new URL("./run-1.txt", import.meta.url),
  },
  es: {
    words: () => new URL("./es/words-1.txt", import.meta.url),
    puzzles: () => new URL("./es/puzzles-1.txt", import.meta.url),
    run: () => new URL("./es/run-1.txt", import.meta.url),
  },
  fr: {
    words: () => new URL("./fr/words-1.txt", import.meta.url),
    puzzles: () => new URL("./fr/puzzles-1.txt", import.meta.url),
    run: () => new URL("./fr/run-1.txt", import.meta.url),
  },
  de: {
    words: () => new URL("./de/words-1.txt", import.meta.url),
    puzzles: () => new URL("./de/puzzles-1.txt", import.meta.url),
    run: () => new URL("./de/run-1.txt", import.meta.url),
  },
  it: {
    words: () => new URL("./it/words-1.txt", import.meta.url),
    puzzles: () => new URL("./it/puzzles-1.txt", import.meta.url),
    run: () => new URL("./it/run-1.txt", import.meta.url),
  },
  pt: {
    words: () => new URL("./pt/words-1.txt", import.meta.url),
    puzzles: () => new URL("./pt/puzzles-1.txt", import.meta.url),
    run: () => new URL("./pt/run-1.txt", import.meta.url),
  },
  nl: {
    words: () => new URL("./nl/words-1.txt", import.meta.url),
    puzzles: () => new URL("./nl/puzzles-1.txt", import.meta.url),
    run: () => new URL("./nl/run-1.txt", import.meta.url),
  },
  pl: {
    words: () => new URL("./pl/words-1.txt", import.meta.url),
    puzzles: () => new URL("./pl/puzzles-1.txt", import.meta.url),
    run: () => new URL("./pl/run-1.txt", import.meta.url),
  },
  ru: {
    words: () => new URL("./ru/words-1.txt", import.meta.url),
    puzzles: () => new URL("./ru/puzzles-1.txt", import.meta.url),
    run: () => new URL("./ru/run-1.txt", import.meta.url),
  },
  tr: {
    words: () => new URL("./tr/words-1.txt", import.meta.url),
    puzzles: () => new URL("./tr/puzzles-1.txt", import.meta.url),
    run: () => new URL("./tr/run-1.txt", import.meta.url),
  },
};
