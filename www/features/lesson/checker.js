// The step that judges a game which the student's own program played.

import { field, offer, submitButton } from "../../panels/fields.js";
import { fill, h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { boardOf, cardContent } from "./cards.js";

/** @import { Wording } from "./cards.js" */

const RULES = /** @type {const} */ (["greedy", "dodger"]);
/** Over the engine's limit, so that it refuses a larger file, and little enough for a text area. */
const MOST_DROPPED = 2 ** 17;

/**
 * The form, which keeps what is typed while the student is at other steps.
 * @param {import("../../locales/texts.js").Texts} texts
 * @param {import("./model/lesson.js").Lesson} lesson
 */
export function checker(texts, lesson) {
  const t = texts.get;
  const transcript = h("textarea", {
    rows: 5,
    placeholder: "o _oo_\nn _oo_\nb boo_",
    spellcheck: "false",
    autocapitalize: "none",
    autocorrect: "off",
    // A file that is dropped anywhere else on the lesson is a word list.
    drop(/** @type {DragEvent} */ event) {
      const [file] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      check(file);
    },
  });
  const rule = offer(
    h("select"),
    RULES.map((name) => [name, t(`lesson.${name}`)]),
    RULES[0],
  );
  const outcome = h("div", { class: "stack", role: "status" });

  /** @param {File} [file] Takes the place of what is typed. */
  async function check(file) {
    try {
      if (file) transcript.value = await file.slice(0, MOST_DROPPED).text();
      const verdict = await lesson.check(transcript.value, RULES[rule.selectedIndex]);
      fill(outcome, ...told(verdict, { t, info: (await lesson.words()).info() }));
    } catch (error) {
      fill(outcome, h("p", { class: "warning" }, texts.explain(error)));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** A verdict stands only for the game, the rule and the list that it was of. */
  const clear = () => fill(outcome);
  const form = h(
    "form",
    { class: "stack", input: clear },
    field(t("lesson.transcript"), transcript),
    h(
      "div",
      { class: "row length" },
      field(t("lesson.rule"), rule),
      submitButton(t("lesson.check"), () => check()),
    ),
  );
  return { element: h("div", { class: "checker" }, form, outcome), clear };
}

/** @type {(verdict: import("../../pkg/evil_hangman.js").TranscriptVerdict, wording: Wording) => import("../../ui/dom.js").Child[]} */
function told(verdict, wording) {
  const { t, info } = wording;
  const counted = h(
    "p",
    { class: "note" },
    t("lesson.counted", { length: verdict.length, count: verdict.words }),
  );
  if (verdict.ok) return [h("p", { class: "callout" }, h("b", {}, t("lesson.ok"))), counted];
  const { turn, letter, board, cause, families, occurring } = verdict;
  const cards = families.map((family) => {
    const notes = [family.taken && t("lesson.taken"), family.right && t("lesson.allowed")];
    const state = family.taken ? "wrong" : family.right ? "kept" : "left";
    return h(
      "li",
      { class: `group ${state}`, part: "family" },
      ...cardContent(family, wording, notes),
    );
  });
  const wrong = t("lesson.wrong", {
    turn,
    letter: capitals(letter, info),
    board: boardOf(board, info),
  });
  const unshown = occurring - families.length;
  return [
    h("p", { class: "warning" }, h("b", {}, wrong), h("br"), t(`lesson.${cause}`)),
    counted,
    h("ul", { class: "groups" }, ...cards),
    unshown > 0 && h("p", { class: "note" }, t("lesson.more-families", { count: unshown })),
  ];
}
