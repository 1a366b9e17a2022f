// The step that draws a whole game tree, in which the largest family is not the best.

import { button, h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { cardContent } from "./cards.js";

/** @import { Move, Node } from "./model/scenes.js" */

/** The index of the answer that costs the guesser most. @param {Node} node */
const perfectAt = ({ answers }) => {
  const values = answers.map(({ value }) => value);
  return values.indexOf(Math.max(...values));
};

/**
 * @param {Node} root
 * @param {import("./cards.js").Wording} wording
 * @param {Move[]} moves The answers that the student has followed.
 * @param {(moves: Move[]) => void} follow
 * @returns {import("./panel.js").Shown}
 */
export function showTree(root, wording, moves, follow) {
  const { t, info } = wording;
  const path = [root];
  for (const { kept = -1 } of moves) {
    const next = path[path.length - 1].answers[kept];
    if (!next) break;
    path.push(next);
  }
  const node = path[path.length - 1];

  /** @type {(own: Node, way: Move[], isPerfect: boolean) => HTMLElement} */
  const branch = (own, way, isPerfect) => {
    const isFirstAnswer = way.length === 1;
    const notes = [
      own.hit === false && t("lesson.miss"),
      isFirstAnswer && own.largest && t("lesson.largest"),
      isFirstAnswer && isPerfect && moves.length > 0 && t("lesson.perfect"),
    ];
    const card = h(
      "button",
      {
        type: "button",
        class: `group ${path.includes(own) ? "kept" : ""} ${own.answers.length ? "" : "leaf"}`,
        part: way.length > 0 && "family",
        "aria-pressed": `${path.includes(own)}`,
        "data-key": `node ${way.map(({ kept }) => kept)}`,
        click: () => follow(way),
      },
      ...cardContent(own, wording, notes),
      h("strong", { class: !own.value && "free" }, t("lesson.cost", { count: own.value })),
    );
    const { letter, answers } = own;
    if (!letter) return h("li", {}, card);
    const below = answers.map((answer, kept) =>
      branch(answer, [...way, { letter, kept }], kept === perfectAt(own)),
    );
    const guess = h(
      "span",
      { class: "then" },
      t("lesson.then", { letter: capitals(letter, info) }),
    );
    return h("li", {}, card, guess, h("ul", {}, ...below));
  };

  // The first answer on the way that was not perfect, with the cost that the perfect one has.
  const [slip] = path.slice(1).flatMap(({ value: own }, at) => {
    const best = path[at].answers[perfectAt(path[at])].value;
    return own < best ? { own, best } : [];
  });
  const misses = path.filter(({ hit }) => hit === false).length;
  const { letter } = node;
  const step = () =>
    letter && follow([...moves.slice(0, path.length - 1), { letter, kept: perfectAt(node) }]);
  return {
    content: [h("ul", { class: "tree" }, branch(root, [], false))],
    status: [
      path.length > 1 && (slip ? t("lesson.gives-away", slip) : t("lesson.right")),
      letter
        ? t("lesson.answer", { letter: capitals(letter, info) })
        : `${t("lesson.misses", { count: misses })}.`,
    ],
    tool: button(t("lesson.follow"), step, { "data-key": "follow", "aria-disabled": `${!letter}` }),
  };
}
