// The stored entries, as one file.

import { MOST_BYTES } from "../engine/download.js";
import { Fault } from "../engine/fault.js";
import { VERSION, unwrap } from "./format.js";

/** @import { Store } from "./store.js" */

const FORMAT = "evil-hangman";
const KINDS = /** @type {const} */ (["result", "list", "game", "look"]);

/** @param {Store} store */
export function exportAll(store) {
  const entries = KINDS.flatMap((kind) =>
    store.ids(kind).map((id) => ({ kind, id, data: store.read(kind, id) })),
  );
  const stored = entries.filter(({ data }) => data && !("file" in data));
  return JSON.stringify({ format: FORMAT, version: VERSION, entries: stored }, null, 1);
}

/**
 * Adds a file's entries to those stored. It replaces none, so importing twice changes nothing.
 * @param {Store} store
 * @param {File} file
 */
export async function importAll(store, file) {
  const backup =
    file.size > MOST_BYTES
      ? null
      : await file
          .text()
          .then((text) => JSON.parse(text))
          .catch(() => null);
  if (backup?.format === FORMAT && backup.version > VERSION) throw new Fault("newer-backup");
  if (backup?.format !== FORMAT || !Array.isArray(backup.entries)) throw new Fault("bad-backup");
  const counts = { added: 0, damaged: 0, lasts: true };
  for (const [index, entry] of backup.entries.entries()) {
    const { data } = unwrap(
      entry?.kind,
      JSON.stringify({ version: backup.version, data: entry?.data }),
    );
    if (!data || typeof entry.id !== "string") counts.damaged++;
    else if (!store.read(entry.kind, entry.id)) {
      if (!store.write(entry.kind, entry.id, data)) counts.lasts = false;
      counts.added++;
    }
    if (index % 200 === 199) await new Promise((resolve) => setTimeout(resolve));
  }
  return counts;
}
