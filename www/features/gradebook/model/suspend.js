// A pupil's progress within the 4,096 ASCII characters of `cmi.suspend_data`. A word is named by its
// place in the list, so the data has a hash of the words. Their clues may change.

import { fromBase64, toBase64 } from "../../../link/base64.js";
import { digest } from "../../../store/format.js";

/** @import { ListEntry, PlayedWord } from "../../../pkg/evil_hangman.js" */
/** @import { ShortMark } from "../../../store/format.js" */
/** @typedef {import("../../round/entry.js").ListProgress["state"]} State */

/** Stands for a word that has not been played. Any other has its outcome, and its misses as a character. */
const UNPLAYED = "--";
const NO_MISSES = "0".charCodeAt(0);

/** @param {ListEntry[]} entries */
const hashOf = (entries) => digest(entries.map(({ word }) => word).join("\n"));

/** @type {(state: State, entries: ListEntry[]) => string} */
export function suspend({ attempt, progress, open }, entries) {
  const placeOf = (/** @type {string} */ word) => entries.findIndex((own) => own.word === word);
  const marked = new Map(attempt.marks.map((mark) => [mark[0], mark]));
  const marks = entries.map(({ spelling }) => {
    const [, outcome, misses] = marked.get(spelling) ?? [];
    return misses === undefined ? UNPLAYED : `${outcome}${String.fromCharCode(NO_MISSES + misses)}`;
  });
  const data = {
    hash: hashOf(entries),
    marks: marks.join(""),
    played: progress?.played.map(({ word, status, misses }) => [
      placeOf(word),
      +(status === "won"),
      misses,
    ]),
    again: progress?.again.map(placeOf),
    open: open && { ...open, game: undefined, word: placeOf(open.word) },
  };
  return toBase64(new TextEncoder().encode(JSON.stringify(data)));
}

/**
 * The state that `suspend` wrote down, unless the text is empty, damaged or of another list.
 * @type {(text: string, fresh: State, entries: ListEntry[]) => State | undefined}
 */
export function resume(text, fresh, entries) {
  try {
    const data = JSON.parse(new TextDecoder().decode(fromBase64(text)));
    if (data.hash !== hashOf(entries)) return undefined;
    const wordAt = (/** @type {number} */ place) => entries[place].word;
    /** @type {PlayedWord[]} */
    const played = data.played.map((/** @type {number[]} */ [place, won, misses]) => {
      return { word: wordAt(place), status: won ? "won" : "lost", misses, helped: false };
    });
    /** @type {string[]} */
    const again = data.again.map(wordAt);
    const tried = entries
      .map((entry, place) => ({ ...entry, mark: data.marks.slice(place * 2, place * 2 + 2) }))
      .filter(({ mark }) => mark !== UNPLAYED);
    /** @type {ShortMark[]} */
    const marks = tried.map(({ spelling, mark }) => [
      spelling,
      +mark[0],
      mark.charCodeAt(1) - NO_MISSES,
    ]);
    // The words of a second try have all come up before it.
    const isOfRound = (/** @type {string} */ word) =>
      !again.length && played.some((own) => own.word === word);
    const earlier = tried.map(({ word }) => word).filter((word) => !isOfRound(word));
    return {
      ...fresh,
      attempt: { ...fresh.attempt, time: Date.now(), marks },
      progress: { earlier, played, again, teams: null },
      open: data.open && { ...data.open, game: "", word: wordAt(data.open.word) },
    };
  } catch {
    return undefined;
  }
}
