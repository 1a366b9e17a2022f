// What the screen says of a game.

import { endOf } from "../model/session.js";
import { capitals, isolated } from "../ui/letters.js";

/** @import { Say, Texts } from "../locales/texts.js" */
/** @import { Cause, Play } from "../model/session.js" */

const LOSSES = /** @type {const} */ (["lost", "lost-2", "lost-3", "lost-4", "lost-5"]);

/**
 * The line under the word. An ending has two.
 * @param {Texts} texts
 * @param {Play} play
 * @param {Cause} cause
 * @param {number} turn The sentences for a loss take turns.
 */
export function describe(texts, { view, info }, cause, turn) {
  const t = texts.get;
  if (view.word !== null) {
    const end = endOf(view);
    const result = t(end === "lost" ? LOSSES[turn % LOSSES.length] : end);
    const answer = t("word-was", { word: isolated(view.spelling ?? view.word) });
    // A saying may bring its own full stop or question mark.
    return `${result}\n${answer.replace(/([.?!…]\u2069)\.$/, "$1")}`;
  }
  if (cause === "undo") return t("undone");
  if (view.reason) return texts.or(`invalid.${view.reasonCode}`, view.reason);
  if (!view.outcome || view.outcome === "invalid") return t("prompt");
  const guess = capitals(view.guesses.at(-1)?.guess ?? "", info);
  return t(view.outcome === "miss" && [...guess].length > 1 ? "miss.word" : view.outcome, {
    guess,
  });
}

/** @type {(t: Say, play: Play, hint: import("../pkg/evil_hangman.js").Hint, stealth: boolean) => string} */
export function advice(t, { save, info }, { letter, exact, winnable }, stealth) {
  const tells = save.record.opponent === "perfect" && !stealth && winnable !== null;
  const best = t(exact || stealth ? "hint.letter" : "hint.inexact", {
    letter: capitals(letter, info),
  });
  return tells ? `${best} ${t(winnable ? "hint.winnable" : "hint.unwinnable")}` : best;
}
