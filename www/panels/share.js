// A result without spoilers, and a link to the same challenge.

import { endOf } from "../element/controller.js";
import { button, h } from "../element/dom.js";
import { run } from "../engine/slices.js";
import { homeOf, linkTo, portable } from "../link/address.js";
import { levelOf } from "../store/games.js";
import { copyBox, privateWarning } from "./copy.js";

/** @param {import("./open.js").Panel} panel */
export async function render(panel) {
  const { app, t, show, signal } = panel;
  const { game, view, words, settings, puzzle } = await app.session.ready();
  const { seed, used } = game.record();
  /** @type {import("../element/attributes.js").Settings} */
  const challenge = puzzle
    ? { daily: puzzle.date }
    : { ...settings, seed: `${seed}`, ...(used.length && { used: used.join() }) };
  const linked = portable(app, challenge, words);
  show(h("progress", { "aria-label": t("loading") }));
  const { par, exact } = await run(game.startPar(), signal);
  const link = await linkTo(homeOf(app), linked);

  const name = puzzle
    ? t("share.daily", { date: puzzle.title(app.texts.locale) })
    : t(`level.${levelOf(settings)}`);
  const score =
    t(`share.${endOf(view)}`, { count: view.misses }) +
    (exact && !app.stealth ? ` ${t("share.par", { par })}` : "");
  const marks = view.guesses.map(({ hit }) => (hit ? "🟩" : "❌")).join("");
  const text = [`${t("title")} · ${name}`, score, marks, app.screen.helped(view), link]
    .filter(Boolean)
    .join("\n");
  show(
    copyBox(panel, t("share.result"), text),
    "share" in navigator &&
      button(t("share.send"), () => navigator.share({ text }).catch(() => {})),
    link ? privateWarning(panel) : h("p", { class: "warning" }, t("share.no-link")),
  );
}
