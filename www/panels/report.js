// What was read from a list, and what was skipped.

import { h } from "../ui/dom.js";

/** @import { WordList } from "../pkg/evil_hangman.js" */
/** @import { Panel } from "./panel.js" */

const WORDS_SHOWN = 60;

/** The report on the list that is being played. @param {Panel} panel */
export async function render(panel) {
  panel.show(...skipped(panel, (await panel.session.ready()).words));
}

/**
 * @param {Panel} panel
 * @param {WordList} words
 */
export function wordsRead({ t }, words) {
  const { count } = words.info();
  const { encoding, title, header, duplicates } = words.report();
  const tags = words
    .entries(WORDS_SHOWN)
    .map(({ word, clue }) =>
      h(
        "li",
        {},
        h("bdi", {}, word),
        clue && h("span", { class: "note" }, " · ", h("bdi", {}, clue)),
      ),
    );
  const notes = [
    encoding !== "UTF-8" && t("report.encoding", { encoding }),
    title && t("report.title", { text: title }),
    header && t("report.header", { text: header }),
    duplicates > 0 && t("report.duplicates", { count: duplicates }),
  ];
  const more = count > WORDS_SHOWN && h("li", {}, t("report.more", { count: count - WORDS_SHOWN }));
  return [
    h(
      "ul",
      { class: "tags read", tabindex: 0, "aria-label": t("report.count", { count }) },
      ...tags,
      more,
    ),
    h("p", { class: "note" }, notes.filter(Boolean).join(" ")),
  ];
}

/**
 * @param {Panel} panel
 * @param {WordList} words
 */
export function skipped({ t }, words) {
  const causes = words.report().skipped;
  const total = causes.reduce((sum, { count }) => sum + count, 0);
  const items = causes.map(({ code, reason, count, examples }) => {
    const quoted = examples.map(({ line, text }) =>
      t("report.example", { line, text: `\u2068${text}\u2069` }),
    );
    return h(
      "li",
      {},
      t("report.cause", { reason: t(`skip.${code}`, {}, reason), count }),
      h("p", { class: "note" }, quoted.join(", ") + (count > examples.length ? ", …" : "")),
    );
  });
  return total
    ? [h("h3", {}, t("report.skipped", { count: total })), h("ul", { class: "causes" }, ...items)]
    : [];
}
