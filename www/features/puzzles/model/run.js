// The numbered run of puzzles. Each is played until it is won, and that win is its result.

import { Fault } from "../../../engine/fault.js";
import { run } from "../../../engine/slices.js";
import { loadTable } from "../../../model/puzzle-table.js";
import { inLanguage, languageOf } from "../../../model/words.js";

/** @import { GameOptions } from "../../../pkg/evil_hangman.js" */
/** @typedef {{ number: number, language: string, options: GameOptions }} Puzzle */
/** @typedef {import("../../../model/session.js").Play<Puzzle>} Play */

export const LAST = 500;

/** @type {(puzzle: number, language: string) => import("../../../model/settings.js").Settings} */
export const settingsOf = (puzzle, language) => ({ puzzle, ...inLanguage(language) });

/** Starts the keys of a language's saved puzzles and of their results. @param {string} language */
const keyStartOf = (language) => `puzzle-${language}-`;

/** @type {import("../../../model/mode.js").Mode<Puzzle>} */
export const mode = {
  async prepare(settings) {
    const [{ puzzle: number = 0 }, language] = [settings, languageOf(settings)];
    if (number < 1 || number > LAST) throw new Fault("no-puzzle", "", { number, last: LAST });
    const { source, positions } = await loadTable(language, "run");
    const options = { ...positions[number - 1].options, seed: number };
    return { saveKey: keyStartOf(language) + number, source, facts: { number, language, options } };
  },

  options: ({ facts }) => facts.options,
  helps: { hint: true, undo: false, xray: "asked" },
  repeatable: true,
  statisticsRow: ({ view }) => (view.status === "won" ? "puzzle" : null),
  challenge: ({ facts }) => ({ puzzle: facts.number, language: facts.language }),
  name: ({ facts: { number } }, { get: t }) => t("puzzles.caption", { number, last: LAST }),
  caption: ({ facts: { number } }, _, t) => t("puzzles.caption", { number, last: LAST }),

  follows({ view, facts: { number, language } }) {
    if (view.status === "lost") return settingsOf(number, language);
    return number < LAST ? settingsOf(number + 1, language) : undefined;
  },
  onward(play, canLeave) {
    if (play.view.status === "lost") return "retry";
    return play.facts.number < LAST ? "puzzles.next" : canLeave ? "daily.leave" : undefined;
  },
  // The winning line takes its place.
  without: () => ["gist"],
  ended: ({ view }, store) => void (view.status === "won" && store.protect()),
  panel: "puzzles",
};

/**
 * How many puzzles are solved, and the first unsolved one after the one that was solved last.
 * @param {import("../../../store/store.js").Store} store
 * @param {string} language
 */
export function standingIn(store, language) {
  const start = keyStartOf(language);
  const timeOf = (/** @type {string} */ id) => store.read("result", id)?.time ?? 0;
  const solved = store
    .ids("result")
    .filter((id) => id.startsWith(start))
    .sort((one, other) => timeOf(one) - timeOf(other))
    .map((id) => +id.slice(start.length));
  const latest = solved.at(-1) ?? 0;
  const onward = Array.from({ length: LAST }, (_, step) => ((latest + step) % LAST) + 1);
  return { solved: solved.length, next: onward.find((one) => !solved.includes(one)) ?? 1 };
}

/** The view of a puzzle that perfect play has won. Its word need not be that of the lost game. @param {Play} play */
export async function winningLine({ engine, words, facts, signal }) {
  const game = await run(engine.Game.start(words, facts.options), signal);
  try {
    for (let hint; (hint = await run(game.startHint(), signal));)
      await run(game.startGuess(hint.letter), signal);
    return game.view();
  } finally {
    game.free();
  }
}
