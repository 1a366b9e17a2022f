// Turns office and KVTML files into the text that would be pasted from them.
//
// The terminal does the same in src/words/read/office/, which would double the WebAssembly. The files
// here follow those there, and the same samples test both.

import { Fault } from "../engine/fault.js";
import { PARTS, docxText } from "./docx.js";
import { kvtmlText } from "./kvtml.js";
import { openDocumentText } from "./open-document.js";
import { Package } from "./package.js";
import { refuse } from "./refusal.js";
import { xlsxText } from "./xlsx.js";

/**
 * @param {Uint8Array} bytes
 * @param {boolean} isPackage Whether it is a zip archive, rather than KVTML.
 * @param {AbortSignal} [signal]
 */
export async function textOf(bytes, isPackage, signal) {
  try {
    return await (isPackage
      ? packageText(await Package.open(bytes, signal))
      : kvtmlText(bytes, signal));
  } catch (error) {
    signal?.throwIfAborted();
    // The libraries throw errors of their own for what they cannot read.
    const { code, detail } = error instanceof Fault ? error : new Fault("document", "damaged");
    return refuse(code, detail);
  }
}

/** @param {Package} files */
function packageText(files) {
  const document = PARTS.find((name) => files.has(name));
  if (files.has("xl/workbook.xml")) return xlsxText(files);
  if (document) return docxText(files, document);
  if (files.has("content.xml")) return openDocumentText(files);
  const isAnki = files.has("collection.anki2") || files.has("collection.anki21");
  throw new Fault("document", isAnki ? "anki" : "archive");
}
