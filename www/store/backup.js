// The stored entries, as one file.

import { Fault } from "../engine/fault.js";
import { checkSize } from "../engine/size.js";
import { changeAll } from "./change.js";
import { VERSION, complete, digest, unwrap } from "./format.js";
import { withMore } from "./marks.js";
import { Saves, isBegun, isLater } from "./saves.js";

/** @import { Entries } from "./format.js" */
/** @import { Store } from "./store.js" */

const FORMAT = "evil-hangman";

/**
 * @template {keyof Entries} K
 * @typedef {(store: Store, id: string, data: Entries[K], rename: (name: string) => string) =>
 *   { id: string, data: Entries[K], as?: string } | false} Merge
 *   What to store of an entry that comes in, and what to count it as if not as its kind.
 */

/** The kinds that go out, and how each comes in beside what is here. @type {{ [K in keyof Entries]?: Merge<K> }} */
const MERGES = {
  result: (store, id, data) => !store.read("result", id) && { id, data },
  pupil: (store, id, data) => !store.read("pupil", id) && { id, data },
  assignment: (store, id, data) => !store.read("assignment", id) && { id, data },

  marks(store, id, data) {
    const more = withMore(store.read("marks", id), data);
    return !!more && { id, data: more, as: "pupil" };
  },

  list(store, id, data, rename) {
    const mine = store.read("list", id);
    if (!mine) return { id, data };
    const other = `${id}-${digest(JSON.stringify(data))}`;
    if (JSON.stringify(mine) === JSON.stringify(data) || store.read("list", other)) return false;
    const name = mine.name === data.name ? rename(data.name) : data.name;
    return { id: other, data: { ...data, name }, as: "version" };
  },

  game(store, id, data) {
    if (!data.record) return false;
    const mine = new Saves(store, id).latest;
    const theirs = { ...complete(data, id), record: data.record };
    const hasRoom =
      !mine || !isBegun(mine) || (mine.over && !theirs.over && !store.read("result", theirs.id));
    const wanted = mine?.id === theirs.id ? !mine.counted && isLater(theirs, mine) : hasRoom;
    return wanted && isBegun(theirs) && { id, data, as: theirs.over ? "board" : "game" };
  },

  look(store, id, data) {
    const mine = store.read("look", id) ?? {};
    return Object.keys(data).some((name) => !(name in mine)) && { id, data: { ...data, ...mine } };
  },
};

/** @param {Store} store */
export function exportAll(store) {
  const entries = /** @type {(keyof Entries)[]} */ (Object.keys(MERGES)).flatMap((kind) =>
    store.ids(kind).map((id) => ({ kind, id, data: store.read(kind, id) })),
  );
  const stored = entries.filter(({ data }) => data && !("file" in data));
  return JSON.stringify({ format: FORMAT, version: VERSION, entries: stored }, null, 1);
}

/**
 * Adds a file's entries to those stored. Nothing that the player made is replaced, and importing
 * twice changes nothing. Without room for all of them, none is added.
 * @param {Store} store
 * @param {Blob} file
 * @param {(name: string) => string} rename Names the second version of a list.
 */
export async function importAll(store, file, rename) {
  const text = checkSize(file.size).then(() => file.text());
  const backup = await text.then((json) => JSON.parse(json)).catch(() => null);
  if (backup?.format === FORMAT && backup.version > VERSION) throw new Fault("newer-backup");
  if (backup?.format !== FORMAT || !Array.isArray(backup.entries)) throw new Fault("bad-backup");
  const outcome = { added: /** @type {Record<string, number>} */ ({}), damaged: 0 };
  /** @type {import("./change.js").Change[]} */
  const changes = [];
  for (const [index, entry] of backup.entries.entries()) {
    const kind = /** @type {"result"} */ (entry?.kind);
    const { data } = unwrap(kind, JSON.stringify({ version: backup.version, data: entry?.data }));
    if (!data || typeof entry.id !== "string") outcome.damaged++;
    else {
      const merged = MERGES[kind]?.(store, entry.id, data, rename);
      if (merged) {
        changes.push({ kind, id: merged.id, data: merged.data });
        outcome.added[merged.as ?? kind] = (outcome.added[merged.as ?? kind] ?? 0) + 1;
      }
    }
    if (index % 200 === 199) await new Promise((resolve) => setTimeout(resolve));
  }
  const stored = changeAll(store, changes).outcome;
  if (stored === "full") throw new Fault("no-room");
  return { ...outcome, lasts: stored === "saved" };
}
