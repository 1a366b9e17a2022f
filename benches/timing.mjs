// Runs `hangman solve`, other programs and the WebAssembly, and times them.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** @typedef {typeof import("../www/pkg/evil_hangman.js")} Engine */

/** A built checkout of another commit, to measure beside this one. */
export const AGAINST = process.env.AGAINST;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * The lines that a program prints, and the seconds that it takes by the clock and on processors.
 * @param {string[]} command
 */
export function time(command) {
  const timed = ["-c", 'TIMEFORMAT="%3R %3U %3S"; time "$@"', "bash", ...command];
  const { status, stdout, stderr } = spawnSync("bash", timed, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${command[0]} failed: ${stderr}`);
  const [clock, user, system] = stderr
    .replaceAll(",", ".")
    .trim()
    .split(/\s/)
    .slice(-3)
    .map(Number);
  return { clock, processor: user + system, lines: stdout.trim().split("\n") };
}

/**
 * Times `hangman solve` of a checkout.
 * @param {string} checkout
 * @param {string} path The list.
 * @param {string[]} flags
 */
export function solve(checkout, path, flags) {
  const program = join(checkout, "target/release/hangman");
  const { lines, ...seconds } = time([program, "solve", "--json", "--words", path, ...flags]);
  /** @type {{ length: number, words: number, par: number, least: number, work: number }[]} */
  const rows = lines.map((line) => JSON.parse(line));
  return { ...seconds, rows };
}

/**
 * A new instance of the WebAssembly of a checkout, and its memory.
 * @param {string} checkout
 * @param {string} [folder] That of the build.
 * @returns {Promise<Engine & { memory: WebAssembly.Memory }>}
 */
export async function load(checkout, folder = "www/pkg") {
  const stem = resolve(checkout, folder, "evil_hangman");
  const engine = await import(`${pathToFileURL(`${stem}.js`)}?${crypto.randomUUID()}`);
  const { memory } = engine.initSync({ module: readFileSync(`${stem}_bg.wasm`) });
  return { ...engine, memory };
}

/** The processor time that this process has used. */
export function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
