import { button, h } from "../ui/dom.js";

/** @param {import("./panel.js").Panel<"t" | "show" | "close">} panel */
export function render({ t, show, close }) {
  const steps = ["goal", "letters", "word", "helps"].map((step) => h("li", {}, t(`how.${step}`)));
  show(
    h("ol", { class: "steps" }, ...steps),
    button(t("how.done"), () => close(() => {}), { class: "primary" }),
    h("p", { class: "note" }, t("how.credit")),
  );
}
