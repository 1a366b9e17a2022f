// A position from the middle of a game, as the settings of a game that starts there.

import { only } from "../../../model/settings.js";

/** What says whose homework a list is has no place in a position. */
const OF_HOMEWORK = ["assignment", "forClass"];

/**
 * @param {import("../../../model/session.js").Play} play
 * @param {number} keep The number of guesses that have been made.
 * @returns {import("../../../model/settings.js").Settings}
 */
export function positionAfter({ settings, view, save: { record } }, keep) {
  const misses = view.guesses.slice(0, keep).filter(({ hit }) => !hit);
  const letters = misses.map(({ guess }) => guess).filter((guess) => [...guess].length === 1);
  const { level, noClues } = settings;
  return only({
    ...only(settings, ({ name, group }) => group === "list" && !OF_HOMEWORK.includes(name)),
    level,
    noClues,
    opponent: record.opponent,
    lives: record.lives - misses.length,
    seed: record.seed,
    board: record.moves[keep - 1]?.pattern ?? record.board,
    missed: record.missed + letters.join("") || undefined,
  });
}
