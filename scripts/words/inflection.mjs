// English inflection, run backwards: from a word to the words that it may be a form of.

/**
 * What `word` may have been before `ending` was added, allowing for a dropped `e`, a doubled
 * consonant and a `y` turned to `i`. Most of the results are not words.
 * @param {string} word
 * @param {string} ending
 * @returns {string[]}
 */
function stemsBefore(word, ending) {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  if (ending === "s") return stem.endsWith("s") ? [] : [stem];
  const stems = [stem, stem.replace(/i$/, "y"), stem.replace(/(.)\1$/, "$1")];
  return /^[ei]/.test(ending) ? [...stems, `${stem}e`] : stems;
}

/**
 * Every string that `word` may be inflected or simply derived from. It errs towards too many:
 * `spices` gives `spic`.
 * @param {string} word
 */
export function possibleStems(word) {
  const endings = ["s", "es", "ed", "ing", "ings", "er", "ers", "est", "ly", "ness"];
  return endings.flatMap((ending) => stemsBefore(word, ending));
}

/**
 * Whether `word` can be read as a plural, a verb form or a comparative of a WordNet headword.
 * That holds for some words in their own right too, such as `building` and `news`.
 * @param {string} word
 * @param {import("./sources.mjs").WordNet} wordNet
 */
export function looksInflected(word, { noun, verb, adj, irregular }) {
  /** @type {(headwords: Set<string>, ...endings: string[]) => boolean} */
  const isFormOf = (headwords, ...endings) =>
    endings.some((ending) =>
      stemsBefore(word, ending).some((stem) => stem.length > 1 && headwords.has(stem)),
    );
  if (isFormOf(noun, "s", "es")) return true;
  if (verb.has(word)) return false;
  if (irregular.has(word) || isFormOf(verb, "s", "es", "ed", "ing")) return true;
  return !noun.has(word) && isFormOf(adj, "er", "est");
}
