// The way to play in a package: a list in rounds, whose first attempt is recorded by the platform.

import { lengthen } from "../../../store/marks.js";
import { ListProgress, unaided } from "../../round/entry.js";
import { resume, suspend } from "./suspend.js";

/** @import { Mode, Parts } from "../../../model/mode.js" */
/** @import { Platform } from "./platform.js" */

/** A platform with a pass mark turns `completed` into one of the others. */
const FINAL = ["completed", "passed", "failed"];

export class Gradebook {
  /** The share of the list's words that were won at their first try, once all have been played. @type {number | undefined} */
  finalScore;
  /** The first tries that the platform has. Not known until the list has loaded. @type {number | undefined} */
  #recorded;
  #suspended = "";
  /** The platform has a final mark from a run that this package cannot go on with. */
  #isClosed = false;

  /** @param {Platform} platform */
  constructor(platform) {
    this.platform = platform;
  }

  /** Before the first game, takes up where the pupil left off. @param {Parts} parts */
  restore(parts) {
    if (this.#recorded !== undefined) return;
    const [progress, { words }] = [new ListProgress(parts), parts];
    const suspended = this.platform.get("cmi.suspend_data");
    const state = resume(suspended, progress.state, words.entries());
    if (state) progress.state = state;
    this.#isClosed = !state && FINAL.includes(this.platform.get("cmi.core.lesson_status"));
    if (this.#isClosed) this.finalScore = +this.platform.get("cmi.core.score.raw");
    this.#recorded = state?.attempt.marks.length ?? 0;
    // Without it, a platform starts the next visit afresh.
    this.platform.set({ "cmi.core.exit": "suspend" });
    this.record(parts);
  }

  /** Sends what has changed. Any attempt after the first is practice. @param {Parts} parts */
  record(parts) {
    const [{ state }, { words, info }, { platform }] = [new ListProgress(parts), parts, this];
    if (this.#isClosed || state.attempt.number > 1) return;
    const [entries, marks] = [words.entries(), state.attempt.marks.map(lengthen)];
    const suspended = suspend(state, entries);
    if (suspended === this.#suspended) return;
    const score = Math.round((100 * marks.filter(({ won }) => won).length) / info.count);
    if (marks.length === info.count) this.finalScore = score;
    platform.set({
      "cmi.suspend_data": suspended,
      "cmi.core.score.min": 0,
      "cmi.core.score.max": 100,
      "cmi.core.score.raw": score,
      "cmi.core.lesson_status": this.finalScore === undefined ? "incomplete" : "completed",
    });
    for (const { word, won } of marks.slice(this.#recorded)) {
      const interaction = `cmi.interactions.${platform.get("cmi.interactions._count")}`;
      platform.set({
        // An id is printable ASCII, so it cannot be the word.
        [`${interaction}.id`]: `word-${entries.findIndex(({ spelling }) => spelling === word) + 1}`,
        [`${interaction}.type`]: "fill-in",
        [`${interaction}.correct_responses.0.pattern`]: word,
        [`${interaction}.result`]: won ? "correct" : "wrong",
      });
    }
    platform.commit();
    [this.#suspended, this.#recorded] = [suspended, marks.length];
  }
}

/** @type {(gradebook: Gradebook) => Mode} */
export const recordedBy = (gradebook) => ({
  .../** @type {Mode} */ (unaided),

  prepare: async (...given) => ({ ...(await unaided.prepare(...given)), facts: gradebook }),

  // This is the first call that has the list, and it comes before any game is dealt.
  reopen(parts, saved) {
    gradebook.restore(parts);
    return unaided.reopen?.(parts, saved);
  },

  shown(play) {
    unaided.shown?.(play);
    gradebook.record(play);
  },

  // Starting the list again would be a way out of the attempt that counts.
  without: () => ["xray", "round", ...(gradebook.platform.isRecording ? ["send"] : [])],
});
