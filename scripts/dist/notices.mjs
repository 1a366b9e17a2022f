// The notices that the crates in the WebAssembly ask to have passed on with it.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, manifest_path: string }} Crate */

/** @param {string} command */
const cargo = (command) =>
  execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 2 ** 26 });

/** The crates that are compiled into the WebAssembly. Macros and build tools are not. */
function linkedCrates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = tree.split("\n").map((line) => line.split(" ", 2).join(" "));
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return packages.filter(({ name, version }) => linked.indexOf(`${name} v${version}`) > 0);
}

/** Where a crate offers Apache's licence or MIT's, this takes MIT's. @param {Crate} crate */
function licenceOf({ name, license, manifest_path }) {
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^(LICEN[CS]E|COPYING|NOTICE)/i.test(file));
  const offersMit = /MIT/.test(license) && files.some((file) => /MIT/i.test(file));
  const taken = files.filter((file) => !offersMit || !/APACHE/i.test(file));
  if (!taken.length) throw new Error(`The crate ${name} has no licence file to pass on.`);
  return taken.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
}

/** Each text once, under all the titles that it has. @param {string[][]} titledTexts */
export function withoutRepeats(titledTexts) {
  /** @type {Map<string, string[]>} */
  const titles = new Map();
  for (const [title, text] of titledTexts) titles.set(text, [...(titles.get(text) ?? []), title]);
  return [...titles].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
}

export function crateNotices() {
  const mit = readFileSync(new URL("../../LICENSE", import.meta.url), "utf8").trim();
  const sections = withoutRepeats([
    [
      "The Rust standard library (MIT OR Apache-2.0)",
      mit.replace(/^Copyright.*/m, "Copyright (c) The Rust Project Contributors"),
    ],
    ...linkedCrates().map((crate) => [
      `${crate.name} ${crate.version} (${crate.license})`,
      licenceOf(crate),
    ]),
  ]);
  const opening = "The game's WebAssembly holds code from these Rust libraries.";
  return `${[opening, ...sections].join(`\n\n${"-".repeat(72)}\n\n`)}\n`;
}
