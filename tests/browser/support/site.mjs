// One browser and one server for a test file, and a new profile for each test.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "../../../scripts/lib/chromium.mjs";
import { serve } from "../../../scripts/lib/static-server.mjs";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const WWW = `${ROOT}www`;
export const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const PHONE = { width: 360, height: 640 };

/** Serves `www/` under a sub-path and the strict policy, with an empty page at `blank.html`. */
export function useSite(options = {}) {
  const files = {
    "blank.html": "<!doctype html><html lang=en><title>Blank</title><link rel=icon href=icon.svg>",
    ...options.files,
  };
  const site = {
    files,

    /** A new profile, closed after the test. An uncaught error or a broken policy fails the test. */
    async profile(t, contextOptions = {}) {
      const context = await site.browser.newContext({
        viewport: PHONE,
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...contextOptions,
      });
      context.setDefaultTimeout(20_000);
      const faults = [];
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on(
        "console",
        (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
      );
      t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
      });
      return context;
    },

    /** Opens a path of the site in a new profile. */
    async open(t, path = "", contextOptions = {}) {
      const page = await (await site.profile(t, contextOptions)).newPage();
      await page.goto(new URL(path, site.url).href);
      return page;
    },

    /** An empty page on which `globalThis.engine` is the WebAssembly module, ready to use. */
    async engine(t) {
      const page = await site.open(t, "blank.html");
      await page.evaluate(async () => {
        globalThis.engine = await import("./pkg/evil_hangman.js");
        globalThis.wasm = await globalThis.engine.default();
      });
      return page;
    },
  };
  before(async () => {
    const headers = { "Content-Security-Policy": POLICY };
    site.server = await serve({ root: WWW, base: "/games/hangman/", headers, ...options, files });
    site.url = site.server.url;
    site.browser = await launch();
  });
  after(() => Promise.all([site.browser.close(), site.server.close()]));
  return site;
}
