// A static file server on loopback, for `scripts/serve`, the tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";

const compress = promisify(zlib.gzip);

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** With this header, www/service-worker.js asks the server before it uses its copy. */
export const EDITING = { "Hangman-Editing": "yes" };

/**
 * @typedef {object} Site
 * @property {string} [root] The folder to serve.
 * @property {string} [base] The path to serve it under, with a slash at each end.
 * @property {Record<string, string | Uint8Array | null>} [files] Bodies by path, served in place of
 *   the folder's; `null` hides a file. Read at each request.
 * @property {Record<string, string>} [headers] Sent with every response.
 * @property {boolean} [gzip] Compresses every body, as a real host does.
 * @property {(path: string) => unknown} [hold] Each answer waits for what this returns.
 * @property {number} [port] Any free one by default.
 */

/**
 * @param {Site} site
 * @returns {Promise<{ url: string, requests: string[], close: () => Promise<void> }>}
 */
export async function serve({ root, base = "/", files = {}, headers = {}, gzip, hold, port = 0 }) {
  /** @type {string[]} */
  const requests = [];

  /** @param {string} address */
  async function find(address) {
    const path = decodeURIComponent(new URL(address, "http://localhost").pathname);
    requests.push(path);
    await hold?.(path);
    if (!path.startsWith(base)) return null;
    const name = normalize(path.slice(base.length - 1).replace(/\/$/, "/index.html")).slice(1);
    const body = Object.hasOwn(files, name)
      ? files[name]
      : root && (await readFile(join(root, name)));
    return body === null || body === undefined ? null : { body, type: TYPES[extname(name)] };
  }

  const server = createServer(async (request, response) => {
    const found = await find(request.url ?? "/").catch(() => null);
    const type = found ? (found.type ?? "application/octet-stream") : "text/plain";
    response.writeHead(found ? 200 : 404, {
      "Content-Type": type,
      "Cache-Control": "no-cache",
      ...(gzip && { "Content-Encoding": "gzip" }),
      ...headers,
    });
    const body = found?.body ?? "Not found";
    response.end(gzip ? await compress(body) : body);
  });
  await new Promise((resolve, reject) =>
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(null)),
  );
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
