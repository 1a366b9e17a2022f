// How a round went: its words, and the teams' points.

import { h } from "../../ui/dom.js";

/** @import { Say } from "../../locales/texts.js" */
/** @import { RoundStanding } from "../../pkg/evil_hangman.js" */
/** @typedef {NonNullable<RoundStanding["teams"]>} Teams */

/** @type {(t: Say, team: number) => string} */
const teamName = (t, team) => t("teams.name", { number: team + 1 });

/** A tick or a cross, which a screen reader says in words. @type {(t: Say, mark: { won: boolean, helped?: boolean }) => HTMLElement} */
export function verdict(t, { won, helped }) {
  const key = !won ? "lost" : helped ? "helped" : "won";
  const sign = { lost: "✗", helped: "(✓)", won: "✓" }[key];
  const label = t(`round.${key}`);
  return h(
    "span",
    { class: `mark mark-${key}`, role: "img", "aria-label": label, title: label },
    sign,
  );
}

/** @type {(t: Say, teams: Teams) => HTMLElement} */
export function scoreboard(t, { scores, turn, winners }) {
  const cards = scores.map((score, team) => {
    const isNext = !winners.length && team === turn;
    const name = teamName(t, team);
    return h(
      "li",
      { class: (isNext || winners.includes(team)) && "up", "aria-current": isNext },
      h("span", { "aria-hidden": isNext }, name),
      isNext && h("span", { class: "unseen" }, t("teams.turn", { team: name })),
      " ",
      h("b", {}, `${score}`),
    );
  });
  return h("ul", { class: "teams", part: "teams", "aria-label": t("teams.title") }, ...cards);
}

/**
 * @param {Pick<import("../../panels/panel.js").Host, "t" | "texts">} host
 * @param {RoundStanding} standing Of a round that is over.
 * @param {import("../../ui/dom.js").Child[]} actions
 */
export function summary({ t, texts }, { words, later, teams }, actions) {
  const score = { won: words.filter(({ status }) => status === "won").length, size: words.length };
  const names = teams?.winners.map((team) => teamName(t, team)) ?? [];
  const winner =
    names.length > 1
      ? t("teams.tie", { teams: new Intl.ListFormat(texts.locale).format(names) })
      : names[0] && t("teams.winner", { team: names[0] });
  return h(
    "section",
    { class: "summary", part: "summary" },
    h("h2", {}, winner || t("round.score", score)),
    winner && h("p", {}, t("round.score.teams", score)),
    later > 0 && h("p", { class: "note" }, t("round.later", { count: later })),
    actions.some(Boolean) && h("div", { class: "row" }, ...actions),
    wordTable(
      t,
      words.map((own) => ({ ...own, word: own.spelling, won: own.status === "won" })),
    ),
  );
}

/** @type {(t: Say, words: (import("../../store/marks.js").Mark & { clue?: string | null })[]) => HTMLElement} */
export function wordTable(t, words) {
  const clues = words.some(({ clue }) => clue);
  const heads = [t("round.word"), clues && t("round.clue"), t("round.misses")];
  const rows = words.map(({ word, clue, won, misses, helped }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, verdict(t, { won, helped }), h("bdi", {}, word)),
      clues && h("td", {}, h("bdi", {}, clue)),
      h("td", {}, `${misses}`),
    ),
  );
  return h(
    "div",
    { class: "word-table", role: "group", tabindex: 0, "aria-label": t("round.summary") },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, ...heads.map((head) => head && h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
    ),
  );
}
