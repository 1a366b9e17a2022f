// The lists dialog. It shows one view at a time: the kept lists, or one list to edit or to share.

import { Draft } from "./model/draft.js";
import { entriesOf } from "./model/kept.js";
import { keepRevision } from "./model/revision.js";
import { button, h } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import { showKept } from "./kept-lists.js";
import { Editor } from "./editor.js";
import { showShare } from "./share.js";
import sheet from "./styles.css.js";

/** @typedef {import("./view.js").View} View */

export const title = "lists.title";
export const styles = [sheet];

/** @param {import("../../panels/panel.js").Panel} panel */
export async function render(panel) {
  const { session, store, shadow, signal, given, t } = panel;
  let leave = new AbortController();
  let isFirst = true;
  signal.addEventListener("abort", () => leave.abort());

  /** Ends the last view. @returns {View} */
  function next() {
    leave.abort();
    leave = new AbortController();
    if (signal.aborted) leave.abort();
    const { signal: own } = leave;
    /** @type {View["show"]} */
    const show = (...children) => {
      if (own.aborted) return;
      const view = h("div", { class: "stack view", tabindex: -1 }, ...children);
      panel.show(view);
      if (!isFirst) view.focus({ preventScroll: true });
      shadow.querySelector("dialog")?.scrollTo(0, 0);
      isFirst = false;
    };
    return { ...panel, signal: own, show, go };
  }

  /** @type {View["go"]} */
  const go = {
    kept: (news) => showKept(next(), news),
    share: (id, news) => showShare(next(), id, news),
    edit(begin) {
      const view = next();
      const draft = new Draft(session);
      begin?.(draft);
      return new Editor(view, draft).open();
    },
    file: (file) => new Editor(next(), new Draft(session)).open(file),
    back: () => button(t("lists.back"), () => go.kept(), { class: "quiet back" }),
  };

  const [left, ...others] = entriesOf(store, "draft");
  const revision = /** @type {Parameters<typeof keepRevision>[1] | undefined} */ (given.revision);
  if (revision) {
    panel.show(h("progress", { "aria-label": t("loading") }));
    const { id, name, outcome } = await keepRevision(session, revision);
    await go.share(id, {
      text: t(outcome === "saved" ? "lists.saved" : "lists.not-saved", { name: isolated(name) }),
    });
  } else if (given.file) await go.file(given.file);
  else if (store.ids("list").length || others.length) go.kept();
  else await go.edit((draft) => left && draft.resume(left.id, left.data));
}
