// The step in which three strategies answer the same guesses.

import { h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { board, boardOf } from "./cards.js";
import { MOST_LACK_IT, invitation } from "./families.js";
import { STRATEGIES } from "./model/scenes.js";

/** @typedef {Awaited<ReturnType<typeof import("./model/scenes.js").strategiesScene>>} Scene */

/**
 * @param {Scene} scene
 * @param {import("./cards.js").Wording} wording
 * @param {string[]} letters
 * @returns {import("./panel.js").Shown}
 */
export function showStrategies({ start, columns }, wording, letters) {
  const { t, info } = wording;
  /** @param {Scene["columns"][number][number] | undefined} row */
  const cell = (row) =>
    h(
      "td",
      { class: row?.isMiss && "missed" },
      row && board(row.pattern, wording),
      row &&
        h(
          "small",
          {},
          row.word ?? t("lesson.words", { count: row.candidates }),
          row.isMiss && ` · ${t("lesson.miss")}`,
        ),
    );
  const names = STRATEGIES.map((name) => t(`lesson.${name}`));
  const lasts = columns.map((rows) => rows[rows.length - 1]);
  const misses = lasts.map(({ misses }) => t("lesson.misses", { count: misses }));
  const heads = names.map((name, at) =>
    h("th", { scope: "col" }, name, h("small", {}, misses[at])),
  );
  const rows = ["", ...letters].map((letter, turn) =>
    h(
      "tr",
      {},
      letter ? h("th", { scope: "row" }, capitals(letter, info)) : h("td"),
      ...columns.map((own) => cell(own[turn])),
    ),
  );
  const corner = h("th", { scope: "col" }, h("span", { class: "unseen" }, t("lesson.guess")));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, corner, ...heads)),
    h("tbody", {}, ...rows),
  );
  return {
    content: [table],
    status: letters.length
      ? lasts.map(({ pattern }, at) => `${names[at]}: ${boardOf(pattern, info)}.`)
      : [invitation(start, MOST_LACK_IT, wording)],
    // A letter can hit in one column and miss in another.
    spent: letters,
    showsEnd: true,
  };
}
