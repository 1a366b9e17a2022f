// A pupil's result as links.

import { Fault } from "../../../engine/fault.js";
import { decode, encode } from "../../../link/codec.js";
import { VERSION, unwrap } from "../../../store/format.js";
import { MOST_SENT, lengthen, shorten } from "../../../store/marks.js";
import { uniqueId } from "../../../store/store.js";

/** @import { Attempt, Entries } from "../../../store/format.js" */
/** @typedef {{ kind: "pupil", data: Entries["pupil"] } | { kind: "marks", data: Entries["marks"] }} Received */

const LONGEST_LABEL = 200;

/** The fragment of a link that holds a result. @param {Entries["pupil"]} result */
export const fragmentOfResult = async (result) =>
  `result=${(await encode({ result: JSON.stringify(result) }, true)).slice("z=".length)}`;

/** A random id, by which a teacher can tell two pupils of one name apart. @param {import("../../../store/store.js").Store} store */
function deviceOf(store) {
  const id = store.read("note", "device")?.id ?? uniqueId();
  store.write("note", "device", { id });
  return id;
}

/**
 * The fragments that send an attempt: one for each hundred words.
 * @param {Pick<import("../../../model/dealer.js").Play, "settings" | "info" | "store">} play
 * @param {Attempt} attempt
 * @param {{ name: string, list?: string }} names Of the pupil and of the list.
 */
export function fragmentsOf({ settings, info, store }, attempt, { name, list = "" }) {
  const { id, turn, number, time, marks } = attempt;
  const [shortList, assignment, forClass] = [list, settings.assignment, settings.forClass].map(
    (label) => label?.slice(0, LONGEST_LABEL),
  );
  const about = {
    ...{ name, list: shortList ?? "", hash: info.hash, time, size: info.count },
    ...{ assignment, forClass, attempt: id, turn, number, device: deviceOf(store) },
  };
  const parts = Array.from({ length: Math.ceil(marks.length / MOST_SENT) }, (_, part) =>
    marks.slice(part * MOST_SENT, (part + 1) * MOST_SENT).map(lengthen),
  );
  return Promise.all(parts.map((words) => fragmentOfResult({ ...about, words })));
}

/**
 * The result of each link in a text, whatever stands between them. `undefined` for a damaged one.
 * @param {string} text
 */
export async function resultsIn(text) {
  const results = [];
  for (const [, packed] of text.matchAll(/(?:#|%23)result(?:=|%3D)((?:(?!https?:)[\w-])*)/gi))
    results.push(await unpack(packed).catch(() => undefined));
  return results;
}

/** @type {<K extends keyof Entries>(kind: K, json: string) => Entries[K]} */
function checked(kind, json) {
  const { data } = unwrap(kind, `{"version":${VERSION},"data":${json}}`);
  if (!data) throw new Fault("bad-link");
  return data;
}

/** Keeps only the fields that we know. @param {string} packed @returns {Promise<Received>} */
async function unpack(packed) {
  const { result } = await decode(`z=${packed}`, ["result"]);
  const { name, list, hash, time, words } = checked("pupil", result);
  const { attempt, turn, number, device, size, assignment, forClass } = JSON.parse(result);
  const [sender, marks] = [{ name, list, hash, time }, words.map(shorten)];
  if (attempt === undefined)
    return { kind: "pupil", data: { ...sender, words: marks.map(lengthen) } };
  const origin = { attempt, turn, number, device, size, assignment, forClass };
  return { kind: "marks", data: checked("marks", JSON.stringify({ ...sender, ...origin, marks })) };
}
