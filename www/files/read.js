// From a file to what `WordList` takes.

import { loadWhole } from "../engine/load.js";
import { checkSize } from "../engine/size.js";
import { run } from "../engine/slices.js";

/** For a file input. Files with other endings can be read too. */
export const ACCEPT =
  ".txt,.csv,.tsv,.json,.md,.html,.dic,.xlsx,.ods,.docx,.odt,.kvtml,.apkg,.pdf,text/*";

/**
 * The text of an office file, a KVTML file or a web page, or the bytes of any other file. `WordList`
 * takes the bytes of any file too, and then judges each sheet and table by itself.
 * @param {Blob} file
 * @param {AbortSignal} [signal]
 */
export const readFile = async (file, signal) => unpack(await bytesOf(file), signal);

/**
 * As `readFile`, for a file's bytes.
 * @param {Uint8Array} bytes
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array | string>}
 */
export const unpack = async (bytes, signal) =>
  (await run((await loadWhole()).WordList.document(bytes), signal)) ?? bytes;

/** Rejects for a file that is too large, before any of it is read. @param {Blob} file */
export async function bytesOf(file) {
  await checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}
