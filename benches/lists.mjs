// The word lists that benchmarks take by name: the shipped ones, Debian's, and made-up ones.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "target/bench-lists";

/**
 * The number of random strings of a to z in each made-up list, and their length.
 * @type {Record<string, [number, number] | undefined>}
 */
const MADE_UP = { "random-3": [1500, 3], million: [1_000_000, 8] };

/**
 * @param {number} count
 * @param {number} length
 */
function makeUp(count, length) {
  let state = 1;
  const letter = () => String.fromCharCode(97 + ((state = (state * 48271) % 0x7fffffff) % 26));
  return Array.from({ length: count }, () => Array.from({ length }, letter).join("")).join("\n");
}

/**
 * Takes the words out of one of Debian's `w…` packages, without installing it.
 * @param {string} name
 * @param {string} path Where they go.
 */
function download(name, path) {
  const cwd = `${path}.package`;
  mkdirSync(cwd, { recursive: true });
  try {
    execFileSync("apt-get", ["download", name], { cwd, stdio: "pipe" });
    execFileSync("dpkg-deb", ["--extract", readdirSync(cwd)[0], "."], { cwd });
    const folder = join(cwd, "usr/share/dict");
    const file = readdirSync(folder, { withFileTypes: true }).find((entry) => entry.isFile());
    if (!file) throw new Error(`The package ${name} has no word list.`);
    renameSync(join(folder, file.name), path);
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/**
 * The path of a list, which is fetched or made the first time.
 * @param {string} name A file, a shipped list, a Debian package such as `wswedish`, `random-3` or
 *   `million`.
 */
export function pathOf(name) {
  const kept = join(FOLDER, name);
  const found = [name, `www/words/${name}.txt`, kept].find(existsSync);
  if (found) return found;
  const shape = MADE_UP[name];
  if (!shape && !/^w[a-z-]+$/.test(name)) throw new Error(`There is no file or list ${name}.`);
  mkdirSync(FOLDER, { recursive: true });
  if (shape) writeFileSync(kept, makeUp(...shape));
  else download(name, kept);
  return kept;
}
