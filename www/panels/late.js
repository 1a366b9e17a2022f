// What a decoration has to wait for, such as a download. The decoration itself waits for nothing.

/** @import { Play } from "../model/session.js" */

/** @type {WeakMap<Play, Map<string, any>>} */
const found = new WeakMap();

/**
 * The value, once it is known. The first call for a game and a key starts `find`, and the screen is
 * decorated again when that is done. If it fails, the value stays unknown.
 * @template T
 * @param {Pick<import("./panel.js").Host, "redraw">} host
 * @param {Play} play
 * @param {string} key
 * @param {() => Promise<T>} find
 * @returns {T | undefined}
 */
export function onceKnown({ redraw }, play, key, find) {
  const values = found.get(play) ?? new Map();
  found.set(play, values);
  if (!values.has(key)) {
    values.set(key, undefined);
    find().then(
      (value) => (values.set(key, value), redraw()),
      () => {},
    );
  }
  return values.get(key);
}
