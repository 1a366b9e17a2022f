import { h } from "../ui/dom.js";
import { homeOf } from "./copy.js";

/**
 * The way to the lesson. It names no list, so that the lesson shows no pupil the answers.
 * @param {import("./panel.js").Panel<"look" | "t">} panel
 */
export function lessonLink({ look, t }) {
  const href = `${homeOf(look)}#lesson&locale=${look.locale}`;
  return (
    look.controls.has("lesson") && h("p", {}, h("a", { href, target: "_blank" }, t("lesson-link")))
  );
}
