// A language's categories: each word with its emoji.
import { readFileSync } from "node:fs";
import { CATALOGUE } from "./catalogue.mjs";
import { readLabel } from "./labels.mjs";

/** The emoji of each category. */
function readPictures() {
  const text = readFileSync(new URL("languages/pictures.txt", import.meta.url), "utf8");
  const rows = text.split("\n").map((line) => line.split(" "));
  return new Map(rows.map(([category, ...emoji]) => [category, emoji]));
}

/**
 * A word file with a line for each word: the word, its emoji as its clue, and its category.
 * @param {string} tag
 * @param {Map<string, string>} names The CLDR's name for each emoji.
 * @param {string} letters The language's letters, as in a character class.
 * @param {(word: string) => string} played
 */
export function categoriesFile(tag, names, letters, played) {
  const labels = new Map(
    [...readLabel("pictures", `languages/${tag}`)].map((label) => {
      const [emoji, word] = label.split("=");
      return [emoji, word.replaceAll("_", " ")];
    }),
  );
  const single = new RegExp(`^[${letters}İ]{3,}$`, "i");
  /** @param {string} emoji */
  const wordFor = (emoji) => {
    // A flag is named as in "flag: Peru".
    const name = (names.get(emoji.replace("\ufe0f", "")) ?? "").replace(/.*:\s*/, "");
    return played(labels.get(emoji) ?? (single.test(name) ? name : ""));
  };
  const pictures = readPictures();
  const lines = CATALOGUE.categories.flatMap(({ name: category }) => {
    const emoji = pictures.get(category);
    if (!emoji) throw new Error(`languages/pictures.txt has no line for ${category}`);
    const named = emoji.filter(wordFor);
    return named.map((picture) => `${wordFor(picture)}\t${picture}\t${category}\n`);
  });
  return `# entries: exact\n${lines.join("")}`;
}
