// One browser and one server for a test file, and a new profile for each test.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { launch } from "../../../scripts/lib/chromium.mjs";
import { serve } from "../../../scripts/lib/static-server.mjs";

export const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
export const WWW = `${ROOT}www`;
export const FOLDER = `${ROOT}dist/embed`;
export const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const PHONE = { width: 360, height: 640 };

/** Matches every script but the entrances. The bundler decides what each holds, and its name. */
export const MODULES = "**/modules/*.js";

/** Matches the address that the folder gives to a list or text of `www/`, with its hash. */
export const hashed = (path) => `**/${path.replace(/\.\w+$/, "-*$&")}`;

/**
 * Serves the folder that ships, or another `root`, under a sub-path and the strict policy, with an
 * empty page at `blank.html`.
 */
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
  };
  before(async () => {
    const headers = { "Content-Security-Policy": POLICY };
    site.server = await serve({
      root: FOLDER,
      base: "/games/hangman/",
      headers,
      ...options,
      files,
    });
    site.url = site.server.url;
    site.browser = await launch();
  });
  after(() => Promise.all([site.browser.close(), site.server.close()]));
  return site;
}
