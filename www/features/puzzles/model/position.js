// A game that starts from a position: a board, and letters that have been missed.

import { optionsOf, mode as series } from "../../../model/series.js";
import { write } from "../../../model/settings.js";
import { originOf } from "../../../model/words.js";
import { digest } from "../../../store/format.js";

/** @type {import("../../../model/mode.js").Mode<null>} */
export const mode = {
  async prepare(settings, store) {
    // The usual words may lack this length.
    const length = settings.board ? [...settings.board].length : settings.length;
    const saveKey = `position-${digest(JSON.stringify(write(settings)))}`;
    return { ...(await series.prepare({ ...settings, length }, store)), saveKey };
  },

  // People type an underscore for a blank, and commas between letters.
  options: ({ settings }) => ({
    ...optionsOf(settings),
    board: settings.board?.replaceAll("_", "*"),
    missed: settings.missed?.replace(/[\s,]/g, ""),
  }),
  helps: { hint: true, undo: true, xray: "asked" },
  repeatable: true,
  statisticsRow: () => null,
  challenge: ({ settings, save }) => ({ ...settings, seed: save.record.seed }),
  name: (_, { get: t }) => t("puzzles.position"),

  // Someone's own list may be homework, whose other words are still to be guessed.
  mayName:
    ({ shipped, view }) =>
    (spelling) =>
      shipped || spelling === view.spelling,
  without: ({ settings, hosted }) => (originOf(settings) === "own" && !hosted ? ["xray"] : []),
};
