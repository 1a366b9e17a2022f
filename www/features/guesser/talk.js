// What the computer says while it guesses.

import { capitals, isolated } from "../../ui/letters.js";

/** @import { Say } from "../../locales/texts.js" */
/** @import { Conflict, GuesserView, ListInfo } from "../../pkg/evil_hangman.js" */

/** @type {(t: Say, view: GuesserView) => string} */
export const boast = (t, { par }) =>
  par ? t("guesser.boast", { count: par }) : t("guesser.boast-none");

/**
 * The question or the verdict, and a line that goes with it.
 * @type {(t: Say, view: GuesserView, info: ListInfo) => [string, string]}
 */
export function talk(t, view, info) {
  const { status, guess, conflict, misses, par } = view;
  const word = isolated(capitals(view.word ?? guess ?? "", info));
  const letter = capitals(conflict?.guess ?? guess ?? "", info);
  const score = t("guesser.score", { count: misses, par });
  switch (status) {
    case "guessing":
      return [t("guesser.ask", { letter }), t("guesser.ask-how")];
    case "confirming":
      return [t("guesser.confirm", { word }), ""];
    case "stumped":
      return [t("guesser.stumped"), ""];
    case "found":
      return [
        t("guesser.found", { word }),
        par && misses === par ? `${score} ${t("guesser.perfect")}` : score,
      ];
    case "unknown":
      return [t("guesser.unknown", { word }), `${t("guesser.honest")} ${score}`];
    case "accents":
      return [t("guesser.accents", { word }), t("guesser.accents-why", { letter })];
    case "contradicted":
      return [t("guesser.contradicted", { word }), conflict ? clash(t, conflict, letter) : ""];
  }
}

/** @type {(t: Say, conflict: Conflict, letter: string) => string} */
function clash(t, { guess, said, actual }, letter) {
  if ([...guess].length > 1) return t("guesser.conflict-word");
  const at = (/** @type {number[]} */ places) =>
    places.length
      ? t("guesser.at", { count: places.length, places: places.join(", ") })
      : t("guesser.nowhere");
  return t("guesser.conflict", { letter, said: at(said), actual: at(actual) });
}
