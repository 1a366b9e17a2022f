// The results that a teacher has collected, and the changes that the teacher makes to them.

import { changeAll } from "../../../store/change.js";
import { digest } from "../../../store/format.js";
import { lengthen, withMore } from "../../../store/marks.js";
import { uniqueId } from "../../../store/store.js";
import { resultsIn } from "./links.js";

/** @import { Change } from "../../../store/change.js" */
/** @import { Entries, Origin, Sender } from "../../../store/format.js" */
/** @import { Mark } from "../../../store/marks.js" */
/** @import { Store } from "../../../store/store.js" */
/** @typedef {Sender & Partial<Origin> & { kind: "pupil" | "marks", id: string, words: Mark[] }} Result An entry of either kind. */

/** A name as it is compared, since pupils type theirs anew each week. @param {string} [name] */
export const folded = (name = "") => name.normalize().toLowerCase().trim().replace(/\s+/g, " ");

/** The earliest first. @param {Store} store @returns {Result[]} */
export function allResults(store) {
  const results = /** @type {const} */ (["pupil", "marks"]).flatMap((kind) =>
    store.ids(kind).flatMap((id) => {
      const data = store.read(kind, id);
      if (!data) return [];
      return { ...data, kind, id, words: "marks" in data ? data.marks.map(lengthen) : data.words };
    }),
  );
  return results.sort((a, b) => a.time - b.time || a.id.localeCompare(b.id));
}

/**
 * Who the teacher has said that a result's sender is. That holds for the same turn at a list, and for
 * later lists from the same device, unless two pupils there share the name.
 * @type {(result: Entries["marks"], known: Result[]) => Sender["identity"]}
 */
function identityFor({ name, device, turn, forClass }, known) {
  const alike = known.filter(
    (own) =>
      own.device === device && own.forClass === forClass && folded(own.name) === folded(name),
  );
  const sameTurn = alike.findLast((own) => own.turn === turn);
  const isOnePupil = new Set(alike.map(({ identity }) => identity?.name)).size === 1;
  return (sameTurn ?? (isOnePupil ? alike[0] : undefined))?.identity;
}

/**
 * Keeps the result of each link in a text, or none if there is no room for them all.
 * @param {Store} store
 * @param {string} text
 * @returns The counts, the `outcome` of storing, and in `last` the id of the last result that was found.
 */
export async function collect(store, text) {
  const [received, known] = [await resultsIn(text), allResults(store)];
  const sound = received.filter((result) => !!result);
  const found = { added: 0, known: 0, damaged: received.length - sound.length, last: "" };
  // One by one, as a long list's second link adds to what its first has stored.
  function* changes() {
    for (const result of sound) {
      const change = entryFor(store, result, known);
      found[change.data ? "added" : "known"]++;
      found.last = change.id;
      if (change.data) yield change;
    }
  }
  const { outcome } = changeAll(store, changes());
  return { ...found, outcome };
}

/** Its `data` is left out if there is nothing new in it. @type {(store: Store, result: import("./links.js").Received, known: Result[]) => Change} */
function entryFor(store, { kind, data }, known) {
  if (kind === "pupil") {
    const id = `${data.time.toString(36)}-${digest(JSON.stringify(data))}`;
    return { kind, id, data: store.read(kind, id) ? undefined : data };
  }
  // If one attempt is sent under two names, both rows show, and the teacher decides.
  const id = digest(data.attempt) + digest(`${folded(data.name)}\n${data.assignment ?? data.hash}`);
  const named = { ...data, identity: identityFor(data, known) };
  return { kind, id, data: withMore(store.read(kind, id), named) };
}

/**
 * Makes some results those of one pupil with this name. That renames a row, or merges two.
 * @type {(store: Store, results: Result[], name: string) => Change[]}
 */
export function identify(store, results, name) {
  const identity = { id: results.find((own) => own.identity)?.identity?.id ?? uniqueId(), name };
  return results.flatMap(({ kind, id }) => {
    const data = store.read(kind, id);
    return data ? /** @type {Change} */ ({ kind, id, data: { ...data, identity } }) : [];
  });
}

/** @type {(results: Result[]) => Change[]} */
export const removal = (results) => results.map(({ kind, id }) => ({ kind, id, data: undefined }));
