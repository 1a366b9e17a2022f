// What the views of the lists dialog share.

import { button, h } from "../../ui/dom.js";

/**
 * @typedef {object} News What has just happened.
 * @property {string} text
 * @property {() => unknown} [undo]
 */

/**
 * @typedef {object} Ways Each leaves the present view.
 * @property {(news?: News | HTMLElement) => void} kept
 * @property {(id: string, news?: News) => Promise<void>} share
 * @property {(begin?: (draft: import("./model/draft.js").Draft) => unknown) => Promise<void>} edit
 * @property {(file: File) => Promise<void>} file
 * @property {() => HTMLElement} back Makes the button that leads to the kept lists.
 */

/** @typedef {import("../../panels/panel.js").Panel & { go: Ways }} View Its signal aborts when it is left. */

/** @type {(view: Pick<View, "t">, news?: News) => HTMLElement | undefined} */
export const newsLine = ({ t }, news) =>
  news &&
  h(
    "div",
    { class: "row callout news", role: "status" },
    h("p", { class: "grow" }, news.text),
    news.undo && button(t("undo"), news.undo),
  );

/**
 * Says that a change was not made for lack of room.
 * @param {Pick<View, "t" | "open" | "has">} view
 * @param {HTMLElement | false} [forGood] The button that makes the change without a copy for Undo.
 * @param {string} [name] The list that it is about, where several are on the screen.
 */
export const noRoom = ({ t, open, has }, forGood, name) =>
  h(
    "div",
    { class: "stack callout", role: "alert" },
    name && h("h3", { dir: "auto" }, name),
    h("p", {}, t("store.full"), forGood && ` ${t("lists.no-copy")}`),
    h(
      "div",
      { class: "row" },
      has("storage") && button(t("storage.make-room"), () => open("storage")),
      forGood,
    ),
  );

/** Ways to results and to a host's list, which are there with or without a kept list. @param {View} view */
export function elsewhere({ session, t, open, has, go }) {
  const { words, reading, language, plainLetters, punctuation, listName } = session.tab.given;
  /** @param {import("./model/draft.js").Draft} draft */
  const begin = (draft) => {
    const options = { reading, language, plainLetters, punctuation };
    Object.assign(draft, { source: words, name: listName ?? "", options });
  };
  return h(
    "div",
    { class: "row" },
    has("results") && button(t("lists.results"), () => open("results"), { class: "quiet link" }),
    has("storage") &&
      session.store.ids("list").length + session.store.ids("former").length > 0 &&
      button(t("storage.title"), () => open("storage"), { class: "quiet link" }),
    // Only on request, as it holds the answers.
    !!words && button(t("lists.given"), () => go.edit(begin), { class: "quiet link" }),
  );
}
