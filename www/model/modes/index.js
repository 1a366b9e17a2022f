// The ways to play. Each but the usual one loads when it is asked for.

import { loaded } from "../../engine/fault.js";
import { categoryOf, originOf } from "../words.js";
import { mode as series } from "./series.js";

/** @import { Settings } from "../settings.js" */
/** @import { Mode } from "./mode.js" */

/** The first that applies is played. @type {[(settings: Settings) => boolean, () => Promise<{ mode: Mode }>][]} */
const MODES = [
  [({ daily }) => daily !== undefined, () => import("./daily.js")],
  [({ friend }) => friend !== undefined, () => import("./friend.js")],
  [(settings) => !!categoryOf(settings), () => import("./category.js")],
  [(settings) => originOf(settings) === "own", () => import("./round.js")],
];

/** @type {(settings: Settings) => Promise<Mode>} */
export async function modeOf(settings) {
  const load = MODES.find(([applies]) => applies(settings))?.[1];
  return load ? (await loaded(load())).mode : series;
}
