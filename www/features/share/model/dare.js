// The score that a dare's link carries: `won-3` or `lost`, and then `-helped` if help was taken.

/** @typedef {Pick<import("../../../pkg/evil_hangman.js").View, "status" | "misses" | "helps">} Outcome */

/** @param {Outcome} view Of a game that is over. */
export const scoreOf = ({ status, misses, helps }) =>
  (status === "won" ? `won-${misses}` : "lost") + (helps.length ? "-helped" : "");

/**
 * The sender's score, and where the player stands against it. Nothing, if `score` is none.
 * @param {string} score
 * @param {Outcome} view
 */
export function compare(score, view) {
  const [isScore, count, helped] = score.match(/^(?:won-(\d\d?)|lost)(-helped)?$/) ?? [];
  if (!isScore) return;
  // Any loss is worse than any win, and no loss is worse than another.
  const [theirs, ours] = [
    count ? +count : Infinity,
    view.status === "won" ? view.misses : Infinity,
  ];
  /** @type {"ahead" | "behind" | "level"} */
  const standing = ours < theirs ? "ahead" : ours > theirs ? "behind" : "level";
  return { misses: count ? +count : null, helped: !!helped, standing };
}
