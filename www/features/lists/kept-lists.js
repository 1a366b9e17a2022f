// The lists that the player has kept, with those left unsaved, deleted or replaced.

import { entriesOf, newGameOf, play, put, restore } from "./model/kept.js";
import { startGame } from "../../panels/start-game.js";
import { button, fill, h } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import { elsewhere, newsLine, noRoom } from "./view.js";

/** @import { News, View } from "./view.js" */

/**
 * Brings a former list back, and says so.
 * @param {Pick<View, "session" | "t" | "go" | "open" | "has">} view
 * @param {string} former
 */
export function bringBack(view, former) {
  const restored = restore(view.session, former);
  if (restored?.outcome === "full") return view.go.kept(noRoom(view));
  view.go.kept(restored && { text: view.t("lists.restored", { name: isolated(restored.name) }) });
}

/**
 * Closes the dialog and plays a kept list.
 * @param {Pick<View, "session" | "look" | "t" | "show" | "close">} view
 * @param {string} id
 */
export function playKept(view, id) {
  const { session, look, close } = view;
  const [game, choose] = [newGameOf(session, id), () => play(session, look, id)];
  if (game) startGame(view, game, choose);
  else close(choose);
}

/**
 * @param {View} view
 * @param {News | HTMLElement} [news] What has just happened, or why nothing has.
 */
export function showKept(view, news) {
  const { session, store, texts, t, show, signal, go } = view;
  const [cards, former] = [h("ul", { class: "cards" }), h("div", { class: "stack" })];
  const past = h("details", { class: "more" }, h("summary", {}, t("lists.former")), former);

  /** @type {(name: string, key: import("../../locales/texts.js").PlainKey, click: () => unknown, style?: string) => HTMLElement} */
  const action = (name, key, click, style) =>
    button(t(key), click, { class: style, "aria-label": `${t(key)}: ${name}` });

  /** @type {(name: string, note: string | false, ...actions: HTMLElement[]) => HTMLElement} */
  const card = (name, note, ...actions) =>
    h(
      "li",
      {},
      h("p", {}, h("bdi", {}, name), " ", note && h("span", { class: "note" }, note)),
      h("div", { class: "row" }, ...actions),
    );

  function draw() {
    const drafts = entriesOf(store, "draft");
    const unsaved = drafts.map(({ id, data }) => {
      const name = data.name.trim() || t("lists.new");
      const discard = () => {
        store.write("draft", id, undefined);
        const undo = () => (store.write("draft", id, data), go.kept());
        go.kept({ text: t("lists.discarded", { name: isolated(name) }), undo });
      };
      const made = card(
        name,
        t("lists.unsaved"),
        action(name, "lists.continue", () => go.edit((draft) => draft.resume(id, data))),
        action(name, "lists.discard", discard, "quiet link"),
      );
      made.className = "unsaved";
      return made;
    });
    const kept = entriesOf(store, "list").map(({ id, data }) => {
      const { name, count } = data;
      const edit = () => go.edit((draft) => draft.edit(id, store.read("list", id) ?? data));
      /** @type {(forGood?: boolean) => void} */
      const remove = (forGood = false) => {
        const { outcome, former } = put(session, id, undefined, { forGood });
        if (outcome === "full")
          return go.kept(
            noRoom(
              view,
              action(name, "lists.purge", () => remove(true), "danger"),
              name,
            ),
          );
        const text = t("lists.deleted", { name: isolated(name) });
        go.kept({ text, undo: former ? () => bringBack(view, former) : undefined });
      };
      return card(
        name,
        !!count && t("lists.count", { count }),
        action(name, "lists.play", () => playKept(view, id), "primary"),
        action(name, "share", () => go.share(id)),
        action(name, "lists.edit", edit),
        action(name, "lists.delete", () => remove(), "quiet link"),
      );
    });
    fill(cards, ...unsaved, ...kept);
    const rows = entriesOf(store, "former").map(({ id, data }) => {
      const [{ name }, { time, deleted }] = [data, data.past];
      const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
      const when = new Date(time).toLocaleString(texts.locale, style);
      const note = t(deleted ? "lists.was-deleted" : "lists.was-replaced", { time: when });
      return h(
        "div",
        { class: "row" },
        h("p", { class: "grow" }, h("bdi", {}, name), h("br"), h("span", { class: "note" }, note)),
        action(name, "lists.restore", () => bringBack(view, id)),
      );
    });
    fill(former, ...rows);
    past.hidden = !rows.length;
  }

  draw();
  store.watch(draw, signal);
  show(
    news instanceof HTMLElement ? news : newsLine(view, news),
    h(
      "div",
      { class: "row" },
      h("h3", { class: "grow" }, t("lists.kept")),
      button(t("lists.new"), () => go.edit()),
    ),
    cards,
    past,
    elsewhere(view),
  );
}
