// Shows what takes the room, and empties a group after asking.

import { exportAll } from "../../store/backup.js";
import { empty, roomOf } from "./model/room.js";
import { button, fill, h } from "../../ui/dom.js";
import { saveFile } from "../../panels/fields.js";

export const title = "storage.title";

/** @param {import("../../panels/panel.js").Panel<"store" | "texts" | "t" | "show" | "signal">} panel */
export function render({ store, texts, t, show, signal }) {
  const rows = h("div", { class: "stack", tabindex: -1 });
  const kilobytes = new Intl.NumberFormat(texts.locale, { style: "unit", unit: "kilobyte" });

  /** @param {ReturnType<typeof roomOf>[number]} room */
  function rowOf({ group, size }) {
    const name = t(`storage.${group}`);
    const amount = h("span", { class: "note" }, kilobytes.format(Math.ceil(size / 1000)));
    const label = h("p", { class: "grow" }, name, h("br"), amount);
    const back = () => (draw(), rows.focus());
    // "Cancel" comes up where "Empty" was, so that a tap too many does no harm.
    function doubt() {
      const cancel = button(t("cancel"), back);
      const confirm = button(t("storage.empty"), () => (empty(store, group), back()), {
        class: "danger",
      });
      const question = h("p", { class: "warning" }, t("storage.sure"));
      fill(
        row,
        h("div", { class: "row" }, label, cancel),
        h("div", { class: "row" }, question, confirm),
      );
      cancel.focus();
    }
    const ask = button(t("storage.empty"), doubt, {
      "aria-label": `${t("storage.empty")}: ${name}`,
    });
    const row = h("div", { class: "stack" }, h("div", { class: "row" }, label, ask));
    return row;
  }

  function draw() {
    const room = roomOf(store);
    fill(rows, ...room.map(rowOf), !room.length && h("p", {}, t("storage.nothing")));
  }

  draw();
  store.watch(draw, signal);
  const save = () => saveFile("hangman-statistics.json", exportAll(store));
  show(
    h(
      "div",
      { class: "row" },
      h("p", { class: "note grow" }, t("storage.about")),
      button(t("storage.export"), save),
    ),
    rows,
  );
}
