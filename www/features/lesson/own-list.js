// The student's own list: pasted, chosen or dropped.

import { bytesOf } from "../../files/read.js";
import { field, filePicker } from "../../panels/fields.js";
import { button, fill, h } from "../../ui/dom.js";

/**
 * @param {import("../../locales/texts.js").Texts} texts
 * @param {import("./model/lesson.js").Lesson} lesson
 * @param {() => void} changed
 */
export function ownList(texts, lesson, changed) {
  const t = texts.get;
  const pasted = h("textarea", { rows: 3, spellcheck: "false", autocapitalize: "none" });
  const said = h("div", { class: "row", role: "status" });

  function describe() {
    if (!lesson.own) return fill(said);
    const { words, linked } = lesson.own;
    const { skipped, warnings } = words.report();
    const left = skipped.reduce((sum, { count }) => sum + count, 0);
    const sentences = [
      t("lesson.own.count", { count: words.info().count }),
      left > 0 && t("lesson.own.skipped", { count: left }),
      ...warnings.map((warning) => texts.explain(warning)),
      !linked && t("lesson.own.no-link"),
    ];
    const forget = () => (lesson.forgetOwn(), describe(), changed());
    fill(
      said,
      h("p", { class: "note" }, sentences.filter(Boolean).join(" ")),
      button(t("lesson.own.forget"), forget, { class: "quiet link" }),
    );
  }

  /** @param {string | File} source */
  async function use(source) {
    fill(said, h("progress", { "aria-label": t("loading") }));
    try {
      await lesson.useOwn(typeof source === "string" ? source : await bytesOf(source));
      form.open = false;
      describe();
      changed();
    } catch (error) {
      describe();
      said.prepend(h("p", { class: "warning" }, texts.explain(error)));
      said.scrollIntoView({ block: "nearest" });
    }
  }

  const buttons = [
    button(t("lesson.own.use"), () => use(pasted.value)),
    filePicker(t("lesson.own.file"), use),
  ];
  const form = h(
    "details",
    { class: "more" },
    h("summary", {}, t("lesson.own")),
    h(
      "div",
      { class: "stack" },
      field(t("lesson.own.paste"), pasted),
      h("div", { class: "row" }, ...buttons),
    ),
  );
  describe();
  return { form, said, use };
}
