// Takes the place of `fetch` in the single file, whose lists and WebAssembly are gzipped `data:` URLs.

/**
 * @param {RequestInfo | URL} address
 * @param {RequestInit} [options]
 */
export async function fetch(address, options) {
  const response = await globalThis.fetch(address, options);
  const type = `${address}`.match(/^data:([^,]*);gzip;/)?.[1];
  if (!type) return response;
  const body = response.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}
