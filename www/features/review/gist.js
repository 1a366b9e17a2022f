// What the computer did in a game, in one line.

import { h } from "../../ui/dom.js";
import { capitals, isolated } from "../../ui/letters.js";
import sheet from "./styles.css.js";

/** @import { Say } from "../../locales/texts.js" */
/** @import { Play } from "../../model/session.js" */
/** @import { Reveal, Swerve } from "../../pkg/evil_hangman.js" */

export const styles = [sheet];

/** The few kinds of story that a game can have. @param {Reveal} reveal */
export function storyOf({ candidates, settledAfter, dodges, favours }) {
  if (candidates === 1) return "only";
  if (settledAfter === 0) return "honest";
  return favours.length ? "helped" : dodges.length ? "dodged" : "idle";
}

/** Tells which words may be named: not those that a round still has to play. @param {Play} play */
export const namer = (play) => play.mode.mayName?.(play) ?? (() => true);

/** @type {(swerve: Swerve, play: Play) => { guess: string, word: string }} */
export const valuesOf = ({ guess, word }, { info }) => ({
  guess: capitals(guess, info),
  word: isolated(word),
});

/** @type {(t: Say, play: Play, reveal: Reveal) => string} */
function gist(t, play, reveal) {
  const { status, misses } = play.view;
  const { dodges, favours } = reveal;
  const story = storyOf(reveal);
  if (story !== "dodged") return t(`gist.${story}`, { count: favours.length });
  // The last dodge was the closest that the player came.
  const last = dodges[dodges.length - 1];
  if (!namer(play)(last.word)) return t("review.story.dodged", { count: dodges.length });
  const values = { count: dodges.length, ...valuesOf(last, play) };
  if (status === "won") return t("gist.cornered", values);
  return t(dodges.length === misses && misses > 1 ? "gist.always" : "gist.dodged", values);
}

/**
 * @param {import("../../panels/panel.js").Panel<"t">} host
 * @param {Play} play
 */
export function decorate({ t }, play) {
  const reveal = play.game.reveal();
  return { teaser: [reveal && h("p", { class: "gist", part: "gist" }, gist(t, play, reveal))] };
}
