// From a file to what `WordList` takes.

import { loadWhole } from "../engine/load.js";
import { checkSize } from "../engine/size.js";
import { run } from "../engine/slices.js";

/** For a file input. Files with other endings can be read too. */
export const ACCEPT =
  ".txt,.csv,.tsv,.json,.md,.dic,.xlsx,.ods,.docx,.odt,.kvtml,.apkg,.pdf,text/*";

/**
 * The text of an office or KVTML file, or the bytes of any other.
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
export const unpack = async (bytes, signal) => (await documentIn(bytes, signal))?.text ?? bytes;

/**
 * As `unpack`, but a document whose encoding is a guess stays bytes, so that the editor can warn of
 * that and read it in another.
 * @param {Uint8Array} bytes
 * @param {AbortSignal} signal
 */
export async function unpackForEditing(bytes, signal) {
  const found = await documentIn(bytes, signal);
  return found && !found.guessed ? found.text : bytes;
}

/** Rejects for a file that is too large, before any of it is read. @param {Blob} file */
export async function bytesOf(file) {
  await checkSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {Uint8Array} bytes
 * @param {AbortSignal} [signal]
 */
const documentIn = async (bytes, signal) =>
  run((await loadWhole()).WordList.document(bytes), signal);
