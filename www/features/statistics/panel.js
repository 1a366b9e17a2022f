// Statistics by level, with export and import.

import { button, fill, h } from "../../ui/dom.js";
import { loadPlayer } from "../../engine/load.js";
import { exportAll, importAll } from "../../store/backup.js";
import { chart } from "./chart.js";
import { statistics } from "./model/statistics.js";
import { languageOf, shippedFor } from "../../model/words.js";
import { LANGUAGES } from "../../words/catalogue.js";
import { filePicker, saveFile } from "../../panels/fields.js";
import sheet from "./styles.css.js";

export const title = "stats.title";
export const styles = [sheet];

const FIGURES = /** @type {const} */ (["played", "won", "streak", "best", "par"]);

/** @param {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "show" | "signal" | "open" | "has">} panel */
export async function render({ session, store, look, texts, t, show, signal, open, has }) {
  const { locale } = texts;
  const { stealth } = look.settings;
  const order = [
    "daily",
    "puzzle",
    ...(await loadPlayer()).levels().map(({ name }) => name),
    "category",
    "custom",
    "own",
  ];
  const cards = h("div", { class: "stack" });
  const fragile = h("p", { class: "note" });
  const said = h("p", { role: "status" });

  /** @typedef {ReturnType<typeof statistics>[number]} Figures */

  /** The language that is being played comes first, and own lists, which have none, last. */
  const languages = [
    languageOf(session.tab.detour ?? session.tab.usual, locale),
    ...Object.keys(LANGUAGES),
  ];
  /** @param {Figures} figures */
  const rank = ({ row, language }) =>
    (row === "own" ? languages.length : languages.indexOf(language)) * order.length +
    order.indexOf(row);

  /**
   * @param {Figures} summary
   * @param {boolean} named Whether its language needs saying.
   */
  function card(summary, named) {
    const { row, language, played, won, helped, streak, best, overPar } = summary;
    const suffix = named && row !== "own" && ` · ${LANGUAGES[language]?.name ?? language}`;
    const margin =
      overPar?.toLocaleString(locale, { signDisplay: "exceptZero", maximumFractionDigits: 1 }) ??
      "–";
    const values = { played, won, streak, best, par: margin };
    // A numbered puzzle is tried until it is won, and only that is stored.
    const figures = FIGURES.filter((name) =>
      row === "puzzle" ? name === "won" : !stealth || name !== "par",
    );
    return h(
      "div",
      { class: "stack card" },
      h("h3", {}, texts.or(`level.${row}`, row), suffix),
      h(
        "dl",
        { class: "figures" },
        ...figures.map((name) =>
          h(
            "div",
            {},
            h("dt", {}, t(`stats.${name}`)),
            h("dd", {}, values[name].toLocaleString(locale)),
          ),
        ),
      ),
      figures.includes("par") && (overPar !== null || !won) && chart(texts, summary),
      helped > 0 && h("p", { class: "note" }, t("stats.helped", { count: helped })),
    );
  }

  function refresh() {
    const rows = statistics(store).sort((a, b) => rank(a) - rank(b));
    const named = rows.some(
      ({ row, language }) => row !== "own" && language !== (shippedFor(locale) ?? "en"),
    );
    const note = rows.length ? !stealth && t("stats.about-par") : t("stats.none");
    fill(cards, ...rows.map((row) => card(row, named)), note && h("p", { class: "note" }, note));
  }

  /** @param {File} file */
  async function take(file) {
    try {
      const rename = (/** @type {string} */ name) => t("import.renamed", { name });
      said.textContent = importReport(texts, await importAll(store, file, rename));
      look.refresh();
      session.catchUp();
      refresh();
    } catch (error) {
      said.textContent = texts.explain(error);
    }
    // The imported rows may have pushed the message out of view.
    said.scrollIntoView({ block: "nearest" });
  }

  refresh();
  store.watch(refresh, signal);
  const save = button(t("stats.export"), () =>
    saveFile("hangman-statistics.json", exportAll(store)),
  );
  show(
    cards,
    h(
      "div",
      { class: "row" },
      save,
      filePicker(t("stats.import"), take),
      has("storage") &&
        !!store.prefix &&
        button(t("storage.title"), () => open("storage"), { class: "quiet link" }),
    ),
    said,
    fragile,
  );
  const lasts = !store.prefix || (await navigator.storage?.persisted?.().catch(() => false));
  fragile.textContent = lasts ? "" : t("store.fragile");
}

/**
 * @param {import("../../locales/texts.js").Texts} texts
 * @param {Awaited<ReturnType<typeof importAll>>} outcome
 */
function importReport(texts, { added, damaged, lasts }) {
  const t = texts.get;
  // A finished game comes with its result, and an assignment with its list. Neither is news beside that.
  const news = Object.entries(added).filter(([kind]) => !["board", "assignment"].includes(kind));
  const sentences = [
    ...news.map(([kind, count]) =>
      texts.or(`import.${kind}`, t("stats.imported", { count }), { count }),
    ),
    !news.length && t("import.nothing"),
    damaged > 0 && t("stats.damaged", { count: damaged }),
    !lasts && t("store.cannot-save"),
  ];
  return sentences.filter(Boolean).join(" ");
}
