// The zip archive that an office file is.

import { Fault } from "../engine/fault.js";
import { MAX_BYTES } from "./page.js";
import { unzipRaw } from "./vendor/libraries.js";
import { walk } from "./xml.js";

/** @import { ZipEntry } from "./vendor/libraries.js" */

export class Package {
  /** The bytes that may still be unpacked. Parts that are not read, such as pictures, cost none. */
  #allowance = MAX_BYTES;
  #parts;
  #signal;

  /**
   * @param {ZipEntry[]} entries
   * @param {AbortSignal} [signal]
   */
  constructor(entries, signal) {
    this.#parts = new Map(entries.map((entry) => [entry.name, entry]));
    this.#signal = signal;
  }

  /**
   * @param {Uint8Array} bytes
   * @param {AbortSignal} [signal]
   */
  static async open(bytes, signal) {
    return new Package((await unzipRaw(bytes)).entries, signal);
  }

  /** @param {string} name */
  has(name) {
    return this.#parts.has(name);
  }

  /**
   * As `walk`, for one part. It unpacks no more than the archive says that the part holds.
   * @param {string} name
   * @param {string[]} ignored
   * @param {import("./xml.js").Visitor} visitor
   */
  async walk(name, ignored, visitor) {
    const part = this.#parts.get(name);
    if (!part) throw new Fault("document", "damaged");
    if ((this.#allowance -= part.size) < 0) throw new Fault("too-large", "unpacked");
    await walk(await part.stream(), ignored, visitor, this.#signal);
  }
}
