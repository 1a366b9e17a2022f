// A frozen table of half-played positions, with the frozen words that they are played on.

import { TABLES } from "../daily/tables.js";
import { download, expect } from "../engine/download.js";
import { shippedSource } from "./words.js";

/** @typedef {{ par: number, options: import("../pkg/evil_hangman.js").GameOptions }} Position */

/** The tables that have loaded, by their addresses. @type {Record<string, Position[]>} */
const loaded = {};

/** @type {(line: string) => Position} */
function positionOf(line) {
  const [board, missed, par, lives] = line.split(" ");
  return { par: +par, options: { opponent: "perfect", board, missed, lives: +lives } };
}

/**
 * @param {string} language
 * @param {"puzzles" | "run"} name That of the daily puzzles, or that of the numbered ones.
 */
export async function loadTable(language, name) {
  const [words, table] = [TABLES[language].words(), TABLES[language][name]()];
  expect(words);
  const positions = (loaded[table.href] ??= new TextDecoder()
    .decode(await download(table))
    .trim()
    .split(/\r?\n/)
    .map(positionOf));
  return { source: shippedSource(language, words), positions };
}
