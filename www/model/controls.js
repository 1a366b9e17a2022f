// What the `controls` setting can show.

import { oneOf } from "./settings.js";

/**
 * `usual` ones show unless others are named, and `menu` ones are in the menu, in this order. A
 * `way` to play stands out there. Those that `tell` could give the cheat away, so `stealth`
 * removes them.
 * @type {Record<string, { usual?: true, menu?: true, way?: true, tell?: true }>}
 */
const CONTROLS = {
  title: { usual: true },
  keyboard: { usual: true },
  word: { usual: true },
  hint: { usual: true },
  "give-up": { usual: true },
  again: { usual: true },
  review: { usual: true, tell: true },
  settings: { usual: true },
  // After an undo, a cheat may answer the same letter in another way.
  undo: { tell: true },
  categories: {},
  daily: { menu: true, way: true },
  friend: { menu: true, way: true },
  guesser: { menu: true, way: true },
  lists: { menu: true, way: true },
  position: { menu: true },
  stats: { menu: true },
  share: {},
  embed: { menu: true, tell: true },
  help: { menu: true },
  language: { menu: true },
};
const NAMES = Object.keys(CONTROLS);

/** The controls that can be in the menu. */
export const MENU = NAMES.filter((name) => CONTROLS[name].menu);

/** Throws for a name that is no control. @param {import("./settings.js").Settings} look */
export function controlsOf({ controls, stealth }) {
  const asked = controls?.split(/[\s,]+/).filter((name) => name && name !== "none");
  const names = asked?.includes("all")
    ? NAMES
    : (asked?.map((name) => oneOf("controls", name, NAMES)) ??
      NAMES.filter((name) => CONTROLS[name].usual));
  return new Set(names.filter((name) => !(stealth && CONTROLS[name].tell)));
}

/** The panels that the menu offers. Embed is inside Share where there is one. @param {Set<string>} controls */
export const menuOf = (controls) =>
  MENU.filter((name) => controls.has(name)).map((name) =>
    name === "embed" && controls.has("share") ? "share" : name,
  );

/** @param {string} name */
export const isWayToPlay = (name) => !!CONTROLS[name].way;
