// The stored entries in the groups that a player knows them by.

/** @import { Store } from "../../../store/store.js" */

/** The look and the notes are in no group, as they take next to no room. */
const GROUPS = /** @type {const} */ ({
  lists: ["list", "assignment"],
  former: ["former"],
  drafts: ["draft"],
  pupils: ["pupil", "marks"],
  games: ["game", "earlier", "round"],
  statistics: ["result"],
  aside: ["aside"],
});

/** @typedef {keyof typeof GROUPS} Group */

/** @type {(store: Store, storage: Storage, group: Group) => string[]} */
const keysOf = ({ prefix }, storage, group) =>
  Object.keys(storage).filter((key) =>
    GROUPS[group].some((kind) => key.startsWith(`${prefix}/${kind}/`)),
  );

/** The groups that hold anything, the largest first. A browser counts `size` in characters. @param {Store} store */
export function roomOf(store) {
  const groups = store.withStorage("localStorage", (storage) =>
    /** @type {Group[]} */ (Object.keys(GROUPS)).map((group) => {
      const sizes = keysOf(store, storage, group).map((key) => key.length + storage[key].length);
      return { group, size: sizes.reduce((sum, size) => sum + size, 0) };
    }),
  );
  return (groups ?? []).filter(({ size }) => size > 0).sort((a, b) => b.size - a.size);
}

/** @type {(store: Store, group: Group) => void} */
export const empty = (store, group) =>
  store.withStorage("localStorage", (storage) => {
    for (const key of keysOf(store, storage, group)) storage.removeItem(key);
  });
