// The link to a position, for any dialog that has one to pass on.

import { linkTo, portable } from "../../model/links.js";
import { copyBox, homeOf, privateWarning } from "../../panels/copy.js";
import { h } from "../../ui/dom.js";

export const title = "send-position";

/**
 * It is given the settings of the `position`. If those name someone's own list, it is that of the game that is on.
 * @param {import("../../panels/panel.js").Panel<"session" | "look" | "store" | "t" | "show" | "given">} panel
 */
export async function render(panel) {
  const { session, look, store, t, show, given } = panel;
  const position = /** @type {import("../../model/settings.js").Settings} */ (given.position);
  const { words } = await session.ready();
  const link = await linkTo(homeOf(look), portable({ ...look.chosen, ...position }, words, store));
  if (!link) return show(h("p", { class: "warning" }, t("share.no-link")));
  show(copyBox(t, t("puzzles.link"), link, { send: true }), privateWarning(panel));
}
