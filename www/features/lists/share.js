// A kept list as a link, with what the link carries.

import { borrowList } from "../../engine/lists.js";
import { adjust, settingsOf } from "./model/kept.js";
import { linkTo, portable } from "../../model/links.js";
import { sourceOf } from "../../model/words.js";
import { button, fill, h } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { saveFile } from "../../panels/fields.js";
import { lookChoices, playChoices } from "./options.js";
import { newsLine } from "./view.js";

/** Google Classroom and Discord take no longer link. */
const LONGEST_POSTED = 2000;

/**
 * @param {import("./view.js").View} view
 * @param {string} id
 * @param {import("./view.js").News} [news]
 */
export async function showShare(view, id, news) {
  const { store, look, texts, t, show, signal, go } = view;
  const name = store.read("list", id)?.name ?? "";
  const [box, choices] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const settings = () => ({
    drawing: look.drawing,
    stealth: look.settings.stealth,
    ...settingsOf(store, id),
  });
  let turn = 0;

  async function offer() {
    const [own, now] = [++turn, settings()];
    const { words } = await borrowList(sourceOf(now, store, ""), signal, { locale: look.locale });
    const link = await linkTo(homeOf(look), portable(now, words, store));
    if (own !== turn || signal.aborted) return words;
    const warning = link
      ? link.length > LONGEST_POSTED &&
        t("lists.long-link", { count: link.length, most: LONGEST_POSTED })
      : t("lists.too-long");
    fill(
      box,
      warning && h("p", { class: "warning", role: "status" }, warning),
      link && copyBox(t, t("lists.link"), link, { send: true }),
      link && privateWarning(view),
      !link && button(t("lists.download"), () => saveFile(`${name}.txt`, words.text())),
    );
    return words;
  }

  /** @param {unknown} error */
  const refuse = (error) =>
    signal.aborted || fill(box, h("p", { class: "warning", role: "alert" }, texts.explain(error)));
  /** @param {import("../../model/settings.js").Settings} changes */
  function change(changes) {
    adjust(store, id, changes);
    // The old link must not be copied while the new one is made.
    box.inert = true;
    offer()
      .catch(refuse)
      .finally(() => (box.inert = false));
  }

  fill(box, h("progress", { "aria-label": t("loading") }));
  show(
    newsLine(view, news),
    h(
      "div",
      { class: "row heading" },
      go.back(),
      h("h3", {}, t("lists.sharing", { name: isolated(name) })),
    ),
    box,
    choices,
  );
  try {
    const info = (await offer()).info();
    fill(
      choices,
      h("h3", {}, t("lists.carries")),
      ...(await playChoices(view, info, settings(), change)),
      ...lookChoices(view, settings(), change),
      h("p", { class: "note" }, t("lists.from-start")),
    );
  } catch (error) {
    refuse(error);
  }
}
