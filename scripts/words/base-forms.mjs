// Which words go into the lists of a language other than English.
import { readFileSync } from "node:fs";
import { matcherOf, readLabel } from "./labels.mjs";
import * as lexicon from "./lexicon.mjs";

/**
 * @typedef {object} Recipe A language's recipe.json.
 * @property {string} letters The letters of its words, as in a character class.
 * @property {string} [ownKeys] Those beyond the basic ones that no plain letter finds.
 * @property {number} size How many of the commonest words go on to the labels.
 * @property {string[]} unwanted Patterns of regular derivations and of foreign spellings.
 * @property {string} [derived] A pattern of base forms that simplemma lacks.
 * @property {string} [dictionary] A Hunspell package.
 * @property {string} [nouns] The package of German nouns.
 * @property {string[]} [infinitives] Endings, where simplemma gives a verb as its stem.
 * @property {[string, string]} [optional] A letter, and the one that writers often put for it.
 * @property {[string, string]} [ligature] A letter, and the two that are played for it.
 */
/** @typedef {(name: string) => string} Packages Gives the folder of a package. */
/** @typedef {ReturnType<typeof gather>} Usage */

/** Below this many uses in a billion words, a form is not worth looking at. */
const RAREST = 100;
const [SHORTEST, LONGEST, LONGEST_EASY] = [3, 12, 9];

/** @param {string} tag @returns {Recipe} */
export const readRecipe = (tag) =>
  JSON.parse(readFileSync(new URL(`languages/${tag}/recipe.json`, import.meta.url), "utf8"));

/**
 * The keys that spell a word. Of words with the same keys, a list can hold only one.
 * @param {string} word
 * @param {Recipe} recipe
 */
const keysOf = (word, { ownKeys = "" }) =>
  [...word.toLowerCase()].map((c) => (ownKeys.includes(c) ? c : c.normalize("NFD")[0])).join("");

/**
 * How often each base form and its other forms are used.
 * @param {string} tag
 * @param {Packages} folderOf
 */
function gather(tag, folderOf) {
  const [own, english] = [tag, "en"].map((language) =>
    lexicon.readFrequencies(folderOf("wordfreq"), folderOf("@msgpack/msgpack"), language),
  );
  /** @param {string} word */
  const fold = (word) => word.toLowerCase().replaceAll("ß", "ss");
  /** @param {string} word */
  const uses = (word) => own.get(fold(word)) ?? 0;
  /** @type {Map<string, string>} */
  const baseOf = new Map();
  /** The uses of each base form's other forms. @type {Map<string, number>} */
  const inflected = new Map();
  for (const [form, base] of lexicon.readLemmas(folderOf("simplemma"), tag)) {
    if (!uses(form)) continue;
    baseOf.set(form, base);
    inflected.set(base, (inflected.get(base) ?? 0) + (fold(form) === fold(base) ? 0 : uses(form)));
  }
  /** @param {string} word */
  const inEnglish = (word) => english.get(fold(word)) ?? 0;
  return { seen: [...own.keys()], uses, inEnglish, baseOf, inflected };
}

/**
 * How common a word is as a base form, or 0 if it is more likely something else.
 * @param {string} word
 * @param {Usage} usage
 * @param {Set<string>} headwords
 */
function weigh(word, { uses, inEnglish, baseOf, inflected }, headwords) {
  const [own, others] = [uses(word), inflected.get(word) ?? 0];
  // Long words that English shares are mostly Latin; short ones are mostly English.
  if (inEnglish(word) > own * (word.length >= 7 ? 4 : 1.5)) return 0;
  // A name does not inflect, so the uses of `victoria` say little about the noun.
  const name = word[0].toUpperCase() + word.slice(1);
  const isAlsoName = name !== word && headwords.has(name);
  const isAlsoInflection = [word, word.toLowerCase()].some(
    (form) => (baseOf.get(form) ?? word).toLowerCase() !== word.toLowerCase(),
  );
  if (isAlsoInflection && !headwords.has(word)) return 0;
  if (isAlsoName || isAlsoInflection) return Math.min(own, others);
  return own + Math.min(others, 2 * own);
}

/**
 * What a language's dictionary says of `words`. With none, simplemma's own entries stand in.
 * @param {string[]} words
 * @param {Recipe} recipe
 * @param {Usage} usage
 * @param {Packages} folderOf
 * @returns {{ accepted: Set<string>, headwords: Set<string> }}
 */
function lookUp(words, { dictionary, nouns }, { baseOf, inflected }, folderOf) {
  if (dictionary) {
    const folder = folderOf(dictionary);
    const accepted = lexicon.spelledRight(folder, words);
    return { accepted, headwords: lexicon.readHeadwords(folder) };
  }
  if (!nouns) return { accepted: new Set(words), headwords: new Set(inflected.keys()) };
  // Any verb or adjective can be made a noun, so those count in lower case alone.
  const { common, names } = lexicon.readGermanNouns(folderOf(nouns));
  const isSmall = (/** @type {string} */ word) =>
    baseOf.get(word) === word && !!inflected.get(word);
  const known = words.filter((word) =>
    word === word.toLowerCase()
      ? isSmall(word)
      : common.has(word) && !names.has(word) && !isSmall(word.toLowerCase()),
  );
  // Of a pair with ß and ss, one is Swiss or older, and the sources do not say which.
  const withSharpS = new Set(known.filter((word) => word.includes("ß")));
  const swiss = new Set([...withSharpS].map((word) => word.replaceAll("ß", "ss")));
  const paired = new Set(known.filter((word) => swiss.has(word)));
  const accepted = known.filter((word) => !paired.has(word.replaceAll("ß", "ss")));
  return { accepted: new Set(accepted), headwords: new Set(accepted) };
}

/**
 * The base forms that the sources vouch for, commonest first.
 * @param {Recipe} recipe
 * @param {Usage} usage
 * @param {Packages} folderOf
 */
function rank(recipe, usage, folderOf) {
  const { letters, unwanted, derived = "^$", infinitives = [], optional } = recipe;
  const { uses, inflected } = usage;
  const playable = new RegExp(`^[${letters}]{${SHORTEST},${LONGEST}}$`, "i");
  const words = [...inflected.keys()].filter(
    (word) => playable.test(word) && !/.\p{Lu}/u.test(word) && uses(word) >= RAREST,
  );
  const { accepted, headwords } = lookUp(words, recipe, usage, folderOf);
  /** @type {Map<string, number>} */
  const weights = new Map();
  for (const word of words) {
    if (accepted.has(word) && (recipe.nouns || word === word.toLowerCase()))
      weights.set(word, weigh(word, usage, headwords));
  }
  for (const [stem, others] of inflected) {
    const verb = infinitives.map((ending) => stem + ending).find((word) => headwords.has(word));
    if (!verb || stem !== stem.toLowerCase()) continue;
    weights.delete(stem);
    if (playable.test(verb)) weights.set(verb, uses(verb) + others / 2);
  }
  const derivation = new RegExp(derived);
  for (const word of usage.seen.filter((word) => derivation.test(word) && playable.test(word))) {
    if (!weights.has(word) && (!recipe.dictionary || headwords.has(word)))
      weights.set(word, uses(word));
  }
  for (const word of optional ? headwords : []) {
    const loose = word.replaceAll(.../** @type {[string, string]} */ (optional));
    if (loose === word || !weights.has(loose) || uses(word) * 30 < uses(loose)) continue;
    weights.set(word, weights.get(loose) ?? 0).delete(loose);
  }
  const patterns = unwanted.map((pattern) => new RegExp(pattern));
  return [...weights]
    .filter(([word, weight]) => weight > 0 && !patterns.some((pattern) => pattern.test(word)))
    .sort(([a, weightA], [b, weightB]) => weightB - weightA || (a < b ? -1 : 1))
    .map(([word]) => word);
}

/**
 * The two lists, sorted, the first within the second. Throws if a word that a label adds is unknown
 * to the sources or contradicted by another label, so that a slip is noticed.
 * @param {string} tag
 * @param {Packages} folderOf
 */
export function selectBaseForms(tag, folderOf) {
  const recipe = readRecipe(tag);
  const usage = gather(tag, folderOf);
  const [easy, fair, unfair, blocked] = ["easy", "fair", "unfair", "blocked"].map((name) =>
    readLabel(name, `languages/${tag}`),
  );
  const [isBlocked, isUnfair] = [blocked, unfair].map(matcherOf);
  const flagged = lexicon.readNaughty(folderOf("naughty-words"), tag);

  const added = [...easy, ...fair];
  const spelled = recipe.dictionary && lexicon.spelledRight(folderOf(recipe.dictionary), added);
  const isSound = (/** @type {string} */ word) =>
    ((spelled && spelled.has(word)) || usage.uses(word) >= RAREST) &&
    new RegExp(`^[${recipe.letters}]+$`, "i").test(word) &&
    word.length >= SHORTEST &&
    word.length <= (easy.has(word) ? LONGEST_EASY : LONGEST) &&
    !blocked.has(word) &&
    !unfair.has(word);
  const unsound = added.filter((word) => !isSound(word));
  if (unsound.length > 0) {
    throw new Error(
      `${tag}: labelled easy or fair, but unknown, of a wrong length or ruled out: ${unsound.join(" ")}`,
    );
  }

  // The cut comes before the labels, so that ruling a word out lets no unread word in.
  const common = rank(recipe, usage, folderOf)
    .slice(0, recipe.size)
    .filter((word) => !flagged.has(word.toLowerCase()) && !isBlocked(word) && !isUnfair(word));
  /** @param {string[]} words */
  const listOf = (words) => {
    /** @type {Map<string, string>} */
    const byKeys = new Map();
    for (const word of words.map((word) => played(word, recipe))) {
      if (!byKeys.has(keysOf(word, recipe))) byKeys.set(keysOf(word, recipe), word);
    }
    return [...byKeys.values()].filter(({ length }) => length <= LONGEST).sort();
  };
  return { easy: listOf([...easy]), standard: listOf([...added, ...common]) };
}

/** A word as it is played. @param {string} word @param {Recipe} recipe */
export const played = (word, { ligature }) => (ligature ? word.replaceAll(...ligature) : word);
