// An attempt at a list, as a link for the teacher.

import { lengthen } from "../../store/marks.js";
import { fragmentsOf } from "./model/links.js";
import { fill, h } from "../../ui/dom.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { field, offer } from "../../panels/fields.js";
import { ListProgress, nameOf, styles as sheet, wordTable } from "../round/entry.js";

export const title = "send.title";
export const styles = [sheet];

/** @param {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "show">} panel */
export async function render(panel) {
  const { session, store, look, texts, t, show } = panel;
  const play = await session.ready();
  const progress = new ListProgress(play);
  const attempts = progress.marked;
  if (!attempts.length) return show(h("p", {}, t("send.none")));
  const list = nameOf(play.settings, store);
  const [box, table] = [h("div", { class: "stack" }), h("div")];
  const input = h("input", { maxlength: 60, dir: "auto", autocomplete: "off", input: makeLinks });
  const picker = h("select", { change: pick });
  const labels = attempts.map(({ id, number, name, time }) => {
    const when = new Date(time).toLocaleString(texts.locale, {
      dateStyle: "short",
      timeStyle: "short",
    });
    return [id, [t("results.attempt", { number }), name, when].filter(Boolean).join(" · ")];
  });
  offer(picker, labels);
  let requests = 0;

  function pick() {
    const attempt = attempts[picker.selectedIndex];
    input.value = attempt.name ?? "";
    // Another pupil's words are this one's answers, and any earlier attempt at homework may be another's.
    const isPresent = attempt.id === progress.state.attempt.id;
    const mayShow = play.settings.assignment ? isPresent : progress.isOwn(attempt);
    fill(table, mayShow && wordTable(t, attempt.marks.map(lengthen)));
    return makeLinks();
  }

  async function makeLinks() {
    const [request, attempt, name] = [
      ++requests,
      attempts[picker.selectedIndex],
      input.value.trim(),
    ];
    if (name !== (attempt.name ?? "")) progress.sign(attempt.id, (attempt.name = name));
    if (!name) return fill(box, h("p", { class: "note" }, t("send.nameless")));
    const fragments = await fragmentsOf(play, attempt, { name, list });
    if (request !== requests) return;
    const links = fragments.map((fragment) => `${homeOf(look)}#${fragment}`);
    fill(
      box,
      links.length > 1 && h("p", { class: "callout" }, t("send.several")),
      copyBox(t, t("send.link"), links.join("\n\n"), { send: true }),
      privateWarning(panel),
    );
  }

  await pick();
  show(
    attempts.length > 1 && field(t("send.which"), picker),
    field(t("send.name"), input),
    box,
    h("p", { class: "note" }, t("send.about")),
    table,
  );
}
