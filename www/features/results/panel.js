// The results that pupils have sent, as a table of pupils by words.

import { collect, csv, sheets } from "./model/pupils.js";
import { CROSS, button, fill, h, iconButton } from "../../ui/dom.js";
import { field, offer, saveFile } from "../../panels/fields.js";
import ownStyles from "./styles.css.js";
import { styles as roundStyles, verdict } from "../round/entry.js";

/** @import { Say } from "../../locales/texts.js" */
/** @import { Sheet } from "./model/pupils.js" */

export const title = "results.title";
export const styles = [roundStyles, ownStyles];

/** @param {Sheet["pupils"][number]} pupil */
const wonBy = ({ marks }) => [...marks.values()].filter(({ won }) => won).length;

/** @param {import("../../panels/panel.js").Panel<"store" | "texts" | "t" | "show" | "signal" | "given">} panel */
export async function render({ store, texts, t, show, signal, given }) {
  const said = h("div", { class: "row said", role: "status", tabindex: -1 });
  const body = h("div", { class: "stack" });
  const area = h("textarea", { rows: 1, spellcheck: "false", autocapitalize: "none" });
  const picker = h("select", { change: () => draw(picker.value) });
  const pickerField = field(t("results.list"), picker);
  /** One of the results on the sheet that is shown. */
  let anchor = "";

  /** @param {string} [id] */
  function draw(id = anchor) {
    const all = sheets(store);
    const shown = all.find(({ pupils }) => pupils.some(({ ids }) => ids.includes(id))) ?? all[0];
    pickerField.hidden = all.length < 2;
    if (!shown) return fill(body, h("p", {}, t("results.none")));
    anchor = shown.pupils[0].ids[0];
    const nameOf = (/** @type {Sheet} */ { list }) => list || t("results.unnamed");
    const choices = all.map((one) => {
      const [{ ids, time }] = one.pupils;
      return [ids[0], `${nameOf(one)} · ${new Date(time).toLocaleDateString(texts.locale)}`];
    });
    offer(picker, choices, anchor);
    const download = () => saveFile(`${nameOf(shown)}.csv`, csv(cellsOf(t, shown)));
    const removeAll = () => remove(shown.pupils.flatMap(({ ids }) => ids));
    fill(
      body,
      all.length < 2 && h("h3", { dir: "auto" }, nameOf(shown)),
      table(t, shown, nameOf(shown), remove),
      h("p", { class: "note" }, t("results.legend"), " ", t("results.legend-helped")),
      h(
        "div",
        { class: "row" },
        button(t("results.download"), download, { class: "primary" }),
        button(t("results.remove-all"), removeAll, { class: "quiet link" }),
      ),
    );
  }

  /** What has been removed since the dialog opened, the latest last. @type {(() => void)[]} */
  const undos = [];

  /** @param {string[]} ids */
  function remove(ids) {
    const removed = ids.map((id) => ({ id, result: store.read("pupil", id) }));
    for (const id of ids) store.write("pupil", id, undefined);
    undos.push(() => {
      for (const { id, result } of removed) store.write("pupil", id, result);
      draw(ids[0]);
    });
    draw();
    offerUndo(t("results.removed", { count: ids.length }));
  }

  /** @param {string} text */
  function offerUndo(text) {
    const undo = () => (undos.pop()?.(), offerUndo(t("undone")));
    fill(said, h("p", { class: "grow" }, text), undos.length > 0 && button(t("undo"), undo));
    said.focus();
  }

  /** @param {string} text */
  async function take(text) {
    const before = new Set(store.ids("pupil"));
    const { lasts, ...counts } = await collect(store, text);
    const news = /** @type {const} */ (["added", "known", "damaged"]).flatMap((key) =>
      counts[key] ? t(`results.${key}`, { count: counts[key] }) : [],
    );
    const sentences = news.length ? news : [t("results.no-link")];
    fill(said, h("p", {}, [...sentences, lasts ? "" : t("results.not-saved")].join(" ")));
    if (news.length && !counts.damaged && area.value === text) area.value = "";
    draw(store.ids("pupil").find((id) => !before.has(id)));
  }

  area.addEventListener("input", (event) => {
    if (/** @type {InputEvent} */ (event).inputType === "insertFromPaste") take(area.value);
  });
  store.watch(() => draw(), signal);
  draw();
  show(
    h(
      "div",
      { class: "row paste" },
      field(t("results.paste"), area),
      button(t("results.add"), () => area.value && take(area.value)),
    ),
    said,
    h("p", { class: "callout" }, t("results.no-proof")),
    pickerField,
    body,
  );
  if (typeof given.link === "string") await take(given.link);
}

/** @type {(t: Say, sheet: Sheet, name: string, remove: (ids: string[]) => void) => HTMLElement} */
function table(t, { words, pupils }, name, remove) {
  const rows = pupils.map((pupil) => {
    const { name, ids, marks } = pupil;
    const cells = words.map(({ word }) => {
      const mark = marks.get(word);
      if (!mark) return h("td");
      return h("td", { class: !mark.won && "hard" }, verdict(t, mark), `${mark.misses}`);
    });
    const label = { "aria-label": t("results.remove", { name }) };
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      h("td", {}, `${wonBy(pupil)}/${marks.size}`),
      ...cells,
      h(
        "td",
        {},
        iconButton(CROSS, () => remove(ids), label),
      ),
    );
  });
  const heads = [t("results.pupil"), t("results.got"), ...words.map(({ word }) => word)];
  return h(
    "div",
    { class: "marks", role: "region", tabindex: 0, "aria-label": name },
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, h("bdi", {}, head))), h("td")),
        h(
          "tr",
          { class: "totals" },
          h("th", { scope: "row" }, t("results.missed-by")),
          h("td"),
          ...words.map(({ missed, tried }) =>
            h("td", { class: missed * 2 >= tried && "hard" }, `${missed}/${tried}`),
          ),
          h("td"),
        ),
      ),
      h("tbody", {}, ...rows),
    ),
  );
}

/** A word that was got unaided is its number of misses, so that a spreadsheet can add those up. @type {(t: Say, sheet: Sheet) => (string | number)[][]} */
function cellsOf(t, { words, pupils }) {
  const heads = /** @type {const} */ (["pupil", "date", "got", "tried"]).map((key) =>
    t(`results.${key}`),
  );
  const rows = pupils.map((pupil) => [
    pupil.name,
    // Swedish writes a date as ISO 8601 does, and this one is in the teacher's time zone.
    new Date(pupil.time).toLocaleDateString("sv"),
    wonBy(pupil),
    pupil.marks.size,
    ...words.map(({ word }) => {
      const mark = pupil.marks.get(word);
      if (!mark || (mark.won && !mark.helped)) return mark?.misses ?? "";
      return t(mark.won ? "results.helped" : "results.missed", { count: mark.misses });
    }),
  ]);
  return [
    [...heads, ...words.map(({ word }) => word)],
    ...rows,
    [t("results.missed-by"), "", "", "", ...words.map(({ missed }) => missed)],
  ];
}
