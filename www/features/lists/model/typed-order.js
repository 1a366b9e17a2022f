// The order in which the teacher wrote a list. The engine holds its words by length.

import { Draft } from "./draft.js";

/**
 * Sorts entries of a kept list as its editor shows them.
 * @template {{ spelling: string }} Entry
 * @param {import("./kept.js").Session} session
 * @param {string} id
 * @param {Entry[]} entries
 */
export async function inTypedOrder(session, id, entries) {
  const list = session.store.read("list", id);
  if (!list) return entries;
  const draft = new Draft(session).edit(id, list);
  await draft.read();
  draft.close();
  if (draft.fault) throw draft.fault;
  const typed = draft.rows.map(({ spelling }) => spelling);
  const ranked = entries.map((entry) => ({ entry, rank: typed.indexOf(entry.spelling) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}
