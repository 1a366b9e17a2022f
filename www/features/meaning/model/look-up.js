// Finds what a shipped word means: in English, or as its name in another language.

import { download } from "../../../engine/download.js";
import { borrowList } from "../../../engine/lists.js";
import { shippedSource } from "../../../model/words.js";
import { LANGUAGES } from "../../../words/catalogue.js";
import { FILES } from "../../../words/meanings/files.js";

/**
 * The meaning of an English word, from the one file that can have it.
 * @param {string} word In lower case.
 * @param {string} [category] A category may mean another thing by the word.
 */
export async function meaningOf(word, category) {
  const [, address] = FILES.findLast(([first]) => first <= word) ?? [];
  if (!address) return;
  const lines = new TextDecoder().decode(await download(address())).split(/\r?\n/);
  /** @param {string} key */
  const lineOf = (key) => lines.find((line) => line.startsWith(`${key}\t`));
  const [, part, text] = (lineOf(`${word}@${category}`) ?? lineOf(word))?.split("\t") ?? [];
  return text ? { part, text } : undefined;
}

/**
 * The word of a category in another language: the one with the same picture.
 * @param {Pick<import("../../../model/session.js").Play, "view" | "words" | "signal">} play
 * @param {string} category
 * @param {string} language
 */
export async function translationOf({ view, words, signal }, category, language) {
  const picture = words.entries().find(({ word }) => word === view.word)?.clue;
  const source = shippedSource(language, LANGUAGES[language].categories(), category);
  const { words: theirs } = await borrowList(source, signal);
  return theirs.entries().find(({ clue }) => clue === picture)?.spelling;
}
