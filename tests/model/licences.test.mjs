// The packages' `license` fields, and the credits, are in step with what the packages hold.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { SOURCES } from "../../scripts/words/credited.mjs";
import { creditFiles } from "../../scripts/words/credits.mjs";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");
const sorted = (names) => [...new Set(names)].sort();

const npm = JSON.parse(read("package.json"));
const crateField = (name) =>
  JSON.parse(read("Cargo.toml").match(new RegExp(`^${name} = (\\[[^\\]]*\\]|.*)`, "m"))[1]);

/** The licences of our code and of the lists, which both packages hold. */
const COMMON = ["MIT", ...SOURCES.flatMap(({ licences, possible }) => (possible ? [] : licences))];

/** The licences of the crates in the WebAssembly. Of a choice we take MIT, or else the first. */
function linkedLicences() {
  const args = "tree --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none";
  const options = { cwd: ROOT, encoding: "utf8" };
  const tree = execFileSync("cargo", [...args.split(" "), "--format", "{l}"], options);
  const expressions = tree.replaceAll(" (*)", "").trim().split("\n").slice(1);
  return expressions
    .flatMap((expression) => expression.split(" AND "))
    .map((choice) => choice.replace(/[()]/g, "").split(/ OR |\s*\/\s*/))
    .map((offered) => (offered.includes("MIT") ? "MIT" : offered[0]));
}

test("the crate's licence is that of the code and the lists", () => {
  assert.deepEqual(sorted(crateField("license").split(" AND ")), sorted(COMMON));
});

test("the npm package's licence also covers the libraries that are built into it", () => {
  const held = [...COMMON, ...linkedLicences()];
  assert.deepEqual(sorted(npm.license.split(" AND ")), sorted(held));
});

test("the manifests and their lock files agree", () => {
  const lock = JSON.parse(read("package-lock.json"));
  const { version, license } = lock.packages[""];
  assert.equal(license, npm.license);
  const lockedCrate = read("Cargo.lock").match(/name = "evil-hangman"\nversion = "(.*)"/)[1];
  const versions = [lock.version, version, crateField("version"), lockedCrate];
  assert.deepEqual(sorted(versions), [npm.version]);
});

test("every pinned package of words is credited", () => {
  const pins = [...read("scripts/make-words").matchAll(/^(?:debian|npm|pypi) (\S+)/gm)];
  const tools = ["@msgpack/msgpack"];
  const credited = SOURCES.flatMap(({ packages = [] }) => packages);
  assert.deepEqual(sorted([...credited, ...tools]), sorted(pins.map(([, name]) => name)));
});

test("the shipped credits are those of the sources", async () => {
  for (const [path, text] of await creditFiles())
    assert.equal(read(`www/words/${path}`), text, `${path}: run scripts/make-words`);
});

test("every notice is there, in a folder that both packages include", () => {
  const files = readdirSync(new URL("www/words", ROOT), { recursive: true });
  assert.deepEqual(
    sorted(files.filter((name) => name.includes("LICENSE"))),
    sorted(SOURCES.flatMap(({ notice }) => notice ?? [])),
  );
  assert.ok(["/www/words", "/LICENSE"].every((path) => crateField("include").includes(path)));
  assert.ok(npm.files.includes("www"));
});
