// At the ending of a dare: how the player did against its sender.

import { h } from "../../ui/dom.js";
import { compare } from "./model/dare.js";

/**
 * @param {import("../../panels/panel.js").Panel<"t">} host
 * @param {import("../../model/session.js").Play} play
 * @returns {import("../../panels/panel.js").Decoration}
 */
export function decorate({ t }, { settings, view }) {
  const compared = compare(settings.dare ?? "", view);
  if (!compared) return {};
  const { misses, helped, standing } = compared;
  const show = () =>
    h(
      "p",
      { part: "dare" },
      misses === null ? t("dare.lost") : t("dare.won", { count: misses }),
      helped && ` ${t("dare.helped")}`,
      " ",
      h("b", {}, t(`dare.${standing}`)),
    );
  return { nudge: { kind: "comparison", show } };
}
