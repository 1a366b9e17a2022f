// The dialog of the puzzles, today's and the run, and what is said when a numbered one ends.

import { field, submitButton } from "../../panels/fields.js";
import { onceKnown } from "../../panels/late.js";
import { button, h } from "../../ui/dom.js";
import { capitals, cased } from "../../ui/letters.js";
import { dailyParts, dailyStyles, puzzleLanguageOf } from "../daily/entry.js";
import { LAST, settingsOf, standingIn, winningLine } from "./model/run.js";
import sheet from "./styles.css.js";

/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "show" | "close" | "signal">} Panel */

export const title = "puzzles.title";
export const styles = [dailyStyles, sheet];

/** @param {Panel} panel */
export function render(panel) {
  const { look, t, show } = panel;
  const daily = look.controls.has("daily") && dailyParts(panel);
  show(
    daily && h("h3", {}, t("daily.title")),
    daily && daily.todays,
    h("h3", {}, t("level.puzzle")),
    ...runParts(panel),
    daily && h("h3", {}, t("puzzles.days")),
    daily && daily.calendar,
  );
}

/** @param {Panel} panel */
function runParts({ session, store, texts, t, close }) {
  const language = puzzleLanguageOf(session, texts.locale);
  const { solved, next } = standingIn(store, language);
  const isOn = session.play?.view.status === "playing";
  const value = (isOn && session.tab.detour?.puzzle) || next;
  const number = h("input", { type: "number", min: 1, max: LAST, required: true, value });
  const play = submitButton("", () => {
    if (number.reportValidity()) close(() => session.choose(settingsOf(+number.value, language)));
  });
  // The dialog's one filled button is that of today's puzzle.
  play.classList.remove("primary");
  const label = () => (play.textContent = t("puzzles.play", { number: number.value }));
  label();
  return [
    h("p", {}, t("puzzles.about"), solved > 0 && ` ${t("puzzles.solved", { solved, last: LAST })}`),
    h("form", { class: "numbered", input: label }, play, field(t("puzzles.number"), number)),
  ];
}

/**
 * @param {import("../../panels/panel.js").Panel<"session" | "look" | "t" | "redraw">} host
 * @param {import("./model/run.js").Play} play
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate(host, play) {
  const { session, look, t } = host;
  if (play.view.word === null) return {};
  const leave = () => button(t("daily.leave"), () => session.leave(), { class: "quiet link" });
  const canLeave = look.controls.has("puzzles") && session.tab.canLeave;
  // After the last puzzle, the ending's main button leads back.
  const goesOn = !!play.mode.follows?.(play);
  return {
    // The line may lead to another word, which would give the cheat away.
    ending: [play.view.status === "lost" && !look.settings.stealth && wayToWin(host, play)],
    nudge: canLeave && goesOn ? { kind: "way-back", show: leave } : undefined,
  };
}

/** @type {(...parts: Parameters<typeof decorate>) => HTMLElement} */
function wayToWin(host, play) {
  const [{ t, look }, won] = [host, onceKnown(host, play, "line", () => winningLine(play))];
  const { info } = cased(play, look.settings);
  const steps = (won?.guesses ?? []).map(({ guess, hit }) => {
    const letter = capitals(guess, info);
    const kind = hit ? "hit" : "miss";
    return h(
      "li",
      { class: kind },
      h("span", { "aria-hidden": "true" }, letter),
      h("span", { class: "unseen" }, t(`key.${kind}`, { letter })),
    );
  });
  const label = h("span", {}, t("puzzles.line"));
  return h(
    "div",
    { class: "way", part: "winning-line" },
    label,
    h("ol", {}, ...steps),
    won && h("b", {}, `→ ${won.spelling}`),
  );
}
