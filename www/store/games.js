// Writes games and their results down.

import { isOwnList } from "../element/attributes.js";
import { run } from "../engine/slices.js";
import { uniqueId } from "./store.js";

/** @import { Settings } from "../element/attributes.js" */
/** @import { Play } from "../element/session.js" */
/** @import { Store } from "./store.js" */

/** Attributes that name one particular game, as a link's do. */
const PARTICULAR = ["words", "src", "daily", "seed"];

/**
 * A short, stable name for the saved game of an element with these attributes and this id.
 * @param {Settings} base
 * @param {string} id
 */
export function slotOf(base, id) {
  const text = JSON.stringify(base) + id;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * @param {Store} store
 * @param {{ slot: string, base: Settings, chosen: Settings | null }} place
 * @param {Play} play
 */
export function save(store, { slot, base, chosen }, { game, round, counted, puzzle }) {
  const state = { round, counted, record: game.record() };
  // A puzzle has an entry of its own, and leaves the game that it interrupted in place.
  const interrupted =
    puzzle && (store.read("game", slot, areaOf(store, slot)) ?? { ...state, record: null });
  const saved = { ...(interrupted ?? state), chosen };
  store.write("game", slot, saved, "sessionStorage");
  // If the player has left a link's game for another, the link must still open its own.
  const own = PARTICULAR.filter((name) => name in base);
  const strayed =
    (own.includes("seed") && round > 0) ||
    (own.length > 0 && chosen && [...own, "daily"].some((name) => base[name] !== chosen[name]));
  if (!strayed) store.write("game", slot, saved);
  if (!puzzle) return;
  // Another tab may have got further, and a puzzle never goes back.
  const before = store.read("game", puzzle.id);
  const behind =
    before?.counted || (before?.record?.moves?.length ?? 0) > state.record.moves.length;
  if (!behind) store.write("game", puzzle.id, { ...state, chosen: null });
}

/**
 * A tab's own copy comes first, so that a reload never shows another tab's game.
 * @type {(store: Store, slot: string) => import("./store.js").Area}
 */
export const areaOf = (store, slot) =>
  store.read("game", slot, "sessionStorage") ? "sessionStorage" : "localStorage";

/**
 * Stores a game's result at once, and adds par when that is known.
 * @param {Store} store
 * @param {Play} play
 */
export async function count(store, { game, view, settings, puzzle }) {
  const id = puzzle?.id ?? uniqueId();
  if (!store.prefix || store.read("result", id)) return;
  const { misses, helps, status } = view;
  const result = {
    level: levelOf(settings),
    time: Date.now(),
    won: status === "won",
    misses,
    par: null,
    helps,
  };
  store.write("result", id, result);
  const { par, exact } = await run(game.startPar());
  if (exact) store.write("result", id, { ...result, par });
}

/** The row of the statistics that a game counts in. @param {Settings} settings */
export function levelOf(settings) {
  if ("daily" in settings) return "daily";
  if (isOwnList(settings)) return "own";
  const isCustom = Object.keys(settings).some((name) => !["level", "seed"].includes(name));
  return isCustom ? "custom" : (settings.level ?? "normal");
}
