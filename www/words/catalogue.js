// Made from www/words/catalogue.json by scripts/make-words.

/**
 * @typedef {object} Language
 * @property {string} name What it calls itself.
 * @property {boolean} plainLetters Whether a plain letter finds its accented forms.
 * @property {string} alphabet Its keys, in the order of the engine.
 * @property {string} keyboard The rows of its usual keyboard, between spaces.
 * @property {string} meaning The address of a word's meaning, less the word.
 * @property {Record<string, () => URL>} lists
 * @property {() => URL} usual The words of `standard` with 6 to 9 letters, front-coded.
 * @property {() => URL} categories
 * @property {() => URL} [texts] The interface. Its English is in the code.
 */

/** A picture for each category, by its name. */
export const CATEGORIES = { animals: "🦊", food: "🍎", countries: "🌍", transport: "🚂", clothes: "👕", home: "🏠", nature: "🌳", sport: "⚽" };

/** @type {Record<string, Language>} */
export const LANGUAGES = {
  en: {
    name: "English",
    plainLetters: false,
    alphabet: "abcdefghijklmnopqrstuvwxyz",
    keyboard: "qwertyuiop asdfghjkl zxcvbnm",
    meaning: "https://en.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./easy.txt", import.meta.url), standard: () => new URL("./standard.txt", import.meta.url), large: () => new URL("./large.txt", import.meta.url) },
    usual: () => new URL("./standard-6-9.txt", import.meta.url),
    categories: () => new URL("./categories.txt", import.meta.url),
  },
  es: {
    name: "Español",
    plainLetters: true,
    alphabet: "abcdefghijklmnñopqrstuvwxyz",
    keyboard: "qwertyuiop asdfghjklñ zxcvbnm",
    meaning: "https://es.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./es/easy.txt", import.meta.url), standard: () => new URL("./es/standard.txt", import.meta.url) },
    usual: () => new URL("./es/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./es/categories.txt", import.meta.url),
    texts: () => new URL("../locales/es/texts.json", import.meta.url),
  },
  fr: {
    name: "Français",
    plainLetters: true,
    alphabet: "abcdefghijklmnopqrstuvwxyz",
    keyboard: "azertyuiop qsdfghjklm wxcvbn",
    meaning: "https://fr.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./fr/easy.txt", import.meta.url), standard: () => new URL("./fr/standard.txt", import.meta.url) },
    usual: () => new URL("./fr/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./fr/categories.txt", import.meta.url),
    texts: () => new URL("../locales/fr/texts.json", import.meta.url),
  },
  de: {
    name: "Deutsch",
    plainLetters: false,
    alphabet: "abcdefghijklmnopqrstuvwxyzäöüß",
    keyboard: "qwertzuiopü asdfghjklöä yxcvbnmß",
    meaning: "https://de.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./de/easy.txt", import.meta.url), standard: () => new URL("./de/standard.txt", import.meta.url) },
    usual: () => new URL("./de/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./de/categories.txt", import.meta.url),
    texts: () => new URL("../locales/de/texts.json", import.meta.url),
  },
  it: {
    name: "Italiano",
    plainLetters: true,
    alphabet: "abcdefghijklmnopqrstuvwxyz",
    keyboard: "qwertyuiop asdfghjkl zxcvbnm",
    meaning: "https://it.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./it/easy.txt", import.meta.url), standard: () => new URL("./it/standard.txt", import.meta.url) },
    usual: () => new URL("./it/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./it/categories.txt", import.meta.url),
    texts: () => new URL("../locales/it/texts.json", import.meta.url),
  },
  pt: {
    name: "Português",
    plainLetters: true,
    alphabet: "abcdefghijklmnopqrstuvwxyz",
    keyboard: "qwertyuiop asdfghjkl zxcvbnm",
    meaning: "https://pt.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./pt/easy.txt", import.meta.url), standard: () => new URL("./pt/standard.txt", import.meta.url) },
    usual: () => new URL("./pt/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./pt/categories.txt", import.meta.url),
    texts: () => new URL("../locales/pt/texts.json", import.meta.url),
  },
  nl: {
    name: "Nederlands",
    plainLetters: true,
    alphabet: "abcdefghijklmnopqrstuvwxyz",
    keyboard: "qwertyuiop asdfghjkl zxcvbnm",
    meaning: "https://nl.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./nl/easy.txt", import.meta.url), standard: () => new URL("./nl/standard.txt", import.meta.url) },
    usual: () => new URL("./nl/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./nl/categories.txt", import.meta.url),
    texts: () => new URL("../locales/nl/texts.json", import.meta.url),
  },
  pl: {
    name: "Polski",
    plainLetters: false,
    alphabet: "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż",
    keyboard: "qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż",
    meaning: "https://pl.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./pl/easy.txt", import.meta.url), standard: () => new URL("./pl/standard.txt", import.meta.url) },
    usual: () => new URL("./pl/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./pl/categories.txt", import.meta.url),
    texts: () => new URL("../locales/pl/texts.json", import.meta.url),
  },
  ru: {
    name: "Русский",
    plainLetters: true,
    alphabet: "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    keyboard: "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    meaning: "https://ru.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./ru/easy.txt", import.meta.url), standard: () => new URL("./ru/standard.txt", import.meta.url) },
    usual: () => new URL("./ru/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./ru/categories.txt", import.meta.url),
    texts: () => new URL("../locales/ru/texts.json", import.meta.url),
  },
  tr: {
    name: "Türkçe",
    plainLetters: true,
    alphabet: "abcçdefgğhıijklmnoöpqrsştuüvwxyz",
    keyboard: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
    meaning: "https://tr.wiktionary.org/wiki/",
    lists: { easy: () => new URL("./tr/easy.txt", import.meta.url), standard: () => new URL("./tr/standard.txt", import.meta.url) },
    usual: () => new URL("./tr/standard-6-9.txt", import.meta.url),
    categories: () => new URL("./tr/categories.txt", import.meta.url),
    texts: () => new URL("../locales/tr/texts.json", import.meta.url),
  },
};
