// Names that hold a hash of a file's content. www/service-worker.js checks files against them.

import { createHash } from "node:crypto";

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function hashedName(name, content) {
  // Scripts name each other in circles, so their hashes leave out those of the others.
  const hashed = name.endsWith(".js") ? `${content}`.replace(/-[A-Z\d]{8}\.js\b/g, ".js") : content;
  const hash = createHash("sha256").update(hashed).digest("hex").slice(0, 8).toUpperCase();
  return name.replace(/\.\w+$/, `-${hash}$&`);
}
