// What the ending of a daily puzzle says about the player's streak.

import { dayNumber } from "../../../model/calendar.js";
import { statistics } from "../../statistics/entry.js";

/**
 * The streak as it stands, and the length of the streak that this very puzzle `ended`, or 0.
 * @param {import("../../../model/session.js").Play<import("./mode.js").Puzzle>} play
 */
export function streakAfter(play) {
  const { store, mode, facts } = play;
  const {
    streak = 0,
    lost = 0,
    lastDay,
  } = statistics(store).find(
    ({ row, language }) => row === mode.statisticsRow(play) && language === facts.language,
  ) ?? {};
  return { streak, ended: lastDay === dayNumber(facts.date) ? lost : 0 };
}
