// Statistics by level, with export and import.

import { button, fill, h } from "../element/dom.js";
import { loadEngine } from "../engine/load.js";
import { exportAll, importAll } from "../store/backup.js";
import { statistics } from "../store/statistics.js";
import { filePicker, saveFile } from "./fields.js";

/** @param {import("./open.js").Panel} panel */
export async function render({ app, t, show, signal }) {
  const { store } = app.session;
  const { locale } = app.texts;
  const order = [
    "daily",
    ...(await loadEngine()).levels().map(({ name }) => name),
    "custom",
    "own",
  ];
  const cards = h("div", { class: "stack" });
  const said = h("p", { role: "status" });

  /** @param {ReturnType<typeof statistics>[number]} row */
  function card({ level, played, won, helped, streak, best, overPar }) {
    const margin =
      overPar?.toLocaleString(locale, { signDisplay: "exceptZero", maximumFractionDigits: 1 }) ??
      "–";
    const figures = Object.entries({
      played,
      won,
      streak,
      best,
      ...(!app.stealth && { par: margin }),
    });
    return h(
      "div",
      { class: "stack card" },
      h("h3", {}, t(`level.${level}`, {}, level)),
      h(
        "dl",
        { class: "figures" },
        ...figures.map(([name, value]) =>
          h("div", {}, h("dt", {}, t(`stats.${name}`)), h("dd", {}, value.toLocaleString(locale))),
        ),
      ),
      helped > 0 && h("p", { class: "note" }, t("stats.helped", { count: helped })),
    );
  }

  function refresh() {
    const rows = statistics(store).sort((a, b) => order.indexOf(a.level) - order.indexOf(b.level));
    const note = rows.length ? !app.stealth && t("stats.about-par") : t("stats.none");
    fill(cards, ...rows.map(card), note && h("p", { class: "note" }, note));
  }

  /** @param {File} file */
  async function take(file) {
    try {
      const { added, damaged, lasts } = await importAll(store, file);
      said.textContent =
        t("stats.imported", { count: added }) +
        (damaged ? ` ${t("stats.damaged", { count: damaged })}` : "");
      if (!lasts) said.append(` ${t("store.cannot-save")}`);
      app.dress();
      refresh();
    } catch (error) {
      said.textContent = app.texts.explain(error);
    }
  }

  refresh();
  addEventListener("storage", refresh, { signal });
  const save = button(t("stats.export"), () =>
    saveFile("hangman-statistics.json", exportAll(store)),
  );
  show(cards, h("div", { class: "row" }, save, filePicker(t("stats.import"), take)), said);
}
