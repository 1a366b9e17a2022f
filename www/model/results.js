// Writes a game's result down. It is stored under the game's id, so a game has only one.

import { run } from "../engine/slices.js";
import { languageOf } from "./words.js";

/**
 * Stores the result at once, and adds par when that is known.
 * @param {import("../store/store.js").Store} store
 * @param {import("./dealer.js").Play} play
 */
export async function recordResult(store, play) {
  const { game, view, mode, save } = play;
  const level = store.prefix && mode.statisticsRow(play);
  const language = languageOf(play.settings);
  const { misses, helps, status } = view;
  const result = level && {
    level,
    ...(language !== "en" && { language }),
    time: Date.now(),
    won: status === "won",
    misses,
    par: null,
    helps,
  };
  if (!result) return;
  store.write("result", save.id, result);
  const { par, exact } = await run(game.startPar());
  if (exact) store.write("result", save.id, { ...result, par });
}
