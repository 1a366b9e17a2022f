// Whether a new game would cost the player an unfinished one. Only dialogs ask, so this loads with them.

import { isBegun } from "../store/saves.js";

/**
 * The game at stake need not be on the screen: a detour or a link may have interrupted it.
 * @param {Pick<import("./session.js").Session, "tab" | "play">} session
 * @param {import("./settings.js").Settings} settings Those of the new usual game.
 */
export function dropsGame({ tab, play }, settings) {
  if (tab.interrupted || (play?.mode.awaitsReturn && !play.save.over)) return true;
  return tab.replacedBy(settings).some((save) => save && isBegun(save) && !save.over);
}
