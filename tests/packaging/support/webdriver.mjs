// Drives Firefox and WebKit through their own WebDriver servers. Playwright needs patched builds.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "../../../scripts/lib/static-server.mjs";
import { folder } from "./scratch.mjs";

const PATIENCE_MS = 30_000;

const installed = (name) => spawnSync("sh", ["-c", `command -v ${name}`]).status === 0;

export const BROWSERS = {
  Firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1400x1000x24",
      "WebKitWebDriver",
    ],
    capabilities: {},
    skip: !["xvfb-run", "WebKitWebDriver"].every(installed) && "needs WebKitWebDriver and xvfb-run",
  },
};

/** Repeats `attempt` until it gives something. */
export async function until(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

/** Starts a browser with a new profile. `quit` ends it and its driver. */
export async function start({ command: [program, ...args], capabilities }) {
  const spare = await serve({});
  await spare.close();
  const home = folder();
  const driver = spawn(program, [...args, `--port=${new URL(spare.url).port}`], {
    // A group of its own, so that its display and browser end with it.
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_CACHE_HOME: home, XDG_DATA_HOME: home },
  });
  await once(driver, "spawn");
  const stop = () => driver.exitCode ?? process.kill(-driver.pid);

  async function send(method, path, body) {
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(spare.url + path, {
      method,
      headers,
      body: JSON.stringify(body),
      signal,
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await until(program, () => send("GET", "status"));
    const made = await send("POST", "session", { capabilities: { alwaysMatch: capabilities } });
    session = `session/${made.sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const command = (path, body = {}) => send("POST", `${session}/${path}`, body);
  /** Runs a function in the page, and awaits its result. */
  const evaluate = (action, ...args) =>
    command("execute/sync", { script: `return (${action})(...arguments)`, args });
  return {
    command,
    evaluate,
    goto: (url) => command("url", { url }),
    waitFor: (action, ...args) => until(action, () => evaluate(action, ...args)),
    /** Clicks, with the pointer, the element that a function finds. */
    async click(find, ...args) {
      const [id] = Object.values(await this.waitFor(find, ...args));
      await command(`element/${id}/click`);
    },
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    quit: () => send("DELETE", session).finally(stop),
  };
}
