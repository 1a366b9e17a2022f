// A word that a friend has set, on this device or in a link. It is played once, and honestly.

import { loadPlayer } from "../../../engine/load.js";
import { shippedFor } from "../../../model/words.js";
import { LANGUAGES } from "../../../words/catalogue.js";
import { digest } from "../../../store/format.js";
import { uniqueId } from "../../../store/store.js";
import { seal, unseal } from "./secret.js";

/** @import { Score, Secret } from "../../../pkg/evil_hangman.js" */

const KEY_START = "friend-";
/** The games that are remembered, so that their links open as they were left. */
const MOST_KEPT = 30;
/** @type {Score} */
export const NO_SCORE = { setter: 0, points: [0, 0] };

/** @typedef {import("../../../model/session.js").Session} Session */

/** @param {string} friend */
const saveKeyOf = (friend) => KEY_START + digest(friend);

/** A link can name anything as its language. Only a well-formed one is kept. @param {string | null} [language] */
function tagOf(language) {
  try {
    return new Intl.Locale(language ?? "").language;
  } catch {
    return undefined;
  }
}

/** @type {import("../../../model/mode.js").Mode<{ score?: Score, language?: string }>} */
export const mode = {
  async prepare({ friend = "" }) {
    const { word, clue, language, plainLetters, score } = unseal(friend);
    return {
      saveKey: saveKeyOf(friend),
      source: { secret: { word, clue, language, plainLetters } },
      facts: { score, language: tagOf(language) },
    };
  },

  options: () => ({ defaults: "own", clues: true }),
  // The only candidate is the word.
  helps: { hint: false, undo: false, xray: false },
  statisticsRow: () => null,
  challenge: ({ settings: { friend } }) => ({ friend }),
  awaitsReturn: true,
  without: () => ["again", "review", "share", "embed"],

  ended(_, store) {
    const played = (/** @type {string} */ saveKey) => store.read("game", saveKey)?.played ?? 0;
    const saveKeys = store.ids("game").filter((saveKey) => saveKey.startsWith(KEY_START));
    saveKeys.sort((one, other) => played(other) - played(one));
    for (const saveKey of saveKeys.slice(MOST_KEPT)) store.write("game", saveKey, undefined);
  },

  panel: "friend",
};

/**
 * The settings that play a word by the rules of its language's shipped lists.
 * Rejects with the code `bad-secret` if it cannot be played.
 * @param {Secret} typed
 * @param {Score} [score] Makes it part of a match on one device.
 */
export async function settingsFor(typed, score) {
  // English has no rule for accents, as its lists have none.
  const shipped = shippedFor(typed.language ?? "") ?? "en";
  const rules = shipped === "en" ? {} : { plainLetters: LANGUAGES[shipped].plainLetters };
  const secret = { ...typed, ...rules };
  (await loadPlayer()).secretList(secret).free();
  return { friend: seal({ ...secret, id: uniqueId(), score }) };
}

/**
 * The score of the match on this device, as it stands. The tab keeps it while other games are
 * played, but a word from a link is no part of it.
 * @param {Pick<Session, "play" | "store">} session
 */
export async function standing({ play, store }) {
  if (play?.mode !== mode) return store.read("score", "friend", "sessionStorage");
  /** @type {Score | undefined} */
  let before = play.facts.score;
  if (!before) return;
  const reset = store.read("note", "friend-reset", "sessionStorage");
  if (reset?.game === play.saveKey) {
    if (reset?.when === "after") return NO_SCORE;
    before = { ...NO_SCORE, setter: before.setter };
  }
  const { status } = play.view;
  const score =
    status === "playing" ? before : (await loadPlayer()).scoreAfter(before, status === "won");
  store.write("score", "friend", score, "sessionStorage");
  return score;
}

/**
 * Starts the match again from nothing. A word carries the score from before it, so the tab notes
 * which word's score no longer holds. If that word is unfinished, it still earns its point.
 * @param {Pick<Session, "play" | "store" | "tab">} session
 */
export function resetScore({ play, store, tab }) {
  store.write("score", "friend", undefined, "sessionStorage");
  const { friend } = tab.interrupted ?? tab.detour ?? {};
  if (friend === undefined) return;
  const when = play?.mode === mode && play.save.over ? "after" : "during";
  store.write("note", "friend-reset", { game: saveKeyOf(friend), when }, "sessionStorage");
}
