// The lists that the player has kept.

import { parse } from "../model/settings.js";
import { KEPT } from "../model/words.js";
import { button, fill, h } from "../ui/dom.js";

/**
 * @param {import("./panel.js").Panel} panel
 * @param {(id: string, list: import("../store/format.js").Entries["list"]) => void} edit
 */
export function keptLists({ session, store, t, close }, edit) {
  const element = h("div", { class: "stack" });

  /** A deleted list can be brought back for as long as the dialog is open. @param {string} id */
  function row(id) {
    const list = store.read("list", id);
    if (!list) return null;
    const { name } = list;
    /** @type {(key: string, click: () => void) => HTMLButtonElement} */
    const action = (key, click) =>
      button(t(key), click, { class: "quiet link", "aria-label": `${t(key)}: ${name}` });
    const line = h("div", { class: "row kept" });
    /** @param {boolean} present */
    const draw = (present) => {
      /** @param {string} key */
      const toggle = (key) =>
        action(key, () => {
          store.write("list", id, present ? undefined : list);
          draw(!present);
          /** @type {HTMLElement} */ (line.lastChild).focus();
        });
      const play = action("lists.play", () =>
        close(() => session.choose({ list: KEPT + id, ...parse(list.settings) })),
      );
      const actions = present
        ? [play, action("lists.edit", () => edit(id, list)), toggle("lists.delete")]
        : [toggle("lists.restore")];
      fill(line, h(present ? "bdi" : "s", { class: "grow" }, name), ...actions);
    };
    draw(true);
    return line;
  }

  function refresh() {
    const rows = store.ids("list").sort().map(row);
    fill(element, rows.some(Boolean) && h("h3", {}, t("lists.kept")), ...rows);
  }

  refresh();
  return { element, refresh };
}
