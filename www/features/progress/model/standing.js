// Where a game leaves the player: their streak, and a level to try.

import { tellOnce } from "../../../model/told.js";
import { languageOf } from "../../../model/words.js";
import { statistics } from "../../statistics/entry.js";

/** @import { Play } from "../../../model/session.js" */

/** The wins in a row after which a harder level is suggested, and the losses for an easier one. */
const [WINS, LOSSES] = [3, 4];
/** It is another set of rules, and not a step up from Master. */
const OFF_THE_LADDER = "classic";

/** The wins and the losses in a row that end with this game, in its row of the statistics. @param {Play} play */
export function streaksOf(play) {
  const [row, language] = [play.mode.statisticsRow(play), languageOf(play.settings)];
  const { streak = 0, losing = 0 } =
    statistics(play.store).find((own) => own.row === row && own.language === language) ?? {};
  // An undo can turn an ending round, but the result stays that of the first.
  return play.view.status === "won" ? { streak, losing: 0 } : { streak: 0, losing };
}

/**
 * The level to suggest after a run, unless that has been suggested from this level before.
 * @param {Play} play
 * @param {ReturnType<typeof streaksOf>} run
 */
export function suggestionAfter(play, { streak, losing }) {
  const ladder = play.engine
    .levels()
    .map(({ name }) => name)
    .filter((name) => name !== OFF_THE_LADDER);
  const rung = ladder.indexOf(`${play.mode.statisticsRow(play)}`);
  const step = streak >= WINS ? 1 : losing >= LOSSES ? -1 : 0;
  const level = rung >= 0 && step !== 0 && ladder[rung + step];
  const tell = level && tellOnce(play, `${ladder[rung]} to ${level}`);
  // A player who never tries the daily puzzle is invited to it at every ending, and would get no other line.
  const isOverdue = streak >= 2 * WINS || losing >= 2 * LOSSES;
  return tell ? { level, isHarder: step > 0, isOverdue, tell } : undefined;
}
