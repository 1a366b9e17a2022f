import { button, h } from "../element/dom.js";

/** @param {import("./open.js").Panel} panel */
export function render({ t, show, close }) {
  const steps = ["goal", "letters", "word", "helps"].map((step) => h("li", {}, t(`how.${step}`)));
  show(
    h("ol", { class: "steps" }, ...steps),
    button(t("how.done"), () => close(() => {}), { class: "primary" }),
    h("p", { class: "note" }, t("how.credit")),
  );
}
