// The figures beside a game's result, and the suggestion of another level.

import { run } from "../../engine/slices.js";
import { endOf } from "../../model/session.js";
import { inLanguage, languageOf } from "../../model/words.js";
import { onceKnown } from "../../panels/late.js";
import { button } from "../../ui/dom.js";
import { streaksOf, suggestionAfter } from "./model/standing.js";

/** @import { Play } from "../../model/session.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "look" | "texts" | "t" | "redraw">} Host */

/**
 * @param {Host} host
 * @param {Play} play
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate(host, play) {
  const [{ controls }, standing] = [host.look, streaksOf(play)];
  const suggestion = controls.has("suggestion") ? suggestionAfter(play, standing) : undefined;
  return {
    aside: controls.has("progress") ? figures(host, play, standing.streak) : "",
    nudge: suggestion && {
      kind: suggestion.isOverdue ? "overdue-level" : "level",
      show: () => suggest(host, play, suggestion),
    },
  };
}

/** @type {(host: Host, play: Play, streak: number) => string} */
function figures(host, play, streak) {
  const [{ t, look }, { view, game, signal }] = [host, play];
  if (endOf(view) === "gave-up") return "";
  const par = onceKnown(host, play, "par", () => run(game.startPar(), signal));
  const parts = [
    t("progress.misses", { count: view.misses }),
    par?.exact && !look.settings.stealth && t("progress.par", { par: par.par }),
    streak > 0 && t("progress.streak", { streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(host: Host, play: Play, suggestion: NonNullable<ReturnType<typeof suggestionAfter>>) => HTMLElement} */
function suggest({ session, texts, t }, { settings }, { level, isHarder, tell }) {
  tell();
  const text = t(isHarder ? "progress.harder" : "progress.easier", {
    level: texts.or(`level.${level}`, level),
  });
  const choose = () => session.choose({ level, ...inLanguage(languageOf(settings)) });
  return button(text, choose, { class: "quiet link", part: "button suggestion" });
}
