// The terminal game, installed by Cargo alone.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ALPHABET } from "../browser/support/play.mjs";
import { folder, freshRepository, run, sharedTarget } from "./support/scratch.mjs";

const env = { ...sharedTarget("native"), CARGO_PROFILE_DEV_OPT_LEVEL: "0" };

async function installAndPlay(...source) {
  const root = folder();
  await run(root, ["cargo", "install", "--debug", "--locked", "--root", root, ...source], { env });
  assert.deepEqual(readdirSync(join(root, "bin")), ["hangman"]);
  assert.ok(!existsSync(join(env.CARGO_TARGET_DIR, "wasm32-unknown-unknown")));

  const play = [join(root, "bin/hangman"), "play", "--json", "--length", "5", "--lives", "26"];
  const views = await run(root, play, { input: [...ALPHABET, ""].join("\n") });
  const { status, word } = JSON.parse(views.trim().split("\n").at(-1));
  assert.equal(status, "won");
  assert.match(word, /^[a-z]{5}$/);
}

test("from a git URL", async () => {
  await installAndPlay("--git", pathToFileURL(await freshRepository()).href);
});

test("from the output of cargo package, which holds the lists' licences", async () => {
  const [checkout, out] = [await freshRepository(), folder()];
  await run(checkout, ["cargo", "package", "--no-verify", "--target-dir", out]);
  const crate = readdirSync(join(out, "package")).find((name) => name.endsWith(".crate"));
  await run(out, ["tar", "-xzf", join("package", crate)]);
  const unpacked = join(out, crate.replace(/\.crate$/, ""));
  for (const file of ["LICENSE", "www/words/LICENSE-SCOWL", "www/words/LICENSE-WORDNET"]) {
    assert.ok(existsSync(join(unpacked, file)), file);
  }
  await installAndPlay("--path", unpacked);
});
