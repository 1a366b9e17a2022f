// The last round that was finished, as a link for the teacher.

import { fragmentOfResult } from "./model/pupils.js";
import { fill, h } from "../../ui/dom.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { field } from "../../panels/fields.js";
import { ListProgress, nameOf, styles as sheet, wordTable } from "../round/entry.js";

export const title = "send.title";
export const styles = [sheet];

/** @param {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "t" | "show">} panel */
export async function render(panel) {
  const { session, store, look, t, show } = panel;
  const play = await session.ready();
  const { last } = new ListProgress(play);
  if (!last) return show(h("p", {}, t("send.none")));
  const result = {
    list: nameOf(play.settings, store)?.slice(0, 200) ?? "",
    hash: play.info.hash,
    time: last.time,
    words: last.words.map(({ spelling, status, misses, helped }) => ({
      word: spelling,
      won: status === "won",
      misses,
      helped: helped || undefined,
    })),
  };
  const box = h("div", { class: "stack" });
  // A class shares its devices, so the name is remembered only in this tab.
  const value = store.read("note", "pupil", "sessionStorage")?.name;
  const input = h("input", {
    maxlength: 60,
    dir: "auto",
    autocomplete: "off",
    value,
    input: offer,
  });

  async function offer() {
    const name = input.value.trim();
    store.write("note", "pupil", { name }, "sessionStorage");
    if (!name) return fill(box, h("p", { class: "note" }, t("send.nameless")));
    const link = `${homeOf(look)}#${await fragmentOfResult({ name, ...result })}`;
    if (name === input.value.trim())
      fill(box, copyBox(t, t("send.link"), link, { send: true }), privateWarning(panel));
  }

  await offer();
  show(
    field(t("send.name"), input),
    box,
    h("p", { class: "note" }, t("send.about")),
    wordTable(t, last.words),
  );
}
