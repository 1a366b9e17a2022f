// The steps in which a letter splits the words: with the computer choosing, or the student.

import { h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { boardOf, cardContent } from "./cards.js";
import { isFound } from "./model/scenes.js";

/** @import { Choice, SplitView } from "../../pkg/evil_hangman.js" */
/** @import { Wording } from "./cards.js" */

/** A letter that this share of the words have makes "no" the largest family, but not the only one. */
export const MOST_LACK_IT = 0.4;

/**
 * Suggests a first letter: the one that comes nearest to being in a `share` of the words on show.
 * @param {SplitView} start
 * @param {number} share With 1, it is the commonest.
 * @param {Wording} wording
 */
export function invitation({ words }, share, { t, info }) {
  const off = (/** @type {string} */ letter) =>
    Math.abs(words.filter((word) => word.includes(letter)).length - share * words.length);
  const letter = info.alphabet.reduce((best, own) => (off(own) < off(best) ? own : best));
  return t("lesson.try", { letter: capitals(letter, info) });
}

/** @type {(family: Choice, wording: Wording) => string | undefined} */
const costOf = ({ cost }, { t }) =>
  cost && t(cost.exact ? "lesson.cost" : "lesson.cost-bound", { count: cost.misses });

/**
 * @param {Awaited<ReturnType<typeof import("./model/scenes.js").splitScene>> & { step: string }} scene
 * @param {Wording & { locale: string }} wording
 * @param {(index: number) => void} keep The student's choice of a family.
 * @returns {import("./panel.js").Shown}
 */
export function showFamilies({ step, start, turns }, wording, keep) {
  const { t, info, locale } = wording;
  const last = turns.at(-1);
  if (!last) {
    const all = h("li", { class: "group all" }, ...cardContent(start, wording));
    const status = [invitation(start, step === "computer" ? MOST_LACK_IT : 1, wording)];
    return { content: [h("ul", { class: "groups" }, all)], status };
  }
  const { letter, view, kept } = last;

  /** @type {(family: Choice, index: number) => HTMLElement} */
  const card = (family, index) => {
    const notes = [!family.hit && t("lesson.miss"), family === kept && t("lesson.kept")];
    const content = cardContent(family, wording, notes);
    const state = kept && (family === kept ? "kept" : "left");
    const attributes = { class: `group ${state ?? ""}`, part: "family" };
    if (step !== "computer") return h("li", attributes, ...content);
    const choice = { type: "button", "aria-pressed": `${family === kept}`, "data-key": index };
    const cost = h("strong", {}, costOf(family, wording));
    return h(
      "li",
      {},
      h("button", { ...attributes, ...choice, click: () => keep(index) }, ...content, cost),
    );
  };
  const unshown = view.occurring - view.families.length;
  const possible = (2n ** BigInt(view.blanks)).toLocaleString(locale);
  const answer =
    kept && t(kept.hit ? "lesson.yes" : "lesson.no", { pattern: boardOf(kept.pattern, info) });
  return {
    content: [
      h("ul", { class: "groups" }, ...view.families.map(card)),
      unshown > 0 && h("p", { class: "note" }, t("lesson.more-families", { count: unshown })),
    ],
    status: [
      step === "full-size"
        ? t("lesson.patterns", { occurring: view.occurring, possible })
        : t("lesson.split", { letter: capitals(letter, info), count: view.occurring }),
      answer,
      !kept && t("lesson.choose"),
      kept && isFound(kept) && t("lesson.found"),
      kept && kept.size > 1 && step !== "full-size" && t("lesson.go-on"),
    ],
    guesses: turns.flatMap((turn) => (turn.kept ? { guess: turn.letter, hit: turn.kept.hit } : [])),
  };
}
