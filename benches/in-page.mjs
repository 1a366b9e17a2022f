// Runs a benchmark's function in an empty Chromium page, served beside `www/` or the folder `WWW`.

import { launch } from "../scripts/lib/chromium.mjs";
import { serve } from "../scripts/lib/static-server.mjs";

// An isolated page has a finer clock.
const ISOLATED = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/**
 * @template Input, Output
 * @param {(input: Input & { script: string }) => Promise<Output>} job Also gets the address of the
 *   WebAssembly's script.
 * @param {Input} input
 * @returns {Promise<Output>}
 */
export async function inPage(job, input) {
  const root = process.env.WWW ?? "www";
  const server = await serve({
    root,
    headers: ISOLATED,
    files: { "index.html": "<!doctype html>" },
  });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    // Playwright's type for the argument cannot be worked out for a generic input.
    const untyped = /** @type {(input: unknown) => Promise<Output>} */ (job);
    return await page.evaluate(untyped, { ...input, script: "/pkg/evil_hangman.js" });
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
