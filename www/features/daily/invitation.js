// The way from an ending to today's puzzle, until that has been played.

import { today } from "../../model/calendar.js";
import { button } from "../../ui/dom.js";
import { puzzleLanguageOf, saveKeyOf } from "./model/mode.js";

/**
 * @param {import("../../panels/panel.js").Panel<"session" | "store" | "look" | "texts" | "t" | "open">} host
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate({ session, store, look, texts, t, open }) {
  if (store.read("result", saveKeyOf(today(), puzzleLanguageOf(session, texts.locale)))) return {};
  const go = () => open(session.features.wayTo("daily", look.controls));
  const show = () => button(t("daily"), go, { class: "quiet link", part: "button daily" });
  return { nudge: { kind: "invitation", show } };
}
