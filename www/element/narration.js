// What the screen says of a game.

import { isOfEncoding } from "../engine/fault.js";
import { endOf } from "../model/session.js";
import { excerpt } from "../model/settings.js";
import { originOf, shippedFor } from "../model/words.js";
import { capitals, isolated } from "../ui/letters.js";

/** @import { Say, Values } from "../locales/texts.js" */
/** @import { Cause, Play } from "../model/session.js" */

/** The line under the word. @type {(t: Say, play: Play, cause: Cause) => string} */
export function describe(t, { view, info }, cause) {
  if (view.word !== null)
    return `${t(endOf(view))}\n${t("word-was", { word: isolated(view.spelling ?? view.word) })}`;
  if (cause === "undo") return t("undone");
  if (view.reason) return t(`invalid.${view.reasonCode}`, {}, view.reason);
  if (!view.outcome) return t("prompt");
  const guess = capitals(view.guesses.at(-1)?.guess ?? "", info);
  return t(view.outcome === "miss" && [...guess].length > 1 ? "miss.word" : view.outcome, {
    guess,
  });
}

/** @type {(t: Say, play: Play, hint: import("../pkg/evil_hangman.js").Hint, stealth: boolean) => string} */
export function advice(t, { save, info }, { letter, exact, winnable }, stealth) {
  const tells = save.record.opponent === "perfect" && !stealth && winnable !== null;
  const keys = [exact || stealth ? "hint.letter" : "hint.inexact"];
  if (tells) keys.push(winnable ? "hint.winnable" : "hint.unwinnable");
  return keys.map((key) => t(key, { letter: capitals(letter, info) })).join(" ");
}

/**
 * What the player should know about the words, each with any panel that says more.
 * @param {Play} play
 * @returns {{ key: string, values?: Values, panel?: string }[]}
 */
export function introductions({ settings, report, save, view, place }) {
  const { language } = settings;
  if (language && !shippedFor(language) && originOf(settings) === "shipped" && !save.round)
    return [{ key: "no-language", values: { language: excerpt(language) } }];
  if (place || save.round || view.guesses.length || !report) return [];
  const count = report.skipped.reduce((sum, cause) => sum + cause.count, 0);
  const isGuessed = report.warnings.some(isOfEncoding);
  return [
    ...(isGuessed ? [{ key: "guessed-encoding", values: { encoding: report.encoding } }] : []),
    ...(count ? [{ key: "skipped", values: { count }, panel: "skipped" }] : []),
  ];
}
