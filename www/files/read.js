// From a file to what `WordList` takes. The code for office files loads only when one comes.

import { loaded } from "../engine/fault.js";
import { refuse } from "./refusal.js";

const MAX_BYTES = 64 << 20;

/** For a file input. Files with other endings can be read too. */
export const ACCEPT =
  ".txt,.csv,.tsv,.json,.md,.dic,.xlsx,.ods,.docx,.odt,.kvtml,.apkg,.pdf,text/*";

/**
 * The text of an office or KVTML file, or the bytes of any other.
 * @param {Blob} file
 * @param {AbortSignal} [signal]
 */
export async function readFile(file, signal) {
  if (file.size > MAX_BYTES) await refuse("too-large", "file");
  return unpack(new Uint8Array(await file.arrayBuffer()), signal);
}

/**
 * As `readFile`, for a file's bytes.
 * @param {Uint8Array} bytes
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array | string>}
 */
export async function unpack(bytes, signal) {
  const head = new TextDecoder().decode(bytes.subarray(0, 1024));
  const isPackage = head.startsWith("PK\x03\x04");
  if (!isPackage && !/^\s*(?=<)[^]*<kvtml/.test(head)) return bytes;
  const { textOf } = await loaded(import("./office.js"));
  return textOf(bytes, isPackage, signal);
}
