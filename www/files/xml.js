// XML as a stream of openings, texts and closings.

import { Fault } from "../engine/fault.js";
import { nextTask } from "../engine/slices.js";
import { SAXParser } from "./vendor/libraries.js";

/**
 * Names come without their prefix.
 * @typedef {object} Visitor
 * @property {(name: string, element: Element) => void} [open]
 * @property {(text: string) => void} [text]
 * @property {(name: string) => void} [close]
 */

/** No document of words nests deeper. */
const MAX_DEPTH = 256;
/** The bytes parsed at once, and the milliseconds after which the page gets a turn. */
const BLOCK = 32 << 10;
const SLICE = 12;

/** @param {string} name */
const local = (name) => name.slice(name.indexOf(":") + 1);

/** An element that opens. */
class Element {
  /** @param {Record<string, string>} attributes */
  constructor(attributes) {
    this.attributes = attributes;
  }

  /** The value of an attribute, whatever its prefix. @param {string} name */
  get(name) {
    for (const key in this.attributes) if (local(key) === name) return this.attributes[key];
  }

  /** The value of an attribute that is a whole number. @param {string} name */
  number(name) {
    const text = this.get(name) ?? "";
    return /^\d+$/.test(text) ? +text : undefined;
  }
}

/**
 * Passes on each node, but for the elements that are `ignored` and all that they hold.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {string[]} ignored
 * @param {Visitor} visitor
 * @param {AbortSignal} [signal]
 */
export async function walk(stream, ignored, { open, text, close }, signal) {
  const parser = new SAXParser(true, { strictEntities: true, position: false });
  // `hidden` is the depth of the ignored element that is open.
  let [depth, hidden, since] = [0, 0, performance.now()];
  parser.onopentag = ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new Fault("document", "damaged");
    if (!hidden && ignored.includes(local(name))) hidden = depth;
    if (!hidden) open?.(local(name), new Element(attributes));
  };
  parser.onclosetag = (name) => {
    if (!hidden) close?.(local(name));
    if (hidden === depth--) hidden = 0;
  };
  parser.ontext = parser.oncdata = (more) => void (hidden || text?.(more));
  parser.onerror = (error) => {
    throw error;
  };
  const [reader, decoder] = [stream.getReader(), new TextDecoder("utf-8", { fatal: true })];
  try {
    for (let read; !(read = await reader.read()).done;) {
      for (let at = 0; at < read.value.length; at += BLOCK) {
        parser.write(decoder.decode(read.value.subarray(at, at + BLOCK), { stream: true }));
        if (performance.now() - since > SLICE) {
          await nextTask();
          since = performance.now();
        }
        signal?.throwIfAborted();
      }
    }
    parser.close();
  } finally {
    reader.cancel().catch(() => {});
  }
}
