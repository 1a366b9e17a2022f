// A kept list as an assignment: its link, what the link carries, and the other ways to hand it out.

import { borrowList } from "../../engine/lists.js";
import { Assignment, assignmentsOf } from "./model/assignments.js";
import { adjust } from "./model/kept.js";
import { linkTo, portable } from "../../model/links.js";
import { sourceOf } from "../../model/words.js";
import { button, fill, h } from "../../ui/dom.js";
import { isolated } from "../../ui/letters.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { check, field, saveFile } from "../../panels/fields.js";
import { packageButton } from "../gradebook/entry.js";
import { lookChoices, playChoices } from "./options.js";
import { qrOf } from "./qr.js";
import { newsLine } from "./view.js";
import { MOST_PRINTED, printWorksheet } from "./worksheet.js";

/** @import { News, View } from "./view.js" */

/** Google Classroom and Discord take no longer link. */
const LONGEST_POSTED = 2000;
/** The earlier assignments that are offered for a correction. */
const MOST_OFFERED = 12;

/**
 * A list that has been shared before asks what the new link is for.
 * @param {View} view
 * @param {string} id
 * @param {News} [news]
 */
export async function showShare(view, id, news) {
  const { store, texts, t, show, go } = view;
  const name = store.read("list", id)?.name ?? "";
  const heading = [
    newsLine(view, news),
    h(
      "div",
      { class: "row heading" },
      go.back(),
      h("h3", {}, t("lists.sharing", { name: isolated(name) })),
    ),
  ];
  /** @param {ReturnType<typeof assignmentsOf>[number]} [corrected] */
  const share = (corrected) =>
    showLink(
      { ...view, show: (...rest) => show(...heading, ...rest) },
      id,
      corrected ? new Assignment(store, corrected) : Assignment.begin(store, id),
      !!corrected,
    );
  const earlier = assignmentsOf(store, id).slice(0, MOST_OFFERED);
  if (!earlier.length) return share();
  /** @type {(label: string, about: string, click: () => unknown) => HTMLElement} */
  function answer(label, about, click) {
    const made = button("", click, { class: "purpose" });
    fill(made, h("b", {}, label), " ", h("span", { class: "note" }, about));
    return made;
  }
  show(
    ...heading,
    h("p", {}, t("lists.shared-before")),
    answer(t("lists.as-new"), t("lists.as-new.about"), () => share()),
    ...earlier.map((own) => {
      const when = new Date(own.time).toLocaleString(texts.locale, {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const names = [own.forClass, own.settings?.category].flatMap((name) =>
        name ? isolated(name) : [],
      );
      const which = [...names, when].join(", ");
      return answer(t("lists.as-same", { which }), t("lists.as-same.about"), () => share(own));
    }),
  );
}

/**
 * @param {View} view
 * @param {string} id
 * @param {Assignment} assignment
 * @param {boolean} isCorrection Its class is then settled.
 */
async function showLink(view, id, assignment, isCorrection) {
  const { store, look, texts, t, show, signal } = view;
  const name = store.read("list", id)?.name ?? "";
  const [box, said, choices] = [1, 2, 3].map(() => h("div", { class: "stack" }));
  const settings = () => ({
    drawing: look.drawing,
    stealth: look.settings.stealth,
    ...assignment.settings,
  });
  /** @param {unknown} error */
  const alert = (error) => h("p", { class: "warning", role: "alert" }, texts.explain(error));
  /** Runs what a button does, and shows under the buttons what came of it. @param {() => Promise<Element | void>} action */
  const reporting = (action) => async () => {
    fill(said, h("progress", { "aria-label": t("loading") }));
    fill(said, (await action().catch(alert)) ?? undefined);
    said.scrollIntoView({ block: "nearest" });
  };
  /** @param {import("../../model/settings.js").Settings} chosen */
  const wordsOf = async (chosen) =>
    (await borrowList(sourceOf(chosen, store, ""), signal, { locale: look.locale })).words;
  let requests = 0;

  async function offer() {
    const [own, now] = [++requests, settings()];
    const words = await wordsOf(now);
    const carried = portable(now, words, store);
    const link = await linkTo(homeOf(look), carried);
    if (own !== requests || signal.aborted) return words;
    const warning = link
      ? link.length > LONGEST_POSTED &&
        t("lists.long-link", { count: link.length, most: LONGEST_POSTED })
      : t("lists.too-long");
    const print = () => printWorksheet(view, id, words);
    fill(said);
    fill(
      box,
      warning && h("p", { class: "warning", role: "status" }, warning),
      !assignment.isSaved &&
        !!store.prefix &&
        h("p", { class: "warning" }, t("lists.no-correction")),
      link && copyBox(t, t("lists.link"), link, { send: true }),
      link && privateWarning(view),
      h(
        "div",
        { class: "row handouts" },
        !link && button(t("lists.download"), () => saveFile(`${name}.txt`, words.text())),
        link &&
          button(
            t("lists.qr"),
            reporting(() => qrOf(t, link)),
          ),
        words.info().count <= MOST_PRINTED && button(t("lists.print"), reporting(print)),
        carried && packageButton(view, carried, words.info().count, reporting),
      ),
    );
    return words;
  }

  /** @param {unknown} error */
  const refuse = (error) => signal.aborted || fill(box, alert(error));
  function renew() {
    // The old link must not be copied while the new one is made.
    box.inert = true;
    offer()
      .catch(refuse)
      .finally(() => (box.inert = false));
  }
  /** @param {import("../../model/settings.js").Settings} changes */
  function change(changes) {
    assignment.adjust(changes);
    // The list's next assignment starts as this one is.
    if (!isCorrection) adjust(store, id, changes);
    renew();
  }
  const forClass = h("input", {
    value: assignment.settings.forClass,
    maxlength: 60,
    dir: "auto",
    autocomplete: "off",
    disabled: isCorrection,
    input: () => (assignment.switchToClass(forClass.value.trim()), renew()),
  });
  for (const type of ["click", "copy"]) box.addEventListener(type, () => assignment.noteSent());

  fill(box, h("progress", { "aria-label": t("loading") }));
  show(field(t("lists.class"), forClass), box, said, choices);
  try {
    // If the list has lost the category that was sent, the teacher has to be able to choose another.
    const whole = () => wordsOf({ ...settings(), category: undefined });
    const info = (await offer().catch((error) => (refuse(error), whole()))).info();
    fill(
      choices,
      h("h3", {}, t("lists.carries")),
      ...(await playChoices(view, info, settings(), change)),
      check(t("lists.helps"), !settings().noHelp, (on) => change({ noHelp: !on || undefined })),
      ...lookChoices(view, settings(), change),
      h("p", { class: "note" }, t("lists.from-start")),
    );
  } catch (error) {
    refuse(error);
  }
}
