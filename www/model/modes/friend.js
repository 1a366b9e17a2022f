// A word that a friend has set, on this device or in a link. It is played once, and honestly.

import { loadEngine } from "../../engine/load.js";
import { digest } from "../../store/format.js";
import { uniqueId } from "../../store/store.js";
import { seal, unseal } from "../secret.js";

/** @import { Score, Secret } from "../../pkg/evil_hangman.js" */
/** @import { Play } from "../session.js" */

const PLACE = "friend-";
/** The games that are remembered, so that their links open as they were left. */
const MOST_KEPT = 30;

/** @type {import("./mode.js").Mode<{ score?: Score }>} */
export const mode = {
  async prepare({ friend = "" }) {
    const { word, clue, language, score } = unseal(friend);
    return {
      place: PLACE + digest(friend),
      source: { key: friend, make: (engine) => engine.secretList({ word, clue, language }) },
      facts: { score },
    };
  },

  options: () => ({ defaults: "own", clues: true }),
  // The only candidate is the word.
  helps: { hint: false, undo: false, xray: false },
  row: () => null,
  challenge: ({ settings: { friend } }) => ({ friend }),
  without: () => ["again", "review", "share", "embed"],

  ended(_, store) {
    const played = (/** @type {string} */ place) => store.read("game", place)?.played ?? 0;
    const places = store.ids("game").filter((place) => place.startsWith(PLACE));
    places.sort((one, other) => played(other) - played(one));
    for (const place of places.slice(MOST_KEPT)) store.write("game", place, undefined);
  },

  panel: "friend",
};

/**
 * The settings that play a word. Rejects with the code `bad-secret` if it cannot be played.
 * @param {Secret} secret
 * @param {Score} [score] Makes it part of a match on one device.
 */
export async function settingsFor(secret, score) {
  (await loadEngine()).secretList(secret).free();
  return { friend: seal({ ...secret, id: uniqueId(), score }) };
}

/** The score as it stands, if this game is part of a match on one device. @param {Play | null} play */
export async function scoreOf(play) {
  /** @type {Score | undefined} */
  const score = play?.mode === mode ? play.facts.score : undefined;
  if (!play || !score || play.view.status === "playing") return score;
  return (await loadEngine()).scoreAfter(score, play.view.status === "won");
}
