// Settings as the fragment of a link, described in docs/links.md.

import { Fault, codeOf } from "../engine/fault.js";
import { checkSize } from "../engine/size.js";
import { fromBase64, toBase64 } from "./base64.js";

/** Mail and chat programs cut longer addresses short. */
export const LONGEST_LINK = 8000;
/** Fed in small pieces, an unpacker cannot get far past the limit before it is stopped. */
const PIECE = 1024;

/**
 * @param {Record<string, string>} settings
 * @param {boolean} pack So that they cannot be read at a glance.
 */
export async function encode(settings, pack) {
  if (!pack) return `${new URLSearchParams(settings)}`;
  const packed = new Blob([JSON.stringify(settings)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `z=${toBase64(bytes)}`;
}

/**
 * Rejects with the code `bad-link` or `huge-link`, or as the engine does if it fails to load.
 * @param {string} fragment Without its `#`.
 * @param {string[]} allowed
 * @returns {Promise<Record<string, string>>}
 */
export async function decode(fragment, allowed) {
  try {
    const { z, ...plain } = Object.fromEntries(new URLSearchParams(trimmed(fragment)));
    const packed = z === undefined ? {} : JSON.parse(await unpack(z));
    const all = Object.entries({ ...packed, ...plain });
    // A name from a later release is passed over, as long as the link says something else too.
    const known = all.filter(([name]) => allowed.includes(name));
    const isWhole =
      packed.constructor === Object && known.every(([, value]) => typeof value === "string");
    if (isWhole && (known.length || !all.length)) return Object.fromEntries(known);
  } catch (error) {
    if (error instanceof Fault) throw error;
  }
  throw new Fault("bad-link");
}

/** Without the punctuation of the sentence that a link stood in. @param {string} fragment */
function trimmed(fragment) {
  const count = (/** @type {string} */ sign) => fragment.split(sign).length;
  let [end, unopened] = [fragment.length, count(")") - count("(")];
  while (
    end &&
    (".,;!?".includes(fragment[end - 1]) || (fragment[end - 1] === ")" && unopened-- > 0))
  )
    end--;
  return fragment.slice(0, end);
}

/** The zlib format ends in a checksum, so a link that is cut or changed fails here. @param {string} text */
async function unpack(text) {
  const bytes = fromBase64(text);
  let start = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.slice(start, (start += PIECE)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0, chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    size += chunk.length;
    await checkSize(size).catch(async (error) => {
      await reader.cancel();
      throw codeOf(error) === "too-large" ? new Fault("huge-link") : error;
    });
  }
  return new Blob(chunks).text();
}
