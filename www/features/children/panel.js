// Says the word when a child's game ends, and again at a press.

import { say, speaker } from "../../panels/speech.js";

/** @import { Play } from "../../model/session.js" */

/** The games that were seen unfinished. An ending that a reload brings back stays silent. @type {WeakSet<Play>} */
const unspoken = new WeakSet();

/**
 * @param {import("../../panels/panel.js").Panel<"t" | "notify">} host
 * @param {Play} play
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate(host, play) {
  if (play.view.word === null) return (unspoken.add(play), {});
  if (unspoken.delete(play)) say(play);
  return { card: [speaker(host, play)] };
}
