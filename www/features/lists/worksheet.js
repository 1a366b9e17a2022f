// A list on paper: its clues and blanks, and the answers on a page of their own.

import { loadPlayer } from "../../engine/load.js";
import { h } from "../../ui/dom.js";
import { css } from "../../ui/sheets.js";
import { inTypedOrder } from "./model/typed-order.js";

/** @import { WordList } from "../../pkg/evil_hangman.js" */

export const MOST_PRINTED = 200;

const STYLES = css`
  body {
    margin: 0;
    font:
      12pt/1.35 system-ui,
      sans-serif;
  }
  h1 {
    font-size: 18pt;
  }
  .name {
    padding-block: 8pt 2pt;
    border-block-end: 0.5pt solid;
  }
  ol {
    padding-inline-start: 2.5em;
  }
  li {
    break-inside: avoid;
  }
  .task li {
    margin-block: 8pt;
  }
  .places {
    display: inline-block;
    margin-inline-end: 1.3em;
  }
  .places > span {
    display: inline-block;
    inline-size: 1.3em;
    margin-inline-end: 0.25em;
    font-size: 14pt;
    text-align: center;
    white-space: pre;
  }
  .blank {
    border-block-end: 1pt solid;
  }
  .answers {
    break-before: page;
  }
`;

/**
 * Each entry with its blanks and its clue, as a game on it starts.
 * @param {WordList} words
 * @param {ReturnType<WordList["entries"]>} entries
 */
async function tasksOf(words, entries) {
  const { Game, Round } = await loadPlayer();
  const round = new Round(words);
  const tasks = entries.map(({ word, spelling }) => {
    const { used, length } = round.dealWord(word) ?? {};
    const only = { used, length: length ?? undefined };
    const game = new Game(words, { ...only, opponent: "honest", lives: 1, clues: true });
    const { pattern, clue } = game.view();
    game.free();
    // Without a clue, the first letter tells which word is meant.
    const places = [...pattern].map((place, at) => (clue || at ? place : [...spelling][0]));
    return { spelling, clue, places: places.join("") };
  });
  round.free();
  return tasks;
}

/**
 * Opens the browser's dialog for printing. The sheet has a frame of its own, so that nothing of the
 * page around the game is printed.
 * @param {Pick<import("./view.js").View, "session" | "texts" | "signal" | "shadow">} view
 * @param {string} id That of a kept list.
 * @param {WordList} words Those of its words that are to be printed.
 */
export async function printWorksheet({ session, texts, signal, shadow }, id, words) {
  const entries = await inTypedOrder(session, id, words.entries());
  if (signal.aborted) return;
  const [t, tasks, { rtl }] = [texts.get, await tasksOf(words, entries), words.info()];
  const name = session.store.read("list", id)?.name ?? "";
  const frame = h("iframe", { class: "unseen", "aria-hidden": true, tabindex: -1, title: name });
  shadow.querySelector("iframe")?.remove();
  shadow.append(frame);
  signal.addEventListener("abort", () => frame.remove());
  const paper = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
  const sheet = new paper.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  Object.assign(paper.document, { adoptedStyleSheets: [sheet], title: name });
  /** @param {string} place */
  const box = (place) =>
    place === "*" ? h("span", { class: "blank" }, " ") : h("span", {}, place);
  /** @param {(task: (typeof tasks)[number]) => import("../../ui/dom.js").Child[]} content */
  const list = (content) =>
    h("ol", { dir: rtl ? "rtl" : "ltr" }, ...tasks.map((task) => h("li", {}, ...content(task))));
  paper.document.body.append(
    h(
      "section",
      { class: "task" },
      h("h1", { dir: "auto" }, name),
      h("p", { class: "name" }, t("lists.pupil-name")),
      list(({ places, clue }) => [
        ...places.split(" ").map((word) => h("span", { class: "places" }, ...[...word].map(box))),
        clue && h("bdi", {}, clue),
      ]),
    ),
    h(
      "section",
      { class: "answers" },
      h("h1", { dir: "auto" }, `${name} · ${t("lists.answers")}`),
      list(({ spelling }) => [spelling]),
    ),
  );
  paper.print();
}
