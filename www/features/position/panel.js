// Help with a position from a game played elsewhere.

import { languageOf } from "../../model/words.js";
import { Position } from "./model/position.js";
import { button, fill, h } from "../../ui/dom.js";
import { capitals } from "../../ui/letters.js";
import { field, sized, submitButton, wordInput } from "../../panels/fields.js";
import { wordsLanguage } from "../../panels/words-language.js";
import sheet from "./styles.css.js";

/** @import { Advice, ListInfo, WordAdvice } from "../../pkg/evil_hangman.js" */
/** @typedef {import("../../panels/panel.js").Panel<"session" | "store" | "shadow" | "look" | "texts" | "t" | "show" | "open" | "signal">} Panel */

export const title = "position.title";
export const anchored = true;
export const styles = [sheet];
export const lasting = true;

/** @type {(pattern: string, info: ListInfo) => string} */
const boardOf = (pattern, info) => capitals(pattern, info).replaceAll("*", "_");

/** @param {Panel} panel */
export function render(panel) {
  const { session, store, shadow, look, texts, t, show, open, signal } = panel;
  const of = { id: shadow.host.id, language: languageOf(session.next.settings, texts.locale) };
  const position = new Position(store, of, signal);
  const { typed } = position;
  const board = wordInput({
    value: typed.board,
    placeholder: "_a__e",
    "aria-describedby": "position-how",
  });
  const missed = wordInput({ value: typed.missed });
  const verdict = h("div", { role: "status" });
  const details = h("div", { class: "stack" });

  function edited() {
    position.typed = { board: board.value, missed: missed.value };
    fill(verdict);
    fill(details);
  }

  async function solve() {
    fill(verdict, h("progress", { "aria-label": t("loading") }));
    try {
      const advice = await position.solve();
      if (!advice) return;
      fill(verdict, summary(panel, advice));
      const words = advice.words.flatMap((word) => wordsOf(panel, word, advice));
      const playable = look.controls.has("puzzles") && position.asGame(advice);
      const send = () => open("send-position", { position: playable });
      fill(
        details,
        playable && button(t("send-position"), send, { class: "quiet link" }),
        h("h3", {}, t("position.chances")),
        chances(panel, advice),
        ...words,
      );
    } catch (error) {
      fill(verdict, h("p", { class: "warning" }, texts.explain(error)));
    }
    verdict.scrollIntoView({ block: "nearest" });
  }

  show(
    h("p", {}, t("position.about")),
    wordsLanguage(texts, of.language),
    h(
      "form",
      { class: "stack", input: edited },
      h(
        "div",
        {},
        field(t("position.board"), board),
        h("p", { class: "note", id: "position-how" }, t("position.board-how")),
      ),
      field(t("position.missed"), missed),
      submitButton(t("position.solve"), solve),
    ),
    verdict,
    details,
  );
  if (typed.board) return solve();
}

/** @type {(panel: Panel, advice: Advice & { info: ListInfo }) => HTMLElement} */
function summary({ t }, { letter, par, chances, words, info }) {
  const unfit = words.filter(({ count }) => !count).map(({ pattern }) => boardOf(pattern, info));
  const own = chances.find((chance) => chance.letter === letter);
  const shown = capitals(letter, info);
  return h(
    "div",
    { class: "advice" },
    h("b", { "aria-hidden": true }, shown),
    h(
      "div",
      {},
      h("h3", {}, t("position.best", { letter: shown })),
      h("p", {}, par ? t("position.risk", { count: par }) : t("position.safe")),
      unfit.length > 0 &&
        h("p", { class: "warning" }, t("position.left-out", { boards: unfit.join(", ") })),
      own?.chance !== chances[0].chance && h("p", { class: "note" }, t("position.why")),
    ),
  );
}

/** @type {(panel: Panel, advice: Advice & { info: ListInfo }) => HTMLElement} */
function chances({ texts }, { chances, letter: best, info }) {
  const { format } = new Intl.NumberFormat(texts.locale, { style: "percent" });
  /** Rounded, but never to a certainty. @param {number} chance */
  const spell = (chance) =>
    chance < 0.005
      ? `<${format(0.01)}`
      : chance >= 0.995 && chance < 1
        ? `>${format(0.99)}`
        : format(chance);
  const items = chances.map(({ letter, chance }) => {
    const name = h("b", {}, capitals(letter, info));
    return sized(h("li", { class: letter === best && "pick" }, name, ` ${spell(chance)}`), chance);
  });
  return h("ul", { class: "chances" }, ...items);
}

/** @type {(panel: Panel, word: WordAdvice, advice: Advice & { info: ListInfo }) => import("../../ui/dom.js").Child[]} */
function wordsOf({ t }, { pattern, count, candidates }, { words, info }) {
  const board = h("span", { class: "pattern" }, boardOf(pattern, info));
  const tags = candidates.map((word) => h("li", {}, word));
  return [
    h("h3", {}, words.length > 1 && board, count > 0 && ` ${t("position.fit", { count })}`),
    count
      ? h("ul", { class: "tags", lang: info.language }, ...tags)
      : h("p", { class: "note" }, t("position.none")),
    count > tags.length && h("p", { class: "note" }, t("position.first", { shown: tags.length })),
  ];
}
