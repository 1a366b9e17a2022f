// Two readings of a list side by side, for the player to choose one.

import { button, h } from "../../ui/dom.js";

/**
 * @param {import("../../panels/panel.js").Panel<"texts" | "t">} panel
 * @param {import("./model/question.js").Question} question
 * @param {import("./options.js").Choose} choose
 */
export function ask({ texts, t }, { warning, answers }, choose) {
  /** @param {import("../../pkg/evil_hangman.js").ListRow} row */
  const entry = ({ spelling, clue, category }) =>
    h(
      "span",
      {},
      h("bdi", { class: "answer" }, spelling),
      " ",
      h("bdi", {}, clue ?? category ?? ""),
    );
  const cards = answers.map(({ options, rows }) => {
    const card = button("", () => choose(options));
    card.append(...rows.map(entry));
    return card;
  });
  return h(
    "div",
    { class: "stack question", role: "group", "aria-labelledby": "which-reading", tabindex: -1 },
    h("h3", { id: "which-reading" }, t("lists.which")),
    h("div", { class: "readings" }, ...cards),
    h("p", { class: "note" }, texts.explain(warning)),
  );
}
