// How each word of a list went, in the short form in which a year of marks fits in the browser's storage.

/** @typedef {{ word: string, won: boolean, misses: number, helped?: boolean }} Mark */
/** @typedef {import("./format.js").ShortMark} ShortMark */

/** @typedef {import("./format.js").Entries["marks"]} Marks */

const [WON, HELPED] = [1, 2];

/** The marks that one link holds. */
export const MOST_SENT = 100;

/** @type {(mark: Mark) => ShortMark} */
export const shorten = ({ word, won, misses, helped }) => [
  word,
  (won ? WON : 0) + (helped ? HELPED : 0),
  misses,
];

/** @type {(mark: ShortMark) => Mark} */
export const lengthen = ([word, outcome, misses]) => ({
  word,
  won: !!(outcome & WON),
  misses,
  ...(!!(outcome & HELPED) && { helped: true }),
});

/**
 * What is known of an attempt once more of it has come, or nothing if that adds no word.
 * A first try never changes, so the links of one attempt may come in any order.
 * @type {(known: Marks | undefined, more: Marks) => Marks | undefined}
 */
export function withMore(known, more) {
  if (!known) return more;
  const later = more.time > known.time ? more : known;
  // After a correction, one link says all, and the earlier may have words that have gone.
  if (known.hash !== more.hash && later.size <= MOST_SENT)
    return later === more ? { ...more, identity: known.identity } : undefined;
  const words = new Set(known.marks.map(([word]) => word));
  const added = more.marks.filter(([word]) => !words.has(word));
  const marks = [...known.marks, ...added];
  return added.length ? { ...later, identity: known.identity, marks } : undefined;
}
