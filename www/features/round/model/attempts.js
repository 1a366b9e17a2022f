// The attempts at one list on one device. An attempt is one pupil's run through all its words.

import { shorten } from "../../../store/marks.js";
import { uniqueId } from "../../../store/store.js";

/** @import { RoundProgress, RoundStanding } from "../../../pkg/evil_hangman.js" */
/** @import { Attempt } from "../../../store/format.js" */
/** @typedef {{ attempt: Attempt, earlier: Attempt[] }} Attempts The present one, and those before it. */

/** More than a class has pupils, so that all who share a device can still send theirs. */
const MOST_EARLIER = 40;

/** @returns {Attempts} */
export const firstAttempt = (id = uniqueId()) => ({
  attempt: { id, turn: id, number: 1, time: 0, marks: [] },
  earlier: [],
});

/**
 * Ends the present attempt. One without a guess is no attempt yet, and gives its number to the next.
 * The next has no name, as it may be that of a pupil who has not said that it is their turn.
 * @param {Attempts & { open?: import("../../../store/format.js").OpenWord }} attempts
 * @param {boolean} bySomeoneElse Otherwise the same pupil plays the list again.
 * @returns {Attempts}
 */
export function nextAttempt({ attempt, earlier, open }, bySomeoneElse, id = uniqueId()) {
  const turn = bySomeoneElse ? id : attempt.turn;
  const hasMarks = attempt.marks.length > 0;
  const counts = hasMarks || !!open?.guesses.length;
  return {
    attempt: { id, turn, number: attempt.number + Number(counts), time: 0, marks: [] },
    earlier: hasMarks ? [...earlier, attempt].slice(-MOST_EARLIER) : earlier,
  };
}

/** @type {(attempt: Attempt, words: RoundStanding["words"], time: number) => Attempt} */
export function withMarks(attempt, words, time) {
  const marks = words.map(({ spelling: word, status, misses, helped }) =>
    shorten({ word, won: status === "won", misses, helped }),
  );
  return { ...attempt, time, marks: [...attempt.marks, ...marks] };
}

/** Whether any word of the list has come up since its start. @param {RoundProgress} progress */
export const hasBegun = ({ earlier, played }) => earlier.length + played.length > 0;

/**
 * The attempts of an entry that was stored without any. It has the marks of two rounds at most: the
 * last that was finished, and the one that is on.
 * @param {import("../../../store/format.js").Entries["round"]} entry
 * @param {string} key That of the entry. The ids are made from it, so that each reading gives the same.
 * @param {(progress: RoundProgress) => RoundStanding} standingOf
 */
export function attemptsOfOld({ time, progress, last }, key, standingOf) {
  const id = `${time.toString(36)}-${key}`;
  const [finished, now] = [last ? standingOf(last.progress).words : [], standingOf(progress)];
  const isFinished = (/** @type {{ word: string }} */ { word }) =>
    finished.some((own) => own.word === word);
  const isSamePass = now.over || finished.every(({ word }) => progress.earlier?.includes(word));
  let attempts = firstAttempt(id);
  attempts.attempt = withMarks(attempts.attempt, finished, last?.time ?? time);
  if (!isSamePass) attempts = nextAttempt(attempts, false, `${id}-2`);
  const since = now.retry ? [] : now.words.filter((word) => !isSamePass || !isFinished(word));
  return since.length
    ? { ...attempts, attempt: withMarks(attempts.attempt, since, time) }
    : attempts;
}
