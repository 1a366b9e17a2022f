// How www/service-worker.js can tell that a file of the folder is whole.

import { createHash } from "node:crypto";

/** @param {string | Uint8Array} content */
const checksum = (content) =>
  createHash("sha256").update(content).digest("hex").slice(0, 8).toUpperCase();

/**
 * A list, the WebAssembly or a picture has its checksum in its name.
 * @param {string} name
 * @param {Uint8Array} content
 */
export const hashedName = (name, content) => name.replace(/\.\w+$/, `-${checksum(content)}$&`);

/**
 * Scripts and styles end in their checksum. The hash in their names is the bundler's, which also
 * covers all that they import, and so cannot be checked against one file.
 * @param {string} text
 */
export const withChecksum = (text) => `${text}/*${checksum(text)}*/`;
