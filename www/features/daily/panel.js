// The daily puzzle's own dialog, and what is said when a puzzle ends.

import { today, untilTomorrow } from "../../model/calendar.js";
import { button, fill, h } from "../../ui/dom.js";
import { dailyParts } from "./calendar.js";
import { puzzleOf, saveKeyOf } from "./model/mode.js";
import { streakAfter } from "./model/streak.js";
import sheet from "./styles.css.js";

/** @typedef {import("../../model/session.js").Play<import("./model/mode.js").Puzzle>} Play */

export const title = "daily.title";
export const styles = [sheet];

/** @param {import("./calendar.js").Panel & import("../../panels/panel.js").Panel<"show">} panel */
export function render(panel) {
  const { todays, calendar } = dailyParts(panel);
  panel.show(todays, calendar);
}

/**
 * Under a puzzle's ending: how it went against par, the streak, and when the next one comes.
 * @param {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "t">} host
 * @param {Play} play
 */
export function decorate({ session, store, look, t }, play) {
  const { view, facts, save } = play;
  const result = store.read("result", save.id);
  if (view.word === null)
    return { banner: [result && h("p", { class: "caption" }, t("daily.counted"))] };
  const over = view.misses - facts.par;
  const margin = view.status === "lost" ? "missed" : over > 0 ? "over" : over < 0 ? "under" : "par";
  const { streak, ended } = streakAfter(play);
  const lines = [
    !look.settings.stealth &&
      t(`daily.verdict.${margin}`, { count: Math.abs(over), par: facts.par }),
    result && streak > 0 && t("daily.streak", { count: streak }),
    result && ended > 0 && t("daily.streak-lost", { count: ended }),
  ];

  const next = h("p", { class: "note", part: "countdown" });
  const fresh = button(t("daily.play"), () => session.choose(puzzleOf(today(), facts.language)), {
    class: "quiet link",
  });
  function tick() {
    const waits =
      facts.date >= today() || !!store.read("result", saveKeyOf(today(), facts.language));
    const minutes = Math.ceil(untilTomorrow() / 60_000);
    if (waits)
      fill(next, t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
    else if (!fresh.isConnected) fill(next, fresh);
  }
  const timer = setInterval(() => (next.isConnected ? tick() : clearInterval(timer)), 10_000);
  tick();
  const verdict = lines.flatMap((line) => (line ? [h("b", {}, line), " "] : []));
  return { ending: [h("div", { class: "verdict", part: "verdict" }, ...verdict, next)] };
}
