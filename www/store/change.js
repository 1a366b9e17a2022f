// A change of several entries, which is stored whole or not at all.

/** @import { Entries } from "./format.js" */
/**
 * An entry and its new data. `undefined` removes it.
 * @typedef {{ [K in keyof Entries]: { kind: K, id: string, data: Entries[K] | undefined } }[keyof Entries]} Change
 */
/**
 * `unsaved`: the change was made, but lasts only as long as the page, as storage is blocked.
 * `full`: there is no room, and nothing was changed.
 * @typedef {"saved" | "unsaved" | "full"} Outcome
 */

/**
 * @param {import("./store.js").Store} store
 * @param {Iterable<Change>} changes Put those that free room first. Each is made before the next is taken.
 * @returns {{ outcome: Outcome, undo: Change[] }} `undo` takes the change back.
 */
export function changeAll(store, changes) {
  const isStoring = !!store.withStorage("localStorage", () => true);
  /** @type {Change[]} */
  const undo = [];
  let isSaved = true;
  for (const { kind, id, data } of changes) {
    undo.push(/** @type {Change} */ ({ kind, id, data: store.read(kind, id) }));
    if (store.write(kind, id, data)) continue;
    isSaved = false;
    // A huge list is always held in memory, and says nothing of the room that is left.
    if (!isStoring || (data && "file" in data)) continue;
    // Going back passes only through states that had room a moment ago.
    for (const step of undo.reverse()) store.write(step.kind, step.id, step.data);
    return { outcome: "full", undo: [] };
  }
  return { outcome: isSaved ? "saved" : "unsaved", undo: undo.reverse() };
}
