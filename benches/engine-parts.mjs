// What fills the WebAssembly: the gzipped size of each part, as the compiler leaves it, before
// wasm-opt. Usage: scripts/build, then node benches/engine-parts.mjs

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUILT = "wasm32-unknown-unknown/release/evil_hangman_lto.wasm";
const [NAMES, CODE, DATA] = [0, 10, 11];

/** A function belongs to the first part that its mangled name fits. @type {[string, RegExp][]} */
const PARTS = [
  ["", /__wbindgen_describe|WasmDescribe/],
  ["Importer", /5words6import|words\.\.import/],
  ["Its libraries", /chardetng|encoding_rs|quick_xml|zip|zlib|flate|crc32/],
  ["Building a list", /5words|words\.\./],
  ["Solver", /6solver|solver\.\./],
  ["Guesser, rounds, two players", /guesser|advice|5round|friend/],
  ["Game, review and bindings", /evil_hangman|^(game|task|wordlist)_/],
  ["Other libraries", /./],
];

/** The body and the name of each function, and the data. @param {Buffer} bytes */
function parse(bytes) {
  let at = 8;
  const number = () => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  const block = (size = number()) => bytes.subarray(at, (at += size));
  const module = new WebAssembly.Module(new Uint8Array(bytes));
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
  /** @type {{ bodies: Buffer[], names: string[], data: Buffer }} */
  const parsed = { bodies: [], names: [], data: Buffer.alloc(0) };
  while (at < bytes.length) {
    const [section, size] = [number(), number()];
    const end = at + size;
    if (section === DATA) parsed.data = block(size);
    if (section === CODE) parsed.bodies = Array.from({ length: number() }, () => block());
    if (section === NAMES && `${block()}` === "name") {
      while (number() !== 1) block();
      number();
      for (let left = number(); left--;) parsed.names[number() - imported.length] = `${block()}`;
    }
    at = end;
  }
  return parsed;
}

const engines = ["player", "whole"].map((name) => {
  const { bodies, names, data } = parse(readFileSync(`target/${name}/${BUILT}`));
  const partOf = names.map((name) => PARTS.find(([, pattern]) => pattern.test(name))?.[0]);
  const code = PARTS.slice(1).map(([part]) => bodies.filter((_, at) => partOf[at] === part));
  return [...code, [data]].map((parts) => Math.round(gzipSync(Buffer.concat(parts)).length / 1000));
});
console.log("| Part, in KB | Player | Whole |\n|---|--:|--:|");
for (const [row, name] of [...PARTS.slice(1).map(([name]) => name), "Texts and tables"].entries())
  console.log(`| ${name} | ${engines.map((sizes) => sizes[row]).join(" | ")} |`);
