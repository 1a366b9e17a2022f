// What the computer did in a game, in one line: at every ending for a player who has seen a review, and
// once for a player who never opens one.

import { h } from "../../ui/dom.js";
import { capitals, isolated } from "../../ui/letters.js";
import { tellOnce } from "../../model/told.js";
import { knowsSecret } from "./secret.js";
import sheet from "./styles.css.js";

/** @import { Say } from "../../locales/texts.js" */
/** @import { Play } from "../../model/session.js" */
/** @import { Reveal, Swerve } from "../../pkg/evil_hangman.js" */

export const styles = [sheet];

/** The game from which a player who has not asked is told. */
const TWIST_FROM = 3;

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
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate({ t }, play) {
  const reveal = play.game.reveal();
  if (!reveal) return {};
  if (knowsSecret(play))
    return { teaser: [h("p", { class: "gist", part: "gist" }, gist(t, play, reveal))] };
  const games = Math.max(play.store.ids("result").length, play.save.round + 1);
  const tell = games >= TWIST_FROM && storyOf(reveal) === "dodged" && tellOnce(play, "twist");
  if (!tell) return {};
  const twist = t("review.twist", { count: reveal.dodges.length });
  return {
    nudge: {
      kind: "twist",
      show: () => (tell(), h("p", { class: "twist", part: "twist" }, twist)),
    },
  };
}
