// The shipped words of the ten languages: their lists, categories, seeded games and daily puzzles.

import { createHash } from "node:crypto";
import { faultOf, playOut } from "./engine.mjs";

export const TAGS = ["en", "es", "fr", "de", "it", "pt", "nl", "pl", "ru", "tr"];
const CATEGORIES = "animals food countries transport clothes home nature sport".split(" ");
const EXACT_LETTERS = ["de", "pl"];

const identity = (list) => `${list.info().count} ${list.info().hash}`;

/** The game that a seed deals, played in the order of the keys. */
function seeded(Game, list, options) {
  const { view } = playOut(new Game(list, options), list.info().alphabet);
  return `${view.pattern} ${view.spelling} ${view.misses}/${view.lives}`;
}

export const CASES = {
  async "language: refusals"({ load }) {
    const { shippedList } = await load("npm/engine-node.js");
    return Promise.all([
      shippedList("standard", "xx").catch(faultOf),
      shippedList("large", { language: "es" }).catch(faultOf),
    ]);
  },
};

for (const language of TAGS) {
  CASES[`language: ${language}`] = async ({ Game, WordList, levels, load, read }) => {
    const { shippedList } = await load("npm/engine-node.js");
    const lists = {
      easy: await shippedList("easy", language),
      standard: await shippedList("standard", { language }),
    };
    const folder = language === "en" ? "" : `${language}/`;
    const habits = folder && { language, plainLetters: !EXACT_LETTERS.includes(language) };
    const listAt = (path, category) => new WordList(read(path), { ...habits, category });

    const games = levels()
      .filter(({ list }) => list in lists)
      .map(({ name, list }) => [name, seeded(Game, lists[list], { level: name, seed: 7 })]);
    const categories = CATEGORIES.map((name, seed) => {
      const list = listAt(`www/words/${folder}categories.txt`, name);
      return [name, [identity(list), seeded(Game, list, { defaults: "category", seed })]];
    });
    const puzzles = `${read(`www/daily/${folder}puzzles-1.txt`)}`.replaceAll("\r", "");
    return {
      easy: identity(lists.easy),
      standard: lists.standard.info(),
      games: Object.fromEntries(games),
      categories: Object.fromEntries(categories),
      daily: {
        words: identity(listAt(`www/daily/${folder}words-1.txt`)),
        puzzles: createHash("sha256").update(puzzles).digest("hex"),
      },
    };
  };
}
