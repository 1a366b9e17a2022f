// Which words go into which list.
import { looksInflected, possibleStems } from "./inflection.mjs";

/** @typedef {import("./labels.mjs").Labels} Labels */

/**
 * @typedef {object} Sources
 * @property {Map<string, number>} scowl Every word on offer, with its SCOWL size.
 * @property {import("./sources.mjs").WordNet} wordNet
 * @property {Map<string, number>} counts Occurrences in subtitles.
 * @property {Set<string>} flagged Words on a profanity list.
 */

/**
 * The occurrences in subtitles that a word needs for `standard`. The rarer SCOWL holds a word to
 * be, the more it needs. So do words in -ly and -ness, which can be made from any adjective, and
 * very long words, which cost the most to download and are played the least.
 * @param {string} word
 * @param {number} size
 */
function countNeeded(word, size) {
  const needed = size <= 20 ? 2 : size <= 40 ? 5 : 12;
  return /...(ly|ness)$/.test(word) || word.length >= 12 ? 4 * needed : needed;
}

/**
 * @param {string} word
 * @param {Sources} sources
 * @param {Labels} labels
 */
function isOffensive(word, { flagged }, { blocked, innocent, mature }) {
  if (blocked.has(word)) return true;
  if (innocent.has(word) || mature.has(word)) return false;
  return flagged.has(word) || possibleStems(word).some((stem) => blocked.has(stem));
}

/**
 * @param {string} word
 * @param {Sources} sources
 * @param {Labels} labels
 */
function isFair(word, { scowl, wordNet, counts }, { easy, fair, unfair, mature }) {
  if (mature.has(word) || unfair.has(word)) return false;
  if (easy.has(word) || fair.has(word)) return true;
  const { noun, verb, adj, adv } = wordNet;
  return (
    [noun, verb, adj, adv].some((headwords) => headwords.has(word)) &&
    !looksInflected(word, wordNet) &&
    (counts.get(word) ?? 0) >= countNeeded(word, scowl.get(word) ?? Infinity)
  );
}

/**
 * The three lists, sorted, each within the next. Throws if a word labelled easy or fair cannot be
 * had, so that a misspelt or contradicted label is noticed.
 * @param {Sources} sources
 * @param {Labels} labels
 */
export function selectLists(sources, labels) {
  const large = [...sources.scowl.keys()].filter((word) => !isOffensive(word, sources, labels));
  large.sort();
  const standard = large.filter((word) => isFair(word, sources, labels));
  const easy = standard.filter((word) => labels.easy.has(word));

  const kept = new Set(standard);
  const lost = [...labels.easy, ...labels.fair].filter((word) => !kept.has(word));
  if (lost.length > 0) {
    throw new Error(
      `labelled easy or fair, but not in SCOWL or ruled out by another label: ${lost.join(" ")}`,
    );
  }
  return { easy, standard, large };
}
