// How a dialog starts a usual game.

import { dropsGame } from "../model/unfinished.js";
import { button, h } from "../ui/dom.js";

/**
 * Closes the dialog and starts a game. If that would drop an unfinished one, the dialog asks first.
 * @param {import("./panel.js").Panel<"session" | "t" | "show" | "close">} panel
 * @param {import("../model/settings.js").Settings} settings
 * @param {() => unknown} [choose] Starts the game, for a dialog that has more to do than choose it.
 */
export function startGame({ session, t, show, close }, settings, choose) {
  const start = () => close(choose ?? (() => session.choose(settings)));
  if (!dropsGame(session, settings)) return start();
  const question = h("p", { id: "unfinished" }, t("unfinished"));
  const stay = button(t("play-on"), () => close(() => {}), { "aria-describedby": question.id });
  const drop = button(t("settings.start"), start, { class: "primary" });
  show(question, h("div", { class: "row" }, drop, stay));
  stay.focus();
}
