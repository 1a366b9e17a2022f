// A pupil's progress within the 4,096 ASCII characters of `cmi.suspend_data`. A word is named by its
// place in the list, so the data holds only for the list whose hash it has.

import { fromBase64, toBase64 } from "../../../link/base64.js";

/** @import { ListEntry, PlayedWord } from "../../../pkg/evil_hangman.js" */
/** @import { ShortMark } from "../../../store/format.js" */
/** @typedef {import("../../round/entry.js").ListProgress["state"]} State */

/** Stands for a word that has not been played. Any other has its outcome, and its misses as a character. */
const UNPLAYED = "--";
const NO_MISSES = "0".charCodeAt(0);

/** @type {(state: State, entries: ListEntry[], hash: string) => string} */
export function suspend({ attempt, progress, open }, entries, hash) {
  const placeOf = (/** @type {string} */ word) => entries.findIndex((own) => own.word === word);
  const marked = new Map(attempt.marks.map((mark) => [mark[0], mark]));
  const marks = entries.map(({ spelling }) => {
    const [, outcome, misses] = marked.get(spelling) ?? [];
    return misses === undefined ? UNPLAYED : `${outcome}${String.fromCharCode(NO_MISSES + misses)}`;
  });
  const data = {
    hash,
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
 * @type {(text: string, fresh: State, entries: ListEntry[], hash: string) => State | undefined}
 */
export function resume(text, fresh, entries, hash) {
  try {
    const data = JSON.parse(new TextDecoder().decode(fromBase64(text)));
    if (data.hash !== hash) return undefined;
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
