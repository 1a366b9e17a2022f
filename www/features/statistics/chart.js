// How a row's games are spread about par, as columns.

import { sized } from "../../panels/fields.js";
import { h } from "../../ui/dom.js";
import { MARGINS } from "./model/statistics.js";

/**
 * @param {import("../../locales/texts.js").Texts} texts
 * @param {{ spread: number[], played: number, won: number }} figures
 */
export function chart({ get: t, locale }, { spread, played, won }) {
  const labels = MARGINS.map((margin, index) => {
    const beyond = index === 0 ? "≤" : index === MARGINS.length - 1 ? "≥" : "";
    return margin ? `${beyond}${margin < 0 ? "−" : "+"}${Math.abs(margin)}` : t("stats.on-par");
  });
  const counts = [...spread, played - won];
  const columns = [...labels, t("stats.lost")].map((label, index) => {
    const count = counts[index];
    const figure = h("span", { class: !count && "unseen" }, count.toLocaleString(locale));
    return h(
      "div",
      {},
      h("dt", {}, label),
      sized(h("dd", {}, figure), count / Math.max(...counts)),
    );
  });
  return h(
    "figure",
    { class: "chart", part: "chart" },
    h("dl", {}, ...columns),
    h("figcaption", { class: "note" }, t("stats.chart")),
  );
}
