// Shares a figure's strokes out among the lives.

/**
 * @typedef {object} Mark
 * @property {string} d A path in a square of 200.
 * @property {"ink" | "accent" | "wash"} [fill] Filled in this colour instead of stroked.
 * @property {number} [width]
 * @property {number} [rank] A miss can end after this mark. With `n` lives, ranks below `n` do.
 */

/**
 * @typedef {object} Figure
 * @property {Mark[]} scenery There from the start.
 * @property {Mark[]} parts Drawn by the misses.
 * @property {{ after: number, marks: Mark[] }} alive Added from this many parts until all are there.
 * @property {Mark[]} lost Added once all the parts are there.
 * @property {Mark[]} won Shown in place of the parts.
 */

/**
 * How many parts show after `misses`: more with each, and all exactly at the last life. With more
 * lives than ranks, a miss draws a fraction of a part.
 * @param {Mark[]} parts
 * @param {number} misses
 * @param {number} lives
 */
export function partsShown(parts, misses, lives) {
  const ends = parts.flatMap(({ rank = Infinity }, index) => (rank < lives ? [index + 1] : []));
  const stops = [0, ...ends, parts.length];
  const at = (misses * (stops.length - 1)) / lives;
  const before = stops[Math.floor(at)];
  return before + (stops[Math.ceil(at)] - before) * (at % 1);
}
